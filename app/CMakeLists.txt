add_library(kinemark_demo STATIC)
kinemark_pixel_sources(kinemark_demo demo)
target_include_directories(kinemark_demo PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kinemark_demo PUBLIC kinemark_project)

add_executable(kinemark-cli)
kinemark_sources(kinemark-cli FOLDERS cli HEADERS core)
target_include_directories(kinemark-cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kinemark-cli PRIVATE kinemark_project CLI11::CLI11)

add_executable(kinemark)
kinemark_sources(kinemark FOLDERS gui HEADERS widgets)
target_link_libraries(kinemark PRIVATE kinemark_ui kinemark_demo)
