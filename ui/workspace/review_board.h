#pragma once

#include "review/workflow.h"

#include <QColor>
#include <QFutureWatcher>

namespace kinemark {

class Workspace;

/// A clip's samples and where each stands, with what the panels would otherwise go through all of them for.
struct Survey {
    std::vector<ReviewItem> items;
    std::map<std::optional<TrackId>, std::vector<const ReviewItem*>> beyondDraft; ///< By person.
    std::vector<const ReviewItem*> returned;
    std::map<ReviewState, int> tally;
};

/// The open clip's survey. After an edit it is worked out off the window's thread, so for a moment it may show the
/// state before.
class ReviewBoard : public QObject {
    Q_OBJECT

public:
    explicit ReviewBoard(Workspace& workspace);
    ~ReviewBoard() override;

    const Survey& survey() const { return *m_survey; }
    const std::vector<ReviewItem>& items() const { return m_survey->items; }
    const ReviewItem* find(std::optional<SampleId> id) const;
    bool isCurrent() const { return !m_isComputing; }

signals:
    void changed();

private:
    void recompute();
    void takeSurvey();
    void readEvents();

    Workspace& m_workspace;
    SampleCache m_cache; ///< The worker's, while one runs.
    QFutureWatcher<std::shared_ptr<const Survey>> m_watcher;
    bool m_isComputing = false;
    bool m_isOutdated = false;
    QList<ReviewEvent> m_events;
    std::shared_ptr<const Survey> m_survey = std::make_shared<Survey>();
};

QColor colourOf(ReviewState state);

} // namespace kinemark
