qt_add_executable(bouncelab
    analysis_commands.cpp arguments.cpp commands.cpp main.cpp picture_commands.cpp
    validation_report.cpp)
target_link_libraries(bouncelab PRIVATE bouncelab_ui)
target_compile_definitions(bouncelab PRIVATE BOUNCELAB_VERSION="${PROJECT_VERSION}")

include(GNUInstallDirs)
install(TARGETS bouncelab)
install(FILES ${PROJECT_SOURCE_DIR}/resources/desktop/bouncelab.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/bouncelab.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
