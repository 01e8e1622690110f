#include "project/clip_chooser.h"
#include "project/attaching.h"
#include "project/streams.h"
#include "video/fingerprint.h"
#include <QtConcurrentMap>

#include "model/lists.h"
#include "project/clips.h"
#include "project/relinking.h"

#include <QDir>

namespace kinemark {

namespace {

std::optional<Clip> clipOfVideo(const QString& path)
{
    const auto video = Video::open(path);
    return video && (*video)->countPackets() ? std::optional(clipFor(**video, {})) : std::nullopt;
}

} // namespace

ClipChooser::ClipChooser(Project& project, const ImportRequest& request, const FoundFiles& found, Progress progress)
    : m_project(project), m_request(request), m_found(found), m_progress(std::move(progress)),
      m_known(project.catalog().clips)
{
    for (const Clip& clip : project.catalog().clips) {
        m_chosen = clip.id == request.clip ? std::optional<qsizetype>(m_clips.size()) : m_chosen;
        m_usual = clip.id == request.usualClip ? std::optional<qsizetype>(m_clips.size()) : m_usual;
        append(clip);
    }
    m_isByName =
        request.isByNameAlone || std::ranges::any_of(project.catalog().clips, std::not_fn(&Clip::hasVideo)) ||
        std::ranges::any_of(found.labels, [this](const LabelFile& file) { return namedBy(file.path).has_value(); });
    QStringList views;
    for (auto video = found.videos.cbegin(); video != found.videos.cend() && !request.clip; ++video) {
        if (isViewName(video.key()) && !m_known.exactly(video.key())) {
            views.append(video.value());
        }
    }
    std::sort(views.begin(), views.end(), isNaturallyBefore);
    for (const QString& path : std::as_const(views)) {
        m_viewPlaces.insert(path, static_cast<int>(m_viewPlaces.size()));
    }
    m_views = views.isEmpty() ? m_views : QtConcurrent::mapped(views, clipOfVideo);
}

ClipChooser::~ClipChooser()
{
    m_views.cancel();
    m_views.waitForFinished();
}

std::optional<Clip> ClipChooser::clipAt(const QString& path)
{
    return m_viewPlaces.contains(path) ? m_views.resultAt(m_viewPlaces[path]) : clipOfVideo(path);
}

void ClipChooser::append(const Clip& clip)
{
    const auto open = [this](const Clip& own) {
        return m_known.exactly(own.name) ? openVideoOf(m_project, own) : Video::open(own.videoPath);
    };
    m_clips.emplace_back(clip, open, m_progress);
    m_all.add(clip);
}

qsizetype ClipChooser::add(const QString& name, const QString& labelPath)
{
    if (const auto made = m_all.exactly(name)) {
        return *made;
    }
    Clip clip{.id = ClipId::random(), .labels = LayerId::random()};
    QStringList videos = m_found.videos.values(name.section(u'/', -1));
    // The likes of walk/gt.txt and walk/video.mp4.
    if (const QFileInfo file(labelPath); videos.isEmpty() && !labelPath.isEmpty() && name != stemOf(file)) {
        std::ranges::copy_if(m_found.videos, std::back_inserter(videos),
                             [&](const QString& path) { return QFileInfo(path).path() == file.path(); });
    }
    if (const auto found = videos.size() == 1 ? clipAt(videos.first()) : std::nullopt) {
        const QList<Clip>& known = m_project.catalog().clips;
        if (const auto same = std::ranges::find(known, found->fingerprint, &Clip::fingerprint); same != known.end()) {
            return same - known.begin();
        }
        clip = *found;
    }
    clip.name = name;
    append(clip);
    return std::ssize(m_clips) - 1;
}

std::optional<qsizetype> ClipChooser::namedBy(const QString& path) const
{
    const QFileInfo file(path);
    const QFileInfo folder(file.dir().canonicalPath());
    for (const QString& name : {file.completeBaseName(), folder.fileName(), folder.dir().dirName()}) {
        if (const auto place = m_known.find(name)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<qsizetype> ClipChooser::besideOf(const LabelFile& file) const
{
    const QFileInfo info(file.path);
    if (m_request.isByNameAlone || (clipNameOf(file.path) == stemOf(info) && (m_isByName || !file.isNamed))) {
        return std::nullopt;
    }
    const QList<Clip>& clips = m_project.catalog().clips;
    const auto isBeside = [folder = info.dir().canonicalPath()](const Clip& clip) {
        return clip.hasVideo() && QFileInfo(clip.videoPath).path() == folder;
    };
    return std::ranges::count_if(clips, isBeside) == 1
               ? std::optional(std::ranges::find_if(clips, isBeside) - clips.begin())
               : std::nullopt;
}

Result<qsizetype> ClipChooser::forFile(const LabelFile& file)
{
    if (const auto place = m_chosen.or_else([&] { return namedBy(file.path); })) {
        return *place;
    }
    // A removed clip's file is not meant for any that is left.
    if (std::ranges::contains(m_project.removedClips(), clipNameOf(file.path), &Clip::name)) {
        return add(clipNameOf(file.path), file.path);
    }
    if (const auto place = besideOf(file).or_else([&] { return m_usual; })) {
        return *place;
    }
    const qsizetype known = m_project.catalog().clips.size();
    if (!file.isNamed || m_isByName || known == 0) {
        return add(clipNameOf(file.path), file.path);
    }
    if (known == 1) {
        return 0;
    }
    return fail(Tr::tr("It is not clear which clip \"%1\" belongs to. Name the clip with --clip, or name the file "
                       "after it. To load it without a video, give --by-name."),
                file.path);
}

std::optional<qsizetype> ClipChooser::likeliest(const QString& name) const
{
    const auto exact = m_all.exactly(name);
    return exact ? exact : m_known.find(name);
}

std::vector<std::optional<qsizetype>> ClipChooser::forClips(DataSet& data)
{
    std::vector<std::optional<qsizetype>> places;
    const bool isOneClip = std::ranges::all_of(
        std::as_const(data.clips), [&](const FileClip& clip) { return clip.name == data.clips.constFirst().name; });
    // A loose match must not bring two of the file's clips together.
    QHash<qsizetype, QString> taken;
    for (const FileClip& clip : std::as_const(data.clips)) {
        if (const auto place = m_all.exactly(clip.name)) {
            taken.insert(*place, clip.name);
        }
    }
    QStringList leftOut;
    for (const FileClip& clip : std::as_const(data.clips)) {
        auto place = likeliest(clip.name);
        place = place && taken.value(*place, clip.name) == clip.name ? place : std::nullopt;
        if (clip.isOnlyNamed) {
            place.reset();
        } else if (m_chosen) {
            place = isOneClip || place == m_chosen ? m_chosen : std::nullopt;
            leftOut.append(place ? QStringList() : QStringList{clip.name});
        } else if (!place) {
            place = add(clip.name.isEmpty() ? Tr::tr("clip") : clip.name);
        }
        if (place) {
            taken.insert(*place, clip.name);
        }
        places.push_back(place);
    }
    if (!leftOut.isEmpty()) {
        data.notes.append(
            filled(Tr::tr("Clips other than the chosen one were left out: %1 (%2)."), leftOut.size(), listed(leftOut)));
    }
    return places;
}

Result<> ClipChooser::giveVideo(qsizetype place, const QString& path)
{
    ASSIGN_OR_RETURN(const auto video, Video::open(path));
    RETURN_IF_FAILED(video->countPackets());
    std::vector<LayerChange> changes;
    QStringList notes;
    ASSIGN_OR_RETURN(const Clip attached, withVideo(m_project, m_clips[place].clip, video, changes, notes));
    if (!changes.empty()) {
        return fail(Tr::tr("The labels of \"%1\" must be fitted to \"%2\". Add that video by itself."), attached.name,
                    path);
    }
    m_clips[place].clip = attached;
    return {};
}

QList<qsizetype> ClipChooser::takeStreams(QStringList& notes)
{
    QList<qsizetype> reached;
    QMap<StreamKind, int> counts;
    for (const FoundStream& found : m_found.streams) {
        if (const auto place = isViewName(found.name.clip) ? add(found.name.clip) : m_all.exactly(found.name.clip);
            place && !m_progress.isCancelled()) {
            const Result<> outcome = putStreamAt(m_clips[*place].clip, found.path, found.name.kind);
            counts[found.name.kind] += outcome ? 1 : 0;
            reached.append(*place);
            notes += outcome ? QStringList() : QStringList{outcome.error().message};
        }
    }
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry) {
        notes.append(filled(Tr::tr("Clips whose %1 stream was found: %2."), titleOf(entry.key()), *entry));
    }
    return reached;
}

QList<qsizetype> ClipChooser::takeFootage(bool takesAll, QStringList& notes)
{
    QList<qsizetype> reached;
    int relinked = 0;
    const auto note = [&](qsizetype place, const Result<>& outcome) {
        reached.append(place);
        notes.append(outcome ? QStringList() : QStringList{outcome.error().message});
    };
    QStringList names = m_found.videos.uniqueKeys();
    std::sort(names.begin(), names.end(), isNaturallyBefore);
    for (const QString& name : std::as_const(names)) {
        if (m_progress.isCancelled() || (!takesAll && !isViewName(name))) {
            continue;
        }
        if (const QStringList paths = m_found.videos.values(name); paths.size() > 1) {
            notes.append(
                filled(Tr::tr("Several videos are named \"%1\", so none was taken: %2."), name, listed(paths)));
        } else {
            const qsizetype place = add(name);
            Clip& clip = m_clips[place].clip;
            if (clip.hasVideo() && !QFileInfo::exists(clip.videoPath) &&
                fingerprintOf(paths.first()) == clip.fingerprint) {
                clip.videoPath = placeOf(paths.first()).filePath();
                ++relinked;
            }
            note(place, clip.hasVideo() ? Result<>() : giveVideo(place, paths.first()));
        }
    }
    if (relinked > 0) {
        notes.append(filled(Tr::tr("Videos that had moved, and were found again: %1."), relinked));
    }
    reached += takeStreams(notes);
    return reached;
}

ClipChooser::Tags<qsizetype> ClipChooser::takeTagged(const Tags<QString>& tags, bool makesClips, QStringList& notes)
{
    Tags<qsizetype> tagged;
    QStringList unknown;

    for (const auto& [name, own] : tags) {
        if (const auto place = makesClips ? add(name) : m_all.find(name)) {
            tagged.emplace_back(*place, own);
        } else {
            unknown.append(name);
        }
    }
    unknown.removeDuplicates();
    if (!tagged.empty()) {
        notes.append(filled(Tr::tr("Tags given by split lists: %1."), tagged.size()));
    }
    if (!unknown.isEmpty()) {
        notes.append(filled(Tr::tr("Names in split lists that are not clips of the project: %1 (%2)."), unknown.size(),
                            listed(unknown)));
    }
    return tagged;
}

QStringList ClipChooser::testClips() const
{
    std::vector<const Clip*> clips;
    std::ranges::transform(m_clips, std::back_inserter(clips), [](const Footage& footage) { return &footage.clip; });
    return listOf(testSplitOf(clips), &Clip::name);
}

} // namespace kinemark
