#include "formats/schema_joining.h"

#include "formats/class_numbers.h"


namespace kinemark {
namespace {

bool isSameName(const QString& first, const QString& second) { return first.compare(second, Qt::CaseInsensitive) == 0; }

struct LabelMove {
    LabelId label;
    std::optional<JointMap> joints; ///< Empty if they stay in their places.
};

class Joining {
public:
    Joining(Schema& schema, DataSet& data) : m_schema(schema), m_file(data.schema), m_notes(data.notes) {}

    void joinClasses(const Format& format)
    {
        const auto byNumber = [this](int number) { return std::ranges::find(m_schema.classes, number, &ActionClass::number); };
        const bool goByNumber = !m_file.classes.isEmpty() && std::ranges::all_of(m_file.classes, [&](const ActionClass& entry) { return entry.name.isEmpty() && byNumber(entry.number) != m_schema.classes.end(); });
        if (goByNumber && !isSameName(m_schema.name, format.title)) {
            m_notes.append(Tr::tr("The file has only numbers for its classes. They were taken as those of the project's classes."));
        }
        Schema named = m_file;
        completeClasses(named, format.preset);
        QHash<QString, ClassId> known;
        int highest = 0;
        for (const ActionClass& entry : std::as_const(m_schema.classes)) {
            known.insert(entry.fullName().toCaseFolded(), entry.id);
            highest = std::max(highest, entry.number);
        }
        for (qsizetype place = 0; place < named.classes.size(); ++place) {
            ActionClass entry = named.classes[place];
            ClassId& id = known[entry.fullName().toCaseFolded()];
            if (!goByNumber && id == ClassId()) {
                entry.number = m_file.classes[place].number >= 0 ? entry.number : ++highest;
                id = m_schema.classes.emplaceBack(ActionClass{ClassId::random(), entry.name, entry.parent, entry.number, entry.definition}).id;
                ++m_newClasses;
            }
            m_classes[entry.id] = goByNumber ? byNumber(entry.number)->id : id;
        }
        if (m_newClasses > 0) { m_notes.append(counted(m_newClasses, Tr::tr("%1 class was added to the schema."), Tr::tr("%1 classes were added to the schema."))); }
    }

    void translate(Annotations& labels)
    {
        for (Track& track : labels.tracks) {
            const LabelMove& move = moveOf(track.header.label);
            track.header.label = move.label;
            track.header.attributes = translated(track.header.attributes);
            if (move.joints) {
                Channel<Pose> moved;
                for (Key<Pose> key : track.poses.keys()) {
                    key.shape = rearranged(key.shape, *move.joints);
                    moved.append(std::move(key));
                }
                track.poses = moved;
            }
        }
        for (Detection& detection : labels.detections) {
            const LabelMove& move = moveOf(detection.label);
            detection.label = move.label;
            if (move.joints) { detection.pose = rearranged(detection.pose, *move.joints); }
            if (detection.actionClass) { detection.actionClass = m_classes.at(*detection.actionClass); }
        }
        for (Action& action : labels.actions) {
            action.actionClass = m_classes.at(action.actionClass);
            action.attributes = translated(action.attributes);
        }
    }

private:
    const LabelMove& moveOf(LabelId id)
    {
        const auto [entry, isNew] = m_labels.try_emplace(id);
        if (isNew) { entry->second = joinLabel(m_file.label(id)); }
        return entry->second;
    }

    LabelMove joinLabel(const ObjectLabel& label)
    {
        Skeleton skeleton = m_file.skeletonOf(label.id);
        // So that it is compared by name.
        skeleton.id = SkeletonId::random();
        const auto isNamed = [&](const ObjectLabel& other) { return isSameName(nameInFiles(other), nameInFiles(label)); };
        // Formats without labels call everybody a person.
        const bool meansTheFirst = label.name == "person" && std::ranges::none_of(m_schema.labels, isNamed);
        for (const ObjectLabel& other : std::as_const(m_schema.labels)) {
            const Skeleton& own = m_schema.skeletonOf(other.id);
            if ((isNamed(other) || (meansTheFirst && &other == &m_schema.labels.constFirst())) && !skeleton.placesIn(own).contains(-1)) {
                const JointMap places = own.placesIn(skeleton);
                const bool staysInPlace = skeleton.joints.isEmpty() || (!places.contains(-1) && std::ranges::is_sorted(places));
                return {other.id, staysInPlace ? std::nullopt : std::optional(places)};
            }
        }
        const bool hasNamesake = std::ranges::any_of(m_schema.labels, isNamed);
        ObjectLabel added{LabelId::random(), freeName(m_schema.labels, hasNamesake ? withJointCount(nameInFiles(label), skeleton.joints.size()) : label.name), std::nullopt, label.number};
        if (!skeleton.joints.isEmpty()) {
            skeleton.name = freeName(m_schema.skeletons, skeleton.name);
            added.skeleton = m_schema.skeletons.emplaceBack(skeleton).id;
        }
        m_notes.append(filled(hasNamesake ? Tr::tr("The file has joints that the project's skeleton lacks, so the label “%1” was added for them.") : Tr::tr("The label “%1” was added to the schema."), added.name));
        return {m_schema.labels.emplaceBack(added).id};
    }

    template <class Item> static QString freeName(const QList<Item>& items, const QString& wanted)
    {
        QString name = wanted;
        for (int number = 2; std::ranges::any_of(items, [&](const Item& item) { return isSameName(item.name, name); }); ++number) { name = filled("%1 %2", wanted, number); }
        return name;
    }

    Attribute& attributeFor(const Attribute& given)
    {
        const auto [entry, isNew] = m_attributes.try_emplace(given.id);
        if (isNew) {
            QList<Attribute>& all = m_schema.attributes;
            entry->second = std::ranges::find_if(all, [&](const Attribute& other) { return isSameName(other.name, given.name) && other.owner == given.owner && other.kind == given.kind; }) - all.begin();
            if (entry->second == all.size()) {
                all.append({AttributeId::random(), freeName(all, given.name), given.owner, given.kind});
                m_notes.append(filled(Tr::tr("The attribute “%1” was added to the schema."), all.last().name));
            }
            for (const Choice& choice : given.choices) {
                if (std::ranges::count(all[entry->second].choices, choice.name, &Choice::name) == 0) { all[entry->second].choices.append({ChoiceId::random(), choice.name}); }
            }
        }
        return m_schema.attributes[entry->second];
    }

    AttributeValues translated(AttributeValues values)
    {
        for (AttributeValue& value : values) {
            const Attribute& given = *findById(m_file.attributes, value.attribute);
            const Attribute& own = attributeFor(given);
            value = {own.id, value.from, own.stored(given.shown(value.text)).value_or(QString())};
        }
        return withoutRepeats(values);
    }

    Schema& m_schema;
    const Schema m_file;
    QStringList& m_notes;
    std::map<ClassId, ClassId> m_classes;
    std::map<LabelId, LabelMove> m_labels;
    std::map<AttributeId, qsizetype> m_attributes;
    int m_newClasses = 0;
};

} // namespace

void joinInto(Schema& schema, DataSet& data, const Format& format)
{
    Joining joining(schema, data);
    joining.joinClasses(format);
    for (FileClip& clip : data.clips) { joining.translate(clip.labels); }
    data.schema = schema;
}

} // namespace kinemark
