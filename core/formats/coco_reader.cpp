#include "formats/coco_layout.h"
#include "formats/images.h"
#include "formats/json_reader.h"
#include "formats/numbers.h"
#include "formats/presets.h"

#include <deque>
#include <unordered_map>

namespace kinemark {
namespace {

/// Entries refer to images and categories that may come after them. Until the end, an entry's frame is its image's
/// place among those mentioned so far, and its label is its category's id.
class CocoReader {
public:
    explicit CocoReader(CocoDialect dialect) : m_dialect(dialect) {}

    void read(Json root)
    {
        m_isResults = root.isList();
        if (m_isResults) {
            root.items([this](Json entry) { readEntry(entry); });
            return;
        }
        root.fields([this](std::string_view name, Json value) {
            if (name == "images") {
                value.items([this](Json image) { readImage(image); });
            } else if (name == "annotations") {
                value.items([this](Json entry) { readEntry(entry); });
            } else if (name == "categories") {
                value.items([this](Json category) { readCategory(category); });
            } else {
                m_builder.passOver(name);
            }
        });
    }

    DataSet finish(const ReadContext& context)
    {
        m_likelySkeleton = context.skeleton;
        const std::vector<std::size_t> clipOfImage = placeImagesInClips(context);
        std::vector<Gatherer> gatherers(m_builder.data.clips.size());
        // In the order of the result, so that the large entries are moved once and not sorted.
        std::vector<std::pair<Frame, std::size_t>> order;
        order.reserve(m_entries.size());
        for (const Instance& entry : m_entries) {
            order.emplace_back(m_images.at(entry.frame().index).frame, order.size());
        }
        std::ranges::sort(order);
        gatherers.front().reserve(std::ssize(order));
        for (const auto& [frame, place] : order) {
            Instance& entry = m_entries[place];
            Gatherer& gatherer = gatherers[clipOfImage[std::exchange(entry.key.frame, frame).index]];
            entry.label = labelOf(entry);
            if (m_dialect == CocoDialect::PoseTrack && !m_isResults && !m_hasFlagTwo) {
                takePoseTrackFlags(entry.pose);
            }
            gatherer.add(std::move(entry));
        }
        m_entries = {};
        for (std::size_t clip = 0; clip < gatherers.size(); ++clip) {
            gatherers[clip].finishInto(clipAt(clip).labels, m_builder);
        }
        for (const auto& [image, corners] : m_regions) {
            addRegion(clipAt(clipOfImage[image]).labels.regions, m_images.at(image).frame, corners);
        }
        return m_builder.finish();
    }

private:
    FileClip& clipAt(std::size_t place) { return m_builder.data.clips[static_cast<qsizetype>(place)]; }

    /// A file of tracks may hold several videos, each with its images in a folder. Gives each image's clip.
    std::vector<std::size_t> placeImagesInClips(const ReadContext& context)
    {
        const bool hasTracks =
            m_dialect == CocoDialect::PoseTrack ||
            std::ranges::any_of(m_entries, [](const Instance& entry) { return entry.number.has_value(); });
        const auto videoOf = [&](const Image& image) {
            return hasTracks ? QString(image.name).remove("/img1").section(u'/', -2, -2) : QString();
        };
        const bool isOne = std::ranges::all_of(std::as_const(m_images), [&](const Image& image) {
            return videoOf(image) == videoOf(m_images.constFirst());
        });
        std::vector<std::size_t> clips;
        for (const Image& image : std::as_const(m_images)) {
            clips.push_back(m_builder.placeOfClip(isOne ? QString() : videoOf(image)));
            FileClip& clip = clipAt(clips.back());
            clip.size = clip.labels.images.isEmpty() || clip.size == image.size ? image.size : QSize();
            clip.frameCount = std::max(clip.frameCount, m_frameCounts.value(std::ssize(clips) - 1));
            clip.labels.images.append(image);
        }
        const bool areNumbered = hasTracks || m_dialect != CocoDialect::Coco ||
                                 m_images.value(0).name.section(u'/', -1).startsWith("frame_");
        if (m_images.isEmpty()) {
            m_builder.clip();
        }
        for (FileClip& clip : m_builder.data.clips) {
            placeImages(clip.labels.images, isOne ? context : ReadContext(), areNumbered);
            if (context.images.isEmpty() && !clip.labels.images.isEmpty() &&
                clip.labels.images.first().frame == Frame{1}) {
                m_builder.count(Tr::tr("Images go to the frame in their names, counted from 0. Clips that so start on "
                                       "frame 1: %1, the first with %2."),
                                clip.labels.images.first().name);
            }
        }
        std::vector<qsizetype> taken(m_builder.data.clips.size());
        for (qsizetype place = 0; place < m_images.size(); ++place) {
            m_images[place].frame = clipAt(clips[place]).labels.images.at(taken[clips[place]]++).frame;
        }
        return clips;
    }

