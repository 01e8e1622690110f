# One static library a folder. USES names the modules that it may include; LINKS are private third-party libraries.
function(kinemark_core_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LINKS")
    add_library(kinemark_${name} STATIC)
    if(name MATCHES "^(video|assist)$")
        kinemark_pixel_sources(kinemark_${name} ${name})
    else()
        kinemark_sources(kinemark_${name} FOLDERS ${name} HEADERS core)
    endif()
    list(TRANSFORM module_USES PREPEND kinemark_)
    target_include_directories(kinemark_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(kinemark_${name} PUBLIC Qt6::Core ${module_USES} PRIVATE ${module_LINKS})
endfunction()

kinemark_core_module(model LINKS PkgConfig::xxHash)
kinemark_core_module(edit USES model)
kinemark_core_module(report USES model)
kinemark_core_module(views USES model)
kinemark_core_module(checks USES edit views)
kinemark_core_module(review USES checks report)

kinemark_core_module(formats USES model LINKS simdjson::simdjson pugixml::pugixml kinemark_presets kinemark_skeletons)
kinemark_core_module(stats USES formats report)
kinemark_core_module(eval USES stats LINKS Qt6::Concurrent)
kinemark_core_module(video USES model LINKS Threads::Threads)
# Its headers alone: see video/ffmpeg_calls.h.
target_include_directories(kinemark_video SYSTEM PRIVATE ${FFmpeg_INCLUDE_DIRS})
kinemark_core_module(assist USES edit eval video views LINKS Qt6::Concurrent OpenCV::core OpenCV::imgproc OpenCV::video)
kinemark_core_module(render USES eval video)
kinemark_core_module(store USES model LINKS SQLiteCpp SQLite3::SQLite3 Threads::Threads)
kinemark_core_module(team USES edit LINKS Qt6::Sql)
kinemark_core_module(project USES team edit review checks stats formats eval video assist render store LINKS Qt6::Concurrent)

target_link_libraries(kinemark_eval PUBLIC Qt6::Gui)
target_link_libraries(kinemark_video PUBLIC Qt6::Gui)
target_link_libraries(kinemark_render PUBLIC Qt6::Gui)
# The sums of the inner loops stay in registers only when those are unrolled. Vectors are passed only to functions that
# are inlined.
target_compile_options(kinemark_assist PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-psabi $<$<CONFIG:Release>:-O3>>)
