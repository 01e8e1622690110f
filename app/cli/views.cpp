#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "project/aligning.h"
#include "project/streams.h"
#include "views/label_alignment.h"
#include "views/view_names.h"
#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct ViewsArguments {
    QString project;
    QString recording;
    QStringList clips;
    QString clip;
    QString path;
    QString kind;
    QString source;
    QStringList moments;
    std::optional<double> offset;
    std::optional<double> speed;
    bool stretches = false;
    bool replaces = false;
    bool removes = false;
    bool asJson = false;
};

QJsonObject rowOf(const TimedView& view, const TimedView& reference)
{
    const View& own = view.clip.view;
    const Offset offset = offsetOf(view, reference);
    QJsonObject streams;
    for (const Stream& stream : own.streams) {
        streams[keywordOf(stream.kind)] = QJsonObject{{"path", stream.path}, {"frames", stream.frameCount}};
    }
    const auto ifAligned = [&](const QJsonValue& value) {
        return own.alignment && reference.clip.view.alignment ? value : QJsonValue();
    };
    const char* source = std::array{"hand", "labels", "motion"}.at(static_cast<std::size_t>(view.alignment().source));
    return {{"recording", own.recording.isEmpty() ? QJsonValue() : own.recording},
            {"clip", view.clip.name},
            {"frames", view.clip.frameCount},
            {"video", view.clip.hasVideo() ? view.clip.videoPath : QJsonValue()},
            {"reference", reference.clip.name},
            {"offset", ifAligned(offset.frames)},
            {"speed", ifAligned(std::round(offset.speed * 1e5) / 1e5)},
            {"ties", ifAligned(offset.tieCount)},
            {"aligned_by", &view == &reference ? QJsonValue() : ifAligned(source)},
            {"streams", streams}};
}

Result<> list(const ViewsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, Project::open(arguments.project));
    QList<QList<Clip>> groups = recordingsOf(project->catalog().clips).values();
    for (const Clip& clip : project->catalog().clips) {
        if (clip.view.recording.isEmpty()) {
            groups.append(QList{clip});
        }
    }
    QJsonArray rows;
    QList<QStringList> table{{"recording", "clip", "frames", "offset", "speed", "aligned_by", "has"}};
    for (const QList<Clip>& clips : std::as_const(groups)) {
        Recording views;
        std::ranges::transform(clips, std::back_inserter(views), [](const Clip& clip) { return TimedView{clip}; });
        for (const TimedView& view : views) {
            const QJsonObject row = rowOf(view, views[referencePlace(views)]);
            rows.append(row);
            QStringList cells;
            for (const QString& column : table.first().first(table.first().size() - 1)) {
                cells.append(row[column].isNull() ? QString() : row[column].toVariant().toString());
            }
            table.append(
                cells
                << (QStringList(view.clip.hasVideo() ? 1 : 0, "video") + row["streams"].toObject().keys()).join(u' '));
            printNotes(shortfallsOf(view.clip));
        }
    }
    arguments.asJson ? printJson(rows) : printTable(table);
    return {};
}

Result<> group(const ViewsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    if (arguments.clips.isEmpty()) {
        ASSIGN_OR_RETURN(const qsizetype count, groupClipsByName(*project));
        printLine(counted(count, Tr::tr("Grouped the views of %1 recording by name."),
                          Tr::tr("Grouped the views of %1 recordings by name.")));
        return {};
    }
    QList<ClipId> clips;
    for (const QString& name : arguments.clips) {
        ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(name));
        clips.append(clip.id);
    }
    const QString name = arguments.recording.trimmed().isEmpty() ? arguments.clips.first() : arguments.recording;
    RETURN_IF_FAILED(groupClips(*project, arguments.removes ? QString() : name, clips));
    printLine(arguments.removes
                  ? filled(Tr::tr("In no recording now: %1."), listed(arguments.clips))
                  : filled(Tr::tr("Views of the recording \"%1\" now: %2."), name, listed(arguments.clips)));
    return {};
}

Result<> ungroup(const ViewsArguments& arguments)
{
    ViewsArguments removing = arguments;
    removing.removes = true;
    return group(removing);
}

