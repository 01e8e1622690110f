#include "project/queries.h"

namespace kinemark {

Result<std::vector<HistoryRow>> historyOf(Project& project, const HistoryFilter& filter)
{
    return project.read<std::vector<HistoryRow>>([&](Store::Session& session) { return session.history(filter); });
}

Result<std::optional<ClipId>> nextClipWhere(Project& project, ClipId from,
                                            const std::function<bool(const Annotations&)>& wanted,
                                            const Progress& progress)
{
    const QList<Clip>& clips = project.catalog().clips;
    const qsizetype start = project.catalog().find(from) - clips.constData();
    std::optional<ClipId> found;
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        for (qsizetype step = 1; step < clips.size() && !found; ++step) {
            RETURN_IF_FAILED(progress.check());
            if (const Clip& clip = clips[(start + step) % clips.size()];
                wanted(session.layer(clip.labels).annotations)) {
                found = clip.id;
            }
            progress.report(step, clips.size());
        }
        return {};
    }));
    return found;
}

} // namespace kinemark
