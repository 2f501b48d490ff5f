# gadgetry_en.ts lists every source string; a translation starts as a copy of it.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

set(compiled "")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output})
    list(APPEND compiled ${output})
endforeach()
qt_add_library(gadgetry-translations STATIC)
qt_add_resources(gadgetry-translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_sources(gadgetry-translations PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(gadgetry-window PUBLIC gadgetry-translations)

# core has no Qt and marks its strings with msg(), which lupdate must be told about.
set(data_strings ${CMAKE_CURRENT_BINARY_DIR}/data_strings.cpp)
add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/resources -DOUTPUT=${data_strings} -P translations/data_strings.cmake
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none -tr-function-alias QT_TRANSLATE_NOOP+=msg
            -I ${PROJECT_SOURCE_DIR} core widgets app ${data_strings} -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
