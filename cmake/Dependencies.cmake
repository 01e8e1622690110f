find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Concurrent Sql)
find_program(Qt6_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
# SQLiteCpp links it by this older name.
set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION "")
find_package(simdjson REQUIRED)
find_package(pugixml REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED libavformat libavcodec libavutil libswscale)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET libxxhash)

# By component: OpenCV's own CMake package needs every module installed, and highgui brings in Qt 5.
find_path(OpenCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv5 opencv4 REQUIRED)
function(kinemark_find_opencv)
    foreach(component IN LISTS ARGN)
        find_library(OpenCV_${component}_LIBRARY opencv_${component} REQUIRED)
        add_library(OpenCV::${component} UNKNOWN IMPORTED)
        set_target_properties(OpenCV::${component} PROPERTIES
            IMPORTED_LOCATION ${OpenCV_${component}_LIBRARY}
            INTERFACE_INCLUDE_DIRECTORIES ${OpenCV_INCLUDE_DIR})
    endforeach()
endfunction()
kinemark_find_opencv(core imgproc video)
