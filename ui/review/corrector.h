#pragma once

#include "ui/review/review_desk.h"

namespace kinemark {

/// Takes a checker from the open sample to the editor, and back. A lead mends an escalated sample the same way.
class Corrector : public QObject {
    Q_OBJECT

public:
    Corrector(Workspace& workspace, Commands& commands, ReviewDesk& desk, const ReviewBoard& board);

    /// Null while nothing is being corrected.
    const ReviewItem* item() const { return m_item ? &*m_item : nullptr; }
    /// Ends the correction, and opens the sample again.
    void goBack();

signals:
    void changed();

private:
    void begin();
    void end();

    Workspace& m_workspace;
    ReviewDesk& m_desk;
    const ReviewBoard& m_board;
    std::optional<ReviewItem> m_item;
    std::optional<CheckerCorrection> m_correction; ///< Empty for a lead, whose edits are plain ones.
};

} // namespace kinemark
