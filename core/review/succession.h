#pragma once

#include "review/samples.h"

namespace kinemark {

/// A sample that has changed or gone since its last row, so that another may have taken its place.
struct Vacancy {
    const Sample* then = nullptr;
    const Sample* now = nullptr; ///< Null if it is gone.
};

/// Tells whose place a sample has taken: by a split, merge or swap, or by being drawn where another was deleted.
class Succession {
public:
    Succession(std::span<const Vacancy> vacancies, const Policy& policy);

    /// `then` is the sample at its own last row. Null if it has none.
    QList<SampleId> predecessorsOf(const Sample& sample, const Sample* then) const;

private:
    const Policy& m_policy;
    std::map<SampleId, Vacancy> m_byId;
    std::multimap<Frame, Vacancy> m_byCell; ///< In each cell that it reaches into.
};

} // namespace kinemark
