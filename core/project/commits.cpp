#include "project/project.h"

#include "project/merge_undoing.h"
#include "project/seen_versions.h"
#include "review/authorship.h"

#include <deque>

namespace kinemark {
namespace {

void markAsCorrection(HistoryEntry& entry)
{
    entry.title = filled(Tr::tr("Correction: %1"), entry.title);
    for (Authorship& edit : entry.authorship) {
        edit.isCorrection = true;
    }
}

} // namespace

std::vector<Project::Commit> Project::commitsOf(const std::vector<LayerChange>& changes)
{
    std::vector<Commit> commits;
    commits.reserve(changes.size());
    for (const LayerChange& pending : changes) {
        commits.push_back({pending.layer, nullptr, {.id = EventId::random(), .title = pending.title}, &pending});
    }
    return commits;
}

void Project::noteMerge(const QString& title)
{
    m_steps.forgetMerges();
    m_steps.add({.intake = {.title = title}, .isMerge = true});
}

Result<> Project::submit(LayerId layer, const Change& change, Step step, const Store::Work& more)
{
    if (change.isEmpty()) {
        return {};
    }
    Commit making{layer, &change, {.id = EventId::random(), .title = change.title}};
    const bool isSequel = step == Step::WithLast && !m_steps.nextUndo(layer).edits.empty();
    return commit({&making, 1}, more).transform([&] { m_steps.add(layer, {change, making.entry.id, isSequel}); });
}

Result<> Project::submitForGood(const std::vector<LayerChange>& changes, const QList<Clip>& clips)
{
    std::vector<Commit> commits = commitsOf(changes);
    return commit(commits,
                  [&](Store::Session& session) -> Result<> {
                      writeClips(session, clips, m_catalog.clips);
                      return {};
                  })
        .transform([this] { m_steps = {}; });
}

Result<> Project::undo(LayerId layer)
{
    const UndoSteps::Next step = m_steps.nextUndo(layer);
    if (step.import != nullptr && step.import->isMerge) {
        return undoMerge(*this).transform([](const QString&) {});
    }
    if (step.import != nullptr) {
        RETURN_IF_FAILED(takeBack(*step.import));
    } else if (!step.edits.empty()) {
        std::deque<Change> inverses;
        std::vector<Commit> commits;
        for (const UndoSteps::Edit& edit : step.edits) {
            commits.push_back({layer,
                               &inverses.emplace_back(edit.change.inverse()),
                               {.id = EventId::random(),
                                .title = filled(Tr::tr("Undo: %1"), edit.change.title),
                                .undoes = edit.entry}});
        }
        std::ranges::reverse(commits);
        RETURN_IF_FAILED(commit(commits));
    } else {
        return fail(Tr::tr("There is nothing to undo."));
    }
    m_steps.noteUndone(layer, step);
    return {};
}

Result<> Project::redo(LayerId layer)
{
    const UndoSteps::Next step = m_steps.nextRedo(layer);
    if (step.import != nullptr) {
        RETURN_IF_FAILED(store(*step.import));
    } else if (!step.edits.empty()) {
        std::vector<Commit> commits;
        for (const UndoSteps::Edit& edit : step.edits) {
            commits.push_back({layer, &edit.change, {.id = EventId::random(), .title = edit.change.title}});
        }
        RETURN_IF_FAILED(commit(commits));
        for (std::size_t place = 0; place < commits.size(); ++place) {
            step.edits[place].entry = commits[place].entry.id;
        }
    } else {
        return fail(Tr::tr("There is nothing to redo."));
    }
    m_steps.noteRedone(layer, step);
    return {};
}

Result<StoredLayer> Project::writeCommit(Store::Session& session, Commit& pending, const Annotations& before,
                                         const User& author)
{
    const Change change = pending.states != nullptr ? pending.states->rows() : *pending.change;
    if (!fits(change, before)) {
        return fail(Tr::tr("Another program has just changed the same labels, so this edit was not made. "
                           "Look at its result, and edit again if needed."));
    }
    pending.entry.user = author.id;
    const bool isKnown = pending.states != nullptr && pending.states->before == before;
    const Annotations after = isKnown ? pending.states->after : applied(before, change);
    std::vector<Authorship> reach = authorshipOf(change, before, author.group);
    keepSeenVersions(session, m_catalog, pending.layer, reach, before, after);
    if (!pending.entry.undoes) {
        pending.entry.authorship = std::move(reach);
    }
    if (m_corrected == pending.layer) {
        markAsCorrection(pending.entry);
    }
    return StoredLayer{after, session.apply(pending.layer, change, pending.entry)};
}

Result<> Project::commit(std::span<Commit> commits, const Store::Work& first, const Store::Work& last)
{
    User author;
    if (!commits.empty()) {
        ASSIGN_OR_RETURN(author, user());
    }
    std::map<LayerId, StoredLayer> results;
    const auto work = [&](Store::Session& session) -> Result<> {
        if (!commits.empty() && affectsLabels(m_catalog.schema, session.schema())) {
            return fail(Tr::tr("Another program has just changed the schema, so this edit was not made. Edit again."));
        }
        RETURN_IF_FAILED(first ? first(session) : Result<>());
        for (Commit& pending : commits) {
            const Annotations before =
                results.contains(pending.layer) ? results[pending.layer].annotations : current(session, pending.layer);
            ASSIGN_OR_RETURN(results[pending.layer], writeCommit(session, pending, before, author));
        }
        return last ? last(session) : Result<>();
    };
    // The steps are the caller's to keep or end, whatever becomes of the schema.
    UndoSteps steps = std::move(m_steps);
    const Result<> outcome = first || last ? writeCatalogRows(work) : write(work);
    m_steps = std::move(steps);
    RETURN_IF_FAILED(outcome);
    for (auto& [layer, result] : results) {
        m_layers[layer] = std::move(result);
    }
    return {};
}

} // namespace kinemark
