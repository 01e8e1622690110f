# Debian 12's C++ runtime is older than the compiler, so the package brings its own.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6 OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
file(REAL_PATH ${runtime} runtime)
install(FILES ${runtime} DESTINATION lib/kinemark RENAME libstdc++.so.6 COMPONENT runtime EXCLUDE_FROM_ALL)
install(CODE "set(strip ${CMAKE_STRIP})" CODE [[
    set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
    execute_process(COMMAND ${strip} --strip-unneeded ${root}/lib/kinemark/libstdc++.so.6 COMMAND_ERROR_IS_FATAL ANY)
    file(RPATH_REMOVE FILE ${root}/lib/kinemark/libstdc++.so.6)
    foreach(program kinemark kinemark-cli)
        file(RPATH_SET FILE ${root}/bin/${program} NEW_RPATH "$ORIGIN/../lib/kinemark")
    endforeach()
]] COMPONENT runtime EXCLUDE_FROM_ALL)

# What is loaded while it runs, and so cannot be read off the programs.
set(loaded qt6-qpa-plugins libqt6sql6-psql fonts-inter fonts-dejavu-core)
foreach(library avformat avcodec avutil swscale)
    string(REGEX MATCH "^[0-9]+" major ${FFmpeg_lib${library}_VERSION})
    list(APPEND loaded lib${library}${major})
endforeach()
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kinemark)
set(CPACK_PACKAGE_CONTACT "The Kinemark authors <kinemark@users.noreply.example.org>" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION "Kinemark plays video frame-exactly, and edits boxes, skeletons, action tubes
and intervals. It has a tracker, a two-group cross-check, and metrics that
lead to the frames where a model fails.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL programs runtime)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION video)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, qt6-translations-l10n")
include(CPack)
