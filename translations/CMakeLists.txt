# gadgetry_en.ts lists every source string; a translation starts as a copy of it.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

set(compiled "")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output})
    list(APPEND compiled ${output})
endforeach()
add_library(gadgetry-translations STATIC)
qt_add_resources(gadgetry-translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_sources(gadgetry-translations PRIVATE ${PROJECT_SOURCE_DIR}/widgets/common/example_titles.hpp)
set_target_properties(gadgetry-translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(gadgetry-translations PRIVATE Qt6::Core)
target_link_libraries(gadgetry PRIVATE gadgetry-translations)

# core has no Qt and marks its strings with msg(), which lupdate must be told about.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none -tr-function-alias QT_TRANSLATE_NOOP+=msg
            -I ${PROJECT_SOURCE_DIR} core widgets app -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
