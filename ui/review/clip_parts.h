#pragma once

#include "project/review_reading.h"

namespace kinemark {

/// What a panel takes from each clip's review. It is worked out again only where the review has changed, so that a
/// score costs the same in a project of any size.
template <class Part> class ClipParts {
public:
    /// In the catalog's order. Until the next call they are valid, and so is what they point to in `reviews`.
    template <class Maker> std::vector<const Part*> update(ProjectReview reviews, const Catalog& catalog, Maker make)
    {
        std::map<const ClipReview*, Part> old = std::exchange(m_parts, {});
        std::vector<const Part*> parts;
        for (const auto& [clip, review] : reviews.inOrderOf(catalog)) {
            const auto known = old.find(review);
            Part& part = m_parts[review] = known != old.end() ? std::move(known->second) : make(*clip, *review);
            parts.push_back(&part);
        }
        m_reviews = std::move(reviews);
        return parts;
    }

    /// When something else that they depend on has changed.
    void forget() { m_parts.clear(); }

private:
    ProjectReview m_reviews; ///< Keeps the keys of `m_parts` from being used again.
    std::map<const ClipReview*, Part> m_parts;
};

} // namespace kinemark
