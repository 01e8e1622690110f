#include "views/timed_view.h"
#include "views/view_names.h"
#include <cmath>

namespace kinemark {
namespace {

double periodOf(const Clock& clock)
{
    return clock.secondsAt(Frame{1}) - clock.secondsAt(Frame{0});
}

double secondsOf(const Clock& clock, Frame frame)
{
    return frame < Frame{0} ? frame.index * periodOf(clock) : clock.secondsAt(frame);
}

} // namespace

double TimedView::momentOf(Frame frame) const
{
    return alignment().momentAt(secondsOf(clock, frame));
}

Frame TimedView::frameAt(double moment) const
{
    // Halfway between two frames, rounding errors must not decide.
    const double seconds = alignment().secondsAt(moment) - 1e-6;
    return seconds >= 0 ? clock.nearest(seconds)
                        : Frame{qRound(std::max<double>(seconds / periodOf(clock), -frameLimit.index))};
}

FrameRange TimedView::framesFor(const TimedView& other, FrameRange frames) const
{
    const Frame first = frameFor(other, frames.first);
    return {first, std::max(first + 1, frameFor(other, frames.end))};
}

std::size_t referencePlace(const Recording& views)
{
    const auto named = std::ranges::find(views, "M", [](const TimedView& view) { return cameraOf(view.clip); });
    return named != views.end() ? named - views.begin() : (views.size() - 1) / 2;
}

std::size_t placeAmong(ClipId clip, const Recording& views)
{
    return std::ranges::find(views, clip, [](const TimedView& view) { return view.clip.id; }) - views.begin();
}

Offset offsetOf(const TimedView& view, const TimedView& reference)
{
    return {view.frameFor(reference, Frame{0}).index, reference.alignment().pace / view.alignment().pace,
            static_cast<int>(view.alignment().ties.size())};
}

Alignment alignmentFor(const TimedView& view, const TimedView& reference, Offset offset)
{
    return reference.alignment().followedFrom(-secondsOf(view.clock, Frame{offset.frames}) / offset.speed,
                                              1 / offset.speed, AlignedBy::Hand);
}

void setOffset(TimedView& view, TimedView& reference, Offset offset)
{
    reference.clip.view.alignment = reference.alignment();
    view.clip.view.alignment = alignmentFor(view, reference, offset);
}

QString describe(Offset offset)
{
    const QString sign = offset.frames == 0 ? "" : offset.frames > 0 ? "+" : "−";
    const QString frames = sign + counted(std::abs(offset.frames), Tr::tr("%1 frame"), Tr::tr("%1 frames"));
    const QString percent = QString::number(100 * offset.speed, 'f', 2);
    if (offset.tieCount > 2) {
        return filled(Tr::tr("%1, at %2% speed overall, tied at %3 moments"), frames, percent, offset.tieCount);
    }
    return percent == "100.00" ? frames : filled(Tr::tr("%1, at %2% speed"), frames, percent);
}

Result<> alignOnMoment(Recording& views, ViewFrame first, ViewFrame second, Fit fit)
{
    if (first.view == second.view) {
        return fail(Tr::tr("Both frames are of \"%1\". Give the same moment in two views."),
                    views[first.view].clip.name);
    }
    const auto firmness = [&](ViewFrame mark) {
        return std::pair(views[mark.view].clip.view.alignment.has_value(), mark.view == referencePlace(views));
    };
    if (firmness(second) > firmness(first)) {
        std::swap(first, second);
    }
    // Two views that are tied only to each other would seem to be tied to the rest as well.
    const auto tied =
        std::ranges::find_if(views, [](const TimedView& view) { return view.clip.view.alignment.has_value(); });
    if (const TimedView& needed = tied != views.end() ? *tied : views[referencePlace(views)];
        !views[first.view].clip.view.alignment && &needed != &views[first.view]) {
        return fail(Tr::tr("Neither of these views has an offset yet. Match one of them with \"%1\" first."),
                    needed.clip.name);
    }
    TimedView& held = views[first.view];
    TimedView& moved = views[second.view];
    const Tie tie{moved.clock.secondsAt(second.frame), held.momentOf(first.frame)};
    Alignment wanted{{tie}, moved.clip.view.alignment.value_or(held.alignment()).pace};
    if (fit == Fit::Stretch) {
        constexpr double leastSeconds = 2;
        QList<Tie> ties = moved.clip.view.alignment ? moved.alignment().ties : QList<Tie>();
        ties.removeIf([&](const Tie& other) { return std::abs(other.seconds - tie.seconds) < leastSeconds; });
        if (ties.isEmpty()) {
            return fail(
                Tr::tr("Match one moment in \"%1\" first, and then a further one at least two seconds from it."),
                moved.clip.name);
        }
        wanted = Alignment::through(ties << tie, AlignedBy::Hand);
        if (!wanted.isPlausible(held.alignment().pace)) {
            return fail(Tr::tr("With this moment, one view would run backwards or over twice as fast as the other. "
                               "Check the two frames."));
        }
    }
    held.clip.view.alignment = held.alignment();
    moved.clip.view.alignment = wanted;
    return {};
}

QList<Action> intervalsOf(const Annotations& labels)
{
    QList<Action> intervals;
    std::ranges::copy_if(labels.actions, std::back_inserter(intervals),
                         [](const Action& action) { return !action.actor; });
    return intervals;
}

} // namespace kinemark
