#include "ui/inspect/chart_page.h"
#include "ui/overview/report_view.h"
#include "ui/style/choice_field.h"
#include "ui/style/form_dialog.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"
#include <QDoubleSpinBox>

namespace kinemark {

ChartPage::ChartPage(Workspace& workspace, Commands& commands, LayerSet& layers, Inspection& inspection,
                     MistakeTour& tour)
    : m_workspace(workspace), m_layers(layers), m_inspection(inspection), m_tour(tour),
      m_title(makeClippedLabel("title")), m_curve(new ChoiceField(Tr::tr("Curve of"))),
      m_view(new ReportView(workspace))
{
    QPushButton* parameters = makeButton(Tr::tr("Parameters…"));
    QPushButton* save = makeButton(commands.action(CommandId::EvaluationReport));
    QPushButton* back = makeButton(commands.action(CommandId::Charts));
    save->setText(Tr::tr("Report…"));
    back->setText(Tr::tr("Picture"));
    m_curve->setFixedWidth(170);
    auto* head = makeLayout<QHBoxLayout>(nullptr, {22, 8, 30, 8}, 6);
    head->addWidget(m_title, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_curve, parameters, save, back}) {
        head->addWidget(widget);
    }
    auto* column = makeLayout<QVBoxLayout>(this);
    column->addLayout(head);
    column->addWidget(m_view, 1);
    connect(&inspection, &Inspection::changed, this, [this] {
        if (isVisible() && !std::ranges::equal(m_results, m_inspection.results(), {}, &LayerEvaluation::evaluation,
                                               &LayerEvaluation::evaluation)) {
            refresh();
        }
    });
    connect(m_curve, &QComboBox::activated, this, &ChartPage::refresh);
    connect(parameters, &QPushButton::clicked, this, &ChartPage::askForParameters);
    connect(m_view, &ReportView::chartClicked, this, [this](qsizetype chart, ChartPlace place) {
        follow(m_report.chartLinks.at(chart)(place.series, place.index));
    });
    connect(m_view, &ReportView::rowClicked, this, [this](const QString& table, qsizetype row) {
        if (m_report.rowLinks.contains(table)) {
            follow(m_report.rowLinks.at(table).at(row));
        }
    });
}

void ChartPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ChartPage::refresh()
{
    m_results = m_inspection.results();
    const QString chosen = m_curve->currentData().toString();
    m_curve->clear();
    m_curve->addItem(Tr::tr("Curve of all"));
    for (const Evaluation::Part& part :
         m_results.empty() ? std::vector<Evaluation::Part>() : m_results.front().evaluation->byClass) {
        if (!part.curve.empty()) {
            m_curve->addItem(part.name, part.name);
        }
    }
    m_curve->setCurrentIndex(std::max(0, m_curve->findData(chosen)));
    m_curve->setVisible(m_curve->count() > 2);
    m_report =
        m_results.empty()
            ? EvaluationReport{{.title = m_inspection.isCurrent() ? Tr::tr("Nothing to score") : Tr::tr("Evaluating…"),
                                .notes = {Tr::tr("Metrics need labels, and predictions of the same kind.")}}}
            : reportOf(m_results, m_workspace.schema(), chosen);
    m_title->setText(m_report.report.title);
    m_view->setReport(m_report.report, m_report.report.charts.size());
}

void ChartPage::follow(const EvaluationReport::Link& link)
{
    const QString layer = m_results.at(link.layer).name;
    m_tour.setRival({});
    m_layers.activate(layer);
    m_tour.setFilter(link.filter);
    m_tour.mistakes().empty() ? m_workspace.tell(Tr::tr("There are no errors behind this.")) : m_tour.open(0);
}

void ChartPage::askForParameters()
{
    auto* dialog = new FormDialog(
        window(), Tr::tr("Parameters"),
        Tr::tr("HiEve has not published these, so results that use them are not comparable with its leaderboard."),
        Tr::tr("Apply"));
    const auto add = [dialog](const QString& title, double value, double least, double most) {
        auto* field = dialog->addField(title, new QDoubleSpinBox);
        field->setRange(least, most);
        field->setSingleStep(most > 1 ? 0.5 : 0.01);
        field->setValue(value);
        return field;
    };
    const HieveParameters& now = m_inspection.parameters();
    QDoubleSpinBox* gamma = add(Tr::tr("w-MOTA's gamma"), now.gamma, 0, 1000);
    QDoubleSpinBox* head = add(Tr::tr("Head size, as a share of the diagonal"), now.headShare, 0.01, 1);
    QDoubleSpinBox* crowd = add(Tr::tr("wf-mAP's power of the people"), now.crowdExponent, 0, 4);
    dialog->ask([=, this] {
        m_inspection.setParameters({gamma->value(), head->value(), crowd->value()});
        return Result<>();
    });
}

} // namespace kinemark
