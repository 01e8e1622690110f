#pragma once

#include <QWidget>

namespace kinemark {

class Workspace;

/// The project's clips. With only one it hides, and leaves the room to the picture.
class ClipList : public QWidget {
    Q_OBJECT

public:
    explicit ClipList(Workspace& workspace);
};

} // namespace kinemark
