#include "tests/ui/driver.h"

#include "demo/demo_project.h"
#include "ui/review/review_desk.h"
#include "ui/shell/work_area.h"
#include "ui/style/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace kinemark::testing {
namespace {

Result<QString> demoInCache(const QString& userName, const Progress& progress)
{
    return demo::ensureProject(qEnvironmentVariable("XDG_DATA_HOME") + "/demo", userName, progress);
}

const QString& themed(const QString& userName)
{
    applyTheme();
    return userName;
}

} // namespace

Driver::Driver(const QString& path, const QString& userName) : m_window(themed(userName), demoInCache)
{
    m_window.resize(1366, 768);
    m_window.show();
    frontWindow();
    if (!path.isEmpty()) {
        m_window.projectFiles().open(path);
        QApplication::processEvents();
    }
}

void Driver::waitFor(const char* what, const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 60'000)) {
        throw std::runtime_error(std::string("never came about: ") + what + "\n" + visibleText().toStdString());
    }
}

void Driver::waitUntilVerified()
{
    waitFor("a verified video",
            [this] { return player().video()->previews().isComplete() && workspace().clip()->isCounted; });
}

void Driver::waitForExactPicture()
{
    waitFor("the exact picture", [this] {
        return workspace().frame() == player().playhead() && player().shown()->exactness == Exactness::Exact;
    });
}

const std::vector<ReviewItem>& Driver::samples()
{
    const ReviewBoard& board = m_window.findChild<WorkArea*>()->board();
    waitFor("current samples", [&] { return board.isCurrent(); });
    return board.items();
}

QString Driver::visibleText()
{
    QStringList texts;
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->isVisible()) {
            texts.append(label->text());
        }
    }
    return texts.join(u'\n');
}

QWindow* Driver::frontWindow()
{
    QApplication::processEvents();
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup->windowHandle();
    }
    QWidget* front = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
    // There is no window manager to hand the focus back.
    if (QGuiApplication::focusWindow() != front->windowHandle()) {
        front->activateWindow();
        waitFor("the focus", [&] { return QGuiApplication::focusWindow() == front->windowHandle(); });
    }
    return front->windowHandle();
}

void Driver::press(const QString& keys)
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(frontWindow(), combination.key(), combination.keyboardModifiers());
}

void Driver::type(const QString& text)
{
    for (const QChar letter : text) {
        QTest::keyClick(frontWindow(), letter.toLatin1());
    }
}

void Driver::choose(const QString& text)
{
    QWindow* front = frontWindow();
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        for (QAction* action : menu->actions()) {
            if (action->text().contains(text)) {
                menu->setActiveAction(action);
                press("Return");
                return;
            }
        }
    }
    for (const QAbstractButton* button : m_window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->window()->windowHandle() == front &&
            button->text().trimmed().startsWith(text)) {
            QTest::mouseClick(front, Qt::LeftButton, {},
                              button->mapTo(button->window(), QPoint(8, button->height() / 2)));
            return;
        }
    }
    throw std::runtime_error("nothing to choose: " + text.toStdString());
}

void Driver::goTo(Frame frame)
{
    press("Ctrl+G");
    type(toText(frame));
    press("Return");
    waitForExactPicture();
}

QPoint Driver::inWindow(QPointF picturePosition)
{
    return viewer().mapTo(&m_window, viewer().transform().toView().map(picturePosition).toPoint());
}

void Driver::click(QPointF position, Qt::MouseButton button)
{
    QTest::mouseMove(frontWindow(), inWindow(position));
    QTest::mouseClick(frontWindow(), button, {}, inWindow(position));
}

void Driver::dragInWindow(QPoint from, QPoint to, Qt::MouseButton button)
{
    QTest::mouseMove(frontWindow(), from);
    QTest::mousePress(frontWindow(), button, {}, from);
    QTest::mouseMove(frontWindow(), (from + to) / 2);
    QTest::mouseMove(frontWindow(), to);
    QTest::mouseRelease(frontWindow(), button, {}, to);
}

void Driver::drag(QPointF from, QPointF to, Qt::MouseButton button)
{
    dragInWindow(inWindow(from), inWindow(to), button);
}

void Driver::dragOnTimeline(QPointF from, QPointF to)
{
    const QWidget* area = timeline().viewport();
    dragInWindow(area->mapTo(&m_window, from.toPoint()), area->mapTo(&m_window, to.toPoint()), Qt::LeftButton);
}

void Driver::turnWheel(QPointF position, int notches)
{
    const QPointF inViewer = viewer().transform().toView().map(position);
    QWheelEvent event(inViewer, viewer().mapToGlobal(inViewer), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&viewer(), &event);
}

void Driver::answerFileDialog(const std::function<void()>& trigger, const QString& path)
{
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            watch.stop();
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, path.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
        }
    });
    watch.start(10);
    trigger();
    if (watch.isActive()) {
        throw std::runtime_error("no file dialog came up");
    }
}

} // namespace kinemark::testing
