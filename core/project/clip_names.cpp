#include "project/clip_names.h"

#include "formats/data_set.h"

#include <QRegularExpression>

namespace kinemark {
namespace {

QString folded(const QString& name)
{
    static const QRegularExpression suffix(R"(\.(mp4|mov|mkv|avi|webm)$)");
    return name.toCaseFolded().remove(suffix);
}

} // namespace

ClipNames::ClipNames(const QList<Clip>& clips)
{
    std::ranges::for_each(clips, [this](const Clip& clip) { add(clip); });
}

void ClipNames::add(const Clip& clip)
{
    m_exact.insert(clip.name, m_names.size());
    m_byLastPart.insert(folded(clip.name).section(u'/', -1), m_names.size());
    // As an export has named its file.
    if (const QString plain = plainFileName(clip.name); plain != clip.name) {
        m_byLastPart.insert(folded(plain), m_names.size());
    }
    m_names.append(clip.name);
}

std::optional<qsizetype> ClipNames::exactly(const QString& name) const
{
    const auto found = m_exact.constFind(name);
    return found != m_exact.cend() ? std::optional(*found) : std::nullopt;
}

std::optional<qsizetype> ClipNames::find(const QString& name) const
{
    if (const auto place = exactly(name)) {
        return place;
    }
    QList<qsizetype> places = m_byLastPart.values(folded(name).section(u'/', -1));
    places.removeIf([&](qsizetype place) {
        return name.contains(u'/') && m_names[place].contains(u'/') && folded(m_names[place]) != folded(name);
    });
    return places.size() == 1 ? std::optional(places.first()) : std::nullopt;
}

} // namespace kinemark
