#pragma once

#include "report/drawing.h"
#include <QScrollArea>

namespace kinemark {

/// A report as a page of cards: headlines, charts in two columns, then tables.
class ReportView : public QScrollArea {
    Q_OBJECT

public:
    ReportView();

    /// Stays scrolled as it is. The first `clickableCharts` look as if a click leads somewhere.
    void setReport(const Report& report, qsizetype clickableCharts = 0);

signals:
    void chartClicked(qsizetype chart, kinemark::ChartPlace place);
    void rowClicked(const QString& table, qsizetype row);
    void csvWanted(const kinemark::Table& table);
};

} // namespace kinemark
