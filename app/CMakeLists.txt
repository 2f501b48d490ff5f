find_package(CLI11 REQUIRED)

add_executable(gadgetry-cli)
gadgetry_product(gadgetry-cli cli)
target_link_libraries(gadgetry-cli PRIVATE gadgetry-core CLI11::CLI11)
