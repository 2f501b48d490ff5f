cmake_minimum_required(VERSION 3.25)
project(Matches LANGUAGES CXX)

find_package(Gadgetry REQUIRED)
add_executable(matches matches.cpp)
target_link_libraries(matches PRIVATE Gadgetry::core)
