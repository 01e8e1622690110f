#pragma once

#include "model/catalog.h"
#include <QTimer>
#include <QWidget>

namespace kinemark {

class ViewSet;
class Workspace;

/// One view's colour, or one of its streams.
struct PaneKey {
    ClipId clip;
    std::optional<StreamKind> stream;

    auto operator<=>(const PaneKey&) const = default;
};

/// "0002-L" or "0002-L depth".
QString titleOf(const Clip& clip, std::optional<StreamKind> stream);

/// A cell of the grid: a heading that says which frame of what this is, and below it the content.
class Pane : public QWidget {
    Q_OBJECT

public:
    Pane(Workspace& workspace, const ViewSet& views, PaneKey key);

    const PaneKey& key() const { return m_key; }
    QRect content() const { return rect().adjusted(0, headingHeight, 0, 0); }
    /// The frame of the pane's own video or stream that belongs to the playhead. It may lie outside that.
    Frame wantedFrame() const;
    /// Empty while there is no picture of the right moment.
    virtual std::optional<Frame> shownFrame() const = 0;
    /// Takes up the playhead.
    virtual void follow() = 0;
    /// Whether playing may go on.
    virtual bool isReady() const { return true; }
    /// The frame, and what is being done on it.
    QString status() const;

signals:
    void clicked();
    void doubleClicked();

protected:
    Workspace& workspace() const { return m_workspace; }
    const ViewSet& views() const { return m_views; }
    /// As it was last seen, since a pane is painted until it is deleted.
    const Clip& clip() const { return m_clip; }
    /// The clip's frame for the playhead.
    Frame clipFrame() const;
    /// Why there is nothing to show for `wantedFrame`, given the frames that there are. Empty if there is.
    QString absenceIn(FrameRange frames) const;

    virtual void paintContent(QPainter& painter) = 0;
    void paintMessage(QPainter& painter, const QString& text, bool isProblem = false) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    static constexpr int headingHeight = 22;

    Workspace& m_workspace;
    const ViewSet& m_views;
    PaneKey m_key;
    Clip m_clip;
    std::optional<QPoint> m_pressedAt;
    QTimer m_click; ///< A click counts only once it is not the first of two.
};

} // namespace kinemark
