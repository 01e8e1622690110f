#include "ui/review/review_desk.h"

#include "project/cross_check.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

/// All the ground that the sample's person covers. Empty for the whole picture.
QRectF areaOf(const Sample& sample, const Annotations& labels)
{
    QRectF area;
    if (const Track* track = sample.track ? labels.find(*sample.track) : nullptr) {
        track->boxes.forEachShape(sample.frames, [&](Frame, const Box& box, const auto&) { area |= box.rect(); });
    }
    return area;
}

} // namespace

ReviewDesk::ReviewDesk(Workspace& workspace, Commands& commands, const ReviewBoard& board)
    : m_workspace(workspace), m_board(board)
{
    commands.bind(CommandId::Submit, [this] { submit(); });
    commands.bind(CommandId::NextSample, [this] { openNeighbour(Direction::Forward); });
    commands.bind(CommandId::PreviousSample, [this] { openNeighbour(Direction::Backward); });
    commands.bind(CommandId::ScoreTen, [this] { score(Score{Score::highest}); });
    commands.bindDigits(CommandId::ScoreDigit, [this](int digit) { typeDigit(digit); });
    // A score must never go to a sample that is no longer the one on show.
    const auto putDown = [this] {
        if (std::exchange(m_current, std::nullopt) && m_workspace.player().loop()) {
            m_workspace.player().pause();
            m_workspace.player().setLoop(std::nullopt);
        }
        emit currentChanged();
    };
    connect(&workspace, &Workspace::modeChanged, this, putDown);
    connect(&workspace, &Workspace::clipChanged, this, putDown);
    connect(&workspace, &Workspace::selectionChanged, this, [this, putDown] {
        if (current() != nullptr && current()->sample.track != m_workspace.selection().person) {
            putDown();
        }
    });
}

bool ReviewDesk::awaitsScore(const ReviewItem& item) const
{
    const User* user = m_workspace.user();
    return user != nullptr && item.standing.state == ReviewState::Submitted && mayScore(item.standing, *user);
}

void ReviewDesk::submit()
{
    const ClipId clip = m_workspace.clip()->id;
    int count = 0;
    const auto work = [&](Project& project, const Progress&) {
        return submitForReview(project, clip).map([&](int made) { count = made; });
    };
    if (!m_workspace.succeeded(m_workspace.write(Tr::tr("Submitting…"), Duration::Long, work))) {
        return;
    }
    emit m_workspace.reviewRowsChanged();
    m_workspace.tell(
        count == 0 ? Tr::tr("Nothing has changed since the last submission.")
                   : counted(count, Tr::tr("Submitted %1 sample. A user of another group can now score it in Review."),
                             Tr::tr("Submitted %1 samples. A user of another group can now score them in Review.")));
}

const ReviewItem* ReviewDesk::neighbour(Direction direction, const std::function<bool(const ReviewItem&)>& wanted) const
{
    const auto& items = m_board.items();
    const std::ptrdiff_t count = std::ssize(items);
    const std::ptrdiff_t outside = direction == Direction::Forward ? -1 : 0;
    const std::ptrdiff_t from = current() != nullptr ? current() - items.data() : outside;
    for (std::ptrdiff_t steps = 1; steps <= count; ++steps) {
        if (const ReviewItem& item = items[(from + count + steps * signOf(direction)) % count]; wanted(item)) {
            return &item;
        }
    }
    return nullptr;
}

void ReviewDesk::openNeighbour(Direction direction)
{
    const bool isChecking = m_workspace.mode() == Mode::Review;
    const ReviewItem* item = isChecking && current() == nullptr
                                 ? neighbour(direction, std::bind_front(&ReviewDesk::awaitsScore, this))
                                 : nullptr;
    item = item != nullptr ? item : neighbour(direction, [isChecking](const ReviewItem& other) {
        return isChecking || other.standing.awaitsResubmission;
    });
    if (item != nullptr) {
        open(item->sample.id);
    } else {
        m_workspace.tell(Tr::tr("No sample has been returned."));
    }
}

