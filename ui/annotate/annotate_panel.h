#pragma once

#include "model/ids.h"

#include <QWidget>

namespace kinemark {

class Commands;
class Editor;
class RowList;
class Workspace;

/// Beside the picture while labelling: who is on this frame, the selected person, and the classes.
class AnnotatePanel : public QWidget {
    Q_OBJECT

public:
    /// `footer` goes at the bottom.
    AnnotatePanel(Workspace& workspace, Commands& commands, Editor& editor, QWidget* footer);

private:
    void showPeople();
    void showClasses();

    Workspace& m_workspace;
    RowList* m_people;
    RowList* m_classes;
    QList<TrackId> m_listed;
};

} // namespace kinemark
