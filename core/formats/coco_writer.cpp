#include "formats/coco_layout.h"
#include "formats/images.h"
#include "formats/json_writer.h"
#include "formats/numbers.h"
#include "formats/presets.h"

#include <set>
#include <unordered_set>

namespace kinemark {
namespace {

class CocoWriter {
public:
    CocoWriter(const DataSet& data, CocoDialect dialect)
        : m_schema(data.schema), m_clip(data.clips.first()), m_isPoseTrack(dialect == CocoDialect::PoseTrack),
          m_poseTrack(standardSkeleton("posetrack")), m_mover(m_schema, m_poseTrack),
          m_instances(instancesOf(m_clip.labels)),
          m_images(imagesToWrite(
              m_clip, m_instances,
              m_isPoseTrack ? "images/" + QString(m_clip.name).remove(u'%') + "/%1.jpg" : "frame_%1.png", true)),
          m_regions(regionsByFrame(m_clip.labels))
    {
        numberImages();
        numberCategories();
    }

    QByteArray write(QStringList& notes)
    {
        const QList<Image>& imported = m_clip.labels.images;
        // Results name no image: they belong to another file's.
        m_isResults =
            !m_isPoseTrack && !imported.isEmpty() && std::ranges::all_of(imported, &QString::isEmpty, &Image::name);
        const auto entry = [this](const Instance& instance) { writeEntry(instance); };
        if (m_isResults) {
            m_json.objects(m_instances, entry);
        } else {
            m_json.object([&] {
                m_json.key("info").object([] {});
                m_json.key("licenses").list([] {});
                m_json.objects("categories", m_categories,
                               [this](const auto& category) { writeCategory(category.first, category.second); });
                m_json.objects("images", m_images, [this](const Image& image) { writeImage(image); });
                m_json.objects("annotations", m_instances, entry);
            });
        }
        m_mover.addNote(notes);
        if (m_boxesMade > 0) {
            notes.append(filled(Tr::tr("Poses without a box were given the bounds of their joints: %1."), m_boxesMade));
        }
        if (m_confidencesLost > 0) {
            notes.append(filled(
                Tr::tr("Only a list of results holds the confidences of joints: those of %1 poses were left out."),
                m_confidencesLost));
        }
        return m_json.take();
    }

private:
    void numberImages()
    {
        std::int64_t highest = 0;
        for (const Image& image : std::as_const(m_images)) {
            highest = std::max(highest, image.id.value_or(0));
        }
        for (Image& image : m_images) {
            image.id = image.id.value_or(highest + image.frame.index + 1);
        }
        for (const Instance& instance : m_instances) {
            m_nextEntryId = std::max(m_nextEntryId, instance.key.extras.value(ExtraName::AnnotationId).value_or(0) + 1);
        }
    }

    void numberCategories()
    {
        std::set<LabelId> used;
        for (const Instance& instance : m_instances) {
            used.insert(m_schema.label(instance.label).id);
        }
        // Those that a file has numbered keep their numbers; of two with one number, the one that is used.
        QList<ObjectLabel> labels = m_schema.labels;
        labels.removeIf([&](const ObjectLabel& label) {
            return !used.contains(label.id) && !label.number && (!used.empty() || label.id != m_schema.label({}).id);
        });
        std::ranges::stable_sort(
            labels, {}, [&](const ObjectLabel& label) { return std::pair(!used.contains(label.id), !label.number); });
        for (const ObjectLabel& label : std::as_const(labels)) {
            std::int64_t number = label.number.value_or(1);
            while (used.contains(label.id) && m_categories.contains(number)) {
                ++number;
            }
            m_categories.emplace(number, label);
            m_numbers[label.id] = number;
        }
    }

    void writeCategory(std::int64_t number, const ObjectLabel& label)
    {
        const Skeleton& skeleton = m_isPoseTrack ? m_poseTrack : m_schema.skeletonOf(label.id);
        m_json.field("id", number);
        m_json.field("name", nameInFiles(label));
        m_json.field("supercategory", nameInFiles(label));
        if (!skeleton.joints.isEmpty()) {
            QStringList names;
            for (const Joint& joint : skeleton.joints) {
                names.append(QString(joint.name).replace(u' ', u'_'));
            }
            m_json.key("keypoints").values(names);
            m_json.key("skeleton").list([&] {
                for (const Bone& bone : skeleton.bones) {
                    m_json.values(std::array{bone.from + 1, bone.to + 1});
                }
            });
        }
    }

