find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_program(PostgreSQL_SERVER postgres PATHS /usr/lib/postgresql/15/bin REQUIRED)
cmake_path(GET PostgreSQL_SERVER PARENT_PATH postgresql_programs)

option(KINEMARK_BENCHMARKS "Build the benchmarks along with the tests" ON)
if(KINEMARK_BENCHMARKS)
    add_subdirectory(bench)
endif()

# The tests themselves are not worth optimising, and compile in a third of the time without.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(awkward_videos ${CMAKE_CURRENT_BINARY_DIR}/awkward-videos)
add_compile_definitions(
    KINEMARK_POSTGRESQL="${postgresql_programs}"
    KINEMARK_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    KINEMARK_AWKWARD_VIDEOS="${awkward_videos}"
    KINEMARK_PROGRAMS="${PROJECT_BINARY_DIR}/bin")
kinemark_headers(test
    HEADERS ${KINEMARK_COMMON_HEADERS} <QApplication> <QProcess> <QTemporaryDir> <QTest> <rapidcheck.h>
    LINKS Qt6::Test Qt6::Widgets)

add_library(kinemark_test_support STATIC)
kinemark_sources(kinemark_test_support FOLDERS support HEADERS test)
target_include_directories(kinemark_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(kinemark_test_support PUBLIC kinemark_demo kinemark_render Qt6::Test Qt6::Widgets rapidcheck
    PRIVATE SQLiteCpp)

# One program for many folders; each NAME_test.cpp in them is the CTest test FOLDER/NAME.
function(kinemark_test_program program)
    add_executable(${program})
    kinemark_sources(${program} FOLDERS ${ARGN} HEADERS test)
    target_link_libraries(${program} PRIVATE kinemark_test_support)
    foreach(folder IN LISTS ARGN)
        file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folder}/*_test.cpp)
        foreach(file IN LISTS files)
            string(REPLACE "_test.cpp" "" name ${file})
            add_test(NAME ${name} COMMAND ${program} ${name})
            string(REGEX MATCHALL "^ui|reference" labels ${name})
            set_tests_properties(${name} PROPERTIES LABELS "${labels}" SKIP_RETURN_CODE 77 TIMEOUT 1500)
            if(name MATCHES "awkward")
                set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED awkward_videos)
            endif()
        endforeach()
    endforeach()
endfunction()

kinemark_test_program(kinemark_core_tests model edit views review checks formats eval video assist project team safety cli)
kinemark_test_program(kinemark_window_tests ui)
target_link_libraries(kinemark_window_tests PRIVATE kinemark_ui)

add_test(NAME video/make_videos COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/video/make-test-videos.sh ${awkward_videos})
set_tests_properties(video/make_videos PROPERTIES FIXTURES_SETUP awkward_videos)
# The longest go first, so that the cores finish together.
set_tests_properties(video/make_videos video/awkward PROPERTIES COST 100)
