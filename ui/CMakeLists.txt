kinemark_headers(widgets
    HEADERS ${KINEMARK_COMMON_HEADERS} <QAction> <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter>
        <QPushButton> <QTimer> <QToolButton>
    LINKS Qt6::Widgets)

add_library(kinemark_ui STATIC)
kinemark_sources(kinemark_ui FOLDERS style workspace viewer views timeline annotate review inspect overview setup share transfer shell HEADERS widgets)
set_target_properties(kinemark_ui PROPERTIES AUTOMOC ON)
target_include_directories(kinemark_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(kinemark_ui
    PUBLIC kinemark_project kinemark_render Qt6::Widgets Qt6::Concurrent
    PRIVATE kinemark_icons kinemark_translations Qt6::Svg)
