#pragma once

#include "review/workflow.h"
#include "ui/style/row_list.h"

namespace kinemark {

class ReviewDesk;
class Workspace;

/// The samples that `wanted` accepts, kept up to date. A click opens one.
class SampleList : public RowList {
    Q_OBJECT

public:
    using Filter = std::function<bool(const ReviewItem&)>;

    SampleList(const QString& name, const QString& emptyText, Workspace& workspace, ReviewDesk& desk, Filter wanted);

private:
    void refresh();

    Workspace& m_workspace;
    ReviewDesk& m_desk;
    Filter m_wanted;
    QList<SampleId> m_listed;
};

/// "8: feet cut off", or empty if it has no verdict yet.
QString verdictText(const Standing& standing);
/// "3 accepted · 1 returned".
QString tallyText(std::span<const ReviewItem> items);

} // namespace kinemark
