#include "team/catalog_merge.h"
#include "team/schema_merge.h"
#include <set>

namespace kinemark {
namespace {

class CatalogMerge {
public:
    CatalogMerge(const Catalog& mine, std::span<const Setting> known, std::span<const Setting> arriving,
                 const FileFinder& find)
        : m_before(inForce(known)), m_arriving(inForce(arriving)), m_after(m_before), m_find(find), m_result{mine}
    {
        for (const Setting& setting : arriving) {
            // It was made without knowing the version that is in force here.
            if (m_before.contains(setting.key()) && setting.depth <= m_before.at(setting.key()).depth) {
                m_rivals.insert(setting.key());
            }
        }
        for (const auto& [key, setting] : m_arriving) {
            if (!m_after.contains(key) || m_after.at(key).rank() < setting.rank()) {
                m_after.insert_or_assign(key, setting);
            }
        }
        for (const Clip& clip : mine.clips) {
            m_clipPlaces.emplace(clip.id, std::ssize(m_clipPlaces));
            // One whose listing changes claims its name afresh, so that names can pass between clips.
            if (!clip.isRemoved && !arrivingListing(clip)) {
                m_names.insert(clip.name);
            }
        }
        for (const auto list : {known, arriving}) {
            for (const Setting& setting : list) {
                m_order.try_emplace(setting.key(), m_order.size());
                if (Clip version; setting.topic == Topic::Clip && readSetting(setting, version)) {
                    m_formerNames[{setting.subject}].insert(version.name);
                }
            }
        }
    }

    MergedCatalog run()
    {
        mergeSchema();
        // In the order in which they were made, which is the order of the lists.
        std::vector<const Setting*> ordered;
        std::ranges::for_each(m_after, [&](const auto& entry) { ordered.push_back(&entry.second); });
        std::ranges::stable_sort(ordered, {}, [this](const Setting* setting) { return m_order[setting->key()]; });
        for (const Setting* setting : ordered) {
            if (setting->topic == Topic::User) {
                mergeUser(*setting);
            } else if (setting->topic == Topic::Clip) {
                mergeClip(*setting);
            }
        }
        mergePolicy();
        return std::move(m_result);
    }

private:
    /// Null unless a version that has just arrived is in force.
    const Setting* winnerOf(SettingKey key) const
    {
        const auto arrived = m_arriving.find(key);
        return arrived != m_arriving.end() && m_after.at(key).id == arrived->second.id ? &arrived->second : nullptr;
    }

    void noteRivalry(SettingKey key, const QString& what)
    {
        if (m_rivals.contains(key) && m_arriving.at(key).value != m_before.at(key).value) {
            m_result.notes.append(filled(winnerOf(key) != nullptr
                                             ? Tr::tr("Both sides have changed %1. That of the other side holds.")
                                             : Tr::tr("Both sides have changed %1. That of this project holds."),
                                         what));
        }
    }

    void mergeSchema()
    {
        const SettingKey key{Topic::Schema, 0};
        Schema& own = m_result.catalog.schema;
        if (Schema theirs; m_arriving.contains(key) && readSetting(m_arriving.at(key), theirs)) {
            own = own.labels.isEmpty() ? theirs : joinedSchemas(own, theirs, winnerOf(key) != nullptr);
            m_result.hasJoinedSchemas = m_rivals.contains(key);
        }
    }

    void mergeUser(const Setting& setting)
    {
        Catalog& catalog = m_result.catalog;
        std::optional<User> given;
        const UserId id{setting.subject};
        if (!readSetting(setting, given) || !given) {
            // A user stays who was removed elsewhere, since they may have worked here.
            m_result.users[id] = id;
            return;
        }
        const User* namesake = catalog.findUser(given->name);
        const User* own = catalog.find(id) != nullptr ? catalog.find(id) : namesake;
        m_result.users[id] = own != nullptr ? own->id : id;
        if (own == nullptr) {
            catalog.users.append(*given);
            m_result.notes +=
                m_before.empty()
                    ? QStringList()
                    : QStringList{filled(Tr::tr("%1 is a new user, in group %2."), given->name, given->group)};
        } else if (own->id == id && winnerOf(setting.key()) != nullptr) {
            noteRivalry(setting.key(), filled(Tr::tr("the user %1"), own->name));
            given->name = namesake == nullptr ? given->name : own->name;
            catalog.users[own - catalog.users.constData()] = *given;
        }
    }

