#pragma once

#include <QWidget>

namespace kinemark {

class CheckBoard;
class Commands;
class Inbox;
class ReviewBoard;
class Workspace;

/// Under the editor's panel: what came back, and the button that sends work off.
class SubmitBox : public QWidget {
    Q_OBJECT

public:
    SubmitBox(Workspace& workspace, Commands& commands, Inbox& inbox, const ReviewBoard& board,
              const CheckBoard& checks);
};

} // namespace kinemark
