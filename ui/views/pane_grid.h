#pragma once

#include "ui/views/pane.h"
#include "ui/views/stream_style.h"

class QStackedWidget;

namespace kinemark {

class Commands;
class Viewer;

/// The views and streams of the open recording side by side. The viewer lies on the open view's colour, and for a
/// plain clip it has the whole room.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    /// `stage` has the viewer as its first page. Any other page gets the whole room.
    PaneGrid(Workspace& workspace, Commands& commands, const ViewSet& views, Viewer& viewer, QStackedWidget* stage);
    ~PaneGrid() override;

    StreamStyle& streamStyle() { return m_style; }
    /// All that the recording has: the colour of each view, then their depth, and so on.
    std::vector<PaneKey> possiblePanes() const;
    bool isChosen(const PaneKey& key) const;
    void choose(const PaneKey& key, bool isChosen);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    Pane* makePane(const PaneKey& key);
    /// Empty for a skeleton pane.
    QString pathOf(const PaneKey& key) const;
    /// The open view's colour, or what stands for it.
    std::optional<PaneKey> mainPane() const;
    std::vector<PaneKey> shownPanes() const;
    void layOut();
    void follow();
    void shareMemory();
    void openViewOf(const PaneKey& key);
    void toggleEnlarged(const PaneKey& key);
    void showMenu(const PaneKey& key);

    Workspace& m_workspace;
    Commands& m_commands;
    const ViewSet& m_views;
    QStackedWidget* m_stage;
    StreamStyle m_style;
    std::map<PaneKey, Pane*> m_panes;
    std::vector<PaneKey> m_chosen;
    std::optional<PaneKey> m_enlarged;
};

} // namespace kinemark
