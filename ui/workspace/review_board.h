#pragma once

#include "project/review_reading.h"
#include <QColor>
#include <QFutureWatcher>
#include <QTimer>

namespace kinemark {

class Workspace;

/// A clip's review, with what the panels would otherwise go through all its samples for.
struct Survey : ClipReview {
    std::map<std::optional<TrackId>, std::vector<const ReviewItem*>> beyondDraft; ///< By person.
    std::map<ReviewState, int> tally;
};

/// The open clip's survey, and the reviews of the others. After an edit the survey is worked out off the window's
/// thread, so for a moment it may show the state before.
class ReviewBoard : public QObject {
    Q_OBJECT

public:
    explicit ReviewBoard(Workspace& workspace);
    ~ReviewBoard() override;

    const Survey& survey() const { return *m_survey; }
    const std::vector<ReviewItem>& items() const { return m_survey->items; }
    bool isCurrent() const { return !m_isComputing; }
    /// Of all clips in which something has been submitted.
    const ProjectReview& project() const { return m_project; }
    /// Of every clip, as the project file has them now.
    Result<ProjectReview> readAll();

signals:
    void changed();

private:
    struct Outcome {
        std::vector<Sample> samples;
        std::shared_ptr<const Survey> survey;
    };

    void recompute();
    void startSurvey();
    void takeSurvey();
    void readEvents();
    Result<> readClips(ProjectReview::Clips which);
    void publish(std::shared_ptr<const Survey> survey);

    Workspace& m_workspace;
    SampleCache m_cache;                                ///< The worker's, while one runs.
    QFutureWatcher<std::shared_ptr<Outcome>> m_watcher; ///< A pointer, since a watcher gives only copies.
    QTimer m_rest;
    bool m_isComputing = false; ///< Or resting before that.
    bool m_isOutdated = false;
    QList<ReviewEvent> m_events;
    std::vector<Sample> m_samples;
    std::shared_ptr<const Survey> m_survey = std::make_shared<Survey>();
    QString m_storedPath;
    ProjectReview m_stored;
    ProjectReview m_project; ///< `m_stored`, with `m_survey` for the open clip.
};

QColor colourOf(ReviewState state);

} // namespace kinemark
