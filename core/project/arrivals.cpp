#include "project/arrivals.h"
#include "project/streams.h"

#include "edit/import_edits.h"
#include "formats/fitting.h"
#include "formats/schema_joining.h"
#include "project/clip_chooser.h"
#include "project/clips.h"

#include <QDir>

namespace kinemark {
namespace {

class ArrivalReader {
public:
    ArrivalReader(Project& project, const ImportRequest& request, const FoundFiles& found, const Progress& progress)
        : m_project(project), m_request(request), m_clips(project, request, found, progress),
          m_arrivals{project.catalog().schema}
    {
    }

    Result<> read(const LabelFile& file)
    {
        auto source = loadSource(file.path);
        const auto format = source.and_then([&](const Source& loaded) { return formatFor(file, loaded); });
        if (!format) {
            m_passedOver.append(QFileInfo(file.path).fileName());
            return file.isNamed || (!source && QFileInfo(file.path).size() > 2)
                       ? Result<>(std::unexpected(format.error()))
                       : Result<>();
        }
        const Result<qsizetype> usual = (*format)->holdsManyClips ? fail({}) : m_clips.forFile(file);
        ASSIGN_OR_RETURN(DataSet data, usual ? readFor(*usual, **format, *source)
                                             : readDataSet(**format, *source, {.testClips = m_clips.testClips()}));
        // Some files of a format for one clip name several after all.
        const bool namesClips =
            (*format)->holdsManyClips || data.clips.size() != 1 || !data.clips.first().name.isEmpty();
        RETURN_IF_FAILED(namesClips ? Result<qsizetype>() : usual);
        const std::optional<qsizetype> own = namesClips ? std::nullopt : std::optional(*usual);
        source->text = {};
        joinInto(m_arrivals.schema, data, **format);
        if (std::ranges::count(m_arrivals.formats, *format) == 0) {
            m_arrivals.formats.push_back(*format);
        }
        const auto outcome = distribute(file, **format, own, data);
        for (const QString& note : std::as_const(data.notes)) {
            addNote(file.path, note);
        }
        return outcome ? outcome : fail("%1: %2", file.path, outcome.error().message);
    }

    Result<Arrivals> finish()
    {
        const bool takesFootage = m_request.takesFootage && !m_request.clip && m_request.predictions.isEmpty();
        for (const qsizetype place :
             takesFootage ? m_clips.takeFootage(m_arrivals.formats.empty(), m_arrivals.notes) : QList<qsizetype>()) {
            arrivalFor(place, {});
        }
        if (m_arrivals.formats.empty() && m_arrivals.all.empty()) {
            return fail(Tr::tr("None of these is a label file that Kinemark recognises: %1."),
                        listed(m_passedOver.isEmpty() ? m_request.files : m_passedOver));
        }
        for (const auto& [place, tags] : m_clips.takeTagged(
                 m_tags, m_arrivals.all.empty() && m_project.catalog().clips.isEmpty(), m_arrivals.notes)) {
            addTags(m_clips[place].clip, tags);
            if (const auto any = m_places.lower_bound({place, {}});
                any == m_places.end() || any->first.first != place) {
                arrivalFor(place, {});
            }
        }
        for (const auto& [key, place] : m_places) {
            m_arrivals.all[place].clip = m_clips[key.first].clip;
            m_arrivals.notes += key.second.isEmpty() ? shortfallsOf(m_clips[key.first].clip) : QStringList();
        }
        for (const QString& note : std::as_const(m_noteOrder)) {
            const QStringList& paths = m_notes[note];
            m_arrivals.notes.append(paths.size() == 1
                                        ? filled("%1: %2", paths.first(), note)
                                        : filled(Tr::tr("%1 and %2 more: %3"), paths.first(), paths.size() - 1, note));
        }
        if (!m_passedOver.isEmpty()) {
            m_arrivals.notes.append(
                filled(Tr::tr("Files that were passed over, as not label files of the format: %1 (%2)."),
                       m_passedOver.size(), listed(m_passedOver)));
        }
        return std::move(m_arrivals);
    }

private:
    Result<const Format*> formatFor(const LabelFile& file, const Source& source) const
    {
        if (file.isNamed) {
            return formatOf(source, m_request.format);
        }
        ASSIGN_OR_RETURN(const Format* seen, formatOf(source));
        if (seen->holds == Contents()) {
            return isNamedAsClassList(file.path) ? Result<const Format*>(seen) : fail({});
        }
        ASSIGN_OR_RETURN(const Format* given, formatNamed(m_request.format.isEmpty() ? seen->id : m_request.format));
        // In a folder, the given format settles a doubt only about files of its kind.
        return given->suffix == seen->suffix ? given : seen;
    }

