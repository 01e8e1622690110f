# A batch takes up to 2 GB to compile, and many a computer has less than that for each core.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR compilers "1 + ${megabytes} / 3000")
set_property(GLOBAL PROPERTY JOB_POOLS compilers=${compilers})
set(CMAKE_JOB_POOL_COMPILE compilers)

# A set of headers that is precompiled once, for all the targets that name it.
function(kinemark_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 set "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "// Compiled only to precompile the headers.\n")
    add_library(kinemark_${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
    target_link_libraries(kinemark_${name}_headers PRIVATE ${set_LINKS})
    target_precompile_headers(kinemark_${name}_headers PRIVATE ${set_HEADERS})
endfunction()

# Gives `target` all the sources in FOLDERS, and the precompiled set HEADERS.
function(kinemark_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "HEADERS" "FOLDERS")
    list(TRANSFORM module_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM module_FOLDERS APPEND /*.h OUTPUT_VARIABLE header_patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${source_patterns})
    file(GLOB headers CONFIGURE_DEPENDS ${header_patterns})
    target_sources(${target} PRIVATE ${sources} ${headers})
    # Else moc would not look at a file that is new.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    if(KINEMARK_LINT)
        # Lint time goes into library headers, so a target is read as one file. The analyzer
        # looks into included sources only when that file's name contains "UnifiedSource".
        list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\" // NOLINT(bugprone-suspicious-include)\n")
        string(JOIN "" includes ${sources})
        file(CONFIGURE OUTPUT UnifiedSource-${target}.cpp CONTENT "${includes}")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-${target}.cpp)
    else()
        # Sources share most of their templates, so batches build in a fraction of the time. A batch can hide a
        # missing include, so all presets have the same ones: what CI builds is what users build.
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
    endif()
    target_precompile_headers(${target} REUSE_FROM kinemark_${module_HEADERS}_headers)
endfunction()

set(KINEMARK_COMMON_HEADERS
    <algorithm> <cmath> <deque> <expected> <functional> <future> <map> <memory> <mutex> <optional> <ranges> <set> <span>
    <stop_token> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QFileInfo> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QList>
    <QRectF> <QRegularExpression> <QString>)
kinemark_headers(core HEADERS ${KINEMARK_COMMON_HEADERS} LINKS Qt6::Core)

# Code that works on pixels is optimised even where the rest is built quickly, or the tests would wait for it.
set(KINEMARK_OPTIMISED $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-O2>)
kinemark_headers(pixel HEADERS ${KINEMARK_COMMON_HEADERS} LINKS Qt6::Core)
target_compile_options(kinemark_pixel_headers PRIVATE ${KINEMARK_OPTIMISED})
function(kinemark_pixel_sources target folder)
    kinemark_sources(${target} FOLDERS ${folder} HEADERS pixel)
    target_compile_options(${target} PRIVATE ${KINEMARK_OPTIMISED})
endfunction()
