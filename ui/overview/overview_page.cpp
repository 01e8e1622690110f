#include "ui/overview/overview_page.h"
#include "project/output_file.h"
#include "ui/overview/report_view.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/review_board.h"
#include "ui/workspace/workspace.h"
#include <QDir>
#include <QFileInfo>

namespace kinemark {

OverviewPage::OverviewPage(Workspace& workspace, Commands& commands, ReviewBoard& board)
    : m_workspace(workspace), m_board(board), m_title(makeClippedLabel("title")), m_view(new ReportView)
{
    auto* head = makeLayout<QHBoxLayout>(nullptr, {22, 12, 30, 12}, 8);
    head->addWidget(m_title, 1);
    head->addWidget(makeButton(commands.action(CommandId::EditTeam)));
    head->addWidget(makeButton(commands.action(CommandId::ReviewReport)));
    auto* column = makeLayout<QVBoxLayout>(this);
    column->addLayout(head);
    column->addWidget(m_view, 1);

    for (const auto signal :
         {&Workspace::modeChanged, &Workspace::teamChanged, &Workspace::clipOpened, &Workspace::reviewRowsChanged}) {
        connect(&workspace, signal, this, &OverviewPage::refresh);
    }
    connect(m_view, &ReportView::csvWanted, this, &OverviewPage::saveTable);
    connect(m_view, &ReportView::chartClicked, this, [this](qsizetype chart, ChartPlace place) {
        if (chart == 0) {
            openClip(m_overview.chartedClips.value(place.index));
        }
    });
    connect(m_view, &ReportView::rowClicked, this, [this](const QString& table, qsizetype row) {
        if (table == "escalations" && row < m_overview.escalations.size()) {
            const auto chosen = m_overview.escalations.at(row);
            emit sampleChosen(chosen.first, chosen.second);
        }
    });
}

void OverviewPage::refresh()
{
    if (m_workspace.mode() != Mode::Overview) {
        return;
    }
    const auto reviews = m_board.readAll();
    const ProjectView& view = m_workspace.view();
    if (m_workspace.succeeded(reviews)) {
        m_overview =
            overviewOf(QFileInfo(view.path).completeBaseName(), reviews->inOrderOf(view.catalog), view.catalog);
        m_title->setText(view.path.isEmpty() ? Tr::tr("Nothing is labelled yet") : m_overview.report.title);
        m_view->setReport(m_overview.report, 1);
    }
}

void OverviewPage::openClip(ClipId clip)
{
    if (m_workspace.view().catalog.find(clip) != nullptr) {
        m_workspace.setMode(Mode::Annotate);
        m_workspace.openClip(clip);
    }
}

void OverviewPage::saveTable(const Table& table)
{
    const QString path =
        askWhereToSave(this, table.title, QFileInfo(m_workspace.view().path).dir().filePath(table.keyword + ".csv"),
                       Tr::tr("CSV (*.csv)"));
    if (!path.isEmpty() && m_workspace.succeeded(writeOutput(path, asCsv(table)))) {
        m_workspace.tell(filled(Tr::tr("Wrote \"%1\"."), QFileInfo(path).fileName()));
    }
}

} // namespace kinemark
