add_executable(kinemark-fuzz)
kinemark_sources(kinemark-fuzz FOLDERS . HEADERS core)
target_link_libraries(kinemark-fuzz PRIVATE kinemark_formats kinemark_store kinemark_team SQLiteCpp)
target_link_options(kinemark-fuzz PRIVATE -fsanitize=fuzzer)
