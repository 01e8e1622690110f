#include "render/figures.h"

#include "render/colours.h"

#include <map>

namespace kinemark {

namespace {

Figure figureOf(const Detection& detection, const Schema& schema)
{
    const auto& confidence = detection.key.confidence;
    const QString doing = detection.actionClass ? schema.nameOf(*detection.actionClass) : QString();
    return {.detection = detection.id,
            .box = detection.hasBox ? std::optional(detection.key.shape) : std::nullopt,
            .pose = detection.pose.isSeen() ? std::optional(detection.pose) : std::nullopt,
            .skeleton = &schema.skeletonOf(detection.label),
            .actionClass = detection.actionClass,
            .confidence = confidence,
            .caption = (doing + u' ' + (confidence ? QString::number(*confidence, 'f', 2) : QString())).trimmed(),
            .colour = colourOf(Side::Centre)};
}

} // namespace

std::vector<Figure> figuresAt(const Annotations& annotations, const Schema& schema, Frame frame)
{
    std::map<TrackId, const Action*> doing;
    for (const Action& action : annotations.actions) {
        if (action.actor && action.frames.contains(frame)) {
            doing.emplace(*action.actor, &action);
        }
    }
    std::vector<Figure> figures;
    for (const Track* track : annotations.tracksByNumber()) {
        Figure figure{.track = track->id,
                      .number = track->header.number,
                      .box = track->boxes.at(frame),
                      .pose = track->poseAt(frame),
                      .skeleton = &schema.skeletonOf(track->header.label)};
        if (!figure.box && !figure.pose) {
            continue;
        }
        figure.caption = toText(track->header.number);
        if (const ObjectLabel& label = schema.label(track->header.label); label.id != schema.label({}).id) {
            figure.caption += "  " + label.name;
        }
        figure.colour = colourOf(track->header.number);
        const Key<Box>* boxKey = track->boxes.keyAt(frame);
        const Key<Pose>* poseKey = track->poses.keyAt(frame);
        figure.confidence = boxKey != nullptr ? boxKey->confidence : std::nullopt;
        figure.confidence = figure.confidence || poseKey == nullptr ? figure.confidence : poseKey->confidence;
        if (const auto action = doing.find(track->id); action != doing.end()) {
            figure.actionClass = action->second->actionClass;
            figure.caption += "  " + schema.nameOf(action->second->actionClass);
            figure.confidence = figure.confidence ? figure.confidence : action->second->confidence;
        }
        figures.push_back(std::move(figure));
    }
    for (const Detection& detection : annotations.detectionsIn(FrameRange::only(frame))) {
        figures.push_back(figureOf(detection, schema));
    }
    return figures;
}

} // namespace kinemark
