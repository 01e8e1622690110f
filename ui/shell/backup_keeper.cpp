#include "ui/shell/backup_keeper.h"

#include "project/backups.h"
#include "ui/shell/project_files.h"
#include "ui/style/form_dialog.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/task.h"
#include "ui/workspace/workspace.h"

#include <QListWidget>
#include <QThread>

namespace kinemark {
namespace {

using namespace std::chrono_literals;

QString titleOf(const Backup& backup)
{
    const QString title =
        filled("%1  ·  %2", QLocale().toString(backup.time.toLocalTime(), Tr::tr("ddd d MMM yyyy, HH:mm:ss")),
               QLocale().formattedDataSize(backup.bytes, 1, QLocale::DataSizeSIFormat));
    return backup.wasReplaced ? filled(Tr::tr("%1  ·  as it was before a restore, perhaps damaged"), title) : title;
}

} // namespace

BackupKeeper::BackupKeeper(Workspace& workspace, Commands& commands, ProjectFiles& files, QWidget* window)
    : m_workspace(workspace), m_files(files), m_window(window)
{
    commands.bind(CommandId::BackUp, [this] { backUpNow(); });
    commands.bind(CommandId::RestoreBackup, [this] { offer(m_workspace.view().path, {}); });
    const auto offerFor = [this](const Error& error) { offer(error.brokenProject, error.message); };
    connect(&files, &ProjectFiles::foundDamage, this, offerFor);
    connect(&workspace, &Workspace::foundDamage, this, offerFor, Qt::QueuedConnection);
    connect(&m_timer, &QTimer::timeout, this, &BackupKeeper::backUpIfDue);
    connect(&workspace, &Workspace::projectOpened, this, [this] {
        m_toldProblem.clear();
        m_timer.start(30s);
    });
}

void BackupKeeper::backUpIfDue()
{
    const QFileInfo file(m_workspace.view().path);
    if (m_copier.joinable() || !file.isWritable() || !QFileInfo(file.path()).isWritable() ||
        !isBackupDue(file.filePath())) {
        return;
    }
    m_copier = std::jthread([this, path = file.filePath()](const std::stop_token& stop) {
        QThread::currentThread()->setPriority(QThread::IdlePriority);
        const Result<> outcome = backUp(path, {stop}).transform([](const Backup&) {});
        QMetaObject::invokeMethod(
            this, [this, outcome, stop] { stop.stop_requested() ? void() : finish(outcome); }, Qt::QueuedConnection);
    });
}

void BackupKeeper::finish(const Result<>& outcome)
{
    m_copier.join();
    m_timer.start(outcome ? 30s : 15min);
    if (!outcome && std::exchange(m_toldProblem, outcome.error().message) != outcome.error().message) {
        m_workspace.succeeded(outcome);
    }
}

void BackupKeeper::backUpNow()
{
    m_copier = {};
    const auto copy = [](Project& project, const Progress& progress) {
        return backUp(project.path(), progress).transform([](const Backup&) {});
    };
    if (m_workspace.succeeded(m_workspace.write(Tr::tr("Backing up…"), Duration::Long, copy))) {
        m_workspace.tell(Tr::tr("The project is backed up."));
    }
}

void BackupKeeper::offer(const QString& project, const QString& problem)
{
    const QList<Backup> backups = project.isEmpty() ? QList<Backup>() : backupsOf(project);
    if (backups.isEmpty()) {
        m_workspace.tell(QStringList{problem, Tr::tr("This project has no backup yet.")}.join(u' ').trimmed(),
                         Tone::Problem);
        return;
    }
    if (m_dialog != nullptr && m_dialog->isVisible()) {
        return;
    }
    const QString effect =
        Tr::tr("The project goes back to the chosen time. Its present state is kept among the backups.");
    auto* dialog = new FormDialog(m_window, Tr::tr("Restore a backup"),
                                  QStringList{problem, effect}.join("\n\n").trimmed(), Tr::tr("Restore"));
    auto* list = dialog->addField({}, new QListWidget);
    list->setAccessibleName(Tr::tr("Backups"));
    for (const Backup& backup : backups) {
        list->addItem(titleOf(backup));
    }
    const auto sound = std::ranges::find(backups, false, &Backup::wasReplaced);
    list->setCurrentRow(sound != backups.end() ? static_cast<int>(sound - backups.begin()) : 0);
    m_dialog = dialog;
    // It can come up while the user is typing, so Enter must not take the project back.
    dialog->warn();
    list->setFocus();
    dialog->ask([=, this]() -> Result<> {
        const Backup& chosen = backups.at(list->currentRow());
        m_copier = {};
        emit m_workspace.interrupted();
        RETURN_IF_FAILED(runTask(dialog, Tr::tr("Restoring…"), [&](const Progress& progress) {
            return restoreBackup(project, chosen.path, progress);
        }));
        if (m_files.open(project)) {
            m_workspace.tell(filled(Tr::tr("Restored: %1"), titleOf(chosen)));
        }
        return {};
    });
}

} // namespace kinemark
