#pragma once

#include "model/ids.h"
#include "ui/style/row_list.h"

namespace kinemark {

class Commands;
class Workspace;

/// Who is on this frame, with switches that hide and lock them.
class PeopleList : public RowList {
    Q_OBJECT

public:
    PeopleList(Workspace& workspace, const Commands& commands);

private:
    void refresh();
    void choose(qsizetype row, Qt::KeyboardModifiers modifiers);

    Workspace& m_workspace;
    QList<TrackId> m_listed;
};

} // namespace kinemark
