#include "tests/ui/screens.h"
#include "ui/shell/language.h"
#include "ui/shell/panels.h"
#include "ui/style/theme.h"
#include "ui/workspace/key_map.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>
#include <QXmlStreamReader>

namespace kinemark::testing {

class ScreensTest : public QObject {
    Q_OBJECT

    static QString spokenName(QWidget* widget)
    {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).trimmed();
    }

    static QString describe(QWidget* widget)
    {
        return filled("%1 \"%2\" in %3", QString(widget->metaObject()->className()), spokenName(widget),
                      QString(widget->parentWidget()->metaObject()->className()));
    }

    static bool isClipped(const QWidget* widget)
    {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (label != nullptr && label->wordWrap()) {
            return label->height() < label->heightForWidth(label->width());
        }
        if (widget->inherits("QPushButton") && widget->height() < widget->fontMetrics().height() + 4) {
            return true;
        }
        // The style pads a button by more than its text needs.
        return (label != nullptr || widget->inherits("QAbstractButton")) &&
               !widget->property("text").toString().isEmpty() &&
               widget->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
               widget->width() < widget->sizeHint().width() - (label != nullptr ? 0 : 8);
    }

    /// By Tab in a dialog; in the window, by F6 and Tab.
    static QSet<QWidget*> reachedIn(QWidget& window)
    {
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
        QCoreApplication::processEvents();
        const bool isDialog = window.inherits("QDialog");
        QSet<QWidget*> reached;
        for (int panel = 0; panel < (isDialog ? 1 : 8); ++panel) {
            isDialog ? void() : QTest::keyClick(window.windowHandle(), Qt::Key_F6);
            for (qsizetype press = 0; press <= controlsIn(&window).size() + 2; ++press) {
                reached.insert(QApplication::focusWidget());
                QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
            }
        }
        isDialog ? void() : QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
        return reached;
    }

    static QStringList faultsOf(QWidget& window)
    {
        QStringList faults;
        if (window.minimumSizeHint().width() > 1366 || window.minimumSizeHint().height() > 700) {
            faults.append(filled("too large for a laptop: %1x%2", window.minimumSizeHint().width(),
                                 window.minimumSizeHint().height()));
        }
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->window() == &window && isClipped(widget)) {
                faults.append("clipped: " + describe(widget));
            }
        }
        // A picker's list is worked from its field, and the arrows go through radio buttons.
        const bool isPopup = window.windowType() == Qt::Popup;
        const QSet<QWidget*> reached = isPopup ? QSet<QWidget*>() : reachedIn(window);
        for (QWidget* control : controlsIn(&window)) {
            if (spokenName(control).isEmpty()) {
                faults.append("no name: " + describe(control));
            }
            if (!isPopup && !reached.contains(control) && !control->inherits("QRadioButton") &&
                !control->inherits("kinemark::Viewer")) {
                faults.append("out of the keyboard's reach: " + describe(control));
            }
        }
        return faults;
    }

