#include "formats/schema_joining.h"

#include "formats/class_numbers.h"
#include "formats/presets.h"
#include "model/lists.h"
#include "model/schema_move.h"

#include <set>

namespace kinemark {
namespace {

bool isSameName(const QString& first, const QString& second)
{
    return first.compare(second, Qt::CaseInsensitive) == 0;
}

class Joining {
public:
    Joining(Schema& schema, DataSet& data) : m_schema(schema), m_file(data.schema), m_notes(data.notes) {}

    void joinClasses(const Format& format)
    {
        if (takeClassesByNumber(format)) {
            return;
        }
        Schema named = m_file;
        completeClasses(named, format.preset);
        std::set<ClassId> unnumbered;
        for (const ActionClass& entry : m_file.classes) {
            if (entry.number < 0) {
                unnumbered.insert(entry.id);
            }
        }
        QHash<QString, ClassId> known;
        int highest = 0;
        for (const ActionClass& entry : std::as_const(m_schema.classes)) {
            known.insert(entry.fullName().toCaseFolded(), entry.id);
            highest = std::max(highest, entry.number);
        }
        const qsizetype countBefore = m_schema.classes.size();
        for (const ActionClass& entry : std::as_const(named.classes)) {
            ClassId& id = known[entry.fullName().toCaseFolded()];
            if (id == ClassId() && !m_classes.contains(entry.id)) {
                const int number = unnumbered.contains(entry.id) ? ++highest : entry.number;
                id =
                    m_schema.classes
                        .emplaceBack(ActionClass{ClassId::random(), entry.name, entry.parent, number, entry.definition})
                        .id;
            }
            m_classes.try_emplace(entry.id, id);
        }
        if (const qsizetype added = m_schema.classes.size() - countBefore; added > 0) {
            m_notes.append(counted(added, Tr::tr("%1 class was added to the schema."),
                                   Tr::tr("%1 classes were added to the schema.")));
        }
    }

    void joinLabelsAndAttributes()
    {
        const qsizetype labelsBefore = m_schema.labels.size();
        const qsizetype attributesBefore = m_schema.attributes.size();
        std::ranges::for_each(m_file.labels, [this](const ObjectLabel& label) { moveOf(label.id); });
        std::ranges::for_each(m_file.attributes, [this](const Attribute& attribute) { attributeFor(attribute); });
        noteAdded(m_schema.labels.mid(labelsBefore), Tr::tr("Labels added to the schema: %1."));
        noteAdded(m_schema.attributes.mid(attributesBefore), Tr::tr("Attributes added to the schema: %1."));
    }

    void translate(Annotations& labels)
    {
        SchemaMove{[this](LabelId id) -> const LabelMove& { return moveOf(id); },
                   [this](ClassId id) { return m_classes.at(id); },
                   [this](const AttributeValues& values) { return translated(values); }}
            .applyTo(labels);
    }

private:
    /// For a file that has only numbers. Of two classes with one number the later counts, since it was imported
    /// later. False unless the schema has them all.
    bool takeClassesByNumber(const Format& format)
    {
        if (m_file.classes.isEmpty() || !std::ranges::all_of(m_file.classes, &QString::isEmpty, &ActionClass::name)) {
            return false;
        }
        std::map<int, qsizetype> places;
        for (qsizetype place = 0; place < m_schema.classes.size(); ++place) {
            places[m_schema.classes.at(place).number] = place;
        }
        const bool hasAll = std::ranges::all_of(
            m_file.classes, [&](const ActionClass& entry) { return places.contains(entry.number); });
        // Where some are missing, the preset's own cannot be meant; those of an imported label map can.
        const qsizetype firstMeant = hasAll ? 0 : presetSchema(m_schema.name).value_or(Schema()).classes.size();
        for (const ActionClass& entry : m_file.classes) {
            if (const auto place = places.find(entry.number);
                place != places.end() && place->second >= firstMeant && (hasAll || format.preset.isEmpty())) {
                m_classes[entry.id] = m_schema.classes.at(place->second).id;
            }
        }
        // Files that are read without a project have a schema without a name.
        if (!m_classes.empty() && !m_schema.name.isEmpty() && !m_schema.isFrom(format.preset)) {
            m_notes.append(Tr::tr(
                "The file has only numbers for its classes. They were taken as those of the project's classes."));
        }
        return hasAll;
    }