    void writeImage(const Image& image)
    {
        m_json.field("id", image.id);
        m_json.field("file_name", image.name);
        m_json.field("width", std::max(0, image.size.width()));
        m_json.field("height", std::max(0, image.size.height()));
        m_json.field("crowdIndex", image.extras.value(ExtraName::CrowdIndex));
        if (!m_isPoseTrack) {
            return;
        }
        m_json.field("frame_id", image.id);
        m_json.field("vid_id", image.name.section(u'/', -2, -2).section(u'_', 0, 0));
        m_json.field("nframes", m_clip.length());
        m_json.field(
            "is_labeled",
            image.extras.value(ExtraName::IsLabelled).value_or(instancesOn(m_instances, image.frame).empty() ? 0 : 1) !=
                0);
        for (const bool isX : {true, false}) {
            m_json.key(isX ? "ignore_regions_x" : "ignore_regions_y").list([&] {
                for (auto region = m_regions.lower_bound(image.frame); region != m_regions.upper_bound(image.frame);
                     ++region) {
                    QList<double> values;
                    for (const QPointF corner : region->second->corners) {
                        values.append(isX ? corner.x() : corner.y());
                    }
                    m_json.values(values);
                }
            });
        }
    }

    void writeJoints(const Instance& instance)
    {
        const Pose pose = m_isPoseTrack ? m_mover.poseOf(instance) : instance.pose;
        const qsizetype count = (m_isPoseTrack ? m_poseTrack : m_schema.skeletonOf(instance.label)).joints.size();
        if (count == 0 || (m_isResults && !pose.isSeen())) {
            return;
        }
        m_json.key("keypoints").list([&] {
            for (JointIndex index = 0; index < count; ++index) {
                const Keypoint joint = pose.at(index);
                const int flag =
                    m_isPoseTrack ? static_cast<int>(joint.visibility) / 2 : static_cast<int>(joint.visibility);
                m_json.value(joint.x);
                m_json.value(joint.y);
                m_json.value(m_isResults ? pose.confidences.value(index, flag) : flag);
            }
        });
        if (m_isPoseTrack) {
            m_json.key("scores").values(pose.confidences);
        } else if (!m_isResults &&
                   std::ranges::any_of(pose.confidences, [](double each) { return each != 0 && each != 1; })) {
            ++m_confidencesLost;
        }
        if (!m_isResults) {
            m_json.field("num_keypoints", instance.key.extras.value(ExtraName::JointCount)
                                              .value_or(std::ranges::count_if(pose.joints, &Keypoint::isPlaced)));
        }
    }

    void writeEntry(const Instance& instance)
    {
        using enum ExtraName;
        const Extras& extras = instance.key.extras;
        const Box box = instance.hasBox ? instance.key.shape : boundsOf(instance.pose);
        m_json.field("image_id", findRow(m_images, instance.frame())->id);
        m_json.field("category_id", m_numbers.at(m_schema.label(instance.label).id));
        if (instance.hasBox || !(m_isResults || m_isPoseTrack)) {
            m_json.key("bbox").values(std::array{box.x, box.y, box.width, box.height});
            m_boxesMade += instance.hasBox ? 0 : 1;
        }
        writeJoints(instance);
        m_json.field("score", instance.key.confidence);
        if (instance.number) {
            m_json.field("track_id", instance.number->value);
        }
        if (const auto head = headBoxIn(extras)) {
            m_json.key("bbox_head").values(std::array{head->x, head->y, head->width, head->height});
        }
        if (!m_isResults) {
            const std::optional<double> id = extras.value(AnnotationId);
            m_json.field("id", id && m_entryIds.insert(*id).second ? *id : m_nextEntryId++);
            m_json.field("iscrowd", extras.value(IsCrowd).value_or(0));
            // CrowdPose and PoseTrack have no area, and CrowdPose's evaluator makes its own.
            m_json.field("area", id ? extras.value(Area) : rounded(box.width * box.height, 6));
        }
    }

    const Schema& m_schema;
    const FileClip& m_clip;
    bool m_isPoseTrack;
    bool m_isResults = false;
    Skeleton m_poseTrack;
    PoseMover m_mover;
    std::vector<Instance> m_instances;
    QList<Image> m_images;
    std::multimap<Frame, const IgnoreRegion*> m_regions;
    std::map<std::int64_t, ObjectLabel> m_categories;
    std::map<LabelId, std::int64_t> m_numbers;
    std::unordered_set<double> m_entryIds;
    double m_nextEntryId = 1;
    std::int64_t m_boxesMade = 0;
    std::int64_t m_confidencesLost = 0;
    JsonWriter m_json;
};

} // namespace

QByteArray writeCocoLayout(const DataSet& data, CocoDialect dialect, QStringList& notes)
{
    return CocoWriter(data, dialect).write(notes);
}

} // namespace kinemark
