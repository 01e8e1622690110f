#include "tests/ui/screens.h"

#include "edit/box_edits.h"
#include "project/backups.h"
#include "project/packing.h"
#include "tests/support/command_line.h"
#include "ui/share/package_dialogs.h"
#include "ui/shell/panels.h"

#include <QPushButton>
#include <QTabBar>
#include <QThreadPool>

namespace kinemark::testing {
namespace {

class ScreenRound {
public:
    ScreenRound(Driver& user, ScreenVisitor visit)
        : m_user(user), m_workspace(user.workspace()), m_visit(std::move(visit))
    {
    }

    void run()
    {
        show("start", m_user.window());
        showDialogs({CommandId::NewProject, CommandId::JoinTeam, CommandId::Preferences, CommandId::About});
        trigger(CommandId::OpenDemo);
        m_user.waitUntilVerified();
        showAnnotating();
        showChecking();
        showInspecting();
        showCameras();
        showSharing();
    }

private:
    void trigger(CommandId id) { m_user.window().commands().action(id)->trigger(); }

    static void settle()
    {
        for (int round = 0; round < 3; ++round) {
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(15);
        }
    }

    void show(const QString& name, QWidget& window)
    {
        settle();
        m_visit(name, window);
        const QList<QWidget*> controls = controlsIn(&window);
        const auto found = std::ranges::find_if(controls, [](QWidget* each) { return each->inherits("QTabBar"); });
        auto* bar = found != controls.end() ? qobject_cast<QTabBar*>(*found) : nullptr;
        if (bar == nullptr || !m_seenBars.insert(bar->tabText(0) + bar->tabText(1)).second) {
            return;
        }
        for (int tab = 1; tab < bar->count(); ++tab) {
            bar->setCurrentIndex(tab);
            settle();
            m_visit(filled("%1-%2", name, tab + 1), window);
        }
        bar->setCurrentIndex(0);
    }

    void showDialog(const QString& name)
    {
        QWidget* dialog = nullptr;
        Driver::waitFor(qPrintable(name), [&] {
            for (QWidget* each : QApplication::topLevelWidgets()) {
                dialog =
                    each->isVisible() && each != &m_user.window() && each->windowType() != Qt::ToolTip ? each : dialog;
            }
            return dialog != nullptr;
        });
        show(name, *dialog);
        dialog->close();
        settle();
    }

    void showDialogs(const QList<CommandId>& ids)
    {
        for (const CommandId id : ids) {
            trigger(id);
            showDialog(nameOf(id));
        }
    }

    void goToPerson(int number, int frame)
    {
        m_workspace.goTo(Selection::of({m_user.labels().find(PersonNumber{number})->id}), Frame{frame});
        m_user.waitForExactPicture();
    }

    void showAnnotating()
    {
        using enum CommandId;
        goToPerson(2, 60);
        show("annotate", m_user.window());
        trigger(Tour);
        show("tour", m_user.window());
        findPanel(&m_user.window(), Panel::Tour)->findChild<QPushButton*>()->click();
        must(backUp(m_workspace.view().path));
        showDialogs({OpenRecent, EditTags, RenameClip, RemoveClip, Export, Render, EditSchema, RestoreBackup, History,
                     AdjustPicture, Renumber, ThinKeys, MergePeople, FindClass, AddUser, EditTeam, FindCommand,
                     ShortcutSheet, ChangeKeys});
        const QString file = m_folder.filePath("square.xml");
        cli({"export", m_workspace.view().path, file, "--to", "cvat", "--clip", m_workspace.clip()->name});
        m_user.drop({file});
        showDialog("Import");
    }

    void showChecking()
    {
        m_workspace.switchUser(m_workspace.view().catalog.users.last().name);
        trigger(CommandId::ReviewMode);
        m_user.samples();
        m_user.clickRow(Tr::tr("Samples"),
                        m_workspace.schema().nameOf(m_workspace.schema().labels.first().id, PersonNumber{1}));
        QTest::qWait(300);
        m_user.player().pause();
        m_user.waitForExactPicture();
        show("review", m_user.window());
        trigger(CommandId::CropGrid);
        QTest::qWait(500);
        show("review-grid", m_user.window());
        trigger(CommandId::CropGrid);
        for (const char* score : {"9", "9", "6", "9", "9"}) {
            m_user.press(score);
        }
        m_workspace.switchUser("lead");
        trigger(CommandId::OverviewMode);
        show("overview", m_user.window());
    }

    void showInspecting()
    {
        trigger(CommandId::InspectMode);
        settle();
        QTest::qWait(500);
        trigger(CommandId::NextSample);
        m_user.waitForExactPicture();
        show("inspect", m_user.window());
        showDialogs({CommandId::DoubtLabel, CommandId::RemoveLayer});
        trigger(CommandId::Charts);
        show("inspect-charts", m_user.window());
        trigger(CommandId::Charts);
        trigger(CommandId::AnnotateMode);
    }

    void showCameras()
    {
        using enum CommandId;
        trigger(NextClip);
        m_user.waitUntilVerified();
        m_workspace.goTo({}, Frame{70});
        m_user.waitForExactPicture();
        QTest::qWait(500);
        show("cameras", m_user.window());
        showDialogs({ChoosePanes, EditOffsets, EditProjection, EditShading, EditRecording, EditStreams});
        trigger(PreviousClip);
    }

    void showSharing()
    {
        const QString path = m_folder.filePath("week-1.kinemark");
        const auto home = must(Project::open(m_workspace.view().path));
        home->switchUser("lead");
        must(home->addUser("annotator", "A", false));
        must(pack(*home, {.path = path, .holder = Assignee{home->catalog().findUser("annotator")->id}}));
        const auto away = must(Project::open(path));
        away->switchUser("annotator");
        for (const auto& [project, shift] : {std::pair(home.get(), 2), {away.get(), -22}}) {
            const LayerId layer = m_workspace.clip()->labels;
            const Annotations labels = must(project->annotations(layer));
            const Track& person = *labels.find(PersonNumber{4});
            const QRectF moved = person.boxes.at(Frame{40}).value_or(Box()).rect().translated(shift, 0);
            must(project->submit(layer, must(setBox(labels, person.id, Frame{40}, moved))));
        }
        m_workspace.followOutsideChanges();
        showDialogs({CommandId::Pack, CommandId::ShowPackages, CommandId::ConnectRelay});
        askToMerge(m_workspace, path, &m_user.window());
        showDialog("MergePackage");
        cli({"merge", home->path(), path, "--user", "lead"});
        m_workspace.followOutsideChanges();
        settle();
        showDialogs({CommandId::ShowConflicts});
    }

    Driver& m_user;
    Workspace& m_workspace;
    ScreenVisitor m_visit;
    QTemporaryDir m_folder;
    std::set<QString> m_seenBars;
};

} // namespace

void forEachScreen(Driver& user, const ScreenVisitor& visit)
{
    ScreenRound(user, visit).run();
}

} // namespace kinemark::testing