    template <class Item> void noteAdded(const QList<Item>& items, const QString& pattern)
    {
        QStringList names = listOf(items, &Item::name);
        if (!names.isEmpty()) {
            m_notes.append(filled(pattern, listed(names)));
        }
    }

    const LabelMove& moveOf(LabelId id)
    {
        const auto [entry, isNew] = m_labels.try_emplace(id);
        if (isNew) {
            entry->second = joinLabel(m_file.label(id));
        }
        return entry->second;
    }

    LabelMove joinLabel(const ObjectLabel& label)
    {
        Skeleton skeleton = m_file.skeletonOf(label.id);
        // So that it is compared by name.
        skeleton.id = SkeletonId::random();
        const auto isNamed = [&](const ObjectLabel& other) {
            return isSameName(nameInFiles(other), nameInFiles(label));
        };
        // Formats without labels call everybody a person.
        const bool meansTheFirst = label.name == "person" && std::ranges::none_of(m_schema.labels, isNamed);
        for (ObjectLabel& other : m_schema.labels) {
            const Skeleton& own = m_schema.skeletonOf(other.id);
            if ((isNamed(other) || (meansTheFirst && &other == &m_schema.labels.constFirst())) &&
                !skeleton.placesIn(own).contains(-1)) {
                const JointMap places = own.placesIn(skeleton);
                const bool staysInPlace =
                    skeleton.joints.isEmpty() || (!places.contains(-1) && std::ranges::is_sorted(places));
                other.number = other.number || label.number == 1 ? other.number : label.number;
                return {other.id, staysInPlace ? std::nullopt : std::optional(places)};
            }
        }
        const bool hasNamesake = std::ranges::any_of(m_schema.labels, isNamed);
        ObjectLabel added{LabelId::random(),
                          freeName(m_schema.labels, hasNamesake
                                                        ? withJointCount(nameInFiles(label), skeleton.joints.size())
                                                        : label.name),
                          std::nullopt, label.number};
        if (!skeleton.joints.isEmpty()) {
            skeleton.name = freeName(m_schema.skeletons, skeleton.name);
            added.skeleton = m_schema.skeletons.emplaceBack(skeleton).id;
        }
        if (hasNamesake) {
            m_notes.append(filled(
                Tr::tr("The file has joints that the project's skeleton lacks, so its people get the label “%1”."),
                added.name));
        }
        return {m_schema.labels.emplaceBack(added).id};
    }

    template <class Item> static QString freeName(const QList<Item>& items, const QString& wanted)
    {
        QString name = wanted;
        for (int number = 2; std::ranges::any_of(items, [&](const Item& item) { return isSameName(item.name, name); });
             ++number) {
            name = filled("%1 %2", wanted, number);
        }
        return name;
    }

    Attribute& attributeFor(const Attribute& given)
    {
        const auto [entry, isNew] = m_attributes.try_emplace(given.id);
        if (isNew) {
            QList<Attribute>& all = m_schema.attributes;
            entry->second = std::ranges::find_if(all,
                                                 [&](const Attribute& other) {
                                                     return isSameName(other.name, given.name) &&
                                                            other.owner == given.owner && other.kind == given.kind;
                                                 }) -
                            all.begin();
            if (entry->second == all.size()) {
                all.append({AttributeId::random(), freeName(all, given.name), given.owner, given.kind});
            }
            for (const Choice& choice : given.choices) {
                if (std::ranges::count(all[entry->second].choices, choice.name, &Choice::name) == 0) {
                    all[entry->second].choices.append({ChoiceId::random(), choice.name});
                }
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
};

} // namespace

void joinInto(Schema& schema, DataSet& data, const Format& format)
{
    if (schema.labels.isEmpty()) {
        completeClasses(data.schema, format.preset);
        schema = data.schema;
        return;
    }
    Joining joining(schema, data);
    joining.joinClasses(format);
    joining.joinLabelsAndAttributes();
    for (FileClip& clip : data.clips) {
        joining.translate(clip.labels);
    }
    data.schema = schema;
}

} // namespace kinemark
