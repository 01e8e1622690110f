#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace kinemark {

// A "role" picks the widget's rules in the theme. A click gives a button no focus, so that keys work whatever was
// clicked last.

void setRole(QWidget* widget, const char* role);

/// Always plain text: much of what labels show is typed by users.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QLabel* makeWrappedLabel(const QString& text = {}, const char* role = "muted");
/// Shows what fits, and never widens its layout.
QLabel* makeClippedLabel(const char* role = "", Qt::TextElideMode cut = Qt::ElideRight);
QLabel* makeHeading(const QString& text);
QWidget* makeRule(Qt::Orientation orientation = Qt::Horizontal);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly, const char* role = "");
QToolButton* makeIconButton(const QString& iconName, const QString& title);
QPushButton* makeButton(const QString& text, const char* role = "");
/// A button that triggers `action` and is enabled when it is.
QPushButton* makeButton(QAction* action, const char* role = "");

template <class Layout> Layout* makeLayout(QWidget* owner, QMargins margins = {}, int spacing = 0)
{
    auto* layout = new Layout(owner);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

/// Space or Enter: what stands for a click.
bool isChoosingKey(const QKeyEvent& key);

/// For menus and buttons, where "&" would mark a shortcut and a tab a column.
QString asMenuText(QString text);

void showProblem(QWidget* parent, const QString& title, const QString& message);

/// With a magnifying glass and a button that clears it.
void dressAsSearch(QLineEdit& field, const QString& placeholder);
/// Without a frame or a background of its own.
QWidget* scrolling(QWidget* content);

} // namespace kinemark
