qt_add_executable(bouncelab arguments.cpp commands.cpp main.cpp validation_report.cpp)
target_link_libraries(bouncelab PRIVATE bouncelab_ui)
target_compile_definitions(bouncelab PRIVATE BOUNCELAB_VERSION="${PROJECT_VERSION}")

# Left to itself lupdate would scan this target alone and miss the libraries.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h
    ${PROJECT_SOURCE_DIR}/core/files/*.cpp ${PROJECT_SOURCE_DIR}/core/files/*.h
    ${PROJECT_SOURCE_DIR}/ui/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.h)
qt_add_translations(bouncelab
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/bouncelab_en.ts
    SOURCES ${translated_sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete
    LRELEASE_OPTIONS -silent)
