#include "ui/review/sample_view.h"
#include "model/lists.h"
#include <set>

namespace kinemark {
namespace {

std::vector<FrameRange> joined(std::vector<FrameRange> ranges, FrameRange within)
{
    std::ranges::sort(ranges, {}, &FrameRange::first);
    std::vector<FrameRange> runs;
    for (FrameRange range : ranges) {
        range = range.intersected({runs.empty() ? within.first : runs.back().end, within.end});
        if (!range.isEmpty()) {
            appendRun(runs, range);
        }
    }
    return runs;
}

std::set<Frame> chosenFrames(const SampleView& view, std::size_t most)
{
    std::vector<Frame> all;
    for (const FrameRange run : view.frames) {
        for (Frame frame = run.first; frame < run.end; ++frame) {
            all.push_back(frame);
        }
    }
    std::vector<Frame> spread;
    const std::size_t count = std::min(most, all.size());
    spread.reserve(count);
    for (std::size_t place = 0; place < count; ++place) {
        spread.push_back(all[place * (all.size() - 1) / std::max<std::size_t>(1, count - 1)]);
    }
    // Each suspect frame takes the place of the nearest that is not taken yet.
    std::set<Frame> chosen;
    for (const Suspicion& suspicion : view.suspicions) {
        const auto frame = std::ranges::lower_bound(all, suspicion.frames.first);
        if (frame != all.end() && suspicion.frames.contains(*frame) && chosen.size() < count / 2 &&
            chosen.insert(*frame).second) {
            spread.erase(std::ranges::min_element(spread, {}, [&](Frame other) { return std::abs(other - *frame); }));
        }
    }
    chosen.insert(spread.begin(), spread.end());
    return chosen;
}

/// Whole rows of cells that are as large as they can be.
std::size_t cellsToFill(QSize room, QSize cell, int fewest)
{
    constexpr int mostRows = 6;
    int count = 0;
    for (int rows = 1; rows <= mostRows && count < fewest; ++rows) {
        const double height = std::max(1, room.height() / rows - cellMargin.height());
        count = rows * qRound(room.width() / (height * cell.width() / cell.height() + cellMargin.width()));
    }
    return std::clamp(count, fewest, 3 * fewest);
}

} // namespace

SampleView viewOf(ReviewItem item, std::optional<LastLook> lastLook, const Suspects& suspects, Extent extent,
                  FrameRange clipFrames)
{
    SampleView view{std::move(item), std::move(lastLook)};
    const FrameRange own = view.item.sample.frames;
    view.suspicions = suspects.in(view.item.sample);
    const Comparison* comparison = view.comparison();
    const bool isUnchanged = view.lastLook && view.lastLook->isUnchanged && !view.item.standing.isVerdictLatest;
    if ((isUnchanged || (comparison != nullptr && comparison->notes.isEmpty())) && extent == Extent::Changes) {
        std::vector<FrameRange> wanted = comparison != nullptr ? comparison->frames : std::vector<FrameRange>();
        for (const Remark& remark : view.lastLook->event.remarks) {
            wanted.push_back(remark.frames);
        }
        view.frames = joined(wanted, clipFrames);
    }
    view.isPart = !view.frames.empty() && view.frames != std::vector{own};
    if (view.frames.empty()) {
        const FrameRange whole = view.comparison() != nullptr ? own.united(view.lastLook->event.sample.frames) : own;
        view.frames = {whole.overlaps(clipFrames) ? whole.intersected(clipFrames) : whole};
    }
    return view;
}

QList<Remark> SampleView::openRemarks() const
{
    const Standing& standing = item.standing;
    const bool isFailure =
        standing.verdict() != nullptr && standing.verdict()->step == ReviewStep::Score && !standing.verdict()->isPassed;
    return (isFailure && (!standing.isVerdictLatest || standing.state == ReviewState::Escalated)
                ? standing.verdict()->remarks
                : QList<Remark>()) +
           (standing.state == ReviewState::Submitted ? standing.request()->remarks : QList<Remark>());
}

const Track* SampleView::subject(const Annotations& labels) const
{
    const std::optional<TrackId>& person = item.sample.track;
    const Track* old =
        comparison() != nullptr ? comparison()->before.find(lastLook->event.sample.track.value_or(TrackId())) : nullptr;
    const Track* now = person ? labels.find(*person) : nullptr;
    return now == nullptr || (item.sample.isDeleted() && old != nullptr) ? old : now;
}

QRectF SampleView::area(const Annotations& labels) const
{
    const Track* track = subject(labels);
    const QRectF covered = track != nullptr ? areaOf(*track, span()) : QRectF();
    return covered.isEmpty() ? item.sample.area : covered;
}

QList<Crop> SampleView::crops(const Annotations& labels, const Geometry& geometry, QSize room) const
{
    constexpr int personHeight = 300;
    constexpr int pictureWidth = 560;
    const Track* track = subject(labels);
    const double aspect = geometry.pixelAspect();
    QList<Crop> crops;
    if (track == nullptr) {
        const QSize size = QSizeF(geometry.size().width() * aspect, geometry.size().height())
                               .scaled(pictureWidth, pictureWidth, Qt::KeepAspectRatio)
                               .toSize()
                               .expandedTo({1, 1});
        for (const Frame frame : chosenFrames(*this, cellsToFill(room, size, 6))) {
            crops.append({frame, QRectF({}, geometry.size()), size});
        }
        return crops;
    }
    // One scale for all, so that a box that jumps in size shows it.
    QSizeF largest(1, 1);
    for (const Frame frame : chosenFrames(*this, 24)) {
        largest = largest.expandedTo(placeOf(*track, frame).size());
    }
    const QSize size(qRound(personHeight * std::clamp(largest.width() * aspect / largest.height(), 0.5, 1.6)),
                     personHeight);
    for (const Frame frame : chosenFrames(*this, cellsToFill(room, size, 14))) {
        QRectF place({}, largest);
        place.moveCenter((placeOf(*track, frame).isNull() ? item.sample.area : placeOf(*track, frame)).center());
        crops.append(Crop::around(frame, place, size, aspect));
    }
    return crops;
}

QString SampleView::changeText() const
{
    if (!lastLook || item.standing.isVerdictLatest) {
        return {};
    }
    if (lastLook->isUnchanged) {
        return Tr::tr("Nothing has changed since it was last scored.");
    }
    if (item.sample.isDeleted()) {
        return Tr::tr("It has been deleted. Score the deletion.");
    }
    if (comparison() == nullptr) {
        return Tr::tr("It has changed; the earlier version was not kept.");
    }
    QStringList runs = listOf(comparison()->frames,
                              [](FrameRange run) { return run.length() == 1 ? toText(run.first) : toText(run); });
    const QString where = runs.isEmpty() ? Tr::tr("No frame has changed")
                                         : filled(Tr::tr("Changed on %1"),
                                                  runs.size() == 1 ? framesText(comparison()->frames.front())
                                                                   : filled(Tr::tr("frames %1"), listed(runs, 3)));
    return (QStringList{where} + comparison()->notes).join("; ") + u'.';
}

} // namespace kinemark
