#pragma once

#include <QToolButton>
#include <QWidget>

namespace kinemark {

class Commands;
class Workspace;

/// The workspaces, the tools, undo, and the user.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Workspace& workspace, Commands& commands);

    QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    /// Takes the words off as many tools as it must.
    void fitTools();

    QList<QToolButton*> m_tools;
    int m_fittedWidth = 0; ///< The room that the tools had, when they were last fitted.
};

} // namespace kinemark
