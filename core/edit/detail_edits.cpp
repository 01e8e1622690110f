#include "edit/detail_edits.h"

#include "edit/editing.h"
#include "edit/schema_edits.h"

namespace kinemark {
namespace {

QString settingTitle(const Attribute& attribute, const QString& shown, const QString& owner)
{
    return shown.isEmpty() ? filled(Tr::tr("Clear “%1” of %2"), attribute.name, owner)
                           : filled(Tr::tr("Set “%1” of %2 to “%3”"), attribute.name, owner, shown);
}

} // namespace

Result<Change> setLabel(const Annotations& clip, const Schema& schema, TrackId id, LabelId label)
{
    return editTrack(clip, id, [&](Track& track) -> Result<QString> {
        if (!moveToSkeleton(track.poses, schema.skeletonOf(track.header.label), schema.skeletonOf(label)).empty()) {
            return fail(Tr::tr("Person %1 has joints that the label “%2” does not have, so the label was not changed."),
                        track.header.number, schema.label(label).name);
        }
        track.header.label = label;
        return filled(Tr::tr("Give %1 the label “%2”"), track.header.number, schema.label(label).name);
    });
}

Result<Change> setAttributeValue(const Annotations& clip, TrackId id, const Attribute& attribute, const QString& shown,
                                 FrameRange frames)
{
    ASSIGN_OR_RETURN(const QString text, attribute.stored(shown));
    return editTrack(clip, id, [&](Track& track) {
        AttributeValues& values = track.header.attributes;
        const bool isByFrame = attribute.owner == AttributeOwner::PersonByFrame;
        if (isByFrame && frames.end < frameLimit) {
            putRow(values, {attribute.id, frames.end, valueAt(values, attribute.id, frames.end)});
        }
        values.removeIf([&](const AttributeValue& value) {
            return value.attribute == attribute.id && value.from && frames.contains(*value.from);
        });
        putRow(values, {attribute.id, isByFrame ? std::optional(frames.first) : std::nullopt, text});
        values = withoutRepeats(values);
        return settingTitle(attribute, shown,
                            isByFrame ? filled(Tr::tr("person %1 from frame %2 on"), track.header.number, frames.first)
                                      : filled(Tr::tr("person %1"), track.header.number));
    });
}

Result<Change> setAttributeValue(const Action& action, const Attribute& attribute, const QString& shown)
{
    ASSIGN_OR_RETURN(const QString text, attribute.stored(shown));
    Action edited = action;
    putRow(edited.attributes, {attribute.id, std::nullopt, text});
    edited.attributes = withoutRepeats(edited.attributes);
    return Change{.title =
                      settingTitle(attribute, shown, filled(Tr::tr("the action on %1"), framesText(action.frames))),
                  .actions = difference(QList{action}, QList{edited})};
}

FrameRange attributeReach(const Track& track, AttributeId attribute, Frame frame)
{
    const AttributeValues& values = track.header.attributes;
    const auto next = lowerBound(values, std::pair(attribute, std::optional(frame + 1)));
    return {frame, next != values.end() && next->attribute == attribute ? *next->from : frameLimit};
}

} // namespace kinemark
