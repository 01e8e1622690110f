#pragma once

#include "report/drawing.h"
#include <QScrollArea>

namespace kinemark {

class Workspace;

/// A report as a page of cards: headlines, charts in two columns, then tables.
class ReportView : public QScrollArea {
    Q_OBJECT

public:
    explicit ReportView(Workspace& workspace);

    /// Stays scrolled as it is. The first `clickableCharts` look as if a click leads somewhere.
    void setReport(const Report& report, qsizetype clickableCharts = 0);

    /// Asks where, with `name` beside the project as the suggestion.
    void save(const QString& name, const QString& filters, const QByteArray& bytes);

signals:
    void chartClicked(qsizetype chart, kinemark::ChartPlace place);
    void rowClicked(const QString& table, qsizetype row);

private:
    Workspace& m_workspace;
};

} // namespace kinemark
