#include "edit/region_edits.h"

namespace kinemark {

Result<Change> putRegion(const Annotations& clip, IgnoreRegion region)
{
    if (region.corners.size() < 3 || region.frames.isEmpty()) {
        return fail(Tr::tr("An ignore region needs three corners and at least one frame."));
    }
    for (QPointF& corner : region.corners) {
        corner = {tidied(corner.x()), tidied(corner.y())};
    }
    const IgnoreRegion* old = clip.find(region.id);
    return Change{.title = filled(old != nullptr ? Tr::tr("Change the ignore region on %1")
                                                 : Tr::tr("Add an ignore region on %1"),
                                  framesText(region.frames)),
                  .regions = difference(old != nullptr ? QList{*old} : QList<IgnoreRegion>(), {region})};
}

Change deleteRegion(const IgnoreRegion& region)
{
    return {.title = Tr::tr("Delete an ignore region"), .regions = {.before = {region}}};
}

} // namespace kinemark
