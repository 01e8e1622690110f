#include "ui/overview/report_view.h"
#include "project/output_file.h"
#include "ui/overview/chart_view.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/table_view.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"
#include <QDir>
#include <QFileInfo>
#include <QScrollBar>

namespace kinemark {
namespace {

constexpr int spacing = 12;

QWidget* makeCard(const QList<QWidget*>& parts, int between)
{
    auto* card = new QWidget;
    setRole(card, "card");
    auto* column = makeLayout<QVBoxLayout>(card, {16, 12, 16, 12}, between);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch();
    return card;
}

} // namespace

ReportView::ReportView(Workspace& workspace) : m_workspace(workspace)
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ReportView::setReport(const Report& report, qsizetype clickableCharts)
{
    auto* page = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(page, {20, 0, 20, 20}, spacing);
    for (const QString& note : report.notes) {
        column->addWidget(makeWrappedLabel(note));
    }
    auto* headlines = makeLayout<QHBoxLayout>(nullptr, {}, spacing);
    for (const Headline& headline : report.headlines) {
        constexpr int longestTitle = 260;
        QLabel* title = makeWrappedLabel(fontMetrics().elidedText(headline.title, Qt::ElideMiddle, longestTitle));
        headlines->addWidget(makeCard({makeLabel(headline.value, "figure"), title}, 0), 1);
    }
    column->addLayout(headlines);

    auto* halves = makeLayout<QHBoxLayout>(nullptr, {}, spacing);
    std::array<std::pair<double, QVBoxLayout*>, 2> sides;
    for (auto& side : std::span(sides).first(report.charts.size() == 1 ? 1 : 2)) {
        halves->addLayout(side.second = makeLayout<QVBoxLayout>(nullptr, {}, spacing), 1);
    }
    for (qsizetype place = 0; place < report.charts.size(); ++place) {
        constexpr double cardRoom = 70;
        const Chart& chart = report.charts[place];
        auto* view = new ChartView(chart, place < clickableCharts);
        connect(
            view, &ChartView::clicked, this, [this, place](ChartPlace where) { emit chartClicked(place, where); },
            Qt::QueuedConnection);
        auto& shorter = sides[0].first <= sides[1].first ? sides[0] : sides[1];
        shorter.first += drawingOf(chart, 560).size.height() + cardRoom;
        shorter.second->addWidget(makeCard({makeLabel(chart.title, "title"), view}, 8));
    }
    for (int side = 0; side < halves->count(); ++side) {
        sides.at(side).second->addStretch(1);
    }
    column->addLayout(halves);

    for (const Table& table : report.tables) {
        if (table.rows.isEmpty()) {
            continue;
        }
        auto* view = new TableView(table);
        view->fitRows(12);
        connect(
            view, &TableView::rowClicked, this,
            [this, keyword = table.keyword](qsizetype row) { emit rowClicked(keyword, row); }, Qt::QueuedConnection);
        QToolButton* toCsv = makeToolButton(nullptr, Qt::ToolButtonTextOnly, "chip");
        toCsv->setText(Tr::tr("CSV…"));
        toCsv->setToolTip(Tr::tr("Save this table"));
        connect(
            toCsv, &QToolButton::clicked, this,
            [this, table] { save(table.keyword + ".csv", Tr::tr("CSV (*.csv)"), asCsv(table)); }, Qt::QueuedConnection);
        auto* head = new QWidget;
        auto* row = makeLayout<QHBoxLayout>(head);
        row->addWidget(makeLabel(table.title, "title"), 1);
        row->addWidget(toCsv);
        column->addWidget(makeCard({head, view}, 4));
    }
    column->addStretch(1);

    const int scrolled = verticalScrollBar()->value();
    setWidget(page);
    QMetaObject::invokeMethod(
        this, [this, scrolled] { verticalScrollBar()->setValue(scrolled); }, Qt::QueuedConnection);
}

void ReportView::save(const QString& name, const QString& filters, const QByteArray& bytes)
{
    const QString path =
        askWhereToSave(this, Tr::tr("Save as"), QFileInfo(m_workspace.view().path).dir().filePath(name), filters);
    if (!path.isEmpty() && m_workspace.succeeded(writeOutput(path, bytes))) {
        m_workspace.tellWritten(path);
    }
}

} // namespace kinemark
