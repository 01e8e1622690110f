#pragma once

#include "model/annotations.h"
#include "model/schema.h"

namespace kinemark {

enum class RowScope { Everyone, OnThisFrame, Selected, WithGaps, WithInvisible, WithoutAction, WithoutPose };
enum class RowOrder { Number, FirstFrame, LastFrame, Length };

/// Which people the timeline lists, and in what order.
struct RowFilter {
    RowScope scope = RowScope::Everyone;
    RowOrder order = RowOrder::Number;
    QString text; ///< Numbers and ranges such as "3 10-12", and words of a class or a label.

    bool isNarrowing() const { return scope != RowScope::Everyone || !text.trimmed().isEmpty(); }
    bool operator==(const RowFilter&) const = default;
};

/// A `RowFilter` made ready for one frame and one schema.
class RowSieve {
public:
    RowSieve(const RowFilter& filter, const Schema& schema, Frame frame);

    bool passes(const Track& track, const QList<Action>& tubes) const;
    bool passes(const Action& interval) const { return m_words.isEmpty() || m_classes.contains(interval.actionClass); }
    void sort(std::vector<const Track*>& tracks) const;

private:
    bool isInScope(const Track& track, const QList<Action>& tubes) const;

    RowFilter m_filter;
    const Schema& m_schema;
    Frame m_frame;
    QList<std::pair<PersonNumber, PersonNumber>> m_numbers;
    QString m_words;
    QList<ClassId> m_classes; ///< Those that have the words.
};

} // namespace kinemark
