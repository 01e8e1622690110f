#include "model/schema.h"
#include "model/lists.h"

#include <cmath>

namespace kinemark {

Result<QString> Attribute::stored(const QString& shown) const
{
    QString text = shown.trimmed();
    if (text.isEmpty() || kind == AttributeKind::Text) {
        return text;
    }
    if (kind == AttributeKind::Number) {
        bool isNumber = false;
        const bool isFinite = std::isfinite(text.toDouble(&isNumber));
        return isNumber && isFinite ? Result<QString>(text)
                                    : fail(Tr::tr("“%1” takes a number such as 1.5, not “%2”."), name, text);
    }
    if (kind == AttributeKind::Flag) {
        return text.toLower() == "true" || text.toLower() == "false"
                   ? Result<QString>(text.toLower())
                   : fail(Tr::tr("“%1” takes true or false, not “%2”."), name, text);
    }
    const auto choice = std::ranges::find(choices, text, &Choice::name);
    return choice != choices.end() ? Result<QString>(toText(choice->id.value))
                                   : fail(Tr::tr("“%1” has no choice “%2”."), name, text);
}

QString Attribute::shown(const QString& stored) const
{
    if (kind != AttributeKind::Choice) {
        return stored;
    }
    const Choice* choice = findById(choices, ChoiceId{stored.toLongLong()});
    return choice != nullptr ? choice->name : QString();
}

const ObjectLabel& Schema::label(LabelId id) const
{
    static const ObjectLabel none;
    const ObjectLabel* found = findById(labels, id);
    if (found != nullptr) {
        return *found;
    }
    return labels.isEmpty() ? none : labels.first();
}

const Skeleton& Schema::skeletonOf(LabelId id) const
{
    static const Skeleton none;
    const Skeleton* found = findById(skeletons, label(id).skeleton);
    return found != nullptr ? *found : none;
}

QString Schema::nameOf(LabelId id, PersonNumber number) const
{
    return &label(id) == &label({}) ? filled(Tr::tr("Person %1"), number) : filled("%1 %2", label(id).name, number);
}

QString Schema::nameOf(ClassId id) const
{
    const ActionClass* found = findById(classes, id);
    return found != nullptr ? found->fullName() : Tr::tr("unknown class");
}

QStringList Schema::classGroups() const
{
    QStringList groups = listOf(classes, &ActionClass::parent);
    groups.removeDuplicates();
    return groups;
}

QList<ActionClass> Schema::classesIn(const QString& group) const
{
    QList<ActionClass> found;
    std::ranges::copy_if(classes, std::back_inserter(found),
                         [&](const ActionClass& entry) { return entry.parent == group; });
    return found;
}

} // namespace kinemark
