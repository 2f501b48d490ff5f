add_library(gadgetry-widgets STATIC)
gadgetry_product(gadgetry-widgets .)
set_target_properties(gadgetry-widgets PROPERTIES AUTOMOC ON)
target_link_libraries(gadgetry-widgets PUBLIC gadgetry-core Qt6::Widgets PRIVATE Qt6::Svg)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(gadgetry-widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(gadgetry-widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
