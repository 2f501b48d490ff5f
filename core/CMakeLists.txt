find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_library(CGRAPH_LIBRARY cgraph REQUIRED)
find_library(BUDDY_LIBRARY bdd REQUIRED)

add_library(gadgetry-core STATIC)
gadgetry_product(gadgetry-core .)
target_compile_definitions(gadgetry-core PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS BOOST_BIND_GLOBAL_PLACEHOLDERS)
target_link_libraries(gadgetry-core
    PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE $<BUILD_INTERFACE:Boost::headers> pugixml::pugixml ${CADICAL_LIBRARY} ${CGRAPH_LIBRARY} ${BUDDY_LIBRARY})

# Reductions are built from the gadget files, and core has no Qt resources to find them in.
set(gadget_folder ${PROJECT_SOURCE_DIR}/resources/gadgets)
file(GLOB_RECURSE gadget_files CONFIGURE_DEPENDS RELATIVE ${gadget_folder} ${gadget_folder}/*.gadgetry)
set(gadget_entries "")
foreach(name IN LISTS gadget_files)
    file(READ ${gadget_folder}/${name} text)
    string(APPEND gadget_entries "{\"${name}\", R\"gadget(${text})gadget\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${gadget_folder}/${name})
endforeach()
file(CONFIGURE OUTPUT gadget_files.cpp @ONLY CONTENT [[
#include "core/lab/gadget_files.hpp"
std::vector<gadgetry::GadgetFile> gadgetry::gadgetFiles() { return {@gadget_entries@}; }
]])
target_sources(gadgetry-core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gadget_files.cpp)