Result<> stream(const ViewsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(arguments.clip));
    const auto* named = std::ranges::find(streamKinds, arguments.kind, [](StreamKind kind) { return keywordOf(kind); });
    const auto kind = named != streamKinds.end() ? std::optional(*named) : std::nullopt;
    if (arguments.removes ? !kind || !arguments.path.isEmpty() : arguments.path.isEmpty()) {
        return fail(Tr::tr("Give the stream's file or folder; or --remove with --kind."));
    }
    RETURN_IF_FAILED(arguments.removes ? removeStream(*project, clip, *kind)
                                       : attachStream(*project, clip, arguments.path, kind).transform(printNotes));
    QStringList kinds;
    for (const Stream& each : project->catalog().find(clip.id)->view.streams) {
        kinds.append(titleOf(each.kind));
    }
    printLine(filled(Tr::tr("Streams of \"%1\": %2."), clip.name, kinds.isEmpty() ? Tr::tr("none") : kinds.join(", ")));
    return {};
}

Result<> saveAndPrint(Project& project, const Recording& views)
{
    RETURN_IF_FAILED(saveAlignments(project, views));
    const TimedView& reference = views[referencePlace(views)];
    for (const TimedView& view : views) {
        if (&view != &reference && view.clip.view.alignment) {
            printLine(filled(Tr::tr("%1: %2 from %3."), view.clip.name, describe(offsetOf(view, reference)),
                             reference.clip.name));
        }
    }
    return {};
}

Result<> takeOffset(const ViewsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(arguments.clip));
    ASSIGN_OR_RETURN(Recording views, recordingOf(*project, clip));
    TimedView& reference = views[referencePlace(views)];
    TimedView& view = views.at(placeAmong(clip.id, views));
    if (&view == &reference) {
        return fail(Tr::tr("\"%1\" is the view that offsets are counted from. Set those of the others."), clip.name);
    }
    if (!arguments.offset || *arguments.offset != std::round(*arguments.offset)) {
        return fail(Tr::tr("Give --frames as a whole number."));
    }
    setOffset(view, reference, {qRound(*arguments.offset), arguments.speed.value_or(1)});
    return saveAndPrint(*project, views);
}

Result<> matchMoment(const ViewsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    if (arguments.moments.size() != 2) {
        return fail(Tr::tr("Give two frames, such as 0002-M:120 0002-R:166."));
    }
    ASSIGN_OR_RETURN(const Clip first, project->catalog().clipNamed(arguments.moments.first().section(u':', 0, -2)));
    ASSIGN_OR_RETURN(Recording views, recordingOf(*project, first));
    std::vector<ViewFrame> marks;
    for (const QString& text : arguments.moments) {
        ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(text.section(u':', 0, -2)));
        ASSIGN_OR_RETURN(const FrameRange frame, framesIn(text.section(u':', -1)));
        const std::size_t place = placeAmong(clip.id, views);
        if (place == views.size()) {
            return fail(Tr::tr("\"%1\" and \"%2\" are not views of one recording."), first.name, clip.name);
        }
        if (!views[place].filmed().contains(frame.first)) {
            return fail(Tr::tr("\"%1\" has no frame %2. Its frames are %3."), clip.name, frame.first, clip.frames());
        }
        marks.push_back({place, frame.first});
    }
    RETURN_IF_FAILED(alignOnMoment(views, marks[0], marks[1], arguments.stretches ? Fit::Stretch : Fit::Shift));
    return saveAndPrint(*project, views);
}

