find_package(CLI11 REQUIRED)

add_executable(gadgetry-cli)
gadgetry_product(gadgetry-cli cli)
target_link_libraries(gadgetry-cli PRIVATE gadgetry-core CLI11::CLI11)

# A library, so that the tests drive the same window that users get.
add_library(gadgetry-window STATIC)
gadgetry_product(gadgetry-window gui)
set_target_properties(gadgetry-window PROPERTIES AUTOMOC ON)
target_link_libraries(gadgetry-window PUBLIC gadgetry-widgets)

add_executable(gadgetry)
gadgetry_product(gadgetry desktop)
target_link_libraries(gadgetry PRIVATE gadgetry-window)
