#pragma once

#include "edit/schema_edits.h"
#include "model/progress.h"
#include "project/undo_steps.h"

#include <map>

namespace kinemark {

/// The one way in for the window and the command line. Every write is committed before memory changes, so a
/// failed write changes nothing and there is nothing to save. For one thread at a time.
class Project {
public:
    static Result<std::unique_ptr<Project>> open(const QString& path);
    /// A project with no file yet. Whoever makes it is its first lead, in group A.
    static Result<std::unique_ptr<Project>> draft(const QString& preset, const QString& userName,
                                                  const QString& notice = {});

    /// A draft with an empty schema, for reading label files by themselves.
    static std::unique_ptr<Project> scratch() { return std::unique_ptr<Project>(new Project({}, nullptr)); }
    /// The same, as if it had these clips and labels.
    static std::unique_ptr<Project> scratch(const Schema& schema,
                                            const std::vector<std::pair<Clip, Annotations>>& clips);
    /// Gives a draft its file. It never replaces one.
    Result<> saveAs(const QString& path);
    bool isDraft() const { return m_store == nullptr; }
    QString path() const { return isDraft() ? QString() : m_store->path(); }
    /// Without the removed clips.
    const Catalog& catalog() const { return m_catalog; }
    const QList<Clip>& removedClips() const { return m_removedClips; }
    /// Whether another program has written to the file since the last call.
    bool takeOutsideChange() { return !isDraft() && m_store->takeOutsideChange(); }
    /// Takes in what other programs have written.
    Result<> refresh();

    /// Names are attribution, not authentication. Undo never reaches another user's edits.
    void switchUser(const QString& name);
    /// The same; but the login name gives way to the user whom a linked copy or a work package is for.
    void enterAs(const QString& name);
    const QString& userName() const { return m_userName; }
    /// Fails, saying what to do, if the name is not one of the project's users.
    Result<User> user() const;
    /// For leads. An existing user is updated, but keeps their group once they have worked.
    Result<> addUser(const QString& name, const QString& group, bool isLead);

    /// For leads. `before` has the users and the policy that `users` and `policy` were made from.
    Result<> changeTeam(const Catalog& before, QList<User> users, Policy policy);

    /// Adds clips, or updates their path and length.
    Result<> putClips(const QList<Clip>& clips);

    /// For leads. All labels follow in the same transaction; `before` is the schema that `after` was made from.
    /// Undo cannot reach back past a change that affects labels.
    Result<> changeSchema(const Schema& before, const Schema& after, const Progress& progress = {});
    /// Gives each clip the tags `added`, and takes those in `removed` off it.
    Result<> changeTags(const QList<ClipId>& clips, const QStringList& added, const QStringList& removed);

    /// From all clips, and for good: it ends the undo steps so far.
    Result<> removePredictions(const QString& name);

    /// Loaded on first use, and kept until `unloadAllBut`.
    Result<Annotations> annotations(LayerId layer);
    /// The labels of its other views stay too.
    void unloadAllBut(const Clip& clip);

    enum class Step { Own, WithLast };
    /// `more` writes further rows in the same transaction, which Undo leaves.
    Result<> submit(LayerId layer, const Change& change, Step step = Step::Own, const Store::Work& more = {});
    /// Makes the merge that has just been written the next undo step. It cannot be redone.
    void noteMerge(const QString& title);
    void forgetMerge() { m_steps.forgetMerges(); }
    Result<> take(Intake intake);
    /// For a change that goes with that of `clips`, and ends the undo steps so far.
    Result<> submitForGood(const std::vector<LayerChange>& changes, const QList<Clip>& clips);
    /// What `undo` would take back, or `redo` would make again, for somebody who is working on `layer`.
    std::optional<NextStep> nextUndo(LayerId layer) { return m_steps.nextUndo(layer).described(); }
    std::optional<NextStep> nextRedo(LayerId layer) { return m_steps.nextRedo(layer).described(); }
    /// Of an import, the new clips, layers and schema entries go too, unless anything has been done since.
    Result<> undo(LayerId layer);
    Result<> redo(LayerId layer);

    /// For the parts of this module that keep further rows. Reading a draft does nothing.
    Result<> read(const Store::Work& work);
    /// Gives what `look` finds; for a draft, an empty value.
    template <class Value> Result<Value> read(const std::function<Value(Store::Session&)>& look)
    {
        Value value{};
        return read([&](Store::Session& session) -> Result<> {
                   value = look(session);
                   return {};
               })
            .transform([&] { return std::move(value); });
    }

    Result<> write(const Store::Work& work);
    /// The layer as it is in `session`, whatever other programs have done to it.
    Annotations current(Store::Session& session, LayerId layer);
    /// The same, but one that was not loaded is not kept.
    Annotations peek(Store::Session& session, LayerId layer);
    /// Only for `CheckerCorrection`, which checks that the user may.
    void takeEditsAsCorrections(std::optional<LayerId> layer) { m_corrected = layer; }

private:
    struct Commit {
        LayerId layer;
        const Change* change = nullptr;
        HistoryEntry entry;
        const LayerChange* states = nullptr; ///< In place of `change`.
    };

    Project(Catalog catalog, std::unique_ptr<Store> store);
    /// `first` and `last` write catalog rows in the same transaction.
    Result<> commit(std::span<Commit> commits, const Store::Work& first = {}, const Store::Work& last = {});
    Result<StoredLayer> writeCommit(Store::Session& session, Commit& pending, const Annotations& before,
                                    const User& author);
    static std::vector<Commit> commitsOf(const std::vector<LayerChange>& changes);
    /// A view is written only if it differs from the one in `before`, so that another program's change to it stays.
    static void writeClips(Store::Session& session, const QList<Clip>& clips, const QList<Clip>& before);
    Result<> store(UndoSteps::Import& import);
    Result<> takeBack(UndoSteps::Import& import);
    /// Writes, and then has the catalog as the file has it.
    Result<> writeCatalogRows(const Store::Work& work);
    void adopt(Catalog catalog);

    Catalog m_catalog;
    QList<Clip> m_removedClips;
    std::unique_ptr<Store> m_store;
    QString m_userName;
    std::map<LayerId, StoredLayer> m_layers;
    UndoSteps m_steps;
    std::optional<LayerId> m_corrected;
};

} // namespace kinemark
