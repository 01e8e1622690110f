# A static library that its one user initialises by name, with Q_INIT_RESOURCE.
function(kinemark_resources folder)
    list(TRANSFORM ARGN REPLACE "^.*/([^/]+)$" "<file alias=\"${folder}/\\1\">\\0</file>" OUTPUT_VARIABLE files)
    string(JOIN "\n" entries ${files})
    file(CONFIGURE OUTPUT ${folder}.qrc CONTENT "<RCC><qresource>\n${entries}\n</qresource></RCC>\n")
    qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/${folder}.qrc)
    add_library(kinemark_${folder} STATIC ${sources})
    target_link_libraries(kinemark_${folder} PRIVATE Qt6::Core)
endfunction()

foreach(folder presets skeletons icons)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.json ${folder}/*.svg)
    kinemark_resources(${folder} ${files})
endforeach()

set(chinese ${CMAKE_CURRENT_SOURCE_DIR}/translations/kinemark_zh_CN.ts)
add_custom_command(OUTPUT kinemark_zh_CN.qm DEPENDS ${chinese}
    COMMAND ${Qt6_LRELEASE} -silent -nounfinished ${chinese} -qm kinemark_zh_CN.qm)
kinemark_resources(translations ${CMAKE_CURRENT_BINARY_DIR}/kinemark_zh_CN.qm)