    void mergePolicy()
    {
        const SettingKey key{Topic::Policy, 0};
        noteRivalry(key, Tr::tr("the policy or the assignments"));
        if (const Setting* winner = winnerOf(key)) {
            readSetting(*winner, m_result.catalog.policy);
        }
    }

    /// `clip` with the name and the removal that have just arrived for it, if any have.
    std::optional<Clip> arrivingListing(Clip clip) const
    {
        const Setting* winner = winnerOf({Topic::Listing, clip.id.value});
        return winner != nullptr && readSetting(*winner, clip) ? std::optional(clip) : std::nullopt;
    }

    void takeListing(Clip& own, const Clip& given)
    {
        own.isRemoved = given.isRemoved;
        own.name = given.isRemoved ? given.name : claimName(given.name, m_names);
        if (own.name != given.name) {
            m_result.notes.append(filled(Tr::tr("Another video is called \"%1\" here, so the arriving one is \"%2\"."),
                                         given.name, own.name));
        }
    }

    void mergeListing(Clip& own)
    {
        const Clip before = own;
        noteRivalry({Topic::Listing, own.id.value}, filled(Tr::tr("the name or the removal of %1"), own.name));
        if (const auto given = arrivingListing(own)) {
            takeListing(own, *given);
        }
        if (own.isRemoved != before.isRemoved) {
            m_result.notes.append(filled(own.isRemoved
                                             ? Tr::tr("The clip \"%1\" was removed. Its labels stay in the file.")
                                             : Tr::tr("The clip \"%1\" was brought back."),
                                         own.name));
        } else if (own.name != before.name) {
            m_result.notes.append(filled(Tr::tr("The clip \"%1\" is now called \"%2\"."), before.name, own.name));
        }
    }

    /// Whether the two stand for one video under different ids. Once they have, they go on doing so.
    bool areTwins(const Clip& own, const Clip& given)
    {
        const bool haveMet = m_before.contains({Topic::Clip, given.id.value});
        // One that the other side has too, under its own id, is another clip, whatever it shows.
        if (m_arriving.contains({Topic::Clip, own.id.value}) || (!haveMet && (own.isRemoved || given.isRemoved))) {
            return false;
        }
        if (own.fingerprint != Digest() && given.fingerprint != Digest()) {
            return own.fingerprint == given.fingerprint;
        }
        const auto wasOwn = [&](const QString& name) { return m_formerNames[own.id].contains(name); };
        return own.name == given.name || (haveMet && std::ranges::any_of(m_formerNames[given.id], wasOwn));
    }

    qsizetype placeFor(const Clip& given)
    {
        QList<Clip>& clips = m_result.catalog.clips;
        if (const auto known = m_clipPlaces.find(given.id); known != m_clipPlaces.end()) {
            return known->second;
        }
        const auto twin =
            std::ranges::find_if(std::as_const(clips), [&](const Clip& own) { return areTwins(own, given); });
        if (twin != clips.cend()) {
            return twin - clips.cbegin();
        }
        takeListing(clips.emplaceBack(Clip{.id = given.id, .labels = given.labels}), given);
        return m_clipPlaces[given.id] = clips.size() - 1;
    }

    void mergeClip(const Setting& setting)
    {
        Clip given{.id = {setting.subject}};
        if (!readSetting(setting, given)) {
            return;
        }
        given = arrivingListing(given).value_or(given);
        const bool isKnown = m_clipPlaces.contains(given.id);
        const qsizetype place = placeFor(given);
        Clip own = m_result.catalog.clips.at(place);
        // A twin keeps its own listing.
        if (isKnown) {
            mergeListing(own);
        }
        m_result.clips[given.id] = own.id;
        m_result.layers[given.labels] = own.labels;
        const bool isTwin = own.id != given.id;
        const bool gainsVideo = own.fingerprint == Digest() && given.fingerprint != Digest();
        // Knowing less never replaces knowing more.
        const bool knowsLess = (own.fingerprint != Digest() && given.fingerprint == Digest()) ||
                               (own.isCounted && !given.isCounted && own.fingerprint == given.fingerprint);
        if (m_arriving.contains(setting.key()) &&
            (gainsVideo || (!isTwin && !knowsLess && winnerOf(setting.key()) != nullptr))) {
            const Clip before = own;
            readSetting(setting, own);
            std::tie(own.name, own.labels) = std::tie(before.name, before.labels);
            own.videoPath = own.fingerprint == before.fingerprint ? own.videoPath : QString();
        }
        mergeFiles(own, given.id, isTwin);
        mergeTagsAndView(own, given.id, isTwin);
        if (own != m_result.catalog.clips.at(place)) {
            m_result.catalog.clips[place] = own;
        }
    }

