#include "formats/class_numbers.h"

#include "formats/presets.h"

#include <set>

namespace kinemark {

std::map<ClassId, int> classNumbersOf(const DataSet& data, int lowest, QStringList& notes)
{
    std::map<ClassId, int> numbers;
    for (const FileClip& clip : data.clips) {
        for (const Action& action : clip.labels.actions) {
            numbers.emplace(action.actionClass, -1);
        }
        for (const Detection& detection : clip.labels.detections) {
            if (detection.actionClass) {
                numbers.emplace(*detection.actionClass, -1);
            }
        }
    }
    std::set<int> taken;
    for (const ActionClass& entry : data.schema.classes) {
        if (const auto used = numbers.find(entry.id); used != numbers.end() && entry.number >= lowest) {
            taken.insert(used->second = entry.number);
        }
    }
    if (taken.size() < numbers.size()) {
        notes.append(filled(Tr::tr("The classes' own numbers clash or do not fit the format, so they were counted from "
                                   "%1 in the schema's order."),
                            lowest));
        for (qsizetype place = 0; place < data.schema.classes.size(); ++place) {
            numbers[data.schema.classes[place].id] = lowest + static_cast<int>(place);
        }
        return numbers;
    }
    // Of two classes with one number, an import takes the later.
    std::map<int, const ActionClass*> readBack;
    std::ranges::for_each(data.schema.classes, [&](const ActionClass& entry) { readBack[entry.number] = &entry; });
    for (const auto& [id, number] : numbers) {
        if (readBack.at(number)->id != id) {
            notes.append(filled(
                Tr::tr("“%1” is written as %2, which is also the number of “%3”. Give it another in the schema."),
                data.schema.nameOf(id), number, readBack.at(number)->fullName()));
        }
    }
    return numbers;
}

void completeClasses(Schema& schema, const QString& preset)
{
    const QList<ActionClass> standard = preset.isEmpty() ? QList<ActionClass>() : presetSchema(preset).value().classes;
    // All of the preset's, so that later files of the data set find their numbers.
    const bool areBare =
        !schema.classes.isEmpty() && std::ranges::all_of(schema.classes, &QString::isEmpty, &ActionClass::name);
    if (areBare) {
        for (const ActionClass& entry : standard) {
            if (std::ranges::count(schema.classes, entry.number, &ActionClass::number) == 0) {
                schema.classes.append({.id = ClassId::random(), .number = entry.number});
            }
        }
    }
    int highest =
        schema.classes.isEmpty() ? 0 : std::max(0, std::ranges::max(schema.classes, {}, &ActionClass::number).number);
    for (ActionClass& entry : schema.classes) {
        if (const auto known = std::ranges::find(standard, entry.number, &ActionClass::number); entry.name.isEmpty()) {
            entry.name = known != standard.end() ? known->name : filled("action %1", entry.number);
            entry.parent = known != standard.end() ? known->parent : QString();
        }
        entry.number = entry.number >= 0 ? entry.number : ++highest;
    }
    if (areBare) {
        std::ranges::sort(schema.classes, {}, &ActionClass::number);
    }
}

} // namespace kinemark
