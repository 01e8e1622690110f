#pragma once

#include "ui/review/check_board.h"
#include "ui/style/row_list.h"

namespace kinemark {

class Commands;

/// The open clip's findings. It goes to each, and dismisses those that are no faults.
class FindingList : public RowList {
    Q_OBJECT

public:
    FindingList(Workspace& workspace, Commands& commands, CheckBoard& board);

signals:
    void countChanged();

private:
    void refresh();
    ListRow rowOf(const Finding& finding) const;
    void open(Finding finding);
    void openNext();
    void askToDismiss(const Finding& finding);

    Workspace& m_workspace;
    CheckBoard& m_board;
    std::optional<Finding> m_opened; ///< It may have left the list.
};

} // namespace kinemark
