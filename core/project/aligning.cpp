#include "project/aligning.h"
#include "assist/motion_alignment.h"
#include "assist/motion_curve.h"
#include "formats/kinect_skeletons.h"
#include "views/label_alignment.h"

namespace kinemark {
namespace {

/// Skeletons are read in a moment and see only the people, so they go first.
Result<std::vector<float>> motionOfClip(const Clip& clip, bool usesSkeletons, const Progress& progress)
{
    const Stream* skeletons = clip.view.find(StreamKind::Skeleton);
    if (skeletons != nullptr && (usesSkeletons || !clip.hasVideo())) {
        return loadSkeletons(skeletons->path).transform(motionOf);
    }
    if (!clip.hasFootage()) {
        return fail(Tr::tr("\"%1\" has neither a video nor a stream, so it has no motion to go by."), clip.name);
    }
    ASSIGN_OR_RETURN(const auto video, Video::open(clip.hasVideo() ? clip.videoPath : clip.view.streams.first().path));
    return motionIn(*video, progress);
}

class Estimator {
public:
    Estimator(const Recording& views, Progress progress)
        : m_progress(std::move(progress)), m_viewCount(std::ssize(views)),
          m_usesSkeletons(std::ranges::all_of(
              views, [](const TimedView& view) { return view.clip.view.find(StreamKind::Skeleton) != nullptr; }))
    {
    }

    /// Both give the grounds.
    static Result<QString> byLabels(TimedView& view, const TimedView& reference)
    {
        const auto estimate = estimateFromLabels(view, reference);
        if (!estimate) {
            return fail(Tr::tr("Too few of its intervals match those of %1."), reference.clip.name);
        }
        view.clip.view.alignment = estimate->alignment;
        return filled(Tr::tr("%1 of its %2 intervals match, their ends typically within %3"), estimate->matched,
                      view.intervals.size(),
                      counted(qRound(estimate->spread), Tr::tr("%1 frame"), Tr::tr("%1 frames")));
    }

    Result<QString> byMotion(TimedView& view, const TimedView& reference)
    {
        if (!m_referenceMotion) {
            m_referenceMotion = motionOfNext(reference.clip);
        }
        RETURN_IF_FAILED(Result<std::vector<float>>(*m_referenceMotion));
        ASSIGN_OR_RETURN(const auto motion, motionOfNext(view.clip));
        const auto estimate = estimateFromMotion(view, motion, reference, **m_referenceMotion);
        if (!estimate) {
            return fail(Tr::tr("Its motion fits that of %1 at no one place."), reference.clip.name);
        }
        view.clip.view.alignment = estimate->alignment;
        return filled(Tr::tr("their motion correlates at %1"), QString::number(estimate->likeness, 'f', 2));
    }

private:
    Result<std::vector<float>> motionOfNext(const Clip& clip)
    {
        return motionOfClip(clip, m_usesSkeletons, m_progress.part(m_measured++, m_viewCount));
    }

    Progress m_progress;
    qsizetype m_viewCount;
    bool m_usesSkeletons;
    int m_measured = 0;
    std::optional<Result<std::vector<float>>> m_referenceMotion;
};

QString describe(const CopiedIntervals& copied)
{
    const qsizetype moved = copied.rows.before.size();
    QStringList parts;
    for (const auto& [count, pattern] :
         std::initializer_list<std::pair<qsizetype, QString>>{{copied.rows.after.size() - moved, Tr::tr("%1 added")},
                                                              {moved, Tr::tr("%1 changed")},
                                                              {copied.kept, Tr::tr("%1 there already")},
                                                              {copied.unfilmed, Tr::tr("%1 outside its footage")}}) {
        if (count > 0) {
            parts.append(filled(pattern, count));
        }
    }
    return parts.join(", ");
}

} // namespace

Result<Estimates> estimateAlignments(Recording views, std::optional<AlignedBy> source, Replaced replaced,
                                     const Progress& progress)
{
    Estimates estimates{std::move(views)};
    Recording& all = estimates.views;
    const auto labelled = std::ranges::count_if(all, [](const TimedView& view) { return !view.intervals.isEmpty(); });
    TimedView& reference =
        all[source != AlignedBy::Motion && labelled > 1 ? labelledReferenceOf(all) : referencePlace(all)];
    Estimator estimator(all, progress);
    for (TimedView& view : all) {
        if (&view == &reference) {
            continue;
        }
        if (replaced == Replaced::Estimates && view.clip.view.alignment && view.alignment().source == AlignedBy::Hand) {
            estimates.kept.append(filled(Tr::tr("%1 keeps the offset that was set by hand."), view.clip.name));
            continue;
        }
        const bool haveLabels = !view.intervals.isEmpty() && !reference.intervals.isEmpty();
        const auto grounds = source.value_or(haveLabels ? AlignedBy::Labels : AlignedBy::Motion) == AlignedBy::Labels
                                 ? Estimator::byLabels(view, reference)
                                 : estimator.byMotion(view, reference);
        RETURN_IF_FAILED(progress.check());
        if (grounds) {
            reference.clip.view.alignment =
                reference.clip.view.alignment.value_or(Alignment{.source = view.alignment().source});
            estimates.found.append(filled(Tr::tr("%1: %2 from %3; %4."), view.clip.name,
                                          describe(offsetOf(view, reference)), reference.clip.name, *grounds));
        } else {
            estimates.failed.append(
                filled(Tr::tr("%1 was left as it is. %2"), view.clip.name, grounds.error().message));
        }
    }
    return estimates;
}

Result<QStringList> copyToOtherViews(Project& project, const Clip& clip, std::optional<ActionId> only,
                                     Counterpart counterpart, const Progress& progress)
{
    ASSIGN_OR_RETURN(const Recording views, recordingOf(project, clip, progress));
    const TimedView& source = views.at(placeAmong(clip.id, views));
    if (source.intervals.isEmpty()) {
        return fail(Tr::tr("\"%1\" has no intervals to copy."), clip.name);
    }
    QStringList lines;
    QList<Clip> lengthened;
    std::vector<LayerChange> changes;
    const QString title = filled(Tr::tr("Copy intervals from %1"), clip.name);
    for (const TimedView& target : views) {
        if (&target == &source) {
            continue;
        }
        if (!target.clip.view.alignment || !source.clip.view.alignment) {
            return fail(
                Tr::tr("\"%1\" has no offset yet, so the intervals could land on the wrong frames. Set or "
                       "estimate it first; for cameras that start together it is 0."),
                (target.clip.view.alignment || &target == &views[referencePlace(views)] ? source : target).clip.name);
        }
        const CopiedIntervals copied = copiedIntervals(source, target, only, counterpart);
        lines.append(filled("%1: %2.", target.clip.name, describe(copied)));
        if (!copied.rows.isEmpty()) {
            changes.push_back(
                {target.clip.labels, title, {.actions = copied.rows.before}, {.actions = copied.rows.after}});
            Clip& longer = lengthened.emplaceBack(target.clip);
            longer.frameCount = std::max(longer.frameCount, Annotations{.actions = copied.rows.after}.span().end.index);
        }
    }
    Intake intake = intakeOf(project.catalog(), title, lengthened);
    intake.changes = std::move(changes);
    return project.take(std::move(intake)).transform([&] { return lines; });
}

} // namespace kinemark
