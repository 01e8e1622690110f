#pragma once

#include "edit/action_search.h"
#include "ui/style/row_list.h"

#include <QTimer>

namespace kinemark {

class Commands;
class Workspace;

/// The clip's tubes that have frames without a box. It takes the user through them, and on to the next clip's.
class TubeList : public RowList {
    Q_OBJECT

public:
    TubeList(Workspace& workspace, Commands& commands);

signals:
    void countChanged();

private:
    void refresh();
    ListRow rowOf(const UnfilledTube& tube) const;
    void open(UnfilledTube tube);
    void openNext();
    /// Stays if no other clip has a tube to fill.
    void goToNextClip();

    Workspace& m_workspace;
    std::vector<UnfilledTube> m_tubes;
    std::optional<std::pair<Frame, ActionId>> m_opened; ///< Its start and id, which hold when it has left the list.
    QTimer m_rest;
};

} // namespace kinemark
