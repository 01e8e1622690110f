#include "model/catalog.h"

namespace kinemark {
namespace {

template <class Item, class Predicate> const Item* firstWhere(const QList<Item>& items, Predicate matches)
{
    const auto found = std::ranges::find_if(items, matches);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const Clip* Catalog::find(ClipId id) const
{
    return findById(clips, id);
}

const User* Catalog::find(UserId id) const
{
    return findById(users, id);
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
    constexpr qsizetype mostListed = 10;
    QStringList names;
    for (const Clip& clip : clips.mid(0, mostListed)) {
        names.append(clip.name);
    }
    return fail(Tr::tr("The project has no clip named \"%1\". Its clips: %2%3."), name,
                names.isEmpty() ? Tr::tr("none") : names.join(", "), QString(clips.size() > mostListed ? ", …" : ""));
}

} // namespace kinemark
