#pragma once

#include "ui/workspace/review_board.h"

#include <QElapsedTimer>

#include <map>

namespace kinemark {

class Commands;
class Project;

/// Submitting, and going through samples: to score them in Review, to mend the returned ones in Annotate.
class ReviewDesk : public QObject {
    Q_OBJECT

public:
    ReviewDesk(Workspace& workspace, Commands& commands, const ReviewBoard& board);

    const ReviewBoard& board() const { return m_board; }
    const ReviewItem* current() const { return m_board.find(m_current); }
    /// Whether this user could score it now, and has not done so yet.
    bool awaitsScore(const ReviewItem& item) const;

    /// Selects the sample's subject and zooms to it. In Review it also loops.
    void open(SampleId id);
    /// Goes with the next score or decision.
    void setComment(const QString& comment);
    QString comment() const;
    void score(Score score);
    void decide(Decision decision);

signals:
    void currentChanged();

private:
    using Step = std::function<Result<Standing>(Project&, ClipId, const Sample&)>;

    void submit();
    /// The nearest sample after the current one, round the end, that `wanted` accepts.
    const ReviewItem* neighbour(Direction direction, const std::function<bool(const ReviewItem&)>& wanted) const;
    void openNeighbour(Direction direction);
    void typeDigit(int digit);
    bool record(const Sample& sample, const Step& step);
    /// Records a verdict on the open sample, and goes on to the next.
    void judge(const Step& step);

    Workspace& m_workspace;
    const ReviewBoard& m_board;
    std::optional<SampleId> m_current;
    std::map<SampleId, QString> m_comments; ///< Typed, and not sent with a score yet.
    std::optional<Sample> m_justScoredOne;
    QElapsedTimer m_sinceScore;
};

} // namespace kinemark
