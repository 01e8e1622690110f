#include "ui/review/review_desk.h"
#include "ui/review/check_board.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

ReviewDesk::ReviewDesk(Workspace& workspace, Commands& commands, const ReviewBoard& board, const CheckBoard& checks)
    : m_workspace(workspace), m_commands(commands), m_board(board), m_queue(workspace, board),
      m_pad(workspace, commands)
{
    commands.bind(CommandId::NextSample, [this] { openNeighbour(Direction::Forward); });
    commands.bind(CommandId::PreviousSample, [this] { openNeighbour(Direction::Backward); });
    commands.bind(CommandId::ScoreTen, [this] { score(Score{Score::highest}); });
    commands.bindDigits(CommandId::ScoreDigit, [this](int digit) { typeDigit(digit); });
    commands.bind(CommandId::WholeSample, [this] {
        if (m_current) {
            m_current =
                viewFor(m_current->item, m_commands.isOn(CommandId::WholeSample) ? Extent::Whole : Extent::Changes);
            present();
        }
    });
    // A score must never go to a sample that is no longer the one on show.
    connect(&workspace, &Workspace::modeChanged, this, &ReviewDesk::putDown);
    connect(&workspace, &Workspace::clipChanged, this, &ReviewDesk::putDown);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (m_current && Selection{m_current->item.sample.track}.within(m_workspace.labels()).person !=
                             m_workspace.selection().person) {
            putDown();
        }
    });
    connect(&board, &ReviewBoard::changed, this, &ReviewDesk::followBoard);
    connect(&checks, &CheckBoard::changed, this, [this, &checks] {
        m_suspects = Suspects(m_workspace.labels(), checks.findings());
        if (m_current) {
            m_current->suspicions = m_suspects.in(m_current->item.sample);
            emit currentChanged();
        }
    });
}

void ReviewDesk::putDown()
{
    if (!std::exchange(m_current, std::nullopt)) {
        return;
    }
    if (m_workspace.player().loop()) {
        m_workspace.player().pause();
        m_workspace.player().setLoop(std::nullopt);
    }
    m_pad.turnTo(nullptr);
    emit opened();
    emit currentChanged();
}

void ReviewDesk::followBoard()
{
    if (!m_current) {
        return;
    }
    const ReviewItem* item = m_board.survey().find(m_current->item.sample.id);
    if (item == nullptr || item->sample.digest != m_current->item.sample.digest) {
        const bool isSameClip = m_workspace.clip() != nullptr && m_workspace.clip()->id == m_current->item.clip;
        putDown();
        if (isSameClip) {
            m_workspace.tell(Tr::tr("The sample has just been edited, so it was closed."));
        }
        return;
    }
    m_current->item = *item;
    emit currentChanged();
}

SampleView ReviewDesk::viewFor(const ReviewItem& item, Extent extent)
{
    // A copy, since reading can bring news that replaces the board's items.
    ReviewItem own = item;
    std::optional<LastLook> look;
    if (own.standing.events.size() > 1 && !m_workspace.isLent()) {
        m_workspace.succeeded(m_workspace.read({}, Duration::Short, [&](Project& project, const Progress&) -> Result<> {
            ASSIGN_OR_RETURN(look, lastLookAt(project, own));
            return {};
        }));
    }
    return viewOf(std::move(own), std::move(look), m_suspects, extent, m_workspace.frames());
}

std::vector<SampleView> ReviewDesk::upcoming()
{
    std::vector<ReviewItem> items;
    for (const ReviewItem* item :
         m_current ? m_queue.waitingAfter(m_current->item.sample.id, 2) : std::vector<const ReviewItem*>()) {
        if (item->clip == m_current->item.clip) {
            items.push_back(*item);
        }
    }
    std::vector<SampleView> views;
    std::ranges::transform(items, std::back_inserter(views),
                           [this](const ReviewItem& item) { return viewFor(item, Extent::Changes); });
    return views;
}

void ReviewDesk::open(ClipId clip, SampleId id)
{
    emit m_workspace.interrupted();
    if (m_workspace.clip() == nullptr || m_workspace.clip()->id != clip) {
        m_workspace.openClip(clip);
    }
    const ReviewItem* item = m_board.survey().find(id);
    if (item == nullptr) {
        return;
    }
    m_current.reset();
    m_commands.action(CommandId::WholeSample)->setChecked(false);
    SampleView view = viewFor(*item, Extent::Changes);
    m_workspace.select(
        Selection{.person = view.item.sample.track, .action = view.item.sample.action}.within(m_workspace.labels()));
    m_workspace.setMarks({});
    m_current = std::move(view);
    const Standing& standing = m_current->item.standing;
    const bool isOwnScore = standing.isVerdictLatest && m_workspace.user() != nullptr &&
                            standing.verdict()->user == m_workspace.user()->id &&
                            standing.state != ReviewState::Escalated;
    m_pad.turnTo(&m_current->item.sample, isOwnScore ? standing.verdict()->remarks : QList<Remark>());
    present();
}

