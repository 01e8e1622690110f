#include "ui/shell/clip_list.h"
#include "ui/workspace/review_board.h"

#include "model/lists.h"
#include "ui/shell/clip_dialogs.h"
#include "ui/style/text_field.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QLabel>

namespace kinemark {
namespace {

/// "#test" must be a whole tag; any other word may be part of the name or of a tag.
bool matches(const Clip& clip, const QStringList& words)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        const auto hasPart = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
        const auto isTag = [&](const QString& tag) {
            return QString(tag).replace(u' ', u'-').compare(word.mid(1), Qt::CaseInsensitive) == 0;
        };
        return hasPart(clip.name) || hasPart(clip.view.recording) ||
               (word.startsWith(u'#') ? std::ranges::any_of(clip.tags, isTag)
                                      : std::ranges::any_of(clip.tags, hasPart));
    });
}

} // namespace

ClipList::ClipList(Workspace& workspace, Commands& commands, const ReviewBoard& board)
    : m_workspace(workspace), m_board(board), m_isWanted(commands.action(CommandId::ShowClips)),
      m_search(new TextField(Tr::tr("Find a clip"))), m_heading(makeHeading({})),
      m_list(new RowList(Tr::tr("Clips"), RowList::Lines::Pictured, Tr::tr("No clip has that name or tag.")))
{
    setRole(this, "panel");
    setMinimumWidth(190);
    dressAsSearch(*m_search, Tr::tr("Name, #tag or @me"));
    auto* top = makeLayout<QHBoxLayout>(nullptr);
    top->addWidget(m_heading, 1);
    top->addWidget(makeToolButton(commands.action(CommandId::EditTags)));
    top->addWidget(makeToolButton(commands.action(CommandId::AddVideos)));
    auto* column = makeLayout<QVBoxLayout>(this, {8, 6, 8, 8}, 6);
    column->addLayout(top);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);

    connect(m_list, &RowList::rowClicked, this,
            [this](qsizetype row) { m_workspace.openClip(m_clips.at(m_listed[row]).id); });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this, &commands](QPoint position) {
        using enum CommandId;
        if (const int row = m_list->indexAt(position).row(); row >= 0 && row != m_list->markedRow()) {
            m_workspace.openClip(m_clips.at(m_listed[row]).id);
        }
        commands.popUp({EditTags, RenameClip, RemoveClip, BringBackClip});
    });
    connect(m_search, &QLineEdit::textChanged, this, &ClipList::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_listed.isEmpty()) {
            m_workspace.openClip(m_clips.at(m_listed.first()).id);
        }
    });
    connect(&m_thumbnails, &Thumbnails::arrived, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::projectChanged, this, &ClipList::refresh);
    connect(&workspace, &Workspace::teamChanged, this, &ClipList::filter);
    connect(&board, &ReviewBoard::changed, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(m_isWanted, &QAction::toggled, this, &ClipList::refresh);
    commands.bind(CommandId::NextClip, [this] { openNeighbour(Direction::Forward); });
    commands.bind(CommandId::PreviousClip, [this] { openNeighbour(Direction::Backward); });
    commands.bind(CommandId::EditTags, [this] { askForTags(m_workspace, found(), window()); });
    commands.bind(CommandId::RenameClip, [this] { askToRenameClip(m_workspace, window()); });
    commands.bind(CommandId::RemoveClip, [this] { askToRemoveClips(m_workspace, found(), window()); });
    commands.bind(CommandId::BringBackClip, [this] { askToBringBackClips(m_workspace, window()); });
    commands.bind(CommandId::FindClip, [this] {
        m_isWanted->setChecked(true);
        m_search->setFocus();
        m_search->selectAll();
    });
}

void ClipList::refresh()
{
    const QList<Clip>& clips = m_workspace.view().catalog.clips;
    if (!clips.isSharedWith(std::exchange(m_clips, clips))) {
        filter();
    }
    markOpenClip();
    setVisible(clips.size() > 1 && m_isWanted->isChecked());
}

void ClipList::markOpenClip()
{
    const Clip* open = m_workspace.clip();
    m_list->setMarkedRow(open != nullptr ? m_listed.indexOf(open - m_workspace.view().catalog.clips.constData()) : -1);
}

void ClipList::filter()
{
    QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    const bool wantsMine = words.removeAll("@me") > 0;
    m_listed.clear();
    for (qsizetype place = 0; place < m_clips.size(); ++place) {
        if (matches(m_clips.at(place), words) && (!wantsMine || isMine(m_clips.at(place)))) {
            m_listed.append(place);
        }
    }
    m_list->setRows(m_listed.size(), [this](qsizetype row) { return rowOf(m_clips.at(m_listed[row])); });
    m_heading->setText(words.isEmpty() && !wantsMine ? filled(Tr::tr("%1 clips"), m_clips.size())
                                                     : filled(Tr::tr("%1 of %2"), m_listed.size(), m_clips.size()));
    markOpenClip();
}

bool ClipList::isMine(const Clip& clip) const
{
    return std::ranges::any_of(std::array{Duty::Label, Duty::Check}, [&](Duty duty) {
        const auto assignee = m_workspace.view().catalog.policy.assigneeOf(duty, clip.id);
        return assignee && m_workspace.user() != nullptr && assignee->includes(*m_workspace.user());
    });
}

ListRow ClipList::rowOf(const Clip& clip)
{
    QStringList details;
    if (isMine(clip)) {
        details.append(Tr::tr("Yours"));
    }
    if (const ClipReview* review = m_board.project().of(clip.id);
        review != nullptr && !review->events.isEmpty() && !review->items.empty()) {
        const auto accepted = std::ranges::count(review->items, ReviewState::Accepted,
                                                 [](const ReviewItem& item) { return item.standing.state; });
        details.append(filled(Tr::tr("%1% accepted"), 100 * accepted / std::ssize(review->items)));
    }
    if (!clip.view.recording.isEmpty() && !clip.name.startsWith(clip.view.recording)) {
        details.append(filled(Tr::tr("in %1"), clip.view.recording));
    }
    if (!clip.tags.isEmpty()) {
        details.append(u'#' + QStringList(clip.tags).replaceInStrings(" ", "-").join(" #"));
    } else if (details.isEmpty()) {
        details.append(filled(Tr::tr("%1 frames"), clip.frameCount));
    }
    return {.title = clip.name, .detail = details.join(" · "), .picture = m_thumbnails.of(clip)};
}

void ClipList::openNeighbour(Direction direction)
{
    const qsizetype open = m_workspace.clip() - m_workspace.view().catalog.clips.constData();
    const qsizetype row = direction == Direction::Forward
                              ? std::ranges::upper_bound(m_listed, open) - m_listed.begin()
                              : std::ranges::lower_bound(m_listed, open) - m_listed.begin() - 1;
    if (row >= 0 && row < m_listed.size()) {
        m_workspace.openClip(m_clips.at(m_listed[row]).id);
    } else {
        m_workspace.tell(direction == Direction::Forward ? Tr::tr("This is the last clip in the list.")
                                                         : Tr::tr("This is the first clip in the list."));
    }
}

QList<ClipId> ClipList::found() const
{
    return listOf(m_listed, [this](qsizetype place) { return m_clips.at(place).id; });
}

} // namespace kinemark
