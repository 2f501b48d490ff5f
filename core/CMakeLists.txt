find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_library(CGRAPH_LIBRARY cgraph REQUIRED)

add_library(gadgetry-core STATIC)
gadgetry_product(gadgetry-core .)
target_compile_definitions(gadgetry-core PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS BOOST_BIND_GLOBAL_PLACEHOLDERS)
target_link_libraries(gadgetry-core
    PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE Boost::headers pugixml::pugixml ${CADICAL_LIBRARY} ${CGRAPH_LIBRARY})
