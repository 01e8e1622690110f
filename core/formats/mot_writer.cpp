#include "formats/mot.h"

#include "formats/number_table.h"

#include <cmath>

namespace kinemark {
namespace {

struct MotLine {
    Frame frame;
    std::int64_t id = -1;
    Box box;
    const Key<Box>* key = nullptr; ///< At or before the frame.
};

/// The digits that interpolation adds beyond a thousandth of a pixel mean nothing.
Box withoutNoise(const Box& box)
{
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
    return {rounded(box.x), rounded(box.y), rounded(box.width), rounded(box.height), box.visible};
}

std::vector<MotLine> motLines(const Annotations& annotations)
{
    std::vector<MotLine> lines;
    for (const Detection& detection : annotations.detections) {
        lines.push_back({detection.key.frame, -1, detection.key.shape, &detection.key});
    }
    // Detections have no order but that of their random ids; this one is the same for every export.
    std::ranges::sort(lines, {}, [](const MotLine& line) {
        return std::tuple(-line.key->confidence.value_or(0), line.box.x, line.box.y, line.box.width, line.box.height);
    });
    for (const Track* track : annotations.tracksByNumber()) {
        track->boxes.forEachShape(FrameRange::everything(), [&](Frame frame, const Box& box, const Key<Box>& key) {
            lines.push_back({frame, track->header.number.value, key.frame == frame ? box : withoutNoise(box), &key});
        });
    }
    std::ranges::stable_sort(lines, {}, &MotLine::frame);
    return lines;
}

QStringList motLosses(const Annotations& annotations)
{
    QStringList notes;
    if (const auto posed =
            std::ranges::count_if(annotations.tracks, [](const Track& track) { return !track.poses.isEmpty(); })) {
        notes.append(counted(posed, Tr::tr("MOT holds no joints: the poses of %1 person were left out."),
                             Tr::tr("MOT holds no joints: the poses of %1 people were left out.")));
    }
    if (!annotations.actions.isEmpty()) {
        notes.append(counted(annotations.actions.size(), Tr::tr("MOT holds no actions: %1 was left out."),
                             Tr::tr("MOT holds no actions: %1 were left out.")));
    }
    if (!annotations.regions.isEmpty()) {
        notes.append(counted(annotations.regions.size(), Tr::tr("MOT holds no ignore regions: %1 was left out."),
                             Tr::tr("MOT holds no ignore regions: %1 were left out.")));
    }
    if (std::ranges::any_of(annotations.tracks,
                            [](const Track& track) { return !track.header.attributes.isEmpty(); })) {
        notes.append(Tr::tr("MOT holds no attributes: they were left out."));
    }
    if (std::ranges::any_of(annotations.tracks, [&](const Track& track) {
            return track.header.label != annotations.tracks.first().header.label;
        })) {
        notes.append(Tr::tr("MOT holds no labels: objects of all labels were written alike."));
    }
    return notes;
}

} // namespace

Writing writeMot(const Annotations& annotations, const WriteContext& context)
{
    const std::vector<MotLine> lines = motLines(annotations);
    // One layout for the whole file: that of MOT15 and of results if any row came in it, else that of MOT17.
    const bool hasWorld = std::ranges::any_of(
        lines, [](const MotLine& line) { return line.key->extras.value(ExtraName::WorldX).has_value(); });
    Writing writing{.notes = motLosses(annotations)};
    const auto append = [&](std::initializer_list<double> values) {
        for (const double value : values) {
            appendNumber(writing.bytes, value);
            writing.bytes.append(',');
        }
    };
    bool losesClasses = false;
    for (const MotLine& line : lines) {
        const Extras& extras = line.key->extras;
        const double shown = line.box.visible ? 1 : 0;
        const double seventh =
            line.box.visible ? line.key->confidence.value_or(extras.value(ExtraName::MotFlag).value_or(1)) : 0;
        append({static_cast<double>(line.frame.index + context.firstFrame.value_or(1)), static_cast<double>(line.id),
                line.box.x, line.box.y, line.box.width, line.box.height, seventh});
        if (hasWorld) {
            append({extras.value(ExtraName::WorldX).value_or(-1), extras.value(ExtraName::WorldY).value_or(-1),
                    extras.value(ExtraName::WorldZ).value_or(-1)});
            losesClasses = losesClasses || extras.value(ExtraName::MotClass) || extras.value(ExtraName::MotVisibility);
        } else {
            append({extras.value(ExtraName::MotClass).value_or(1),
                    extras.value(ExtraName::MotVisibility).value_or(shown)});
        }
        writing.bytes.back() = '\n';
    }
    if (losesClasses) {
        writing.notes.append(
            Tr::tr("Some rows were imported with 10 columns, so all are written that way; the class and "
                   "visibility of the others were left out."));
    }
    return writing;
}

} // namespace kinemark
