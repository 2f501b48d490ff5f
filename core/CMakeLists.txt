find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_library(CGRAPH_LIBRARY cgraph REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/graph/adjacency_list.hpp REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_path(CGRAPH_INCLUDE_DIR graphviz/cgraph.h REQUIRED)

add_library(gadgetry-core STATIC catalog.cpp)
gadgetry_product(gadgetry-core)
gadgetry_batch(gadgetry-core foundations base logic board graph rules search check game lab
    frameworks/tiles frameworks/optics)
gadgetry_batch(gadgetry-core explaining LIGHTLY explain teaching)
# Its system headers define macros that the rest of a batch must not see.
set_source_files_properties(base/machine.cpp PROPERTIES UNITY_GROUP machine)

gadgetry_batch(gadgetry-core engines frameworks/puzzlescript/engine frameworks/puzzlescript/solver
    frameworks/puzzlescript/lab frameworks/ring frameworks/rooms)
gadgetry_batch(gadgetry-core languages LIGHTLY frameworks/puzzlescript)
gadgetry_batch(gadgetry-core networks LIGHTLY games/network)

# Each game has a namespace of its own, so any may share a batch. What reads files and builds boards
# goes into one, and the rest fills others in turn.
gadgetry_batch(gadgetry-core reductions LIGHTLY gadget trace registry document frameworks
    games/*/format games/*/reduction)
set_source_files_properties(catalog.cpp PROPERTIES UNITY_GROUP reductions)
set(batch_bytes 480000)
set(batch 1)
set(bytes 0)
set(pack_includes "")
file(GLOB packs CONFIGURE_DEPENDS games/*/pack.hpp)
foreach(pack IN LISTS packs)
    cmake_path(GET pack PARENT_PATH folder)
    cmake_path(GET folder FILENAME game)
    string(APPEND pack_includes "#include \"core/games/${game}/pack.hpp\"\n")
    if(bytes GREATER batch_bytes)
        math(EXPR batch "${batch} + 1")
        set(bytes 0)
    endif()
    gadgetry_batch(gadgetry-core games${batch} ${folder})
    set_source_files_properties(${folder}/pack.cpp PROPERTIES UNITY_GROUP reductions)
    file(GLOB sources ${folder}/*.cpp ${folder}/rules/*.cpp ${folder}/solver/*.cpp ${folder}/check/*.cpp
        ${folder}/lab/*.cpp)
    foreach(source IN LISTS sources)
        file(SIZE ${source} size)
        math(EXPR bytes "${bytes} + ${size}")
    endforeach()
endforeach()
file(CONFIGURE OUTPUT generated/built_in_packs.hpp CONTENT "${pack_includes}")

# core has no Qt resources to find its files in, so they are compiled in.
set(patterns resources/art/*.svg resources/gadgets/*.gadgetry resources/kits/*.kit resources/gadgets/*.captions
    resources/examples/*.gadgetry resources/lessons/*.lesson resources/rules/*.puzzlescript docs/*.md)
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${patterns})
file(CONFIGURE OUTPUT generated/embedded.txt CONTENT "${embedded}")
add_custom_command(OUTPUT generated/built_in_resources.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_resources.cmake
    DEPENDS embed_resources.cmake ${CMAKE_CURRENT_BINARY_DIR}/generated/embedded.txt ${embedded}
    VERBATIM)
target_sources(gadgetry-core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/built_in_resources.cpp)

# Graphviz 13 gave each read a scanner of its own, and dropped this function with the shared one.
file(STRINGS ${CGRAPH_INCLUDE_DIR}/graphviz/cgraph.h shared_scanner REGEX "agreadline")
target_compile_definitions(gadgetry-core PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS BOOST_BIND_GLOBAL_PLACEHOLDERS
    GADGETRY_GRAPHVIZ_SHARES_SCANNER=$<BOOL:${shared_scanner}>)
target_include_directories(gadgetry-core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(gadgetry-core SYSTEM PRIVATE ${BOOST_INCLUDE_DIR} ${CADICAL_INCLUDE_DIR} ${CGRAPH_INCLUDE_DIR})
target_link_libraries(gadgetry-core
    PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE pugixml::pugixml ${CADICAL_LIBRARY} ${CGRAPH_LIBRARY})
