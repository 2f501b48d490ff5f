find_package(GIF 5 REQUIRED)

add_library(gadgetry-widgets STATIC)
gadgetry_product(gadgetry-widgets)
gadgetry_batch(gadgetry-widgets painting common canvas)
gadgetry_batch(gadgetry-widgets explaining LIGHTLY demonstration engine play reduction workspace)
gadgetry_batch(gadgetry-widgets teaching LIGHTLY prose lecture publishing)
gadgetry_batch(gadgetry-widgets pages LIGHTLY ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(gadgetry-widgets PROPERTIES AUTOMOC ON)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/gadgetry-widgets_autogen/mocs_compilation.cpp
    PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(gadgetry-widgets PUBLIC gadgetry-core Qt6::Widgets PRIVATE Qt6::Svg GIF::GIF)

set(folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${folder}/icons/* ${folder}/web/*)
qt_add_resources(gadgetry-widgets resources PREFIX / BASE ${folder} FILES ${files} ${folder}/style.qss)

file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(gadgetry-widgets pictures PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})
