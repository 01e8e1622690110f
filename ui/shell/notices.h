#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;

namespace kinemark {

/// A message that floats over the picture for a while and takes no input, so that nothing interrupts labelling.
class Toast : public QWidget {
    Q_OBJECT

public:
    Toast(Workspace& workspace, QWidget* over);

private:
    void announce(const QString& message, Tone tone);

    QLabel* m_icon;
    QLabel* m_text;
    QTimer m_timer;
};

/// Above the picture, for what holds for the whole clip: that it is synthetic, or damaged.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_text;
    QStringList m_dismissed;
};

/// What the mouse and keys do right now, what happened last, and that it is saved.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, QWidget* teamStatus);

    void setHint(const QString& hint);

private:
    QLabel* m_hint;
};

} // namespace kinemark
