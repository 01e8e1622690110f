#include "formats/all_formats.h"
#include "formats/annolist.h"
#include "formats/coco_layout.h"

#include <QRegularExpression>

namespace kinemark {
namespace {

constexpr Contents posedPeople = Content::Boxes | Content::Poses | Content::Identities | Content::Detections |
                                 Content::Confidences | Content::JointConfidences;

bool isAnnolist(const Source& source)
{
    return source.head().starts_with('{') && source.headHas("\"annolist\"");
}

bool headMatches(const Source& source, const char* pattern)
{
    return QString::fromUtf8(source.head().data(), std::ssize(source.head())).contains(QRegularExpression(pattern));
}

bool looksLikePoseTrack(const Source& source)
{
    if (isAnnolist(source)) {
        return source.headHas("\"imgnum\"") || source.headHas("\"is_visible\"") ||
               headMatches(source, R"("id"\s*:\s*\[\s*14\s*\])");
    }
    return source.head().starts_with('{') &&
           (source.headHas("\"vid_id\"") || source.headHas("\"bbox_head\"") || source.headHas("\"head_bottom\""));
}

bool looksLikeCoco(const Source& source)
{
    const bool isWhole =
        source.head().starts_with('{') &&
        (source.headHas("\"images\"") || source.headHas("\"categories\"") || source.headHas("\"image_id\""));
    return isWhole || (source.head().starts_with('[') && source.headHas("\"image_id\""));
}

QByteArray writePoseTrack(const DataSet& data, QStringList& notes)
{
    const Annotations& labels = data.clips.first().labels;
    if (labels.images.isEmpty() || !labels.images.first().extras.value(ExtraName::ImageNumber)) {
        return writeCocoLayout(data, CocoDialect::PoseTrack, notes);
    }
    if (std::ranges::any_of(labels.tracks, [](const Track& track) { return !track.boxes.isEmpty(); })) {
        notes.append(Tr::tr("The labels came in the layout of 2017 and are written in it. It holds only head boxes, so "
                            "the people's boxes were left out."));
    }
    return writeAnnolist(data, AnnolistDialect::PoseTrack, notes);
}

} // namespace

Format cocoFormat()
{
    return {.id = "coco",
            .title = "COCO",
            .suffix = "json",
            .patterns = {"*.json"},
            .holds =
                posedPeople | Content::Labels | Content::InvisibleJoints | Content::HeadBoxes | Content::CrowdMarks,
            .recognises = looksLikeCoco,
            .read = [](const Source& source,
                       const ReadContext& context) { return readCocoLayout(source, context, CocoDialect::Coco); },
            .write = [](const DataSet& data,
                        QStringList& notes) { return writeCocoLayout(data, CocoDialect::Coco, notes); }};
}

Format poseTrackFormat()
{
    return {.id = "posetrack",
            .title = "PoseTrack",
            .suffix = "json",
            .patterns = {"*.json"},
            .holds =
                posedPeople | Content::Regions | Content::InvisibleJoints | Content::HeadBoxes | Content::CrowdMarks,
            .recognises = looksLikePoseTrack,
            .read =
                [](const Source& source, const ReadContext& context) {
                    return isAnnolist(source) ? readAnnolist(source, context, AnnolistDialect::PoseTrack)
                                              : readCocoLayout(source, context, CocoDialect::PoseTrack);
                },
            .write = writePoseTrack};
}

Format hievePosesFormat()
{
    return {.id = "hieve-poses",
            .title = Tr::tr("HiEve poses"),
            .suffix = "json",
            .patterns = {"*.json"},
            .holds = posedPeople | Content::Regions,
            .recognises = isAnnolist,
            .read = [](const Source& source,
                       const ReadContext& context) { return readAnnolist(source, context, AnnolistDialect::Hieve); },
            .write = [](const DataSet& data,
                        QStringList& notes) { return writeAnnolist(data, AnnolistDialect::Hieve, notes); }};
}

Format alphaPoseFormat()
{
    return {.id = "alphapose",
            .title = "AlphaPose",
            .suffix = "json",
            .patterns = {"*.json"},
            .holds = posedPeople,
            .recognises =
                [](const Source& source) {
                    return source.head().starts_with('[') && headMatches(source, R"("image_id"\s*:\s*")");
                },
            .read = [](const Source& source,
                       const ReadContext& context) { return readCocoLayout(source, context, CocoDialect::AlphaPose); }};
}

} // namespace kinemark