    /// Files that come to the same note share a line.
    void addNote(const QString& path, const QString& note)
    {
        if (!m_notes.contains(note)) {
            m_noteOrder.append(note);
        }
        m_notes[note].append(path);
    }

    Result<DataSet> readFor(qsizetype place, const Format& format, const Source& source)
    {
        Annotations known;
        if (format.suffix == "json" && (m_request.mode == ImportMode::Add || !m_request.predictions.isEmpty())) {
            ASSIGN_OR_RETURN(known, m_project.annotations(m_clips[place].clip.labels));
        }
        if (const auto earlier = m_places.find({place, {}}); known.isEmpty() && earlier != m_places.end()) {
            known = m_arrivals.all[earlier->second].labels;
        }
        const auto posed = std::ranges::find_if(std::as_const(known.tracks),
                                                [](const Track& track) { return !track.poses.isEmpty(); });
        const LabelId label = posed != known.tracks.cend() ? posed->header.label : known.detections.value(0).label;
        return m_clips[place].read(
            format, source, known.images, label != LabelId() ? m_arrivals.schema.skeletonOf(label) : Skeleton(),
            m_request.predictions.isEmpty() ? std::nullopt : m_clips[place].clip.firstFrameInFiles);
    }

    Result<> distribute(const LabelFile& file, const Format& format, std::optional<qsizetype> own, DataSet& data)
    {
        const std::vector<std::optional<qsizetype>> places = own ? std::vector{own} : m_clips.forClips(data);
        for (qsizetype index = 0; index < data.clips.size(); ++index) {
            FileClip& given = data.clips[index];
            if (given.isOnlyNamed) {
                m_tags.emplace_back(given.name, given.tags);
            } else if (const auto owner = places.at(index); owner && !given.streams.isEmpty()) {
                addSkeletons(*owner, given.streams.first());
            } else if (const auto place = places.at(index)) {
                if (!own && !format.holdsManyClips && m_clips[*place].clip.hasVideo()) {
                    ASSIGN_OR_RETURN(given.labels,
                                     placedByImages(std::move(given.labels), m_clips[*place].context({})));
                }
                RETURN_IF_FAILED(add(file, format, *place, std::move(given), data.notes));
            }
        }
        return {};
    }

    void addSkeletons(qsizetype place, const Stream& stream)
    {
        Clip& clip = m_clips[place].clip;
        arrivalFor(place, {}).bodyCount += poseCountOf(clip.view.streams) == stream.poseCount ? 0 : stream.poseCount;
        putStream(clip, stream);
    }

    /// A folder often holds a model's results beside the labels.
    QString layerFor(const LabelFile& file, const Format& format, qsizetype place, QStringList& notes)
    {
        const QFileInfo info(file.path);
        const QString folder = info.absoluteDir().dirName();
        const auto earlier =
            m_firstFiles.try_emplace({place, format.write != nullptr ? &format : nullptr}, file.path).first;
        const bool isResult = folder == "det" || earlier->second != file.path ||
                              (format.write == nullptr && m_places.contains({place, {}}));
        if (file.isNamed || !isResult) {
            return {};
        }
        QString name = stemOf(info) == m_clips[place].clip.name ? folder : stemOf(info);
        notes.append(filled(Tr::tr("Taken as the predictions “%1”, apart from the labels."), name));
        return name;
    }

