qt_add_executable(bouncelab
    analysis_commands.cpp arguments.cpp commands.cpp fit_command.cpp fit_options.cpp
    graph_options.cpp listen_command.cpp main.cpp picture_commands.cpp terminal_progress.cpp
    validation_report.cpp)
target_link_libraries(bouncelab PRIVATE bouncelab_ui)
target_compile_definitions(bouncelab PRIVATE BOUNCELAB_VERSION="${PROJECT_VERSION}")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
if(APPLE)
    # Qt links its plug-in for the microphone's permission only if this file gives a reason.
    configure_file(${desktop}/Info.plist ${PROJECT_BINARY_DIR}/Info.plist @ONLY)
    set_target_properties(bouncelab PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_BINARY_DIR}/Info.plist)
endif()
install(TARGETS bouncelab)
install(FILES ${desktop}/bouncelab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/local.bouncelab.BounceLab.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${desktop}/bouncelab.1)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/bouncelab.1.gz PATHS ${desktop}/bouncelab.1
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bouncelab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/bouncelab)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/bouncelab.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
