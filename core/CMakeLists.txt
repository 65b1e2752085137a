# The physics links no Qt, so a slip across that boundary breaks the build.
file(GLOB core_sources CONFIGURE_DEPENDS
    math/*.cpp scene/*.cpp scene/shapes/*.cpp physics/*.cpp recording/*.cpp engine/*.cpp
    engine/soft/*.cpp engine/lattice/*.cpp analysis/*.cpp fitting/*.cpp)
add_library(bouncelab_core STATIC ${core_sources})
target_compile_features(bouncelab_core PUBLIC cxx_std_20)
if(NOT MSVC)
    # Nothing reads errno, and checking for it would slow every square root.
    target_compile_options(bouncelab_core PRIVATE -fno-math-errno)
endif()
target_include_directories(bouncelab_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/bouncelab>)
target_link_libraries(bouncelab_core PRIVATE
    $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen> Threads::Threads)

file(GLOB files_sources CONFIGURE_DEPENDS words/*.cpp tables/*.cpp book/*.cpp graphs/*.cpp
    lessons/*.cpp files/*.cpp)
add_library(bouncelab_files STATIC ${files_sources})
target_link_libraries(bouncelab_files
    PUBLIC bouncelab_core Qt6::Core
    PRIVATE bouncelab_data nlohmann_json::nlohmann_json ZLIB::ZLIB FastFloat::fast_float
        muparser::muparser PkgConfig::Containers)
# GLib uses names that are macros in Qt.
set_source_files_properties(tables/compound_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Films and sounds. Only this target knows FFmpeg and the microphone.
file(GLOB media_sources CONFIGURE_DEPENDS media/*.cpp)
add_library(bouncelab_media STATIC ${media_sources})
target_link_libraries(bouncelab_media
    PUBLIC bouncelab_files Qt6::Gui
    PRIVATE PkgConfig::FFmpeg Qt6::Multimedia Eigen3::Eigen Threads::Threads)

# The CMake package, whose one target is BounceLab::core.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/BounceLab)
set_target_properties(bouncelab_core PROPERTIES EXPORT_NAME core)
write_basic_package_version_file(BounceLabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS bouncelab_core EXPORT BounceLabTargets)
install(EXPORT BounceLabTargets NAMESPACE BounceLab:: DESTINATION ${package_folder})
install(FILES BounceLabConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/BounceLabConfigVersion.cmake
    DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tests/install/example
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libbouncelab-dev)
# A header that has been installed can never be taken back, so a new one is private until listed.
file(STRINGS installed_headers.txt installed_headers)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS installed_headers.txt)
foreach(header IN LISTS installed_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bouncelab/core/${folder})
endforeach()
