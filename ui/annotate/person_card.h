#pragma once

#include <QWidget>

class QLabel;

namespace kinemark {

class BodyDiagram;
class Commands;
class Editor;
class Workspace;

/// The selected person on this frame: how their box came about, their joints, and what can be done to them.
class PersonCard : public QWidget {
    Q_OBJECT

public:
    PersonCard(Workspace& workspace, Commands& commands, Editor& editor);

private:
    void refresh();

    Workspace& m_workspace;
    BodyDiagram* m_diagram;
    QLabel* m_title;
    QLabel* m_box;
    QLabel* m_joints;
};

} // namespace kinemark
