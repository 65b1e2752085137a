# lupdate reads only source code, so the words in the data files are listed in a source for it.
file(GLOB data_files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/scenes/*.json ${PROJECT_SOURCE_DIR}/resources/presets/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data_files})
set(data_words "QT_TRANSLATE_NOOP(\"Data\", \"floor\")\n")
foreach(data_file IN LISTS data_files)
    file(READ ${data_file} json)
    string(REPLACE ";" "<semicolon>" json "${json}")
    string(REGEX MATCHALL "\"(title|name|text|source)\": \"[^\"]*\"" entries "${json}")
    foreach(entry IN LISTS entries)
        string(REGEX REPLACE "^\"[a-z]+\": " "" words "${entry}")
        string(APPEND data_words "QT_TRANSLATE_NOOP(\"Data\", ${words})\n")
    endforeach()
endforeach()
string(REPLACE "<semicolon>" ";" data_words "${data_words}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/data_words.cpp "${data_words}")

file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h
    ${PROJECT_SOURCE_DIR}/core/book/*.cpp ${PROJECT_SOURCE_DIR}/core/book/*.h
    ${PROJECT_SOURCE_DIR}/core/files/*.cpp ${PROJECT_SOURCE_DIR}/core/files/*.h
    ${PROJECT_SOURCE_DIR}/core/graphs/*.cpp ${PROJECT_SOURCE_DIR}/core/graphs/*.h
    ${PROJECT_SOURCE_DIR}/core/lessons/*.cpp ${PROJECT_SOURCE_DIR}/core/lessons/*.h
    ${PROJECT_SOURCE_DIR}/core/media/*.cpp ${PROJECT_SOURCE_DIR}/core/media/*.h
    ${PROJECT_SOURCE_DIR}/core/tables/*.cpp ${PROJECT_SOURCE_DIR}/core/tables/*.h
    ${PROJECT_SOURCE_DIR}/core/words/*.cpp ${PROJECT_SOURCE_DIR}/core/words/*.h
    ${PROJECT_SOURCE_DIR}/ui/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.h)
file(GLOB catalogues CONFIGURE_DEPENDS bouncelab_*.ts)

if(Qt6_VERSION VERSION_LESS 6.5)
    set(older_heuristics -disable-heuristic number)
endif()
qt_add_library(bouncelab_translations STATIC)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_sources(bouncelab_translations PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
qt_add_translations(bouncelab_translations
    TS_FILES ${catalogues}
    SOURCES ${translated_sources} ${CMAKE_CURRENT_BINARY_DIR}/data_words.cpp
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete -disable-heuristic sametext
        -disable-heuristic similartext ${older_heuristics}
    LRELEASE_OPTIONS -silent)

# What the source holds now, for the tests to compare the catalogues with.
add_custom_command(OUTPUT strings.ts
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
        ${translated_sources} data_words.cpp -ts strings.ts
    COMMAND ${CMAKE_COMMAND} -E touch strings.ts
    DEPENDS ${translated_sources} ${data_files}
    COMMENT "Listing the strings to translate")
add_custom_target(source_strings DEPENDS strings.ts)