    void mergeFiles(Clip& own, ClipId theirId, bool isTwin)
    {
        const SettingKey key{Topic::Files, theirId.value};
        Clip given;
        if (m_after.contains(key)) {
            readSetting(m_after.at(key), given);
        }
        if (own.fingerprint != Digest() && !own.hasVideo()) {
            own.videoPath = m_find(given.hasVideo() ? given.videoPath : own.name, own.fingerprint);
        }
        if (winnerOf(key) == nullptr) {
            return;
        }
        for (Stream& stream : given.view.streams) {
            const Stream* known = own.view.find(stream.kind);
            stream.path = known != nullptr && (isTwin || known->frameCount == stream.frameCount)
                              ? known->path
                              : m_find(stream.path, std::nullopt);
        }
        own.view.streams.removeIf([&](const Stream& stream) {
            return !isTwin && !m_rivals.contains(key) && given.view.find(stream.kind) == nullptr;
        });
        std::ranges::for_each(std::as_const(given.view.streams), [&](const Stream& stream) { own.view.put(stream); });
    }

    void mergeTagsAndView(Clip& own, ClipId theirId, bool isTwin)
    {
        const SettingKey tags{Topic::Tags, theirId.value};
        noteRivalry(tags, filled(Tr::tr("the tags of %1"), own.name));
        if (const Setting* winner = winnerOf(tags)) {
            const QStringList kept = isTwin ? own.tags : QStringList();
            readSetting(*winner, own);
            own.tags += kept;
            own.tags.sort();
            own.tags.removeDuplicates();
        }
        const SettingKey view{Topic::View, theirId.value};
        noteRivalry(view, filled(Tr::tr("the recording or the offset of %1"), own.name));
        if (const Setting* winner = !isTwin || own.view.recording.isEmpty() ? winnerOf(view) : nullptr) {
            readSetting(*winner, own);
        }
    }

    SettingsInForce m_before;
    SettingsInForce m_arriving;
    SettingsInForce m_after;
    std::set<SettingKey> m_rivals;
    std::map<ClipId, qsizetype> m_clipPlaces;
    std::map<SettingKey, std::size_t> m_order;
    std::set<QString> m_names;
    std::map<ClipId, std::set<QString>> m_formerNames;
    const FileFinder& m_find;
    MergedCatalog m_result;
};

} // namespace

MergedCatalog mergedCatalog(const Catalog& mine, std::span<const Setting> known, std::span<const Setting> arriving,
                            const FileFinder& find)
{
    return CatalogMerge(mine, known, arriving, find).run();
}

QStringList refuseSettings(std::vector<Setting>& arriving, const Catalog& mine, std::span<const Setting> known)
{
    const SettingsInForce seen = inForce(known);
    std::set<UserId> leads;
    std::ranges::for_each(mine.users, [&](const User& user) { leads.insert(user.isLead ? user.id : UserId()); });
    QStringList notes;
    std::erase_if(arriving, [&](Setting& setting) {
        std::optional<User> user;
        const bool isUser = setting.topic == Topic::User && readSetting(setting, user);
        if (leads.contains(setting.user) && setting.user != UserId()) {
            leads.insert(user && user->isLead ? user->id : UserId());
            return false;
        }
        // The users of another project must be on record with their work, but lead nothing here.
        if (isUser && user && !seen.contains(setting.key()) && mine.find(user->id) == nullptr) {
            user->isLead = false;
            setting.value = valueOf(user);
            return false;
        }
        const bool isRefused = setting.topic == Topic::User || setting.topic == Topic::Policy;
        if (isRefused && setting.depth > 1) {
            notes.append(
                Tr::tr("A change to the users or the policy was left out, since no lead of this project made it."));
        }
        return isRefused;
    });
    notes.removeDuplicates();
    return notes;
}

} // namespace kinemark
