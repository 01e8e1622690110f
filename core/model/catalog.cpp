#include "model/catalog.h"
#include "model/lists.h"

namespace kinemark {
namespace {

template <class Item, class Predicate> const Item* firstWhere(const QList<Item>& items, Predicate matches)
{
    const auto found = std::ranges::find_if(items, matches);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

std::optional<LayerId> Clip::layerNamed(const QString& layerName) const
{
    const auto layer = std::ranges::find(predictions, layerName, &Layer::name);
    if (layer != predictions.end()) {
        return layer->id;
    }
    return layerName.isEmpty() ? std::optional(labels) : std::nullopt;
}

const Clip* Catalog::find(ClipId id) const
{
    return findById(clips, id);
}

const User* Catalog::find(UserId id) const
{
    return findById(users, id);
}

UserId Catalog::firstLead() const
{
    const auto lead = std::ranges::find_if(users, &User::isLead);
    return lead != users.end() ? lead->id : UserId();
}

const User* Catalog::findUser(const QString& name) const
{
    return firstWhere(users, [&](const User& user) { return user.name.compare(name, Qt::CaseInsensitive) == 0; });
}

QString Catalog::nameOf(UserId id) const
{
    const User* user = find(id);
    return user != nullptr ? user->name : QString();
}

Result<Clip> Catalog::clipNamed(const QString& name) const
{
    if (const Clip* clip = firstWhere(clips, [&](const Clip& other) { return other.name == name; })) {
        return *clip;
    }
    QStringList names = listOf(clips, &Clip::name);
    return fail(Tr::tr("The project has no clip named \"%1\". Its clips: %2."), name,
                names.isEmpty() ? Tr::tr("none") : listed(names, 10));
}

QString Catalog::nameOf(const Assignee& assignee) const
{
    return assignee.user ? nameOf(*assignee.user) : filled(Tr::tr("group %1"), assignee.group);
}

std::optional<Assignee> Policy::assigneeOf(Duty duty, ClipId clip, std::optional<ClassId> actionClass) const
{
    auto found = actionClass ? assignments.find({duty, *actionClass}) : assignments.end();
    found = found != assignments.end() ? found : assignments.find({duty, clip});
    return found != assignments.end() ? std::optional(*found) : std::nullopt;
}

void Policy::assign(Duty duty, const Assignable& work, const std::optional<Assignee>& assignee)
{
    if (assignee) {
        assignments.insert({duty, work}, *assignee);
    } else {
        assignments.remove({duty, work});
    }
}

const Clip* Catalog::clipOf(LayerId labels) const
{
    return firstWhere(clips, [&](const Clip& clip) { return clip.labels == labels; });
}

Catalog Catalog::withoutRemovedClips() const
{
    Catalog shown = *this;
    shown.clips.removeIf(std::mem_fn(&Clip::isRemoved));
    return shown;
}

QString claimName(const QString& wanted, std::set<QString>& taken)
{
    QString name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) {
        name = filled("%1-%2", wanted, number);
    }
    return name;
}

} // namespace kinemark
