#include "tests/ui/driver.h"
#include <QComboBox>

#include "demo/demo_project.h"
#include "model/lists.h"
#include "ui/review/review_desk.h"
#include "ui/review/user_button.h"
#include "ui/shell/work_area.h"
#include "ui/style/row_list.h"
#include "ui/style/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>

namespace kinemark::testing {
namespace {

Result<QString> demoInCache(const QString& userName, const Progress& progress)
{
    return demo::ensureProject(qEnvironmentVariable("XDG_DATA_HOME") + "/demo", userName, progress);
}

QString themed(const QString& userName)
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

void Driver::waitForTracker()
{
    waitFor("the tracker", [this] { return !workspace().hasPreview() && workspace().backgroundWork().isEmpty(); });
    waitForExactPicture();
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
        } else if (widget->isVisible() && widget->property("role").toString().endsWith("status", Qt::CaseInsensitive)) {
            texts.append(widget->property("text").toString());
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
    ++m_inputs;
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(frontWindow(), combination.key(), combination.keyboardModifiers());
}

void Driver::type(const QString& text)
{
    for (const QChar letter : text) {
        ++m_inputs;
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
            ++m_inputs;
            QTest::mouseClick(front, Qt::LeftButton, {},
                              button->mapTo(button->window(), QPoint(8, button->height() / 2)));
            return;
        }
    }
    throw std::runtime_error("nothing to choose: " + text.toStdString());
}

void Driver::chooseInUserMenu(const QString& text)
{
    // With some versions of Qt, the button runs its menu's event loop before it returns.
    bool isChosen = false;
    QTimer::singleShot(0, &m_window, [&] {
        choose(text);
        isChosen = true;
    });
    QTest::mouseClick(m_window.findChild<UserButton*>(), Qt::LeftButton);
    waitFor("the user menu", [&] { return isChosen; });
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

void Driver::hover(QPointF position)
{
    QTest::mouseMove(frontWindow(), inWindow(position));
}

void Driver::click(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    dragInWindow({inWindow(position)}, button, keys);
}

void Driver::dragInWindow(const QList<QPoint>& way, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    ++m_inputs;
    QTest::mouseMove(frontWindow(), way.first());
    QTest::mousePress(frontWindow(), button, keys, way.first());
    for (qsizetype step = 1; step < way.size(); ++step) {
        QTest::mouseMove(frontWindow(), (way[step - 1] + way[step]) / 2);
        QTest::mouseMove(frontWindow(), way[step]);
    }
    QTest::mouseRelease(frontWindow(), button, keys, way.last());
}

void Driver::drag(QPointF from, QPointF to, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    dragInWindow({inWindow(from), inWindow(to)}, button, keys);
}

void Driver::dragAlong(const QList<QPointF>& way, Qt::KeyboardModifiers keys)
{
    QList<QPoint> points = listOf(way, [this](QPointF point) { return inWindow(point); });
    dragInWindow(points, Qt::LeftButton, keys);
}

void Driver::dragOnTimeline(QPointF from, QPointF to)
{
    const QWidget* area = timeline().viewport();
    dragInWindow({area->mapTo(&m_window, from.toPoint()), area->mapTo(&m_window, to.toPoint())}, Qt::LeftButton);
}

void Driver::run(const QString& command)
{
    press("Ctrl+K");
    type(command);
    press("Return");
}

void Driver::pressEach(const QStringList& keys)
{
    for (const QString& key : keys) {
        press(key);
    }
}

QWidget& Driver::widgetNamed(const QString& name)
{
    QApplication::processEvents();
    QWidget* found = nullptr;
    for (QWidget* widget : QApplication::allWidgets()) {
        // Of a pane and its list, the list.
        if (widget->isVisible() && widget->accessibleName() == name &&
            (found == nullptr || found->isAncestorOf(widget))) {
            found = widget;
        }
    }
    if (found == nullptr) {
        throw std::runtime_error("nothing in view is named " + name.toStdString());
    }
    return *found;
}

void Driver::clickOn(QWidget& widget, std::optional<QPoint> position, Qt::MouseButton button)
{
    frontWindow();
    ++m_inputs;
    QTest::mouseClick(widget.window()->windowHandle(), button, {},
                      widget.mapTo(widget.window(), position.value_or(widget.rect().center())));
}

void Driver::clickRow(const QString& list, const QString& text, std::optional<int> fromRight)
{
    auto& rows = named<RowList>(list);
    for (int row = 0; row < rows.count(); ++row) {
        if (const QModelIndex index = rows.model()->index(row, 0);
            index.data(Qt::AccessibleTextRole).toString().contains(text)) {
            rows.scrollTo(index);
            const QRect place = rows.visualRect(index);
            clickOn(*rows.viewport(),
                    QPoint(fromRight ? place.right() - *fromRight : place.center().x(), place.center().y()));
            return;
        }
    }
    throw std::runtime_error("no such row: " + text.toStdString());
}

void Driver::chooseTab(const QString& title)
{
    const QWindow* front = frontWindow();
    for (QTabBar* bar : m_window.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->window()->windowHandle() == front && tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(title)) {
                clickOn(*bar, bar->tabRect(tab).center());
                return;
            }
        }
    }
    throw std::runtime_error("no such tab: " + title.toStdString());
}

void Driver::pick(const QString& list, const QString& text)
{
    auto& choice = named<QComboBox>(list);
    const int wanted = choice.findText(text, Qt::MatchStartsWith);
    if (wanted < 0) {
        throw std::runtime_error("nothing to pick: " + text.toStdString());
    }
    for (int step = 0; step < choice.count() && choice.currentIndex() != wanted; ++step) {
        QTest::keyClick(&choice, choice.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    QCoreApplication::processEvents();
}

void Driver::fill(const QString& field, const QString& text)
{
    clickOn(widgetNamed(field));
    press("Ctrl+A");
    type(text);
    press("Return");
}

void Driver::drop(const QStringList& paths)
{
    QList<QUrl> urls = listOf(paths, &QUrl::fromLocalFile);
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent entering(QPoint(200, 200), Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
    QDropEvent dropping({200, 200}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &entering);
    QApplication::sendEvent(m_window.windowHandle(), &dropping);
    QApplication::processEvents();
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

bool hasColourNear(QWidget& widget, QPointF position, const QColor& colour)
{
    const QImage around = widget.grab(QRect(position.toPoint() - QPoint(2, 2), QSize(5, 5))).toImage();
    for (int pixel = 0; pixel < around.width() * around.height(); ++pixel) {
        if (around.pixelColor(pixel % around.width(), pixel / around.width()).rgb() == colour.rgb()) {
            return true;
        }
    }
    return false;
}

} // namespace kinemark::testing
