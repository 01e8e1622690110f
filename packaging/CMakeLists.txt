include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(identity org.kinemark.Kinemark)
# Leaves room in the programs for the package's path to its C++ runtime.
# From the start: CMake would else keep room for it with empty entries, which load libraries from the current folder.
set_target_properties(kinemark kinemark-cli PROPERTIES
    INSTALL_RPATH "$ORIGIN/../lib/kinemark" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS kinemark kinemark-cli)
install(FILES ${identity}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${identity}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${identity}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${identity}.xml)
install(FILES ../resources/icons/kinemark.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${identity}.svg)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/kinemark)
install(FILES ../README.md copyright DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual} PATTERN *.sh EXCLUDE)

if(UNIX)
    foreach(program kinemark kinemark-cli)
        add_custom_command(OUTPUT ${program}.1.gz DEPENDS ${program} make-man-page.sh
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-man-page.sh $<TARGET_FILE:${program}> ${program}.1.gz)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
    add_custom_command(OUTPUT changelog.gz DEPENDS ../CHANGELOG.md COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/CHANGELOG.md >changelog.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${manual})
    add_custom_target(kinemark_manual ALL DEPENDS kinemark.1.gz kinemark-cli.1.gz changelog.gz)
endif()
if(LINUX)
    include(DebianPackage.cmake)
endif()