Result<> estimate(const ViewsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    const auto recordings = recordingsOf(project->catalog().clips);
    if (recordings.isEmpty() || (!arguments.recording.isEmpty() && !recordings.contains(arguments.recording))) {
        return fail(Tr::tr("The project has no such recording. Its recordings: %1."),
                    recordings.isEmpty() ? Tr::tr("none") : listed(recordings.keys(), 10));
    }
    const AlignedBy source = arguments.source == "labels" ? AlignedBy::Labels : AlignedBy::Motion;
    qsizetype failures = 0;
    QList<Clip> aligned;
    for (const QString& name : arguments.recording.isEmpty() ? recordings.keys() : QStringList{arguments.recording}) {
        Recording views;
        RETURN_IF_FAILED(project->read([&](Store::Session& session) -> Result<> {
            views = readRecording(session, recordings[name]);
            return {};
        }));
        ASSIGN_OR_RETURN(const Estimates estimates,
                         estimateAlignments(
                             withExactClocks(views), arguments.source.isEmpty() ? std::nullopt : std::optional(source),
                             arguments.replaces ? Replaced::All : Replaced::Estimates, terminalProgress(name)));
        std::ranges::transform(estimates.views, std::back_inserter(aligned), &TimedView::clip);
        std::ranges::for_each(estimates.found, printLine);
        printNotes(estimates.kept + estimates.failed);
        failures += estimates.failed.size();
    }
    RETURN_IF_FAILED(project->take(intakeOf(project->catalog(), Tr::tr("Estimate offsets"), aligned)));
    return failures == 0 ? Result<>()
                         : fail(Tr::tr("Views without an estimate: %1. Match a moment in them by hand."), failures);
}

Result<> copy(const ViewsArguments& arguments)
{
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    ASSIGN_OR_RETURN(const Clip clip, project->catalog().clipNamed(arguments.clip));
    ASSIGN_OR_RETURN(
        const QStringList lines,
        copyToOtherViews(*project, clip, {}, arguments.replaces ? Counterpart::Follows : Counterpart::Stays));
    std::ranges::for_each(lines, printLine);
    return {};
}

} // namespace

void declareViews(Command root)
{
    const auto arguments = std::make_shared<ViewsArguments>();
    Command views = root.subcommand("views", "Recordings with several cameras, their offsets and their streams");
    views.text("PROJECT", arguments->project, "The project file", Need::Required);
    views.subcommand("list", "List the clips with their recordings, offsets and streams")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, list);
    views.subcommand("group", "Make clips the views of one recording")
        .texts("CLIP", arguments->clips, "Without any, all clips are grouped by their names")
        .text("--name", arguments->recording, "The recording's; by default the first clip's")
        .runs(arguments, group);
    views.subcommand("ungroup", "Take clips out of their recording")
        .texts("CLIP", arguments->clips, "Their names", Need::Required)
        .runs(arguments, ungroup);
    views.subcommand("stream", "Give a clip its depth, infrared or 3-D skeletons")
        .text("CLIP", arguments->clip, "Its name", Need::Required)
        .text("PATH", arguments->path, "A video, a folder of images or a skeleton file")
        .text("--kind", arguments->kind, "By default told from the name", Need::Optional,
              {"depth", "infrared", "skeleton"})
        .flag("--remove", arguments->removes, "Take the stream of that kind off the clip; its file stays")
        .runs(arguments, stream);
    views.subcommand("estimate", "Estimate the offsets")
        .text("RECORDING", arguments->recording, "By default all")
        .text("--by", arguments->source, "By default labels where both views have intervals", Need::Optional,
              {"labels", "motion"})
        .flag("--replace", arguments->replaces, "Also those that were set by hand")
        .runs(arguments, estimate);
    views.subcommand("match", "Set an offset from the same moment in two views")
        .texts("MOMENT", arguments->moments, "Two of them, each as CLIP:FRAME", Need::Required)
        .flag("--further", arguments->stretches, "Keep the moments that were matched before, for a view that drifts")
        .runs(arguments, matchMoment);
    views.subcommand("offset", "Set an offset")
        .text("CLIP", arguments->clip, "Its name", Need::Required)
        .number("--frames", arguments->offset, "Its frame at the reference view's frame 0", -frameLimit.index,
                frameLimit.index)
        .number("--speed", arguments->speed, "Its seconds for each of the reference's; 1 by default",
                Alignment::slowest, Alignment::fastest)
        .runs(arguments, takeOffset);
    views.subcommand("copy", "Copy a view's intervals to the others, through the offsets")
        .text("CLIP", arguments->clip, "Its name", Need::Required)
        .flag("--replace", arguments->replaces, "Intervals that the others have already take its class and ends")
        .runs(arguments, copy);
}

} // namespace kinemark::cli
