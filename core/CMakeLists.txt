# The physics links no Qt, so a slip across that boundary breaks the build.
file(GLOB core_sources CONFIGURE_DEPENDS
    math/*.cpp scene/*.cpp physics/*.cpp recording/*.cpp engine/*.cpp soft/*.cpp
    lattice/*.cpp analysis/*.cpp fitting/*.cpp)
add_library(bouncelab_core STATIC ${core_sources})
target_include_directories(bouncelab_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bouncelab_core PRIVATE Boost::headers Eigen3::Eigen Threads::Threads)

file(GLOB files_sources CONFIGURE_DEPENDS files/*.cpp)
add_library(bouncelab_files STATIC ${files_sources})
target_link_libraries(bouncelab_files
    PUBLIC bouncelab_core Qt6::Core
    PRIVATE bouncelab_data nlohmann_json::nlohmann_json ZLIB::ZLIB ${CSV_LIBRARY} ${ZIP_LIBRARY})
