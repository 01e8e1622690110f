#include "project/streams.h"
#include "formats/kinect_skeletons.h"
#include "project/clips.h"
#include "project/label_search.h"
#include "project/recordings.h"
#include "views/view_names.h"

namespace kinemark {
namespace {

/// Frame for frame, unless the stream's own rate explains its length better.
double paceOf(const Video& stream, const Clip& clip)
{
    const double byRate = clip.hasVideo() ? stream.facts().framesPerSecond / clip.framesPerSecond : 1;
    const auto misfit = [&](double pace) { return std::abs(stream.frames().length() / pace - clip.frameCount); };
    return std::abs(byRate - 1) > 0.01 && misfit(byRate) < misfit(1) ? byRate : 1;
}

} // namespace

void putStream(Clip& clip, const Stream& stream)
{
    clip.view.put(stream);
    clip.frameCount = clip.hasVideo() ? clip.frameCount : std::max(clip.frameCount, stream.reach());
}

Result<> putStreamAt(Clip& clip, const QString& path, StreamKind kind)
{
    if (kind == StreamKind::Skeleton) {
        return loadSkeletons(path).transform([&](const Bodies& bodies) { putStream(clip, streamOf(bodies, path)); });
    }
    Stream stream{kind, placeOf(path).filePath()};
    if (QFileInfo(path).isDir()) {
        ASSIGN_OR_RETURN(const ImageFolder images, ImageFolder::open(path));
        stream.frameCount = static_cast<int>(images.files.size());
    } else {
        ASSIGN_OR_RETURN(const auto video, Video::open(path));
        RETURN_IF_FAILED(video->countPackets());
        clip.framesPerSecond =
            clip.framesPerSecond > 0 || clip.frameCount > 0 ? clip.framesPerSecond : video->facts().framesPerSecond;
        stream.frameCount = video->frames().length();
        stream.pace = paceOf(*video, clip);
    }
    putStream(clip, stream);
    return {};
}

QString shortfallOf(const Clip& clip, const Stream& stream)
{
    if (!QFileInfo::exists(stream.path)) {
        return filled(Tr::tr("The %1 stream of \"%2\" is not at \"%3\". Choose it again in Cameras > Streams, or add "
                             "its folder again."),
                      titleOf(stream.kind), clip.name, stream.path);
    }
    if (stream.frameFor(clip.frames().last()).index < stream.frameCount) {
        return {};
    }
    return filled(Tr::tr("The %1 stream \"%2\" is shorter than its clip \"%3\": it covers %4 of %5 frames."),
                  titleOf(stream.kind), stream.path, clip.name, stream.reach(), clip.frameCount);
}

QStringList shortfallsOf(const Clip& clip)
{
    QStringList notes;
    for (const Stream& stream : clip.view.streams) {
        notes.append(shortfallOf(clip, stream));
    }
    notes.removeAll(QString());
    return notes;
}

std::optional<StreamKind> streamKindAt(const QString& path)
{
    if (isLabelFile(path)) {
        return StreamKind::Skeleton;
    }
    const QFileInfo file = placeOf(path);
    const auto named = streamNamedIn({file.dir().dirName(), stemOf(file)});
    return named ? std::optional(named->kind) : streamKindNamedIn(stemOf(file));
}

Result<QStringList> attachStream(Project& project, Clip clip, const QString& path, std::optional<StreamKind> kind)
{
    const QString place = videoPathFor(path);
    kind = kind ? kind : streamKindAt(place);
    if (!kind) {
        return fail(Tr::tr("The name \"%1\" does not say whether it is depth or infrared. Give its kind."), path);
    }
    RETURN_IF_FAILED(putStreamAt(clip, place, *kind));
    const QString title = filled(Tr::tr("Add the %1 stream of %2"), titleOf(*kind), clip.name);
    return project.take(intakeOf(project.catalog(), title, {clip})).transform([&] { return shortfallsOf(clip); });
}

Result<> removeStream(Project& project, Clip clip, StreamKind kind)
{
    if (clip.view.streams.removeIf([kind](const Stream& stream) { return stream.kind == kind; }) == 0) {
        return fail(Tr::tr("The clip \"%1\" has no %2 stream."), clip.name, titleOf(kind));
    }
    return project.take(
        intakeOf(project.catalog(), filled(Tr::tr("Remove the %1 stream of %2"), titleOf(kind), clip.name), {clip}));
}

Result<> setProjection(Project& project, const QList<ClipId>& clips, const Projection& projection)
{
    const std::set<ClipId> chosen(clips.begin(), clips.end());
    QList<Clip> all = project.catalog().clips;
    for (Clip& clip : all) {
        clip.view.projection = chosen.contains(clip.id) ? projection : clip.view.projection;
    }
    const QString title =
        counted(clips.size(), Tr::tr("Set the projection of %1 clip"), Tr::tr("Set the projection of %1 clips"));
    return project.take(intakeOf(project.catalog(), title, all));
}

Result<ClipId> addStreamAsView(Project& project, Clip clip, StreamKind kind)
{
    const Stream* stream = kind != StreamKind::Skeleton ? clip.view.find(kind) : nullptr;
    if (stream == nullptr) {
        return fail(Tr::tr("The clip \"%1\" has no such stream of pictures."), clip.name);
    }
    ASSIGN_OR_RETURN(const auto video, Video::open(stream->path));
    const Catalog& catalog = project.catalog();
    if (const auto known = std::ranges::find(catalog.clips, video->facts().fingerprint, &Clip::fingerprint);
        known != catalog.clips.end()) {
        return known->id;
    }
    RETURN_IF_FAILED(video->countPackets());
    Clip added = clipFor(*video, catalog.clips);
    if (const QString name = clip.name + u'-' + keywordOf(kind); !catalog.clipNamed(name)) {
        added.name = name;
    }
    if (clip.view.recording.isEmpty()) {
        clip.view.recording = recordingsOf(catalog.clips).contains(clip.name) ? added.name : clip.name;
    }
    const Alignment line = clip.view.alignment.value_or(Alignment());
    const double secondsInFrame = Clock::steady(clip.framesPerSecond).secondsAt(Frame{1}) / stream->pace;
    added.view = {clip.view.recording, line.followedFrom(0, secondsInFrame * added.framesPerSecond, AlignedBy::Hand)};
    clip.view.alignment = line;
    Intake intake = intakeOf(catalog, filled(Tr::tr("Add %1 as a view"), added.name), {clip});
    intake.clips.append(added);
    return project.take(std::move(intake)).transform([&] { return added.id; });
}

} // namespace kinemark
