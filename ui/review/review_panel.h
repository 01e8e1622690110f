#pragma once

#include <QWidget>

namespace kinemark {

class Commands;
class ReviewBoard;
class ReviewDesk;
class Workspace;

/// Beside the picture while checking: the queue, above the card of the open sample.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(Workspace& workspace, Commands& commands, ReviewDesk& desk, const ReviewBoard& board);
};

} // namespace kinemark
