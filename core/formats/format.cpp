#include "formats/format.h"

#include "formats/all_formats.h"
#include "formats/fitting.h"
#include "formats/losses.h"
#include "model/lists.h"

namespace kinemark {

const std::vector<Format>& formats()
{
    static const std::vector<Format> table{
        kinemarkJsonFormat(), cvatFormat(),        poseTrackFormat(),   hievePosesFormat(),   alphaPoseFormat(),
        activityNetFormat(),  cocoFormat(),        multiSportsFormat(), csvFormat(),          avaFormat(),
        pkuMmdFormat(),       hieveTracksFormat(), motFormat(),         motSequencesFormat(), classListFormat()};
    return table;
}

QStringList formatIds()
{
    QStringList ids = listOf(formats(), &Format::id);
    ids.sort();
    return ids;
}

QStringList writableFormatIds()
{
    QStringList ids = formatIds();
    ids.removeIf([](const QString& id) { return (*formatNamed(id))->write == nullptr; });
    return ids;
}

Result<const Format*> formatNamed(const QString& id)
{
    const Format* found = findById(formats(), id.toLower());
    return found != nullptr
               ? Result<const Format*>(found)
               : fail(Tr::tr("There is no format \"%1\". The formats are: %2."), id, formatIds().join(", "));
}

Result<const Format*> formatOf(const Source& source, const QString& id)
{
    if (!id.isEmpty()) {
        return formatNamed(id);
    }
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) { return format.recognises(source); });
    if (found == formats().end()) {
        return fail(Tr::tr("\"%1\" is not a label file that Kinemark recognises. If it is in one of these formats, "
                           "name the format to learn what is wrong: %2."),
                    source.name, formatIds().join(", "));
    }
    return &*found;
}

Result<DataSet> readDataSet(const Format& format, const Source& source, const ReadContext& context)
{
    try {
        return format.read(source, context);
    } catch (const BadInput& bad) {
        return fail("%1: %2", source.name, bad.problem);
    }
}

Result<Writing> writeDataSet(const Format& format, const DataSet& data)
{
    if (format.write == nullptr) {
        return fail(Tr::tr("The format \"%1\" is only read. These are written: %2."), format.id,
                    writableFormatIds().join(", "));
    }
    Writing writing{.notes = lossesOf(data, format)};
    for (const FileClip& clip : data.clips) {
        if (clip.size == unitSize && clip.labels.hasShapes() && format.holds.testFlag(Content::Boxes) &&
            !format.takesShares) {
            return fail(Tr::tr("The boxes of \"%1\" are in shares of the picture, and %2 needs pixels. Give the clip "
                               "its video first."),
                        clip.name, format.title);
        }
    }
    const auto needsRate = [&](const FileClip& clip) {
        return clip.framesPerSecond <= 0 && !clip.labels.isEmpty() && format.usesSeconds != isTimed(clip.labels);
    };
    if (!format.holds.testFlag(Content::Layers) && std::ranges::any_of(data.clips, needsRate)) {
        writing.notes.append(
            filled(Tr::tr("Without the video, %1 frames were taken as one second. Give the video for its own rate."),
                   qRound(nominalRate)));
    }
    try {
        writing.bytes = format.write(data, writing.notes);
    } catch (const BadInput& bad) {
        return fail(Tr::tr("Nothing was written as %1: %2"), format.title, bad.problem);
    }
    return writing;
}

} // namespace kinemark
