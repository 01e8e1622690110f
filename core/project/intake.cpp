#include "model/lists.h"
#include "project/project.h"
#include "project/review_reading.h"
#include "team/settings.h"

namespace kinemark {
namespace {

bool hasBeenReviewed(Store::Session& session, const Intake& intake)
{
    return std::ranges::any_of(intake.clips, [&](const Clip& clip) {
        return !intake.clipsBefore.contains(clip.id) &&
               (session.reviewEventCount(clip.id) > 0 || !session.dismissals(clip.id).empty());
    });
}

/// Whether a clip has got another video since `intake` was made, or another view where `intake` changes that too.
bool isOvertaken(const Intake& intake, const Catalog& stored)
{
    const auto wanted = byId(intake.clips);
    return std::ranges::any_of(stored.clips, [&](const Clip& now) {
        const auto known = intake.clipsBefore.find(now.id);
        if (known == intake.clipsBefore.end()) {
            return false;
        }
        const Clip& before = known->second;
        const Clip& after = *wanted.at(now.id);
        return (now.fingerprint != before.fingerprint && now.fingerprint != after.fingerprint) ||
               (now.view != before.view && after.view != before.view && now.view != after.view);
    });
}

/// Gives the clips that `intake` renames, removes or brings back the listing that they have after it, or before.
Result<> storeListings(Store::Session& session, const Intake& intake, Direction direction)
{
    QList<Clip> listings;
    for (const Clip& after : intake.clips) {
        const auto before = intake.clipsBefore.find(after.id);
        if (before != intake.clipsBefore.end() && isRelisted(before->second, after)) {
            listings.append(direction == Direction::Forward ? after : before->second);
        }
    }
    if (listings.isEmpty()) {
        return {};
    }
    const auto changing = byId(listings);
    std::set<QString> names;
    for (const Clip& stored : session.catalog().clips) {
        const Clip& clip = changing.contains(stored.id) ? *changing.at(stored.id) : stored;
        if (!clip.isRemoved && !names.insert(clip.name).second) {
            return fail(Tr::tr("Another clip is called \"%1\"."), clip.name);
        }
    }
    session.putListings(listings);
    return {};
}

/// Takes the tags and views back, and with `isWhole` all else that `intake` gave the clips.
void restoreClips(Store::Session& session, const Intake& intake, bool isWhole)
{
    std::map<ClipId, Clip> stored;
    for (const Clip& clip : session.catalog().clips) {
        stored.emplace(clip.id, clip);
    }
    for (const Clip& clip : intake.clips) {
        const auto known = intake.clipsBefore.find(clip.id);
        const Clip before = known != intake.clipsBefore.end() ? known->second : Clip();
        Clip& now = stored[clip.id];
        now.tags.removeIf([&](const QString& tag) { return clip.tags.contains(tag) && !before.tags.contains(tag); });
        session.putTags(clip.id, now.tags);
        if (now.view == clip.view && before.view != clip.view && before.id == clip.id) {
            session.put(clip.id, before.view);
        }
        if (!isWhole) {
            continue;
        }
        for (const Layer& layer : clip.layers()) {
            if (before.layerNamed(layer.name) != layer.id) {
                session.remove(layer.id);
            }
        }
        if (before.id != clip.id) {
            session.remove(clip.id);
        } else if (!before.hasVideo() && now.fingerprint == clip.fingerprint) {
            Clip restored = before;
            restored.tags = now.tags;
            session.put({restored});
        }
    }
}

} // namespace

Result<> Project::take(Intake intake)
{
    UndoSteps::Import import{std::move(intake)};
    if (import.intake.isEmpty()) {
        return {};
    }
    return store(import).transform([&] { m_steps.add(std::move(import)); });
}

Result<> Project::store(UndoSteps::Import& import)
{
    ASSIGN_OR_RETURN(const User author, user());
    const Intake& intake = import.intake;
    std::vector<Commit> commits = commitsOf(intake.changes);
    RETURN_IF_FAILED(commit(commits, [&](Store::Session& session) -> Result<> {
        const Catalog stored = session.catalog();
        const bool extendsSchema = intake.schema != intake.schemaBefore && intake.schema != stored.schema;
        if ((extendsSchema && stored.schema != intake.schemaBefore) || isOvertaken(intake, stored)) {
            return fail(Tr::tr("The project's schema, videos or recordings have changed meanwhile, so nothing was "
                               "changed. Do it again."));
        }
        if (extendsSchema) {
            session.put(intake.schema);
            session.note(author.id, filled(Tr::tr("Schema: %1"), describeChanges(intake.schemaBefore, intake.schema)));
        }
        if (intake.changes.empty()) {
            session.note(author.id, intake.title);
        }
        QList<Clip> before;
        std::ranges::for_each(intake.clipsBefore, [&](const auto& known) { before.append(known.second); });
        RETURN_IF_FAILED(storeListings(session, intake, Direction::Forward));
        writeClips(session, intake.clips, before);
        import.outsideRevision = session.outsideRevision();
        return {};
    }));
    import.entries.clear();
    std::ranges::transform(commits, std::back_inserter(import.entries),
                           [](const Commit& made) { return made.entry.id; });
    // Now, while the labels are in memory.
    QList<Clip> reached = m_catalog.clips;
    reached.removeIf([&](const Clip& clip) { return !m_layers.contains(clip.labels); });
    refreshSampleLists(*this, reached);
    return {};
}

Result<> Project::takeBack(UndoSteps::Import& import)
{
    ASSIGN_OR_RETURN(const User author, user());
    const Intake& intake = import.intake;
    if (const auto layer = m_steps.laterChangeTo(import)) {
        const QList<Clip> clips = m_catalog.clips + m_removedClips;
        const auto clip = std::ranges::find_if(clips, [&](const Clip& each) {
            return each.labels == layer || findById(each.predictions, *layer) != nullptr;
        });
        return fail(
            Tr::tr("That step also reached the clip \"%1\", which has been changed since. Undo those changes first."),
            clip->name);
    }
    std::vector<LayerChange> inverses;
    inverses.reserve(intake.changes.size());
    for (const LayerChange& made : intake.changes) {
        inverses.push_back({made.layer, filled(Tr::tr("Undo: %1"), made.title), made.after, made.before});
    }
    std::vector<Commit> commits = commitsOf(inverses);
    for (std::size_t place = 0; place < commits.size(); ++place) {
        commits[place].entry.undoes = import.entries[place];
    }
    const bool isLatest = m_steps.isLatest(import);
    RETURN_IF_FAILED(commit(commits, {}, [&](Store::Session& session) -> Result<> {
        // Later work may rest on a new clip or class.
        const bool isWhole = isLatest && !session.team().isShared() &&
                             session.outsideRevision() == import.outsideRevision && session.schema() == intake.schema &&
                             !hasBeenReviewed(session, intake);
        restoreClips(session, intake, isWhole);
        RETURN_IF_FAILED(storeListings(session, intake, Direction::Backward));
        if (isWhole) {
            session.put(intake.schemaBefore);
        }
        if (intake.changes.empty() || intake.clips.size() > std::ssize(intake.clipsBefore)) {
            session.note(author.id, filled(Tr::tr("Undo: %1"), intake.title));
        }
        return {};
    }));
    // A layer that is made again counts its revisions from the start.
    std::ranges::for_each(intake.changes, [this](const LayerChange& made) { m_layers.erase(made.layer); });
    return {};
}

} // namespace kinemark
