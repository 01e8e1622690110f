#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace kinemark {

class Commands;
class Viewer;
class Workspace;

/// Between the picture and the timeline: play buttons, the frame and its time, speed, zoom and exposure.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Workspace& workspace, Commands& commands, Viewer& viewer);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeSpeedButton(Commands& commands);
    QToolButton* makeExposureButton(Commands& commands);
    void showPosition();
    void goToTypedFrame();

    Workspace& m_workspace;
    Viewer& m_viewer;
    QLineEdit* m_frame;
    QLabel* m_range;
    QLabel* m_time;
    QLabel* m_zoom;
};

/// "01:13.733", with hours in front where there are any.
QString clockText(double seconds);

} // namespace kinemark