    static void takePoseTrackFlags(Pose& pose)
    {
        for (Keypoint& joint : pose.joints) {
            const Visibility unflagged = joint.x == 0 && joint.y == 0 ? Visibility::Absent : Visibility::Invisible;
            joint.visibility = joint.isPlaced() ? Visibility::Visible : unflagged;
        }
    }

    qsizetype placeOfImage(Json id)
    {
        if (id.isText()) {
            const QString name = id.text();
            if (!m_namedImages.contains(name)) {
                m_namedImages[name] = m_images.size();
                m_images.append(Image{.name = name});
            }
            return m_namedImages[name];
        }
        const auto [entry, isNew] = m_numberedImages.try_emplace(id.whole(), m_images.size());
        if (isNew) {
            m_images.append(Image{.id = entry->first});
        }
        return entry->second;
    }

    bool isWrittenAnew(std::string_view imageField) const
    {
        return m_dialect == CocoDialect::PoseTrack && (imageField == "frame_id" || imageField == "vid_id");
    }

    void readImage(Json json)
    {
        Image image;
        std::optional<qsizetype> place;
        int frameCount = 0;
        std::array<std::vector<std::vector<double>>, 2> outlines;
        json.fields([&](std::string_view name, Json value) {
            const auto side = [&] { return static_cast<int>(checkedCoordinate(value.number())); };
            if (name == "id") {
                place = placeOfImage(value);
            } else if (name == "file_name") {
                image.name = value.text();
            } else if (name == "width" || name == "height") {
                (name == "width" ? image.size.rwidth() : image.size.rheight()) = side();
            } else if (name == "crowdIndex" || name == "is_labeled") {
                image.extras.add(name == "crowdIndex" ? ExtraName::CrowdIndex : ExtraName::IsLabelled, value.number());
            } else if (name == "nframes") {
                frameCount = checkedFrame(value.number()).index;
            } else if (name == "ignore_regions_x" || name == "ignore_regions_y") {
                value.items(
                    [&](Json outline) { outline.numbers(outlines.at(name.back() == 'x' ? 0 : 1).emplace_back()); });
            } else if (!isWrittenAnew(name)) {
                m_builder.passOver(name);
            }
        });
        if (!place) {
            refuse(Tr::tr("the image \"%1\" has no id."), image.name);
        }
        if (frameCount > 0) {
            m_frameCounts.insert(*place, frameCount);
        }
        image.id = m_images[*place].id;
        image.name = image.name.isEmpty() ? m_images[*place].name : image.name;
        m_images[*place] = std::move(image);
        addRegions(*place, outlines);
    }

    void addRegions(qsizetype image, const std::array<std::vector<std::vector<double>>, 2>& outlines)
    {
        for (std::size_t region = 0; region < std::min(outlines[0].size(), outlines[1].size()); ++region) {
            QList<QPointF> corners;
            for (std::size_t corner = 0; corner < std::min(outlines[0][region].size(), outlines[1][region].size());
                 ++corner) {
                corners.append(
                    {checkedCoordinate(outlines[0][region][corner]), checkedCoordinate(outlines[1][region][corner])});
            }
            if (!corners.isEmpty()) {
                m_regions.emplace_back(image, corners);
            }
        }
    }

