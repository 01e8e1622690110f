#pragma once

#include <QWidget>

namespace kinemark {

class CheckBoard;
class Commands;
class ReviewDesk;
class Workspace;

/// The annotator's side of the cross-check: what came back, and the button that sends work off.
class SubmitBox : public QWidget {
    Q_OBJECT

public:
    SubmitBox(Workspace& workspace, Commands& commands, ReviewDesk& desk, const CheckBoard& checks);
};

} // namespace kinemark
