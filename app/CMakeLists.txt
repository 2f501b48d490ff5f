find_package(CLI11 REQUIRED)

add_executable(gadgetry-cli)
gadgetry_product(gadgetry-cli)
gadgetry_batch(gadgetry-cli cli LIGHTLY cli)
target_link_libraries(gadgetry-cli PRIVATE gadgetry-core CLI11::CLI11)

if(NOT GADGETRY_WINDOW)
    return()
endif()

# A library, so that the tests drive the same window that users get.
add_library(gadgetry-window STATIC)
gadgetry_product(gadgetry-window)
gadgetry_batch(gadgetry-window gui LIGHTLY gui)
set_target_properties(gadgetry-window PROPERTIES AUTOMOC ON)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/gadgetry-window_autogen/mocs_compilation.cpp
    PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(gadgetry-window PUBLIC gadgetry-widgets)

add_executable(gadgetry)
gadgetry_product(gadgetry)
gadgetry_batch(gadgetry desktop LIGHTLY desktop)
target_link_libraries(gadgetry PRIVATE gadgetry-window)
