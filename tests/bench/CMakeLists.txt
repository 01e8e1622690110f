kinemark_find_opencv(videoio)

add_executable(kinemark-bench-video)
kinemark_sources(kinemark-bench-video FOLDERS video HEADERS widgets)
target_link_libraries(kinemark-bench-video PRIVATE kinemark_ui Qt6::Test OpenCV::core OpenCV::videoio)
