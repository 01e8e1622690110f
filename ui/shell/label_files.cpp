#include "ui/shell/label_files.h"

#include "project/cross_check.h"
#include "ui/shell/project_files.h"
#include "ui/style/file_dialogs.h"
#include "ui/transfer/export_dialog.h"
#include "ui/transfer/import_dialog.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QDir>

namespace kinemark {
namespace {

QString labelFilters()
{
    QStringList patterns;
    QStringList filters;
    for (const Format& format : formats()) {
        patterns += format.patterns;
        filters.append(filled("%1 (%2)", format.title, format.patterns.join(u' ')));
    }
    patterns.removeDuplicates();
    filters.sort();
    return filled(Tr::tr("Label files (%1);;%2;;All files (*)"), patterns.join(u' '), filters.join(";;"));
}

} // namespace

LabelFiles::LabelFiles(Workspace& workspace, Commands& commands, ProjectFiles& projects, QWidget* window)
    : m_workspace(workspace), m_projects(projects), m_window(window)
{
    commands.bind(CommandId::Import, [this] {
        importLabels(askForFiles(m_window, Tr::tr("Import labels"), startFolder(m_workspace), labelFilters()));
    });
    commands.bind(CommandId::ImportFolder, [this] {
        importLabels({askForFolder(m_window, Tr::tr("Import a data set's folder"), startFolder(m_workspace))});
    });
    commands.bind(CommandId::AddPredictions, [this] {
        importPredictions(askForFiles(m_window, Tr::tr("Add predictions"), startFolder(m_workspace), labelFilters()));
    });
    commands.bind(CommandId::AddPredictionFolder, [this] {
        importPredictions({askForFolder(m_window, Tr::tr("Add a folder of predictions"), startFolder(m_workspace))});
    });
    commands.bind(CommandId::Export, [this] { new ExportDialog(m_workspace, startFolder(m_workspace), m_window); });
    commands.bind(CommandId::ReviewReport, [this] { saveReport(); });
}

void LabelFiles::report(const Result<>& outcome)
{
    if (!outcome) {
        emit failed(outcome.error().message);
    }
}

void LabelFiles::importLabels(const QStringList& paths)
{
    if (!paths.value(0).isEmpty() && (m_workspace.hasProject() || m_projects.openForLabels(paths.first()))) {
        (new ImportDialog(m_workspace, paths, m_window))->open();
    }
}

void LabelFiles::takeUnseen(const ImportRequest& request)
{
    report(prepareInWindow(m_workspace, request).and_then([this](const PreparedImport& prepared) {
        return takeInWindow(m_workspace, prepared).transform([&] {
            if (!prepared.summary.notes.isEmpty()) {
                m_workspace.tell((QStringList{prepared.receipt()} + prepared.summary.notes).join(u'\n'), Tone::Problem);
            }
        });
    }));
}

void LabelFiles::importIntoOpenClip(const QStringList& paths)
{
    const Clip* clip = m_workspace.clip();
    const bool needsNoAsking = !paths.isEmpty() && clip != nullptr && m_workspace.labels().isEmpty();
    needsNoAsking ? takeUnseen({.files = paths, .clip = clip->id}) : importLabels(paths);
}

void LabelFiles::importPredictions(const QStringList& paths)
{
    if (paths.value(0).isEmpty() || m_workspace.clip() == nullptr) {
        return;
    }
    const Catalog catalog = m_workspace.view().catalog;
    const ClipId open = m_workspace.clip()->id;
    // Files that are named after clips are one model's, and go by their folder's name.
    const auto nameOf = [&](const QString& path) {
        const bool isAmbiguous =
            catalog.clipNamed(layerNameFor(path)) || std::ranges::count(paths, layerNameFor(path), layerNameFor) > 1;
        return isAmbiguous ? layerNameFor(QFileInfo(QDir::cleanPath(path)).absolutePath()) : layerNameFor(path);
    };
    QStringList names;
    std::ranges::transform(paths, std::back_inserter(names), nameOf);
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        ImportRequest request{.predictions = name};
        std::ranges::copy_if(paths, std::back_inserter(request.files),
                             [&](const QString& path) { return nameOf(path) == name; });
        if (request.files.size() == 1 && QFileInfo(request.files.first()).isFile()) {
            (catalog.clips.size() == 1 ? request.clip : request.usualClip) = open;
        }
        takeUnseen(request);
    }
    if (m_workspace.mode() != Mode::Inspect && !m_workspace.view().predictions.empty()) {
        m_workspace.setMode(Mode::Inspect);
    }
}

void LabelFiles::saveReport()
{
    const QString path =
        askWhereToSave(m_window, Tr::tr("Save a review report"), QDir(startFolder(m_workspace)).filePath("review.html"),
                       Tr::tr("Reports (*.html *.csv)"));
    if (!path.isEmpty()) {
        report(m_workspace
                   .read(Tr::tr("Writing the report…"), Duration::Long,
                         [&](Project& project, const Progress& progress) {
                             return writeReviewReport(project, path, "samples", progress);
                         })
                   .transform([&] { m_workspace.tellWritten(path); }));
    }
}

} // namespace kinemark