    void readCategory(Json json)
    {
        std::int64_t id = 1;
        QString title;
        QString group;
        QStringList joints;
        QList<Bone> bones;
        json.fields([&](std::string_view name, Json value) {
            if (name == "id") {
                id = value.whole();
            } else if (name == "name") {
                title = value.text();
            } else if (name == "supercategory") {
                group = value.text();
            } else if (name == "keypoints" && value.isList()) {
                value.items([&](Json joint) { joints.append(joint.text()); });
            } else if (name == "skeleton" && value.isList()) {
                value.items([&](Json bone) {
                    // Ends that are not numbers of joints make all the bones unsound.
                    const QStringList ends = bone.text().remove(u'[').remove(u']').split(u',');
                    bones.append({ends.first().toInt() - 1, ends.last().toInt() - 1});
                });
            }
        });
        if (!group.isEmpty() && group != title) {
            m_builder.passOver("supercategory");
        }
        if (std::ranges::count(m_builder.data.schema.labels, title, &ObjectLabel::name) > 0) {
            m_builder.count(Tr::tr("Categories joined with another of their name: %1, the first \"%2\"."), title);
        }
        const LabelId label = m_labels[id] = m_builder.label(title);
        m_builder.data.schema
            .labels[findById(m_builder.data.schema.labels, label) - m_builder.data.schema.labels.constData()]
            .number = id;
        if (!joints.isEmpty()) {
            m_builder.giveSkeleton(
                label, skeletonOfNames(joints, m_dialect == CocoDialect::PoseTrack ? QList<Bone>() : bones));
            if (!bones.isEmpty() && !std::ranges::equal(bones, m_builder.data.schema.skeletons.last().bones)) {
                m_builder.passOver("skeleton");
            }
        }
    }

    void takeJoints(Pose& pose)
    {
        if (m_numbers.size() % 3 != 0) {
            refuse(Tr::tr("keypoints has %1 numbers. It must have three for each joint."), m_numbers.size());
        }
        pose.joints.resize(std::ssize(m_numbers) / 3);
        const double* values = m_numbers.data();
        for (Keypoint& joint : pose.joints) {
            const double third = values[2];
            joint = {checkedCoordinate(values[0]), checkedCoordinate(values[1]), Visibility::Visible};
            const bool isNowhere = joint.x == 0 && joint.y == 0 && third == 0;
            if (m_isResults) {
                pose.confidences.append(third);
                joint.visibility = isNowhere ? Visibility::Absent : Visibility::Visible;
            } else if (third == 0 || third == 1 || third == 2) {
                joint.visibility = static_cast<Visibility>(third);
                m_hasFlagTwo = m_hasFlagTwo || third == 2;
            } else {
                joint.visibility = third > 0 ? Visibility::Visible : Visibility::Absent;
                m_builder.count(Tr::tr(
                    "Joints whose flag is not 0, 1 or 2 were taken as visible, or as absent if it is negative: %1."));
            }
            values += 3;
        }
    }

    /// False if it is none of those that are only kept for export.
    static bool readExtra(std::string_view name, Json value, Extras& extras)
    {
        using enum ExtraName;
        if (name == "bbox_head") {
            const auto head = value.numbers<4>();
            addHeadBox(extras, {head[0], head[1], head[2], head[3]});
            return true;
        }
        constexpr std::array<std::pair<std::string_view, ExtraName>, 4> names{
            {{"id", AnnotationId}, {"area", Area}, {"iscrowd", IsCrowd}, {"num_keypoints", JointCount}}};
        const auto* known = std::ranges::find(names, name, &std::pair<std::string_view, ExtraName>::first);
        if (known == names.end() || value.isText()) {
            return false;
        }
        extras.reserve(names.size());
        extras.add(known->second, value.number());
        return true;
    }

