find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_path(JSON_INCLUDE_DIR nlohmann/json_fwd.hpp REQUIRED)
include(GoogleTest)

add_library(gadgetry-test-support STATIC)
gadgetry_batch(gadgetry-test-support support support)
target_link_libraries(gadgetry-test-support PUBLIC gadgetry-core)
target_compile_definitions(gadgetry-test-support PUBLIC
    GADGETRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    GADGETRY_CXX="${CMAKE_CXX_COMPILER}"
    GADGETRY_JSON_INCLUDE_DIR="${JSON_INCLUDE_DIR}"
    GADGETRY_CXX_FLAGS="${CMAKE_CXX_FLAGS}"
    GADGETRY_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# The further arguments are the product's libraries that it tests.
function(gadgetry_tests target)
    add_executable(${target})
    # The product is what needs to be fast; optimising the tests only slows the build.
    target_compile_options(${target} PRIVATE -O0)
    # Of a template that both have compiled, the linker keeps the first copy. The tests' own copy
    # would slow the product's code too.
    foreach(library IN LISTS ARGN)
        target_link_options(${target} PRIVATE "SHELL:-Wl,--whole-archive,$<TARGET_FILE:${library}>,--no-whole-archive")
    endforeach()
    target_link_libraries(${target} PRIVATE gadgetry-test-support GTest::gmock)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

# These come first: the longest tests are among them, and should not be the last to start.
gadgetry_tests(gadgetry-window-tests gadgetry-core gadgetry-widgets)
gadgetry_batch(gadgetry-window-tests window widgets app/gui)
target_link_libraries(gadgetry-window-tests PRIVATE gadgetry-window Qt6::Test)

gadgetry_tests(gadgetry-core-tests gadgetry-core)
gadgetry_batch(gadgetry-core-tests programs conformance app/cli core/teaching)
gadgetry_batch(gadgetry-core-tests core core)
target_link_libraries(gadgetry-core-tests PRIVATE GTest::gtest_main)
add_dependencies(gadgetry-core-tests gadgetry gadgetry-cli)

add_executable(gadgetry-bench)
gadgetry_batch(gadgetry-bench benchmarks LIGHTLY benchmarks)
target_link_libraries(gadgetry-bench PRIVATE gadgetry-test-support gadgetry-window benchmark::benchmark)
add_dependencies(gadgetry-bench gadgetry-cli)

# The preset `fuzz` links this with libFuzzer. Other builds only compile it, so that it stays sound.
add_library(gadgetry-fuzz-entry OBJECT)
gadgetry_batch(gadgetry-fuzz-entry fuzz fuzz)
target_link_libraries(gadgetry-fuzz-entry PRIVATE gadgetry-test-support)
if(GADGETRY_FUZZ)
    add_executable(gadgetry-fuzz)
    target_link_libraries(gadgetry-fuzz PRIVATE gadgetry-fuzz-entry gadgetry-test-support)
    target_link_options(gadgetry-fuzz PRIVATE -fsanitize=fuzzer)
endif()
