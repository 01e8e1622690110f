#include "project/merge_summary.h"

#include "model/text.h"

namespace kinemark {

MergeSummary& MergeSummary::operator+=(const MergeSummary& other)
{
    for (const auto count :
         {&MergeSummary::edits, &MergeSummary::reviewSteps, &MergeSummary::otherRecords, &MergeSummary::conflicts}) {
        this->*count += other.*count;
    }
    newClips += other.newClips;
    changes += other.changes;
    notes += other.notes;
    return *this;
}

QString describe(const MergeSummary& summary)
{
    QStringList parts;
    const auto add = [&](qsizetype count, const QString& one, const QString& many) {
        parts += count > 0 ? QStringList{counted(count, one, many)} : QStringList();
    };
    add(summary.newClips.size(), Tr::tr("%1 new clip"), Tr::tr("%1 new clips"));
    add(summary.edits, Tr::tr("%1 edit"), Tr::tr("%1 edits"));
    add(summary.reviewSteps, Tr::tr("%1 review step"), Tr::tr("%1 review steps"));
    add(summary.conflicts, Tr::tr("%1 conflict"), Tr::tr("%1 conflicts"));
    return !parts.isEmpty()    ? parts.join(", ")
           : summary.isEmpty() ? Tr::tr("nothing new")
                               : Tr::tr("no new labels or scores");
}

QString describeChange(const Change& change)
{
    const auto line = [](qsizetype added, qsizetype changed, qsizetype deleted, const QString& what) {
        QStringList parts;
        for (const auto& [count, pattern] :
             {std::pair(added, Tr::tr("%1 added")), {changed, Tr::tr("%1 changed")}, {deleted, Tr::tr("%1 deleted")}}) {
            parts += count > 0 ? QStringList{filled(pattern, count)} : QStringList();
        }
        return parts.isEmpty() ? QStringList() : QStringList{filled("%1 %2", what, parts.join(", "))};
    };
    const auto ofRows = [&](const auto& delta, const QString& what) {
        const qsizetype changed = std::ranges::count_if(
            delta.after, [&](const auto& row) { return findRow(delta.before, row.identity()) != nullptr; });
        return line(delta.after.size() - changed, changed, delta.before.size() - changed, what);
    };
    const qsizetype added =
        std::ranges::count_if(change.tracks, [](const TrackChange& track) { return !track.before; });
    const qsizetype deleted =
        std::ranges::count_if(change.tracks, [](const TrackChange& track) { return !track.after; });
    return (line(added, std::ssize(change.tracks) - added - deleted, deleted, Tr::tr("people")) +
            ofRows(change.actions, Tr::tr("actions")) + ofRows(change.detections, Tr::tr("detections")) +
            ofRows(change.regions, Tr::tr("ignore regions")) + ofRows(change.images, Tr::tr("image names")))
        .join("; ");
}

QStringList describeClashes(const MergedLabels& result, const Clip& clip, const Schema& schema)
{
    QStringList subjects;
    for (const Clash& clash : result.clashes) {
        const std::int64_t id = clash.touches.front().id;
        const Track* person = result.labels.find(TrackId{id});
        const Action* action = result.labels.find(ActionId{id});
        subjects.append(person != nullptr   ? schema.nameOf(person->header.label, person->header.number)
                        : action != nullptr ? filled(Tr::tr("“%1” on %2"), schema.nameOf(action->actionClass),
                                                     framesText(action->frames))
                                            : framesText(clash.touches.front().frames.intersected(clip.frames())));
    }
    return subjects.isEmpty() ? subjects
                              : QStringList{filled(Tr::tr("%1: in conflict: %2."), clip.name, listed(subjects, 10))};
}

} // namespace kinemark
