#include "project/seen_versions.h"
#include "review/versions.h"

namespace kinemark {

std::vector<Sample> samplesAtStake(Store::Session& session, const Catalog& catalog, LayerId layer,
                                   std::span<const Authorship> reach, const Annotations& before)
{
    const auto clip = std::ranges::find(catalog.clips, layer, &Clip::labels);
    if (clip == catalog.clips.end()) {
        return {};
    }
    const Policy& policy = catalog.policy;
    std::map<std::optional<TrackId>, FrameRange> near;
    const auto add = [&](std::optional<TrackId> person, FrameRange frames) {
        if (!frames.isEmpty()) {
            near[person] =
                near[person].united({cellAround(frames.first, policy).first, cellAround(frames.last(), policy).end});
        }
    };
    for (const Authorship& edit : reach) {
        add(std::nullopt, edit.frames);
        add(edit.track, edit.frames);
        if (const Action* old = edit.action ? before.find(*edit.action) : nullptr) {
            add(old->actor, old->frames);
        }
    }
    return session.samplesWithoutVersion(clip->id, near);
}

void keepSeenVersions(Store::Session& session, const Catalog& catalog, LayerId layer, std::span<const Authorship> reach,
                      const Annotations& before, const Annotations& after)
{
    const Policy& policy = catalog.policy;
    for (const Sample& sample : samplesAtStake(session, catalog, layer, reach, before)) {
        if (!sample.isDeleted() && currentDigest(sample, after, policy) != sample.digest &&
            currentDigest(sample, before, policy) == sample.digest) {
            session.putVersion(sample, versionOf(sample, before, policy));
        }
    }
}

void copySeenVersions(Store::Session& from, Store::Session& to, std::span<const ClipEvent> events)
{
    for (const ClipEvent& row : events) {
        const Sample& sample = row.event.sample;
        if (const auto version = row.event.isVerdict() ? from.version(sample) : std::nullopt;
            version && !to.version(sample)) {
            to.putVersion(sample, *version);
        }
    }
}

} // namespace kinemark
