#include "ui/shell/history_window.h"

#include "project/queries.h"
#include "ui/style/row_list.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLocale>

namespace kinemark {

HistoryWindow::HistoryWindow(Workspace& workspace, QWidget* window)
    : QDialog(window), m_workspace(workspace), m_search(new QLineEdit), m_user(new QComboBox),
      m_allClips(new QCheckBox(Tr::tr("All clips"))),
      m_list(new RowList(Tr::tr("History"), RowList::Lines::Two,
                         Tr::tr("No change matches. Every edit, import and undo is listed here."))),
      m_note(makeWrappedLabel())
{
    setWindowTitle(Tr::tr("History"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(600, 560);
    dressAsSearch(*m_search, Tr::tr("Such as “person 7”"));
    m_user->addItem(Tr::tr("Everyone"));
    for (const User& user : workspace.view().catalog.users) {
        m_user->addItem(user.name, qint64{user.id.value});
    }
    auto* filters = makeLayout<QHBoxLayout>(nullptr, {}, 10);
    filters->addWidget(m_search, 1);
    filters->addWidget(m_user);
    filters->addWidget(m_allClips);
    auto* column = makeLayout<QVBoxLayout>(this, {16, 16, 16, 12}, 10);
    column->addLayout(filters);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);

    m_rest.setSingleShot(true);
    m_rest.setInterval(250);
    const auto soon = [this] { m_rest.start(); };
    connect(&m_rest, &QTimer::timeout, this, &HistoryWindow::load);
    connect(&workspace, &Workspace::labelsChanged, this, soon);
    connect(m_search, &QLineEdit::textChanged, this, soon);
    connect(m_user, &QComboBox::activated, this, &HistoryWindow::load);
    connect(m_allClips, &QCheckBox::toggled, this, &HistoryWindow::load);
    connect(m_list, &RowList::rowClicked, this, [this](qsizetype row) {
        m_list->setMarkedRow(row);
        open(HistoryRow(m_rows[row]));
    });
    load();
}

void HistoryWindow::load()
{
    if (m_workspace.isBusy()) {
        m_rest.start();
        return;
    }
    const Clip* clip = m_allClips->isChecked() ? nullptr : m_workspace.clip();
    const HistoryFilter filter{clip != nullptr ? std::optional(clip->id) : std::nullopt,
                               m_user->currentIndex() > 0 ? std::optional(UserId{m_user->currentData().toLongLong()})
                                                          : std::nullopt,
                               m_search->text().trimmed()};
    const Result<> loaded = m_workspace.read({}, Duration::Short, [&](Project& project, const Progress&) -> Result<> {
        ASSIGN_OR_RETURN(m_rows, historyOf(project, filter));
        return {};
    });
    m_list->setRows(std::ssize(m_rows), [this](qsizetype place) -> ListRow {
        const HistoryRow& row = m_rows[place];
        const Catalog& catalog = m_workspace.view().catalog;
        QStringList facts{catalog.nameOf(row.user),
                          QLocale().toString(row.time.toLocalTime(), Tr::tr("d MMM yyyy, HH:mm:ss"))};
        if (const Clip* where = row.clip && m_allClips->isChecked() ? catalog.find(*row.clip) : nullptr) {
            facts.append(where->name);
        }
        return {.title = row.title,
                .detail = facts.join(" · "),
                .status = row.frame ? framesText(FrameRange::only(*row.frame)) : QString()};
    });
    const QString note =
        std::ssize(m_rows) < filter.limit
            ? Tr::tr("Click a change to go there.")
            : filled(Tr::tr("These are the latest %1. Type, or choose a user, to find earlier ones."), filter.limit);
    m_note->setText(loaded ? note : loaded.error().message);
}

void HistoryWindow::open(const HistoryRow& row)
{
    if (!row.clip || m_workspace.view().catalog.find(*row.clip) == nullptr) {
        return;
    }
    if (m_workspace.clip() == nullptr || m_workspace.clip()->id != row.clip) {
        m_workspace.openClip(*row.clip);
    }
    m_workspace.goTo({.person = row.person}, row.frame.value_or(m_workspace.frame()));
}

} // namespace kinemark
