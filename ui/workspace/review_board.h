#pragma once

#include "review/workflow.h"

#include <QColor>
#include <QFutureWatcher>

namespace kinemark {

class Workspace;

/// The open clip's samples and where each stands. After an edit the digests are worked out off the window's thread,
/// so for a moment it may show the state before.
class ReviewBoard : public QObject {
    Q_OBJECT

public:
    explicit ReviewBoard(Workspace& workspace);
    ~ReviewBoard() override;

    const std::vector<ReviewItem>& items() const { return m_items; }
    const ReviewItem* find(std::optional<SampleId> id) const;
    bool isCurrent() const { return !m_isComputing; }

signals:
    void changed();

private:
    void recompute();
    void takeSamples();
    void readEvents();
    void derive();

    Workspace& m_workspace;
    QFutureWatcher<std::vector<Sample>> m_watcher;
    bool m_isComputing = false;
    bool m_isOutdated = false;
    std::vector<Sample> m_samples;
    std::vector<ReviewEvent> m_events;
    std::vector<ReviewItem> m_items;
};

QColor colourOf(ReviewState state);

} // namespace kinemark
