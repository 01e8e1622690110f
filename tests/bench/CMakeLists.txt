kinemark_find_opencv(videoio tracking)

add_library(kinemark_bench_common STATIC)
kinemark_sources(kinemark_bench_common FOLDERS common HEADERS widgets)
target_link_libraries(kinemark_bench_common PUBLIC kinemark_ui Qt6::Test)

foreach(name video editor tracking checks review views team whole)
    add_executable(kinemark-bench-${name})
    kinemark_sources(kinemark-bench-${name} FOLDERS ${name} HEADERS widgets)
    target_link_libraries(kinemark-bench-${name} PRIVATE kinemark_bench_common)
endforeach()
target_link_libraries(kinemark-bench-video PRIVATE OpenCV::core OpenCV::videoio)
target_link_libraries(kinemark-bench-tracking PRIVATE OpenCV::core OpenCV::video OpenCV::videoio OpenCV::tracking)
