#pragma once

#include "tests/support/harness.h"
#include "ui/shell/main_window.h"
#include "ui/timeline/timeline.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/review_board.h"

namespace kinemark::testing {

/// Works the real window as a user does, with key and mouse events. What does not come about throws.
class Driver {
public:
    explicit Driver(const QString& path = {}, const QString& userName = "author");

    MainWindow& window() { return m_window; }
    Workspace& workspace() { return m_window.workspace(); }
    Player& player() { return workspace().player(); }
    Viewer& viewer() { return *m_window.findChild<Viewer*>(); }
    Timeline& timeline() { return *m_window.findChild<Timeline*>(); }
    const Annotations& labels() { return workspace().labels(); }
    /// The samples, once they have caught up with the last edit.
    const std::vector<ReviewItem>& samples();
    /// All the text in view, dialogs included.
    static QString visibleText();

    /// Such as "Ctrl+Z", to the popup, dialog or window in front.
    void press(const QString& keys);
    void type(const QString& text);
    /// By its text, in a button, or in the menu that is open.
    void choose(const QString& text);
    void chooseInUserMenu(const QString& text);
    void goTo(Frame frame);
    /// Through the command search.
    void run(const QString& command);
    void pressEach(const QStringList& keys);
    /// The one in view that has this accessible name.
    template <class Widget> Widget& named(const QString& name) { return dynamic_cast<Widget&>(widgetNamed(name)); }
    /// In the middle, unless `position` is given.
    void clickOn(QWidget& widget, std::optional<QPoint> position = std::nullopt,
                 Qt::MouseButton button = Qt::LeftButton);
    /// The row whose text has `text`. `fromRight` is for its switches.
    void clickRow(const QString& list, const QString& text, std::optional<int> fromRight = std::nullopt);
    void chooseTab(const QString& title);
    /// The first entry of a drop-down list that starts with `text`, by the arrow keys.
    void pick(const QString& list, const QString& text);
    /// Replaces a field's text, and presses Enter.
    void fill(const QString& field, const QString& text);
    void drop(const QStringList& paths);
    /// Key presses, clicks and drags so far. A key with its modifiers is one, and so is a drag.
    int inputCount() const { return m_inputs; }
    /// Positions are in picture pixels.
    void hover(QPointF position);
    void click(QPointF position, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void drag(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void dragAlong(const QList<QPointF>& way, Qt::KeyboardModifiers keys);
    void dragOnTimeline(QPointF from, QPointF to);
    void turnWheel(QPointF position, int notches);
    /// Types `path` into the file dialog that `trigger` opens.
    static void answerFileDialog(const std::function<void()>& trigger, const QString& path);

    static void waitFor(const char* what, const std::function<bool()>& condition);
    /// Also for the work that follows a correction.
    void waitForTracker();
    void waitUntilVerified();
    void waitForExactPicture();

private:
    QWindow* frontWindow();
    QPoint inWindow(QPointF picturePosition);
    void dragInWindow(const QList<QPoint>& way, Qt::MouseButton button, Qt::KeyboardModifiers keys = {});
    static QWidget& widgetNamed(const QString& name);

    MainWindow m_window;
    int m_inputs = 0;
};

bool hasColourNear(QWidget& widget, QPointF position, const QColor& colour);

} // namespace kinemark::testing
