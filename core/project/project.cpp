#include "project/project.h"

#include "formats/presets.h"
#include "model/lists.h"
#include "project/login_name.h"
#include "team/settings.h"

namespace kinemark {

Project::Project(Catalog catalog, std::unique_ptr<Store> store) : m_store(std::move(store)), m_userName(loginName())
{
    adopt(std::move(catalog));
}

Result<std::unique_ptr<Project>> Project::open(const QString& path)
{
    ASSIGN_OR_RETURN(auto store, Store::open(path));
    Catalog catalog;
    RETURN_IF_FAILED(store->read([&](Store::Session& session) -> Result<> {
        catalog = session.catalog();
        return {};
    }));
    return std::unique_ptr<Project>(new Project(std::move(catalog), std::move(store)));
}

Result<std::unique_ptr<Project>> Project::draft(const QString& preset, const QString& userName, const QString& notice)
{
    if (userName.simplified().isEmpty()) {
        return fail(Tr::tr("A user needs a name."));
    }
    Catalog catalog{.users = {{UserId::random(), userName.simplified(), "A", true}}, .notice = notice};
    ASSIGN_OR_RETURN(catalog.schema, presetSchema(preset));
    std::unique_ptr<Project> project(new Project(std::move(catalog), nullptr));
    project->switchUser(userName);
    return project;
}

std::unique_ptr<Project> Project::scratch(const Schema& schema, const std::vector<std::pair<Clip, Annotations>>& clips)
{
    std::unique_ptr<Project> project(new Project({.schema = schema}, nullptr));
    for (const auto& [clip, labels] : clips) {
        project->m_catalog.clips.append(clip);
        project->m_layers[clip.labels] = {labels};
    }
    return project;
}

Result<> Project::saveAs(const QString& path)
{
    ASSIGN_OR_RETURN(m_store, Store::create(path, m_catalog));
    return {};
}

Result<> Project::refresh()
{
    return read([this](Store::Session& session) -> Result<> {
        adopt(session.catalog());
        // A layer that has gone may come again, and then counts its revisions from the start.
        std::erase_if(m_layers, [&](const auto& loaded) { return session.revision(loaded.first) == Revision(); });
        for (const auto& loaded : m_layers) {
            current(session, loaded.first);
        }
        return {};
    });
}

void Project::switchUser(const QString& name)
{
    const User* known = m_catalog.findUser(name.simplified());
    if (const QString spelled = known != nullptr ? known->name : name.simplified(); spelled != m_userName) {
        m_userName = spelled;
        m_corrected.reset();
        m_steps = {};
    }
}

void Project::enterAs(const QString& name)
{
    const auto usual = m_catalog.owner                       ? m_catalog.owner
                       : m_catalog.findUser(name) == nullptr ? m_catalog.holder
                                                             : std::nullopt;
    switchUser(name == loginName() && usual ? m_catalog.nameOf(*usual) : name);
}

Result<User> Project::user() const
{
    if (const User* known = m_catalog.findUser(m_userName)) {
        if (m_catalog.owner.value_or(known->id) != known->id) {
            return fail(Tr::tr("This copy is synchronised with the login of %1, so %2 cannot work in it. Each member "
                               "joins with a copy of their own."),
                        m_catalog.nameOf(*m_catalog.owner), known->name);
        }
        return *known;
    }
    QStringList names = listOf(m_catalog.users, &User::name);
    return fail(
        Tr::tr("\"%1\" is not a user of this project. Work as one of its users (%2), or ask a lead to add you."),
        m_userName, names.join(", "));
}

Result<> Project::putClips(const QList<Clip>& clips)
{
    if (!isDraft()) {
        return clips.isEmpty() ? Result<>() : writeCatalogRows([&](Store::Session& session) -> Result<> {
            writeClips(session, clips, m_catalog.clips);
            return {};
        });
    }
    for (const Clip& clip : clips) {
        const auto known = std::ranges::find(m_catalog.clips, clip.id, &Clip::id);
        if (known != m_catalog.clips.end()) {
            *known = clip;
        } else {
            m_catalog.clips.append(clip);
        }
    }
    return {};
}

void Project::writeClips(Store::Session& session, const QList<Clip>& clips, const QList<Clip>& before)
{
    std::map<ClipId, View> views;
    for (const Clip& clip : before) {
        views.emplace(clip.id, clip.view);
    }
    session.put(clips);
    for (const Clip& clip : clips) {
        if (clip.view != views[clip.id]) {
            session.put(clip.id, clip.view);
        }
    }
}

Result<Annotations> Project::annotations(LayerId layer)
{
    if (const auto loaded = m_layers.find(layer); loaded != m_layers.end()) {
        return loaded->second.annotations;
    }
    return read<Annotations>([&](Store::Session& session) { return current(session, layer); });
}

Annotations Project::current(Store::Session& session, LayerId layer)
{
    const auto loaded = m_layers.find(layer);
    if (loaded != m_layers.end() && loaded->second.revision == session.revision(layer)) {
        return loaded->second.annotations;
    }
    StoredLayer now = loaded != m_layers.end() ? session.layer(layer, loaded->second) : session.layer(layer);
    return m_layers.insert_or_assign(layer, std::move(now)).first->second.annotations;
}

Annotations Project::peek(Store::Session& session, LayerId layer)
{
    return m_layers.contains(layer) ? current(session, layer) : session.layer(layer).annotations;
}

void Project::unloadAllBut(const Clip& clip)
{
    std::set<LayerId> kept(std::from_range, listOf(clip.layers(), &Layer::id));
    for (const Clip& other : clip.view.recording.isEmpty() ? QList<Clip>() : m_catalog.clips) {
        if (other.view.recording == clip.view.recording) {
            kept.insert(other.labels);
        }
    }
    std::erase_if(m_layers, [&](const auto& loaded) { return !kept.contains(loaded.first); });
}

Result<> Project::read(const Store::Work& work)
{
    return isDraft() ? Result<>() : m_store->read(work);
}

Result<> Project::write(const Store::Work& work)
{
    if (isDraft()) {
        return fail(Tr::tr("The project has no file yet."));
    }
    return m_store->write(work);
}

Result<> Project::writeCatalogRows(const Store::Work& work)
{
    Catalog written;
    RETURN_IF_FAILED(write([&](Store::Session& session) -> Result<> {
        TeamRows team = session.team();
        const auto before = team.isShared() ? std::optional(session.catalog()) : std::nullopt;
        RETURN_IF_FAILED(work(session));
        written = session.catalog();
        if (before) {
            // Other copies learn of a change to the catalog by its new version.
            const User* author = written.findUser(m_userName);
            team.append({settingsFor(*before, written, inForce(team.settings()),
                                     written.owner.value_or(author != nullptr ? author->id : UserId()))});
        }
        return {};
    }));
    adopt(std::move(written));
    return {};
}

void Project::adopt(Catalog catalog)
{
    // What is loaded, and what Undo would bring back, may have no place in the new schema.
    if (affectsLabels(m_catalog.schema, catalog.schema)) {
        m_layers.clear();
        m_steps = {};
    }
    m_catalog = catalog.withoutRemovedClips();
    m_removedClips = std::move(catalog.clips);
    m_removedClips.removeIf(std::not_fn(&Clip::isRemoved));
}

} // namespace kinemark
