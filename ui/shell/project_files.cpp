#include "ui/shell/project_files.h"
#include "project/label_search.h"

#include "formats/presets.h"
#include "project/attaching.h"
#include "project/backups.h"
#include "project/loose_labels.h"
#include "project/opening.h"
#include "project/relinking.h"
#include "ui/shell/start_page.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/form_dialog.h"
#include "ui/style/picker.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/task.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QDir>

namespace kinemark {
namespace {

QString videoFilter(const QString& title, const QString& morePatterns = {})
{
    return filled(
        Tr::tr("%1 (%2*.mp4 *.mov *.mkv *.avi *.webm *.m4v *.mpg *.mpeg *.ts *.mts *.wmv *.mxf);;All files (*)"), title,
        morePatterns);
}

} // namespace

ProjectFiles::ProjectFiles(Workspace& workspace, Commands& commands, QWidget* window, QString userName,
                           DemoMaker makeDemo)
    : m_workspace(workspace), m_window(window), m_userName(std::move(userName)), m_makeDemo(std::move(makeDemo))
{
    const auto openIfChosen = [this](const QString& path) { return !path.isEmpty() && open(path); };
    commands.bind(CommandId::Open, [this, openIfChosen] {
        openIfChosen(askForFile(m_window, Tr::tr("Open a video or project"), startFolder(m_workspace),
                                videoFilter(Tr::tr("Videos and projects"), "*.kinemark ")));
    });
    commands.bind(CommandId::OpenFolder, [this, openIfChosen] {
        openIfChosen(askForFolder(m_window, Tr::tr("Open a folder of images"), startFolder(m_workspace)));
    });
    commands.bind(CommandId::OpenDemo, [this] { openDemo(); });
    commands.bind(CommandId::NewProject, [this] { makeProject(); });
    commands.bind(CommandId::AddVideos, [this] {
        addVideos(askForFiles(m_window, Tr::tr("Add videos"), startFolder(m_workspace), videoFilter(Tr::tr("Videos"))));
    });
    commands.bind(CommandId::AddFolder, [this] {
        const QString folder =
            askForFolder(m_window, Tr::tr("Add a folder of images, or of a data set"), startFolder(m_workspace));
        isFolderOfClips(folder) ? emit dataSetChosen(folder) : void(addVideos({folder}));
    });
    commands.bind(CommandId::Relink, [this] { relink(); });
    commands.bind(CommandId::OpenRecent, [this] { askForRecent(); });
    connect(&workspace, &Workspace::projectChanged, this, &ProjectFiles::noteRecent);
}

void ProjectFiles::noteRecent()
{
    const ProjectView& view = m_workspace.view();
    const QString video = view.catalog.clips.isEmpty() ? QString() : view.catalog.clips.first().videoPath;
    if (const QString path = view.path.isEmpty() ? video : view.path;
        !path.isEmpty() && std::exchange(m_recentPath, path) != path) {
        preferences::noteOpened(path, path != video ? video : QString());
    }
}

void ProjectFiles::askForRecent()
{
    QList<Offer> offers;
    for (const QString& path : preferences::recentPaths()) {
        offers.append({recentRow(path), path, {}, [this, path] { open(path); }});
    }
    (new Picker(m_window, Tr::tr("Open a recent project"), RowList::Lines::Two))->ask(offers, {520, 440});
}

bool ProjectFiles::takeVideos(QStringList paths)
{
    // A video that was only looked at has no project worth joining.
    if (m_workspace.view().path.isEmpty() && !paths.isEmpty() && !open(paths.takeFirst())) {
        return false;
    }
    return paths.isEmpty() || addVideos(paths);
}

bool ProjectFiles::report(const Result<>& outcome)
{
    if (!outcome) {
        const Error& error = outcome.error();
        error.brokenProject.isEmpty() || backupsOf(error.brokenProject).isEmpty() ? emit failed(error.message)
                                                                                  : emit foundDamage(error);
    }
    return outcome.has_value();
}

bool ProjectFiles::open(const QString& path)
{
    if (isFolderOfClips(path)) {
        const bool isOpen = openForLabels(path);
        if (isOpen && m_workspace.view().catalog.clips.isEmpty()) {
            emit dataSetChosen(path);
        }
        return isOpen;
    }
    Opening opening;
    const DiskCache cache = preferences::diskCache();
    const auto work = [&](const Progress&) -> Result<> {
        ASSIGN_OR_RETURN(opening, openProjectOrVideo(path, m_userName, preferences::projectOf, cache));
        return {};
    };
    if (!report(runTask(m_window, filled(Tr::tr("Opening %1…"), QFileInfo(path).fileName()), work))) {
        return false;
    }
    m_workspace.adopt(std::move(opening));
    return true;
}

bool ProjectFiles::openForLabels(const QString& path)
{
    return report(openProjectForLabels(path, m_userName).transform([this](Opening opening) {
        m_workspace.adopt(std::move(opening));
    }));
}

bool ProjectFiles::openDemo()
{
    QString path;
    const auto work = [&](const Progress& progress) {
        return m_makeDemo(m_userName, progress).transform([&](const QString& made) { path = made; });
    };
    return report(runTask(m_window, Tr::tr("Drawing the demo clip…"), work)) && open(path);
}

void ProjectFiles::makeProject()
{
    auto* dialog = new FormDialog(
        m_window, Tr::tr("New project"),
        Tr::tr("A project is one file that holds the labels of many videos. The preset decides its action classes."),
        Tr::tr("Choose where…"));
    auto* preset = dialog->addField(Tr::tr("Preset"), new QComboBox);
    for (const QString& name : presetNames()) {
        const Schema schema = presetSchema(name).value_or(Schema());
        preset->addItem(filled(Tr::tr("%1: %2 actions"), schema.name, schema.classes.size()), name);
    }
    dialog->ask([this, dialog, preset]() -> Result<> {
        const QString path = askWhereToMakeProject(dialog, Tr::tr("New project"),
                                                   QDir(startFolder(m_workspace)).filePath("project" + projectSuffix));
        if (!path.isEmpty()) {
            ASSIGN_OR_RETURN(auto project, Project::draft(preset->currentData().toString(), m_userName));
            RETURN_IF_FAILED(project->saveAs(path));
            m_workspace.adopt({std::move(project)});
        }
        return {};
    });
}

bool ProjectFiles::addVideos(QStringList paths)
{
    paths.removeAll(QString());
    QStringList notes;
    const auto work = [&](Project& project, const Progress& progress) {
        return kinemark::addVideos(project, paths, notes, progress);
    };
    if (paths.isEmpty()) {
        return false;
    }
    const auto outcome = m_workspace.write<QList<Clip>>(Tr::tr("Adding videos…"), Duration::Long, work);
    if (!outcome) {
        return report(std::unexpected(outcome.error()));
    }
    const QList<Clip>& added = *outcome;
    if (!added.isEmpty() || !m_workspace.player().video()) {
        const Clip& usual =
            m_workspace.clip() != nullptr ? *m_workspace.clip() : m_workspace.view().catalog.clips.first();
        m_workspace.openClip(added.isEmpty() ? usual.id : added.first().id);
    }
    if (!notes.isEmpty()) {
        m_workspace.tell(notes.join(u'\n'));
    }
    return true;
}

void ProjectFiles::relink()
{
    const Clip clip = *m_workspace.clip();
    const QString title =
        clip.hasVideo()
            ? filled(Tr::tr("Where is \"%1\" now? For a folder of images, choose one of them"),
                     QFileInfo(clip.videoPath).fileName())
            : filled(Tr::tr("Which is the video of \"%1\"? For a folder of images, choose one of them"), clip.name);
    const QString path = askForFile(m_window, title, startFolder(m_workspace));
    QStringList notes;
    const auto work = [&](Project& project, const Progress&) {
        return clip.hasVideo()
                   ? relinkClip(project, clip, path)
                   : attachVideo(project, clip, path).transform([&](const QStringList& told) { notes = told; });
    };
    if (!path.isEmpty() && report(m_workspace.read(Tr::tr("Reading the video…"), Duration::Long, work))) {
        m_workspace.openClip(clip.id);
        m_workspace.tell(notes.join(u'\n'), notes.isEmpty() ? Tone::Quiet : Tone::Plain);
    }
}

QString startFolder(const Workspace& workspace)
{
    const QString beside = workspace.clip() != nullptr && workspace.clip()->hasVideo() && workspace.player().video()
                               ? workspace.clip()->videoPath
                               : workspace.view().path;
    return beside.isEmpty() ? QDir::currentPath() : QFileInfo(beside).path();
}

} // namespace kinemark
