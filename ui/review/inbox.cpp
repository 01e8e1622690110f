#include "ui/review/inbox.h"
#include "project/cross_check.h"
#include "review/workload.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

Inbox::Inbox(Workspace& workspace, Commands& commands, const ReviewBoard& board)
    : m_workspace(workspace), m_board(board)
{
    commands.bind(CommandId::NextSample, [this] { openNeighbour(Direction::Forward); });
    commands.bind(CommandId::PreviousSample, [this] { openNeighbour(Direction::Backward); });
    connect(&board, &ReviewBoard::changed, this, &Inbox::refresh);
    connect(&workspace, &Workspace::edited, this, &Inbox::noteTended);
    connect(&workspace, &Workspace::modeChanged, this, &Inbox::close);
    connect(&workspace, &Workspace::leavingClip, this, &Inbox::close);
    connect(&workspace, &Workspace::leavingUser, this, &Inbox::close);
}

void Inbox::refresh()
{
    const Catalog& catalog = m_workspace.view().catalog;
    const User* user = m_workspace.user();
    const auto isMine = [&](const ReviewItem& item) {
        if (user == nullptr) {
            return false;
        }
        const auto assignee = catalog.policy.assigneeOf(Duty::Label, item.clip, item.sample.actionClass);
        const bool isOfGroup = m_workspace.clip() != nullptr && m_workspace.clip()->id == item.clip &&
                               item.standing.authorGroups().contains(user->group);
        return assignee ? assignee->includes(*user) : isOfGroup || authorOf(item.standing) == user->id;
    };
    const auto returnedIn = [](const Clip&, const ClipReview& review) {
        std::vector<const ReviewItem*> returned;
        for (const ReviewItem& item : review.items) {
            if (item.standing.awaitsResubmission() && item.standing.verdict() != nullptr) {
                returned.push_back(&item);
            }
        }
        return returned;
    };
    m_entries.clear();
    for (const auto* returned : m_returned.update(m_board.project(), catalog, returnedIn)) {
        for (const ReviewItem* item : *returned) {
            const qsizetype count =
                isMine(*item) ? std::max<qsizetype>(1, item->standing.verdict()->remarks.size()) : 0;
            for (qsizetype place = 0; place < count; ++place) {
                m_entries.push_back({*item, place});
            }
        }
    }
    emit changed();
}

void Inbox::noteTended()
{
    if (const Entry* entry = openEntry()) {
        m_tended.emplace(entry->item.standing.verdict()->id, entry->place);
    }
}

qsizetype Inbox::openRow() const
{
    const auto found = std::ranges::find_if(
        m_entries, [this](const Entry& entry) { return std::pair(entry.item.sample.id, entry.place) == m_open; });
    return found != m_entries.end() ? found - m_entries.begin() : -1;
}

void Inbox::close()
{
    emit leavingEntry();
    m_open.reset();
    m_lastRow = -1;
    emit changed();
}

void Inbox::openNeighbour(Direction direction)
{
    if (m_workspace.mode() != Mode::Annotate) {
        return;
    }
    const qsizetype count = std::ssize(m_entries);
    if (count == 0) {
        m_workspace.tell(Tr::tr("No sample has been returned to you."));
    } else if (openRow() >= 0) {
        open((openRow() + count + signOf(direction)) % count);
    } else {
        const auto here =
            std::ranges::find(m_entries, m_workspace.clip()->id, [](const Entry& entry) { return entry.item.clip; });
        open((m_lastRow >= 0 ? m_lastRow : here - m_entries.begin()) % count);
    }
}

void Inbox::open(qsizetype row)
{
    const Entry entry = m_entries.at(row);
    emit leavingEntry();
    const Sample& sample = entry.item.sample;
    const Remark remark = entry.remark();
    if (m_workspace.clip()->id != entry.item.clip) {
        m_workspace.openClip(entry.item.clip);
        if (m_workspace.clip()->id != entry.item.clip) {
            return;
        }
    }
    const Frame frame = remark.frames.isEmpty() ? sample.frames.first : remark.frames.first;
    const Track* track = m_workspace.labels().find(sample.track.value_or(remark.person.value_or(TrackId())));
    Selection selection{.action = sample.action};
    QRectF area;
    if (track != nullptr) {
        const auto joint = jointOf(remark, m_workspace.schema().skeletonOf(track->header.label));
        selection.person = track->id;
        selection.joints = joint ? QList{*joint} : QList<JointIndex>();
        area = areaOf(*track, remark.frames.isEmpty() ? sample.frames : remark.frames);
    }
    m_workspace.goTo(selection, frame);
    area = area.isEmpty() ? sample.area : area;
    emit m_workspace.focusRequested(remark.spot && !area.isEmpty() ? area | QRectF(*remark.spot, QSizeF(1, 1)) : area);
    m_open = {sample.id, entry.place};
    m_lastRow = row;
    emit changed();
}

Result<> Inbox::reply(const QString& text)
{
    if (openEntry() == nullptr) {
        return fail(withKeys(Tr::tr("Go to a returned sample first, with the “{NextSample}” key.")));
    }
    RETURN_IF_FAILED(
        m_workspace.write({}, Duration::Short, [&, item = openEntry()->item](Project& project, const Progress&) {
            return replyToSample(project, item, text).transform([](const Standing&) {});
        }));
    noteTended();
    emit m_workspace.reviewRowsChanged();
    return {};
}

void Inbox::submit()
{
    emit leavingEntry();
    const auto work = [clip = m_workspace.clip()->id](Project& project, const Progress&) {
        return submitForReview(project, clip, Unanswered::HoldBack);
    };
    const auto done = m_workspace.write<Submission>(Tr::tr("Submitting…"), Duration::Long, work);
    if (!m_workspace.succeeded(done)) {
        return;
    }
    close();
    emit m_workspace.reviewRowsChanged();
    QStringList lines{
        done->submitted == 0
            ? Tr::tr("You have nothing new to submit.")
            : counted(done->submitted,
                      Tr::tr("Submitted %1 sample. A user of another group can now score it in Review."),
                      Tr::tr("Submitted %1 samples. A user of another group can now score them in Review."))};
    if (done->unanswered > 0) {
        lines.append(
            filled(Tr::tr("Samples that stay with you, as they were neither edited nor answered: %1. Submit again "
                          "to send them as they are."),
                   done->unanswered));
    }
    if (done->forOthers > 0) {
        lines.append(filled(Tr::tr("Left, because they are assigned to others: %1."), done->forOthers));
    }
    m_workspace.tell(lines.join(u'\n'));
}

} // namespace kinemark
