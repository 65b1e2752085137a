# Two Debian packages: the program, and the core library with its headers.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME bouncelab)
set(CPACK_PACKAGE_CONTACT "The Bounce Lab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Laboratory for the physics of bouncing")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME bouncelab)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The window, the lessons and the command line.")
# The icons need Qt's SVG plugins, which no link to a library shows. From Debian 13, whose Qt is
# 6.8, they are a package of their own.
if(Qt6_VERSION VERSION_LESS 6.8)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS libqt6svg6)
else()
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS qt6-svg-plugins)
endif()
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libbouncelab-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The physics as a C++20 library and a CMake package.")

include(CPack)

# The archive that runs with nothing installed.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(portable bouncelab-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
    add_custom_target(portable
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_BINARY_DIR}/${portable}
            -DPROGRAM=$<TARGET_FILE:bouncelab> -DQT_VERSION=${Qt6_VERSION}
            -DPLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
            -DTRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
            -P ${CMAKE_CURRENT_LIST_DIR}/Portable.cmake
        COMMAND tar --create "--use-compress-program=xz -T0" --owner=0 --group=0
            --file ${portable}.tar.xz ${portable}
        COMMENT "Making ${portable}.tar.xz" VERBATIM)
endif()
