cmake_minimum_required(VERSION 3.25)
project(BounceLab VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Lets the compiler inline across functions of position-independent code.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
set(BOUNCELAB_SANITIZERS "" CACHE STRING "What to pass to -fsanitize")
if(BOUNCELAB_SANITIZERS)
    add_compile_options(-fsanitize=${BOUNCELAB_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${BOUNCELAB_SANITIZERS})
endif()

if(MSVC)
    add_compile_options(/W4 /permissive- /utf-8)
else()
    # No fused multiply-add: a mirrored scene then gives the mirrored result on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        -ffp-contract=off)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent Multimedia Widgets Charts Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(FastFloat REQUIRED)
find_package(muparser 2.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
# Eigen 3.4 and 5 both serve, and neither accepts a request for the other.
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET
    libavformat>=59.27 libavcodec libavutil libswscale libswresample)
pkg_check_modules(Containers REQUIRED IMPORTED_TARGET libzip libgsf-1)

include(GNUInstallDirs)
add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
include(resources/desktop/Packaging.cmake)
