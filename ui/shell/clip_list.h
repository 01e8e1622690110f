#pragma once

#include "ui/shell/thumbnails.h"
#include "ui/style/row_list.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace kinemark {

class Commands;
class ReviewBoard;
class Workspace;

/// The project's clips, found by name or tag. With only one it hides, and leaves the room to the picture.
class ClipList : public QWidget {
    Q_OBJECT

public:
    ClipList(Workspace& workspace, Commands& commands, const ReviewBoard& board);

private:
    void refresh();
    void markOpenClip();
    void filter();
    /// Whether this user is to label or check it.
    bool isMine(const Clip& clip) const;
    ListRow rowOf(const Clip& clip);
    void openNeighbour(Direction direction);
    QList<ClipId> found() const;

    Workspace& m_workspace;
    const ReviewBoard& m_board;
    QAction* m_isWanted;
    QLineEdit* m_search;
    QLabel* m_heading;
    RowList* m_list;
    Thumbnails m_thumbnails;
    QList<Clip> m_clips;
    QList<qsizetype> m_listed; ///< Places in `m_clips`.
};

} // namespace kinemark
