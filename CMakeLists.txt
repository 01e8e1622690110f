cmake_minimum_required(VERSION 3.25)
project(Kinemark VERSION 0.1.0 DESCRIPTION "Label and review people in video" LANGUAGES C CXX)

option(KINEMARK_TESTS "Build the tests and benchmarks, which need further packages" OFF)
option(KINEMARK_LINT "Configure one batch file a module, without precompiled headers, for clang-tidy" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# With them, the moc of Qt 6.4 enters the C++20 standard headers, which it cannot parse.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -fPIC)
endif()
add_compile_definitions(QT_NO_FOREACH KINEMARK_VERSION="${PROJECT_VERSION}")

include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(KINEMARK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
