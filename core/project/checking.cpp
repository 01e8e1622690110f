#include "project/checking.h"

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

Result<CheckRecords> checkRecordsOf(Project& project, ClipId clip)
{
    CheckRecords records;
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        records = {UsualLengths(session.actionLengths()), session.dismissals(clip)};
        return {};
    }));
    return records;
}

Result<std::vector<FindingRow>> checkProject(Project& project, std::optional<ClipId> clip, const Progress& progress)
{
    std::vector<FindingRow> rows;
    const Catalog& catalog = project.catalog();
    RETURN_IF_FAILED(project.read([&](Store::Session& session) -> Result<> {
        CheckRecords records{UsualLengths(session.actionLengths())};
        for (const Clip& own : catalog.clips) {
            if (clip.value_or(own.id) != own.id) {
                continue;
            }
            project.unloadAllBut(own);
            const Annotations labels = project.current(session, own.labels);
            records.dismissals = session.dismissals(own.id);
            for (Finding& finding : findingsIn({catalog.schema, labels, own.size, records.lengths})) {
                const Dismissal* dismissal = records.dismissalOf(finding);
                FindingRow& row = rows.emplace_back(rowOf(own.name, labels, std::move(finding)));
                row.clip = own.id;
                row.dismissal = dismissal != nullptr ? std::optional(*dismissal) : std::nullopt;
            }
            progress.report(static_cast<double>(&own - catalog.clips.constData() + 1) /
                            static_cast<double>(catalog.clips.size()));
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
    for (const FileClip& clip : loose.data.clips) {
        checked.labels = clip.layer.isEmpty() ? clip.labels : Annotations();
        checked.picture = clip.size;
        clips.push_back(checked);
    }
    return clips;
}

std::vector<FindingRow> checkLooseLabels(const LooseLabels& loose)
{
    const std::vector<CheckedClip> checked = checkedClipsOf(loose);
    std::vector<FindingRow> rows;
    for (const FileClip& clip : loose.data.clips) {
        std::vector<Finding> findings = findingsIn(checked[&clip - loose.data.clips.constData()]);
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
