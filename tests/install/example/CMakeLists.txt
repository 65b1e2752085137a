cmake_minimum_required(VERSION 3.25)
project(FirstApex LANGUAGES CXX)

find_package(BounceLab 0.1 REQUIRED)
add_executable(first_apex main.cpp)
target_link_libraries(first_apex PRIVATE BounceLab::core)
