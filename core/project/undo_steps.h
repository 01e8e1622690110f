#pragma once

#include "model/catalog.h"
#include "model/change.h"
#include "store/store.h"
#include <functional>
#include <span>

#include <map>
#include <set>

namespace kinemark {

/// A change by its two states, which share their keys with all other copies. Its rows would take a third more memory.
/// Both may leave out what stays as it is.
struct LayerChange {
    LayerId layer;
    QString title;
    Annotations before;
    Annotations after;

    Change rows() const { return difference(before, after, title); }
};

/// What an import, or work on a recording, does to a project: one transaction and one undo step, however many clips it
/// reaches.
struct Intake {
    QString title;
    std::vector<LayerChange> changes;
    QList<Clip> clips;                  ///< New and changed ones.
    std::map<ClipId, Clip> clipsBefore; ///< The changed ones as they were.
    Schema schema;                      ///< `schemaBefore` with additions.
    Schema schemaBefore;

    bool isEmpty() const { return changes.empty() && clips.isEmpty() && schema == schemaBefore; }
};

/// What Undo or Redo would do.
struct NextStep {
    /// The count of an import or a merge, which can reach any clip.
    static constexpr qsizetype sweeping = std::numeric_limits<qsizetype>::max();

    QString title;
    qsizetype shapeCount = 0;
};

/// Which step is next. Each layer has its own edits; imports belong to the whole project, and take their turn by time.
class UndoSteps {
public:
    struct Edit {
        Change change;
        EventId entry;
        bool isSequel = false; ///< It is undone and redone with the one before.
        std::int64_t time = 0;
    };
    struct Import {
        Intake intake;
        std::vector<EventId> entries; ///< One for each change.
        Revision outsideRevision;
        std::int64_t time = 0;
        std::set<LayerId> reach; ///< The layers that it changed, and the labels of their clips.
        bool isMerge = false;    ///< Then only its title is here, and the project file has the rest.
    };
    /// At most one is set.
    struct Next {
        std::span<Edit> edits; ///< One, and its sequels.
        Import* import = nullptr;

        std::optional<NextStep> described() const;
    };

    void add(LayerId layer, Edit edit);
    void add(Import import);
    void forgetMerges() { std::erase_if(m_imports.done, std::mem_fn(&Import::isMerge)); }
    /// An import is next where it reached; and everywhere while nothing has been done since.
    Next nextUndo(LayerId layer);
    Next nextRedo(LayerId layer);
    void noteUndone(LayerId layer, Next step);
    void noteRedone(LayerId layer, Next step);
    /// A layer within its reach that has been changed since.
    std::optional<LayerId> laterChangeTo(const Import& import) const;
    bool isLatest(const Import& import) const;

private:
    template <class Step> struct Stacks {
        std::vector<Step> done;
        std::vector<Step> undone;
    };

    std::map<LayerId, Stacks<Edit>> m_edits;
    Stacks<Import> m_imports;
    std::int64_t m_clock = 0;
};

} // namespace kinemark
