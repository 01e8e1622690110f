#pragma once

#include <QWidget>

namespace kinemark {

class Commands;
class Corrector;
class Inbox;
class Workspace;

/// Above the picture in Annotate: what the checker said, with a field for the reply; or that a correction is under way.
class RemarkBar : public QWidget {
    Q_OBJECT

public:
    RemarkBar(Workspace& workspace, Commands& commands, Inbox& inbox, Corrector& corrector);
};

} // namespace kinemark
