#include "project/setup.h"
#include "model/lists.h"

namespace kinemark {
namespace {

/// Calls `visit(clip, layer, change, loses)` for each layer if the change of schema affects labels, loading one at a
/// time.
template <class Visitor>
Result<> forEachAffectedLayer(Store::Session& session, const Schema& before, const Schema& after,
                              const Progress& progress, Removals& removals, Visitor visit)
{
    const QList<Clip> clips = affectsLabels(before, after) ? session.catalog().clips : QList<Clip>();
    for (qsizetype place = 0; place < clips.size(); ++place) {
        if (progress.isCancelled()) {
            return fail(Tr::tr("Cancelled. Nothing was changed."));
        }
        for (const Layer& layer : clips[place].layers()) {
            const Annotations old = session.layer(layer.id).annotations;
            const Removals known = removals;
            const Change change =
                difference(old, conformed(old, before, after, removals), Tr::tr("Follow a change of the schema"));
            visit(clips[place], layer.id, change, removals != known);
        }
        progress.report(place + 1, clips.size());
    }
    return {};
}

QStringList withTags(QStringList tags, const QStringList& added, const QStringList& removed)
{
    tags.removeIf([&](const QString& tag) { return removed.contains(tag, Qt::CaseInsensitive); });
    for (const QString& tag : added) {
        if (!tags.contains(tag, Qt::CaseInsensitive)) {
            tags.append(tag);
        }
    }
    return tags;
}

} // namespace

Result<> Project::changeSchema(const Schema& before, const Schema& after, const Progress& progress)
{
    RETURN_IF_FAILED(checkSchema(after));
    ASSIGN_OR_RETURN(const User lead, user());
    if (!lead.isLead) {
        return fail(Tr::tr("Only a lead can change the schema, and %1 is not one."), lead.name);
    }
    return writeCatalogRows([&](Store::Session& session) -> Result<> {
        if (session.schema() != before) {
            return fail(Tr::tr(
                "Another program has changed the schema meanwhile. Nothing was changed. Open the schema again."));
        }
        if (m_catalog.owner && affectsLabels(before, after)) {
            return fail(Tr::tr("Other members may be labelling under this schema right now, so entries can be added "
                               "and renamed, but not deleted, and joints not reordered."));
        }
        Removals removals;
        RETURN_IF_FAILED(forEachAffectedLayer(
            session, before, after, progress, removals, [&](const Clip&, LayerId layer, const Change& change, bool) {
                if (!change.isEmpty()) {
                    session.apply(layer, change, {EventId::random(), lead.id, change.title});
                }
            }));
        if (affectsLabels(before, after)) {
            session.removeVersions();
        }
        session.put(after);
        session.note(lead.id, filled(Tr::tr("Schema: %1"), describeChanges(before, after)));
        return {};
    });
}

Result<> Project::changeTags(const QList<ClipId>& clips, const QStringList& added, const QStringList& removed)
{
    ASSIGN_OR_RETURN(const User author, user());
    return writeCatalogRows([&](Store::Session& session) -> Result<> {
        const Catalog stored = session.catalog();
        QStringList changed;
        for (const ClipId id : clips) {
            const Clip* clip = stored.find(id);
            if (clip != nullptr && withTags(clip->tags, added, removed) != clip->tags) {
                session.putTags(id, withTags(clip->tags, added, removed));
                changed.append(clip->name);
            }
        }
        changed.removeDuplicates();
        QStringList parts = listOf(added, [](const QString& tag) { return u'+' + tag; });
        std::ranges::transform(removed, std::back_inserter(parts), [](const QString& tag) { return u'−' + tag; });
        if (!changed.isEmpty()) {
            session.note(author.id,
                         filled(Tr::tr("Tags of %1: %2"),
                                changed.size() == 1 ? changed.first() : filled(Tr::tr("%1 clips"), changed.size()),
                                parts.join(", ")));
        }
        return {};
    });
}

Result<> Project::removePredictions(const QString& name)
{
    ASSIGN_OR_RETURN(const User author, user());
    return writeCatalogRows([&](Store::Session& session) -> Result<> {
               for (const Clip& clip : session.catalog().clips) {
                   if (const auto layer = name.isEmpty() ? std::nullopt : clip.layerNamed(name)) {
                       session.apply(*layer, difference(peek(session, *layer), {}, {}), {EventId::random(), author.id});
                       session.remove(*layer);
                   }
               }
               session.note(author.id, filled(Tr::tr("Remove the predictions “%1”"), name));
               return {};
           })
        .transform([this] { m_steps = {}; });
}

Result<QStringList> removalsUnder(Project& project, const Schema& schema, const Progress& progress)
{
    RETURN_IF_FAILED(checkSchema(schema));
    Removals removals;
    QStringList clips;
    RETURN_IF_FAILED(project.read([&](Store::Session& session) {
        return forEachAffectedLayer(session, project.catalog().schema, schema, progress, removals,
                                    [&](const Clip& clip, LayerId, const Change&, bool loses) {
                                        if (loses) {
                                            clips.append(clip.name);
                                        }
                                    });
    }));
    QStringList lines;
    for (const auto& [what, count] : removals) {
        lines.append(filled("%1: %2", what, count));
    }
    clips.removeDuplicates();

    if (!clips.isEmpty()) {
        lines.append(
            filled(Tr::tr("in %1: %2"), counted(clips.size(), Tr::tr("%1 clip"), Tr::tr("%1 clips")), listed(clips)));
    }
    return lines;
}

} // namespace kinemark