void ReviewDesk::open(SampleId id)
{
    emit m_workspace.interrupted();
    const ReviewItem* item = m_board.find(id);
    if (item == nullptr) {
        return;
    }
    const Sample sample = item->sample;
    Player& player = m_workspace.player();
    m_current.reset();
    m_workspace.select({.person = sample.track, .action = sample.action});
    m_current = id;
    player.seek(sample.frames.first);
    emit m_workspace.focusRequested(areaOf(sample, m_workspace.labels()));
    if (m_workspace.mode() == Mode::Review) {
        const ReviewItem* next = neighbour(Direction::Forward, std::bind_front(&ReviewDesk::awaitsScore, this));
        player.expectJump(next != nullptr ? std::optional(next->sample.frames.first) : std::nullopt);
        player.setLoop(sample.frames);
        player.play(Direction::Forward);
    }
    emit currentChanged();
}

void ReviewDesk::setComment(const QString& comment)
{
    if (m_current) {
        m_comments[*m_current] = comment;
    }
}

QString ReviewDesk::comment() const
{
    const auto typed = m_current ? m_comments.find(*m_current) : m_comments.end();
    return typed != m_comments.end() ? typed->second : QString();
}

void ReviewDesk::typeDigit(int digit)
{
    // Nobody judges a sample in this time, so "1" and then "0" is somebody typing 10.
    constexpr int typingMilliseconds = 700;
    const auto scoredOne = std::exchange(m_justScoredOne, std::nullopt);
    if (const ReviewItem* item = scoredOne ? m_board.find(scoredOne->id) : nullptr;
        digit == 0 && item != nullptr && item->standing.verdict && !m_sinceScore.hasExpired(typingMilliseconds)) {
        record(*scoredOne,
               [comment = item->standing.verdict->comment](Project& project, ClipId clip, const Sample& sample) {
                   return scoreSample(project, clip, sample, Score{Score::highest}, comment);
               });
        return;
    }
    m_justScoredOne = digit == 1 && current() != nullptr ? std::optional(current()->sample) : std::nullopt;
    score(Score{digit});
    m_sinceScore.start();
}

bool ReviewDesk::record(const Sample& sample, const Step& step)
{
    const ClipId clip = m_workspace.clip()->id;
    Standing standing;
    const auto work = [&](Project& project, const Progress&) {
        return step(project, clip, sample).map([&](const Standing& now) { standing = now; });
    };
    if (!m_workspace.succeeded(m_workspace.write({}, Duration::Short, work))) {
        return false;
    }
    m_comments.erase(sample.id);
    emit m_workspace.reviewRowsChanged();
    m_workspace.tell(
        filled(withKeys(Tr::tr("%1. To change it, go back with “{PreviousSample}”.")), titleOf(standing.state)),
        Tone::Quiet);
    return true;
}

void ReviewDesk::judge(const Step& step)
{
    if (current() == nullptr) {
        openNeighbour(Direction::Forward);
        m_workspace.tell(Tr::tr("No sample was open, so nothing was scored. Look at this one, then press its score."));
        return;
    }
    // A copy, since the board's items are made afresh.
    if (!record(Sample(current()->sample), step)) {
        return;
    }
    if (const ReviewItem* next = neighbour(Direction::Forward, std::bind_front(&ReviewDesk::awaitsScore, this))) {
        open(next->sample.id);
    } else {
        m_workspace.player().pause();
        m_workspace.tell(Tr::tr("That was the last sample waiting for you in this clip."));
        emit currentChanged();
    }
}

void ReviewDesk::score(Score score)
{
    judge([&](Project& project, ClipId clip, const Sample& sample) {
        return scoreSample(project, clip, sample, score, comment());
    });
}

void ReviewDesk::decide(Decision decision)
{
    judge([&](Project& project, ClipId clip, const Sample& sample) {
        return decideSample(project, clip, sample, decision, comment());
    });
}

} // namespace kinemark