private slots:
    /// docs/make-images.sh sets the variables, to get pictures.
    void everyScreenFitsAndCanBeWorkedByKeys()
    {
        const QString pictures = qEnvironmentVariable("KINEMARK_SCREENS");
        const QStringList look = qEnvironmentVariable("KINEMARK_LOOK", "1366 768 dark en").split(u' ');
        installLanguage(QLocale(look.at(3)));
        Driver user({}, "lead");
        applyTheme(look.at(2) == "light" ? Brightness::Light : Brightness::Dark);
        user.window().resize(look.at(0).toInt(), look.at(1).toInt());
        std::map<QString, QString> faults;
        forEachScreen(user, [&](const QString& name, QWidget& window) {
            QVERIFY(pictures.isEmpty() || window.grab().save(filled("%1/%2.png", pictures, name)));
            std::ranges::for_each(faultsOf(window), [&](const QString& fault) {
                faults.try_emplace(fault + (window.parent() != nullptr ? name : QString()), name + ", " + fault);
            });
        });
        std::ranges::for_each(faults, [](const auto& fault) { qInfo("%s", qUtf8Printable(fault.second)); });
        QCOMPARE(faults.size(), 0);
    }

    void aWalkWorksButtonsAndListsAndThenGivesTheKeysBack()
    {
        // The conflict that the round of all screens leaves would put a button into the status line.
        QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/demo").removeRecursively();
        Driver user({}, "lead");
        user.window().projectFiles().openDemo();
        user.waitUntilVerified();
        user.goTo(Frame{60});
        user.pressEach({"Esc", "F6", "Tab", "Tab", "Tab", "Return"});
        QCOMPARE(user.workspace().mode(), Mode::Overview);
        user.pressEach({"Esc", "Ctrl+1", "Shift+F6", "Home", "Down", "Return"});
        QVERIFY(user.workspace().selection().person == user.labels().find(PersonNumber{2})->id);
        const Frame frame = user.player().playhead();
        user.pressEach({"Esc", "Right"});
        QCOMPARE(user.player().playhead(), frame + 1);
    }

    void theManualListsEveryKey()
    {
        QString tables;
        std::optional<Menu> menu;
        for (const CommandSpec& spec : commandTable()) {
            if (const QString keys = keysText({spec.id}); !keys.isEmpty()) {
                tables += std::exchange(menu, spec.menu) != spec.menu
                              ? filled("\n## %1\n\n| Key | Does |\n|---|---|\n", plainTitleOf(spec.menu))
                              : QString();
                tables += filled("| `%1` | %2 |\n", QString(keys).replace(" or ", "` or `"),
                                 QString(spec.title).remove(u'…'));
            }
        }
        const QString path = casePath("../../docs/keys.md");
        const QString wanted = QString(contentOf(path)).section("\n## File\n", 0, 0) + tables;
        if (qEnvironmentVariableIsSet("KINEMARK_SCREENS")) {
            writeFile(path, wanted.toUtf8());
        }
        QCOMPARE(QString(contentOf(path)), wanted);
    }

    void theTourComesOnce()
    {
        for (const bool isFirst : {true, false}) {
            Driver user({}, "lead");
            user.window().offerTourOnce();
            user.window().projectFiles().openDemo();
            QCoreApplication::processEvents();
            QCOMPARE(findPanel(&user.window(), Panel::Tour) != nullptr, isFirst);
            for (int stop = 0; isFirst && stop < 5; ++stop) {
                user.clickOn(*controlsIn(findPanel(&user.window(), Panel::Tour)).last());
            }
            QVERIFY(findPanel(&user.window(), Panel::Tour) == nullptr);
        }
    }

    void theTranslationKeepsEveryPlaceholder()
    {
        const auto placeholdersIn = [](const QString& text) {
            std::set<QString> found;
            for (const auto& match : QRegularExpression(R"(%\d+|\{[A-Z]\w+\}|\*\.\w+|;;)").globalMatch(text)) {
                found.insert(match.captured());
            }
            return found;
        };
        installLanguage(QLocale("zh_CN"));
        int count = 0;
        for (QXmlStreamReader file(contentOf(casePath("../../resources/translations/kinemark_zh_CN.ts")));
             !file.atEnd();) {
            if (file.readNext() == QXmlStreamReader::StartElement && file.name() == u"source") {
                const QString source = file.readElementText();
                const QString translated = Tr::tr(qUtf8Printable(source));
                QVERIFY2(placeholdersIn(translated) == placeholdersIn(source), qUtf8Printable(source));
                count += translated != source ? 1 : 0;
            }
        }
        QCOMPARE_GT(count, 1000);
    }

    void init() { QSettings().clear(); }
};

KINEMARK_SUITE(ScreensTest);

} // namespace kinemark::testing

#include "screens_test.moc"
