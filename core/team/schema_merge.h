#pragma once

#include "model/annotations.h"
#include "model/schema.h"
#include "model/schema_move.h"
#include <map>

namespace kinemark {

/// Has all entries of both, matched by id or else by name. Where they differ, names and order are those of `theirs` if
/// it `leads`. Labels that were made under `mine` hold under it as they are.
Schema joinedSchemas(const Schema& mine, const Schema& theirs, bool leads);

/// Puts labels that were made under another schema into the terms of `target`, which gains what it lacks for them.
class Translation {
public:
    /// `sources` are the schemas that the labels may come from, the likeliest first.
    Translation(Schema& target, std::vector<Schema> sources) : m_target(target), m_sources(std::move(sources)) {}

    void translate(Annotations& labels);
    ClassId classFor(ClassId id);

private:
    const LabelMove& moveOf(LabelId id);
    AttributeValues translated(AttributeValues values);
    /// Null if none has it.
    template <class Item, class SomeId> const Schema* sourceOf(QList<Item> Schema::* list, SomeId id) const;

    Schema& m_target;
    std::vector<Schema> m_sources;
    std::map<LabelId, LabelMove> m_labels;
    std::map<ClassId, ClassId> m_classes;
};

} // namespace kinemark
