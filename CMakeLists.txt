cmake_minimum_required(VERSION 3.25)
project(Gadgetry VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Without NDEBUG: a broken invariant must stop the program, not become a wrong verdict.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

option(GADGETRY_TESTS "Build the tests and the benchmarks" ON)
option(GADGETRY_FUZZ "Link the fuzzer, which needs Clang" OFF)
option(GADGETRY_WERROR "Treat warnings in the product's source as errors" OFF)
# Most of a file's compile and lint time goes to library headers, which a batch parses once.
option(GADGETRY_UNITY "Compile each folder as one file" ON)

# A small folder costs little beside those headers, so these share a batch.
set(gadgetry_batch_tours boulder_dash pipe_mania skweek tours)
set(gadgetry_batch_blocks blocks doom plates prince)
set(gadgetry_batch_beams beams bobble deflektor mindbender optics)
set(gadgetry_batch_tolls pac_man starcraft tron)
set(gadgetry_batch_gravity lemmings lode_runner)
set(gadgetry_batch_graphs circuit connectivity geography hamilton)
set(gadgetry_batch_game check game normal_forms schaefer trace)

# Adds every source under the given folders to a target.
function(gadgetry_sources target)
    list(TRANSFORM ARGN APPEND "/*.[ch]pp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        foreach(batch IN ITEMS tours blocks beams tolls gravity graphs game)
            if(group IN_LIST gadgetry_batch_${batch})
                set(group ${batch})
            endif()
        endforeach()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GADGETRY_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
endfunction()

function(gadgetry_product target)
    gadgetry_sources(${target} ${ARGN})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${GADGETRY_WERROR}>:-Werror>)
    target_compile_definitions(${target} PRIVATE GADGETRY_VERSION="${PROJECT_VERSION}")
endfunction()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
include(app/install.cmake)

if(GADGETRY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