    Result<> add(const LabelFile& file, const Format& format, qsizetype place, FileClip given, QStringList& notes)
    {
        Footage& footage = m_clips[place];
        const QString asked = given.layer.isEmpty() ? m_request.predictions : given.layer;
        QStringList layerNotes;
        Arrival& arrival = arrivalFor(place, asked.isEmpty() ? layerFor(file, format, place, layerNotes) : asked);
        notes.append(!layerNotes.isEmpty() && !notes.contains(layerNotes.first()) ? layerNotes : QStringList());
        addTags(footage.clip, given.tags);
        footage.clip.testPlace = given.testPlace ? given.testPlace : footage.clip.testPlace;
        arrival.firstFrame = given.firstFrame;
        if (arrival.layer.isEmpty() && given.firstFrame) {
            footage.clip.firstFrameInFiles = given.firstFrame;
        }
        arrival.reversed += given.reversed;
        ASSIGN_OR_RETURN(Annotations labels, footage.fitted(std::move(given), notes));
        RETURN_IF_FAILED(checkLength(footage, labels, format, notes));
        m_shapeCount += labels.shapeCount();
        if (m_shapeCount > m_request.mostShapes) {
            return fail(
                Tr::tr("with this file there are more than the limit of %1 boxes and poses. Take the files in parts."),
                m_request.mostShapes);
        }
        arrival.labels = arrival.fileNames.isEmpty() ? std::move(labels) : withImported(arrival.labels, labels, notes);
        arrival.fileNames.append(QFileInfo(file.path).fileName());
        arrival.speaksOfRegions = arrival.speaksOfRegions || format.holds.testFlag(Content::Regions);
        return {};
    }

    /// Shapes past the end are the sign of a wrong video. Intervals and files of many clips often run a little over.
    static Result<> checkLength(Footage& footage, const Annotations& labels, const Format& format, QStringList& notes)
    {
        ASSIGN_OR_RETURN(const bool isOverrun, footage.isOverrunBy(labels.span()));
        const FrameRange shapes = labels.shapeSpan();
        if (isOverrun && !format.holdsManyClips && shapes.end.index > footage.clip.frameCount) {
            return fail(
                Tr::tr(
                    "frame %1 is past the end of \"%2\" (frames 0 to %3). Check that the file belongs to this video."),
                shapes.last(), QFileInfo(footage.clip.videoPath).fileName(), footage.clip.frameCount - 1);
        }
        if (isOverrun) {
            notes.append(filled(
                Tr::tr("The labels of \"%1\" go on to frame %2, and its video ends on frame %3. They were kept."),
                footage.clip.name, labels.span().last(), footage.clip.frameCount - 1));
        }
        return {};
    }

    static void addTags(Clip& clip, const QStringList& tags)
    {
        clip.tags += tags;
        clip.tags.sort();
        clip.tags.removeDuplicates();
    }

    Arrival& arrivalFor(qsizetype place, const QString& layer)
    {
        const auto [entry, isNew] = m_places.try_emplace({place, layer}, m_arrivals.all.size());
        if (Clip& clip = m_clips[place].clip; !clip.layerNamed(layer)) {
            clip.predictions.append({LayerId::random(), layer});
        }
        return isNew ? m_arrivals.all.emplace_back(Arrival{.layer = layer}) : m_arrivals.all[entry->second];
    }

    Project& m_project;
    const ImportRequest& m_request;
    ClipChooser m_clips;
    Arrivals m_arrivals;
    std::map<std::pair<qsizetype, QString>, std::size_t> m_places; ///< Of each clip's and layer's arrival.
    std::map<std::pair<qsizetype, const Format*>, QString> m_firstFiles;
    ClipChooser::Tags<QString> m_tags;
    QHash<QString, QStringList> m_notes;
    QStringList m_noteOrder;
    QStringList m_passedOver;
    qsizetype m_shapeCount = 0;
};

} // namespace

Result<Arrivals> readArrivals(Project& project, const ImportRequest& request, const Progress& progress)
{
    ASSIGN_OR_RETURN(const FoundFiles found, findLabelFiles(request.files));
    ArrivalReader reader(project, request, found, progress);
    for (qsizetype place = 0; place < found.labels.size(); ++place) {
        RETURN_IF_FAILED(progress.isCancelled() ? fail(Tr::tr("Cancelled.")) : reader.read(found.labels[place]));
        progress.report(place + 1, found.labels.size() + 1);
    }
    ASSIGN_OR_RETURN(Arrivals arrivals, reader.finish());
    return progress.isCancelled() ? fail(Tr::tr("Cancelled.")) : Result<Arrivals>(std::move(arrivals));
}

} // namespace kinemark
