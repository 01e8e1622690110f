#pragma once

#include "ui/inspect/mistake_tour.h"
#include <QLabel>

namespace kinemark {

class ChoiceField;
class ReportView;

/// All metrics with their charts, in the picture's place. A click on a chart lists the errors behind it.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    ChartPage(Workspace& workspace, Commands& commands, LayerSet& layers, Inspection& inspection, MistakeTour& tour);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void follow(const EvaluationReport::Link& link);
    void askForParameters();

    Workspace& m_workspace;
    LayerSet& m_layers;
    Inspection& m_inspection;
    MistakeTour& m_tour;
    QLabel* m_title;
    ChoiceField* m_curve;
    ReportView* m_view;
    std::vector<LayerEvaluation> m_results;
    EvaluationReport m_report;
};

} // namespace kinemark
