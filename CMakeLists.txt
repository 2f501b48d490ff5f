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

option(GADGETRY_WINDOW "Build the window, and not only core and the command line" ON)
option(GADGETRY_TESTS "Build the tests and the benchmarks" ON)
option(GADGETRY_FUZZ "Link the fuzzer, which needs Clang" OFF)
option(GADGETRY_WERROR "Treat warnings in the product's source as errors" OFF)
# Most of a file's compile and lint time goes to library headers and their templates, which a batch
# pays for once.
option(GADGETRY_UNITY "Compile the sources in batches" ON)
# No source is a module, so looking for them would only cost time.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(MINGW)
    # A batch has more sections than an ordinary object file of Windows can hold.
    add_compile_options(-Wa,-mbig-obj)
endif()

# Adds every source under the given folders to a target, as one batch. A source that is in an
# earlier batch stays there. With LIGHTLY they are optimised less, which saves a quarter of their compile
# time: that is for code that no search or frame spends its time in.
function(gadgetry_batch target name)
    cmake_parse_arguments(PARSE_ARGV 2 batch LIGHTLY "" "")
    list(TRANSFORM batch_UNPARSED_ARGUMENTS APPEND "/*.[ch]pp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    get_target_property(taken ${target} SOURCES)
    list(REMOVE_ITEM sources ${taken})
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GADGETRY_UNITY} UNITY_BUILD_MODE GROUP)
    if(batch_LIGHTLY AND GADGETRY_UNITY)
        # The file that CMake will write for the batch.
        set(unit ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx)
        set_source_files_properties(${unit} PROPERTIES GENERATED ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

function(gadgetry_product target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${GADGETRY_WERROR}>:-Werror>)
    # GCC's -Wconversion leaves out changes of sign, and Clang's does not.
    target_compile_options(${target} PRIVATE -Wno-sign-conversion)
    target_compile_definitions(${target} PRIVATE GADGETRY_VERSION="${PROJECT_VERSION}")
endfunction()

add_subdirectory(core)
if(GADGETRY_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)
if(GADGETRY_WINDOW)
    add_subdirectory(translations)
    include(app/packaging/install.cmake)
endif()

if(GADGETRY_WINDOW AND GADGETRY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
