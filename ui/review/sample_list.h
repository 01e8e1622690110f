#pragma once

#include "ui/style/row_list.h"
#include "ui/workspace/review_board.h"

namespace kinemark {

class ReviewDesk;

/// The clip's samples, kept up to date. A click opens one.
class SampleList : public RowList {
    Q_OBJECT

public:
    enum class Which { All, Returned };

    SampleList(const QString& name, Workspace& workspace, ReviewDesk& desk, Which which);

private:
    const ReviewItem& itemAt(qsizetype row) const;
    ListRow rowOf(const ReviewItem& item) const;
    void refresh();

    Workspace& m_workspace;
    ReviewDesk& m_desk;
    Which m_which;
};

/// "8: feet cut off", or empty if it has no verdict yet.
QString verdictText(const Standing& standing);
/// "3 accepted · 1 returned".
QString tallyText(const Survey& survey);

} // namespace kinemark
