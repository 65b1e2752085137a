find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One executable for several folders, since linking and Qt's headers are most of a test's cost.
# Each *_test.cpp in them is a ctest test of its own.
function(add_suites target)
    file(GLOB support CONFIGURE_DEPENDS support/*.h)
    qt_add_executable(${target} support/main.cpp ${support})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE bouncelab_media PkgConfig::Containers Qt6::Test rapidcheck)
    target_compile_definitions(${target} PRIVATE BOUNCELAB_SOURCE="${PROJECT_SOURCE_DIR}")
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source STEM suite)
            add_test(NAME ${folder}/${suite} COMMAND ${target} ${suite})
        endforeach()
    endforeach()
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE <QTest> <rapidcheck.h>)
    endif()
endfunction()

add_suites(core_tests core app)
add_dependencies(core_tests bouncelab)
target_compile_definitions(core_tests PRIVATE BOUNCELAB_PROGRAM="$<TARGET_FILE:bouncelab>")

# Every reader again, where the C library writes and expects a decimal comma.
find_program(localedef localedef)
if(localedef AND EXISTS /usr/share/i18n/locales/de_DE)
    set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
    file(MAKE_DIRECTORY ${locales})
    add_test(NAME german/locale COMMAND ${localedef} -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
    set_tests_properties(german/locale PROPERTIES FIXTURES_SETUP german)
    foreach(suite data_file school_tables workbook written_number scene_file released_files csv graph
            media phone_films)
        add_test(NAME german/${suite}_test COMMAND core_tests ${suite}_test)
        set_tests_properties(german/${suite}_test PROPERTIES FIXTURES_REQUIRED german
            ENVIRONMENT "LOCPATH=${locales};LC_ALL=de_DE.UTF-8")
    endforeach()
endif()

add_suites(ui_tests ui)
target_link_libraries(ui_tests PRIVATE bouncelab_ui)
add_dependencies(ui_tests source_strings)
target_compile_definitions(ui_tests PRIVATE
    BOUNCELAB_STRINGS="${PROJECT_BINARY_DIR}/translations/strings.ts")

add_executable(soak soak/soak.cpp)
target_link_libraries(soak PRIVATE bouncelab_files)
add_test(NAME soak COMMAND soak 0 1000)
add_executable(editor_soak soak/editor_soak.cpp)
target_link_libraries(editor_soak PRIVATE bouncelab_files)
add_test(NAME editor_soak COMMAND editor_soak 11 10)

if(BOUNCELAB_SANITIZERS)
    target_compile_definitions(core_tests PRIVATE BOUNCELAB_SANITIZED)
else()
    set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
    add_test(NAME install/install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
    add_test(NAME install/example COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/install/example ${CMAKE_CURRENT_BINARY_DIR}/example
        --build-generator ${CMAKE_GENERATOR} --build-options -DCMAKE_PREFIX_PATH=${prefix}
        --test-command first_apex)
    add_test(NAME install/released COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/install/released ${CMAKE_CURRENT_BINARY_DIR}/released
        --build-generator ${CMAKE_GENERATOR} --build-options -DCMAKE_PREFIX_PATH=${prefix}
        --test-command released)
    set_tests_properties(install/released PROPERTIES FIXTURES_REQUIRED installed)
    set_tests_properties(install/install PROPERTIES FIXTURES_SETUP installed)
    # A drop of 1 m with e = 0.8 rises to e².
    set_tests_properties(install/example PROPERTIES
        FIXTURES_REQUIRED installed PASS_REGULAR_EXPRESSION "First apex: 0.64 m")
endif()

# Without libFuzzer they are only compiled, so that they do not go stale.
foreach(fuzzer scene_fuzzer data_fuzzer formula_fuzzer)
    if(BOUNCELAB_SANITIZERS MATCHES fuzzer)
        add_executable(${fuzzer} fuzz/${fuzzer}.cpp)
        target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${fuzzer} OBJECT fuzz/${fuzzer}.cpp)
    endif()
    target_link_libraries(${fuzzer} PRIVATE bouncelab_files PkgConfig::Containers)
endforeach()

find_package(benchmark QUIET)
if(benchmark_FOUND AND NOT BOUNCELAB_SANITIZERS)
    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(engine_bench ${sources})
    target_link_libraries(engine_bench PRIVATE bouncelab_ui Qt6::Test benchmark::benchmark)
    foreach(peer chipmunk box2d)
        find_library(${peer}_library ${peer})
        if(${peer}_library)
            string(TOUPPER BOUNCELAB_${peer} macro)
            target_compile_definitions(engine_bench PRIVATE ${macro})
            target_link_libraries(engine_bench PRIVATE ${${peer}_library})
        endif()
    endforeach()
endif()
