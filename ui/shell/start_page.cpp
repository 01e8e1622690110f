#include "ui/shell/start_page.h"

#include "model/text.h"
#include "ui/style/icons.h"
#include "ui/style/row_list.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/preferences.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLocale>

namespace kinemark {

ListRow recentRow(const QString& path)
{
    const QFileInfo file(path);
    return {.title = file.fileName(),
            .detail = QDir::toNativeSeparators(file.path()),
            .status = QLocale().toString(file.lastModified().date(), Tr::tr("d MMM yyyy"))};
}

StartPage::StartPage(const Commands& commands) : m_problem(makeWrappedLabel({}, "problem"))
{
    QLabel* emblem = makeLabel();
    emblem->setPixmap(applicationIcon().pixmap(QSize(64, 64), devicePixelRatio()));
    auto* begin = makeLayout<QVBoxLayout>(nullptr, {}, 8);
    begin->addStrut(300);
    begin->addWidget(emblem);
    begin->addWidget(makeLabel("Kinemark", "display"));
    begin->addWidget(makeWrappedLabel(Tr::tr("Label and review people in video. Every edit saves itself.")));
    begin->addSpacing(14);
    for (const CommandId id :
         {CommandId::Open, CommandId::OpenFolder, CommandId::NewProject, CommandId::JoinTeam, CommandId::OpenDemo}) {
        begin->addWidget(makeButton(commands.action(id), id == CommandId::Open ? "primary" : ""));
    }
    begin->addSpacing(6);
    begin->addWidget(makeWrappedLabel(Tr::tr("Or drop videos, label files or a project on this window.")));
    begin->addStretch();

    const QStringList paths = preferences::recentPaths();
    auto* recent = new RowList(Tr::tr("Recent"), RowList::Lines::Two,
                               Tr::tr("What you open will be listed here. To practise first, open the demo."));
    recent->setRows(paths.size(), [paths](qsizetype row) { return recentRow(paths[row]); });
    connect(recent, &RowList::rowClicked, this, [this, paths](qsizetype row) { emit chosen(paths[row]); });
    auto* card = new QWidget;
    setRole(card, "card");
    card->setFixedSize(460, 390);
    auto* listed = makeLayout<QVBoxLayout>(card, {12, 16, 12, 12}, 8);
    listed->addWidget(makeHeading(recent->accessibleName()));
    listed->addWidget(recent, 1);

    auto* middle = makeLayout<QHBoxLayout>(nullptr, {}, 56);
    middle->addStretch(1);
    middle->addLayout(begin);
    middle->addWidget(card);
    middle->addStretch(1);
    auto* column = makeLayout<QVBoxLayout>(this, {60, 12, 60, 12}, 20);
    column->addStretch(3);
    column->addLayout(middle);
    column->addWidget(m_problem);
    column->addStretch(4);
    m_problem->setAlignment(Qt::AlignCenter);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
}

void StartPage::setProblem(const QString& message)
{
    m_problem->setText(message);
}

} // namespace kinemark
