#include "ui/overview/overview_page.h"
#include "project/evaluating.h"
#include "ui/overview/report_view.h"

#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/review_board.h"
#include "ui/workspace/workspace.h"
#include <QFileInfo>
#include <QTabBar>

namespace kinemark {

OverviewPage::OverviewPage(Workspace& workspace, Commands& commands, ReviewBoard& board)
    : m_workspace(workspace), m_board(board), m_tabs(new QTabBar), m_title(makeClippedLabel("muted")),
      m_view(new ReportView(workspace))
{
    auto* head = makeLayout<QHBoxLayout>(nullptr, {22, 12, 30, 12}, 8);
    QPushButton* team = makeButton(commands.action(CommandId::EditTeam));
    QPushButton* saveReview = makeButton(commands.action(CommandId::ReviewReport));
    QPushButton* saveStatistics = makeButton(Tr::tr("Save a report…"));
    saveStatistics->hide();
    m_tabs->addTab(Tr::tr("Cross-check"));
    m_tabs->addTab(Tr::tr("Data set"));
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    head->addWidget(m_tabs);
    m_title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    head->addWidget(m_title, 1);
    head->addSpacing(8);
    for (QPushButton* button : {team, saveReview, saveStatistics}) {
        head->addWidget(button);
    }
    auto* column = makeLayout<QVBoxLayout>(this);
    column->addLayout(head);
    column->addWidget(m_view, 1);

    for (const auto signal :
         {&Workspace::modeChanged, &Workspace::teamChanged, &Workspace::clipOpened, &Workspace::reviewRowsChanged}) {
        connect(&workspace, signal, this, &OverviewPage::refresh);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &OverviewPage::refresh);
    connect(m_tabs, &QTabBar::currentChanged, this, [=](int tab) {
        team->setVisible(tab == 0);
        saveReview->setVisible(tab == 0);
        saveStatistics->setVisible(tab == 1);
    });
    connect(saveStatistics, &QPushButton::clicked, this, &OverviewPage::saveStatistics);
    connect(m_view, &ReportView::chartClicked, this, [this](qsizetype chart, ChartPlace place) {
        if (chart == 0 && m_tabs->currentIndex() == 0) {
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
    if (m_tabs->currentIndex() == 1) {
        showStatistics();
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

void OverviewPage::showStatistics()
{
    const auto profile = m_workspace.read<DataSetProfile>(Tr::tr("Counting…"), Duration::Long, profileOf);
    if (!m_workspace.succeeded(profile)) {
        m_tabs->setCurrentIndex(0);
        return;
    }
    m_statistics = reportOf(*profile, QFileInfo(m_workspace.view().path).completeBaseName(), m_workspace.schema());
    m_title->setText(m_statistics.title);
    m_view->setReport(m_statistics);
}

void OverviewPage::saveStatistics()
{
    m_view->save("statistics.html", Tr::tr("Reports (*.html)"), asHtml(m_statistics));
}

} // namespace kinemark
