#pragma once

#include "project/cross_check.h"
#include "ui/review/remark_pad.h"
#include "ui/review/review_queue.h"
#include "ui/review/sample_view.h"
#include <QElapsedTimer>

namespace kinemark {

class CheckBoard;

/// The checker's side of the cross-check: opens samples, and scores them.
class ReviewDesk : public QObject {
    Q_OBJECT

public:
    ReviewDesk(Workspace& workspace, Commands& commands, const ReviewBoard& board, const CheckBoard& checks);

    ReviewQueue& queue() { return m_queue; }
    RemarkPad& pad() { return m_pad; }
    /// Null if no sample is open.
    const SampleView* current() const { return m_current ? &*m_current : nullptr; }
    /// Those of the open clip that will probably be opened next.
    std::vector<SampleView> upcoming();

    /// In Review: goes to its clip, zooms to its person, and loops.
    void open(ClipId clip, SampleId id);
    void score(Score score);
    void decide(Decision decision);

signals:
    /// A sample has been opened or put down.
    void opened();
    /// That, or what is known of the open one has changed.
    void currentChanged();
    /// Words that are still being typed must go to the pad now.
    void judging();

private:
    using Step = std::function<Result<Standing>(Project&, const ReviewItem&)>;

    SampleView viewFor(const ReviewItem& item, Extent extent);
    void putDown();
    void followBoard();
    void present();
    void openNeighbour(Direction direction);
    void typeDigit(int digit);
    bool record(const ReviewItem& item, const Step& step);
    /// Records a verdict on the open sample, and goes on to the next.
    void judge(const Step& step);

    Workspace& m_workspace;
    Commands& m_commands;
    const ReviewBoard& m_board;
    ReviewQueue m_queue;
    RemarkPad m_pad;
    Suspects m_suspects{{}, {}};
    std::optional<SampleView> m_current;
    std::optional<std::pair<ReviewItem, QList<Remark>>> m_justScoredOne;
    QElapsedTimer m_sinceScore;
};

} // namespace kinemark
