# A set of headers that is precompiled once, for all the targets that name it.
function(kinemark_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 set "" "" "HEADERS;LINKS")
    if(NOT KINEMARK_LINT)
        file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "// Compiled only to precompile the headers.\n")
        add_library(kinemark_${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
        target_link_libraries(kinemark_${name}_headers PRIVATE ${set_LINKS})
        target_precompile_headers(kinemark_${name}_headers PRIVATE ${set_HEADERS})
    endif()
endfunction()

# Gives `target` all the sources in FOLDERS, and the precompiled set HEADERS.
function(kinemark_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "HEADERS" "FOLDERS")
    foreach(folder IN LISTS module_FOLDERS)
        file(GLOB folder_sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        file(GLOB folder_headers CONFIGURE_DEPENDS ${folder}/*.h)
        target_sources(${target} PRIVATE ${folder_sources} ${folder_headers})
        if(KINEMARK_LINT)
            # Lint time goes into library headers, so a folder is read as one file. The analyzer
            # looks into included sources only when that file's name contains "UnifiedSource".
            list(TRANSFORM folder_sources REPLACE "(.+)" "#include \"\\1\" // NOLINT(bugprone-suspicious-include)\n")
            string(JOIN "" includes ${folder_sources})
            file(CONFIGURE OUTPUT UnifiedSource-${folder}.cpp CONTENT "${includes}")
            target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-${folder}.cpp)
        endif()
    endforeach()
    if(module_HEADERS AND NOT KINEMARK_LINT)
        target_precompile_headers(${target} REUSE_FROM kinemark_${module_HEADERS}_headers)
    endif()
endfunction()

set(KINEMARK_COMMON_HEADERS
    <algorithm> <functional> <map> <memory> <mutex> <optional> <span> <stop_token> <vector> <tl/expected.hpp>
    <QCoreApplication> <QDateTime> <QDir> <QFileInfo> <QHash> <QList> <QString>)
kinemark_headers(core HEADERS ${KINEMARK_COMMON_HEADERS} LINKS Qt6::Core tl::expected)