void ReviewDesk::present()
{
    Player& player = m_workspace.player();
    const FrameRange span = m_current->span();
    // A frame or two would only flicker.
    const int margin = m_current->isPart ? std::max(2, (12 - span.length()) / 2) : 0;
    player.seek(span.first);
    emit m_workspace.focusRequested(m_current->area(m_workspace.labels()));
    player.setLoop(FrameRange{span.first - margin, span.end + margin});
    if (!m_commands.isOn(CommandId::CropGrid)) {
        player.play(Direction::Forward);
    }
    const std::vector<SampleView> next = upcoming();
    player.expectJump(next.empty() ? std::nullopt : std::optional(next.front().span().first));
    emit opened();
    emit currentChanged();
}

void ReviewDesk::openNeighbour(Direction direction)
{
    if (m_workspace.mode() != Mode::Review) {
        return;
    }
    const auto& items = m_queue.items();
    const qsizetype from = m_queue.placeOf(m_current ? std::optional(m_current->item.sample.id) : std::nullopt);
    const auto waiting = m_queue.waitingAfter({}, 1);
    if (items.empty()) {
        m_workspace.tell(Tr::tr("The queue is empty."));
    } else if (from < 0 && !waiting.empty()) {
        open(waiting.front()->clip, waiting.front()->sample.id);
    } else {
        const ReviewItem* item =
            items[from < 0 ? 0 : (from + std::ssize(items) + signOf(direction)) % std::ssize(items)];
        open(item->clip, item->sample.id);
    }
}

void ReviewDesk::typeDigit(int digit)
{
    // Nobody judges a sample in this time, so "1" and then "0" is somebody typing 10.
    constexpr int typingMilliseconds = 700;
    if (const auto one = std::exchange(m_justScoredOne, std::nullopt);
        one && digit == 0 && !m_sinceScore.hasExpired(typingMilliseconds)) {
        record(one->first, [&](Project& project, const ReviewItem& item) {
            return scoreSample(project, item, Score{Score::highest}, one->second);
        });
        return;
    }
    if (digit == 1 && m_current) {
        m_justScoredOne.emplace(m_current->item, m_pad.remarks());
    }
    score(Score{digit});
    m_sinceScore.start();
}

bool ReviewDesk::record(const ReviewItem& item, const Step& step)
{
    const auto standing = m_workspace.write<Standing>(
        {}, Duration::Short, [&](Project& project, const Progress&) { return step(project, item); });
    if (!m_workspace.succeeded(standing)) {
        return false;
    }
    m_pad.noteSent(item.sample.id);
    m_queue.keep(item.sample.id);
    emit m_workspace.reviewRowsChanged();
    if (m_workspace.clip()->id != item.clip) {
        emit m_workspace.changedOutside();
    }
    if (standing->hasFailed && standing->verdict()->remarks.isEmpty()) {
        m_workspace.tell(withKeys(Tr::tr(
            "Returned without a reason. To give one, go back with the “{PreviousSample}” key and score again.")));
    } else {
        m_workspace.tell(
            filled(withKeys(Tr::tr("%1. The “{PreviousSample}” key goes back to it.")), titleOf(standing->state)),
            Tone::Quiet);
    }
    return true;
}

void ReviewDesk::judge(const Step& step)
{
    if (!m_current) {
        openNeighbour(Direction::Forward);
        if (m_current) {
            m_workspace.tell(
                Tr::tr("No sample was open, so nothing was scored. Look at this one, then press its score."));
        }
        return;
    }
    emit judging();
    const ReviewItem item = m_current->item;
    if (!record(item, step)) {
        return;
    }
    if (m_queue.waitingAfter(item.sample.id, 1).empty() && m_queue.waitingCount() > 0) {
        m_queue.setContent(ReviewQueue::Content::Mine);
    }
    if (const auto next = m_queue.waitingAfter(item.sample.id, 1); !next.empty()) {
        open(next.front()->clip, next.front()->sample.id);
    } else {
        m_workspace.player().pause();
        m_pad.turnTo(&item.sample, m_current && m_current->item.standing.state == ReviewState::Returned
                                       ? m_current->item.standing.verdict()->remarks
                                       : QList<Remark>());
        m_workspace.tell(Tr::tr("That was the last sample waiting for you."));
    }
}

void ReviewDesk::score(Score score)
{
    judge([&](Project& project, const ReviewItem& item) { return scoreSample(project, item, score, m_pad.remarks()); });
}

void ReviewDesk::decide(Decision decision)
{
    judge([&](Project& project, const ReviewItem& item) {
        QList<Remark> reasons = m_pad.remarks();
        // They are about the whole sample.
        std::ranges::for_each(reasons, [](Remark& reason) { reason = {reason.text}; });
        return decideSample(project, item, decision, reasons);
    });
}

} // namespace kinemark