    void readEntry(Json json)
    {
        Instance& entry = m_entries.emplace_back(Instance{{.key = {.frame = {-1}}, .label = {1}, .hasBox = false}});
        json.fields([&](std::string_view name, Json value) {
            if (name == "keypoints") {
                m_numbers.clear();
                value.items([this](Json item) { item.appendNumbers(m_numbers); });
                takeJoints(entry.pose);
            } else if (name == "image_id") {
                entry.key.frame = checkedFrame(static_cast<double>(placeOfImage(value)));
            } else if (name == "bbox" || name == "box") {
                value.numbers(m_numbers);
                entry.hasBox = !m_numbers.empty();
                if (entry.hasBox && m_numbers.size() != 4) {
                    refuse(Tr::tr("a box has %1 numbers. It must be left, top, width, height."), m_numbers.size());
                }
                m_numbers.resize(4);
                entry.key.shape = {checkedCoordinate(m_numbers[0]), checkedCoordinate(m_numbers[1]),
                                   checkedCoordinate(m_numbers[2]), checkedCoordinate(m_numbers[3])};
            } else if (name == "category_id") {
                entry.label = {value.whole()};
            } else if (name == "score") {
                entry.key.confidence = value.number();
            } else if (name == "scores") {
                value.numbers(m_numbers);
                entry.pose.confidences = {m_numbers.begin(), m_numbers.end()};
            } else if (name == "track_id" || name == "idx") {
                // AlphaPose writes a list where it has not tracked.
                const double id = value.isList() ? -1 : value.number();
                entry.number = id >= 0 ? std::optional(checkedNumber(id)) : std::nullopt;
            } else if (!readExtra(name, value, entry.key.extras)) {
                m_builder.passOver(name);
            }
        });
        if (entry.frame().index < 0) {
            refuse(Tr::tr("an annotation has no image_id."));
        }
    }

    LabelId labelOf(Instance& entry)
    {
        const std::int64_t category = entry.label.value;
        const auto [known, isNew] = m_labels.try_emplace(category);
        if (isNew) {
            known->second = m_builder.label(category == 1 ? QString() : filled("category %1", category));
            m_builder.data.schema.labels.last().number = category;
        }
        const qsizetype count = entry.pose.joints.size();
        const qsizetype named = count > 0 ? m_builder.data.schema.skeletonOf(known->second).joints.size() : 0;
        if (count > 0 && named == 0) {
            const Skeleton usual = m_dialect == CocoDialect::PoseTrack && count == 17 ? standardSkeleton("posetrack")
                                                                                      : skeletonOfSize(count);
            m_builder.giveSkeleton(
                known->second,
                m_dialect == CocoDialect::Coco && m_likelySkeleton.joints.size() == count ? m_likelySkeleton : usual);
            m_builder.data.notes.append(
                filled(Tr::tr("The file does not name its joints, so they were taken as those of “%1”."),
                       m_builder.data.schema.skeletons.last().name));
        } else if (count != named) {
            m_builder.count(Tr::tr("Poses with another number of joints than their category were left out: %1, the "
                                   "first on frame %2."),
                            toText(entry.frame()));
            entry.pose = {};
        }
        return known->second;
    }

    CocoDialect m_dialect;
    bool m_isResults = false;
    bool m_hasFlagTwo = false;           ///< Then the flags are COCO's, whatever else the file has from PoseTrack.
    QHash<qsizetype, int> m_frameCounts; ///< By image.
    Skeleton m_likelySkeleton;
    DataSetBuilder m_builder;
    QList<Image> m_images;
    std::unordered_map<std::int64_t, qsizetype> m_numberedImages;
    QHash<QString, qsizetype> m_namedImages;
    std::map<std::int64_t, LabelId> m_labels;
    std::deque<Instance> m_entries;
    std::vector<std::pair<qsizetype, QList<QPointF>>> m_regions;

    std::vector<double> m_numbers;
};

} // namespace

Result<DataSet> readCocoLayout(const Source& source, const ReadContext& context, CocoDialect dialect)
{
    CocoReader reader(dialect);
    RETURN_IF_FAILED(readJson(source, [&](Json root) { reader.read(root); }));
    return reader.finish(context);
}

} // namespace kinemark
