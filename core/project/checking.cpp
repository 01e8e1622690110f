#include "project/checking.h"
#include "project/recordings.h"
#include "views/label_alignment.h"
#include "views/view_names.h"

namespace kinemark {
namespace {

FindingRow rowOf(const QString& clipName, const Annotations& labels, Finding finding)
{
    const Track* track = finding.person ? labels.find(*finding.person) : nullptr;
    return {.clipName = clipName,
            .person = track != nullptr ? std::optional(track->header.number) : std::nullopt,
            .finding = std::move(finding)};
}

} // namespace

const Dismissal* CheckRecords::dismissalOf(const Finding& finding) const
{
    const auto found =
        dismissals.empty() ? dismissals.end() : std::ranges::find(dismissals, finding.id(), &Dismissal::finding);
    return found != dismissals.end() ? &*found : nullptr;
}

CheckedClips::CheckedClips(Store::Session& session, const Catalog& catalog)
    : m_session(session), m_catalog(catalog), m_lengths(session.actionLengths()),
      m_recordings(recordingsOf(catalog.clips))
{
}

CheckedClip CheckedClips::of(const Clip& clip, const Annotations& labels) const
{
    return {m_catalog.schema,
            labels,
            clip.size,
            m_lengths,
            clip.id,
            withExactClocks(readRecording(m_session, m_recordings.value(clip.view.recording))),
            m_catalog.policy.viewTolerance};
}

Result<CheckRecords> checkRecordsOf(Project& project, ClipId clip)
{
    return project.read<CheckRecords>([&](Store::Session& session) {
        return CheckRecords{UsualLengths(session.actionLengths()), session.dismissals(clip)};
    });
}

Result<std::vector<FindingRow>> checkProject(Project& project, std::optional<ClipId> clip, const Progress& progress,
                                             std::optional<int> viewTolerance)
{
    std::vector<FindingRow> rows;
    const Catalog& catalog = project.catalog();
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        const CheckedClips clips(session, catalog);
        for (const Clip& own : catalog.clips) {
            if (clip.value_or(own.id) != own.id) {
                continue;
            }
            project.unloadAllBut(own);
            CheckedClip checked = clips.of(own, project.current(session, own.labels));
            checked.viewTolerance = viewTolerance.value_or(checked.viewTolerance);
            const CheckRecords records{.dismissals = session.dismissals(own.id)};
            for (Finding& finding : findingsIn(checked)) {
                const Dismissal* dismissal = records.dismissalOf(finding);
                FindingRow& row = rows.emplace_back(rowOf(own.name, checked.labels, std::move(finding)));
                row.clip = own.id;
                row.dismissal = dismissal != nullptr ? std::optional(*dismissal) : std::nullopt;
            }
            progress.report(&own - catalog.clips.constData() + 1, catalog.clips.size());
        }
        return {};
    }));
    return rows;
}

std::vector<CheckedClip> checkedClipsOf(const LooseLabels& loose)
{
    UsualLengths::Lengths lengths;
    for (const FileClip& clip : loose.data.clips) {
        for (const Action& action : clip.layer.isEmpty() ? clip.labels.actions : QList<Action>()) {
            lengths[action.actionClass].push_back(action.frames.length());
        }
    }
    CheckedClip checked{.schema = loose.data.schema, .lengths = UsualLengths(lengths)};
    // A file has the rules of its data set.
    checked.schema.name = checked.schema.name.isEmpty() ? loose.format->preset : checked.schema.name;
    std::vector<CheckedClip> clips;
    QList<Clip> named;
    for (const FileClip& clip : loose.data.clips) {
        checked.labels = clip.layer.isEmpty() ? clip.labels : Annotations();
        checked.picture = clip.size;
        checked.id = {std::ssize(clips)};
        clips.push_back(checked);
        if (clip.layer.isEmpty()) {
            named.append({.id = checked.id,
                          .name = clip.name,
                          .framesPerSecond = clip.framesPerSecond,
                          .frameCount = clip.length(),
                          .view = {.streams = clip.streams}});
        }
    }
    for (const QList<Clip>& recording : recordingsOf(groupedByName(named, Naming::Certain))) {
        Recording views;
        for (const Clip& clip : recording) {
            views.push_back({clip, intervalsOf(clips[clip.id.value].labels), loose.data.clips[clip.id.value].clock});
        }
        alignTheRestByLabels(views);
        std::ranges::for_each(recording, [&](const Clip& clip) { clips[clip.id.value].views = views; });
    }
    return clips;
}

std::vector<FindingRow> checkLooseLabels(const LooseLabels& loose, std::optional<int> viewTolerance)
{
    std::vector<CheckedClip> checked = checkedClipsOf(loose);
    std::vector<FindingRow> rows;
    for (const FileClip& clip : loose.data.clips) {
        CheckedClip& own = checked[&clip - loose.data.clips.constData()];
        own.viewTolerance = viewTolerance.value_or(own.viewTolerance);
        std::vector<Finding> findings = findingsIn(own);
        std::ranges::transform(clip.reversed, std::back_inserter(findings), reversedInterval);
        for (Finding& finding : findings) {
            rows.push_back(rowOf(clip.name, clip.labels, std::move(finding)));
        }
    }
    return rows;
}

Result<> dismissFinding(Project& project, ClipId clip, FindingId finding, const QString& reason)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    if (reason.trimmed().isEmpty()) {
        return fail(Tr::tr("Say why this is no fault. The reason is kept on record."));
    }
    return project.write([&](Store::Session& session) -> Result<> {
        session.append(clip, {finding, user.id, QDateTime::currentDateTimeUtc(), reason.trimmed()});
        return {};
    });
}

} // namespace kinemark
