#include "ui/shell/label_files.h"

#include "formats/format.h"
#include "project/cross_check.h"
#include "ui/shell/project_files.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/form_dialog.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QDir>
#include <QRadioButton>

namespace kinemark {
namespace {

QStringList formatFilters()
{
    QStringList filters;
    for (const Format& format : formats()) {
        filters.append(filled("%1 (%2)", format.title, format.patterns.join(u' ')));
    }
    return filters;
}

} // namespace

LabelFiles::LabelFiles(Workspace& workspace, Commands& commands, QWidget* window)
    : m_workspace(workspace), m_window(window)
{
    commands.bind(CommandId::Import, [this] {
        const QStringList filters = formatFilters() << Tr::tr("All files (*)");
        importLabels(askForFiles(m_window, Tr::tr("Import labels"), startFolder(m_workspace), filters.join(";;")));
    });
    commands.bind(CommandId::Export, [this] { exportLabels(); });
    commands.bind(CommandId::ReviewReport, [this] { saveReport(); });
}

void LabelFiles::report(const Result<>& outcome)
{
    if (!outcome) {
        emit failed(outcome.error().message);
    }
}

Result<PreparedImport> LabelFiles::prepare(const ImportRequest& request)
{
    PreparedImport prepared;
    RETURN_IF_FAILED(m_workspace.read(
        Tr::tr("Reading labels…"), Duration::Long, [&](Project& project, const Progress& progress) -> Result<> {
            ASSIGN_OR_RETURN(prepared, prepareImport(project, request, progress));
            return progress.isCancelled() ? fail(Tr::tr("Cancelled. Nothing was imported.")) : Result<>();
        }));
    return prepared;
}

Result<> LabelFiles::take(const Result<PreparedImport>& prepared)
{
    // Checked first, so that a bad file does not even make the project's file.
    if (!prepared) {
        return tl::make_unexpected(prepared.error());
    }
    RETURN_IF_FAILED(
        m_workspace.write(Tr::tr("Saving labels…"), Duration::Long, [&](Project& project, const Progress&) {
            return project.submit(prepared->changes, prepared->clips);
        }));
    m_workspace.tell(
        (QStringList{filled(Tr::tr("Imported %1."), describe(prepared->summary.counts))} + prepared->summary.notes)
            .join(u'\n'));
    return {};
}

void LabelFiles::importLabels(const QStringList& paths)
{
    if (paths.isEmpty() || m_workspace.clip() == nullptr) {
        return;
    }
    const ImportRequest request{.files = paths, .clip = m_workspace.clip()->id};
    if (const auto added = prepare(request); !added || m_workspace.labels().isEmpty()) {
        report(take(added));
        return;
    }
    auto* dialog =
        new FormDialog(m_window, Tr::tr("Import labels"),
                       filled(Tr::tr("This clip already has labels (%1). Either way, one Undo takes the import back."),
                              describe(countsOf(m_workspace.labels()))),
                       Tr::tr("Import"));
    auto* adds = dialog->addField({}, new QRadioButton(Tr::tr("Add the file's people to them")));
    dialog->addField({}, new QRadioButton(Tr::tr("Replace them all, with their joints and actions")));
    adds->setChecked(true);
    dialog->ask([this, request, adds] {
        ImportRequest chosen = request;
        chosen.mode = adds->isChecked() ? ImportMode::Add : ImportMode::Replace;
        return take(prepare(chosen));
    });
}

void LabelFiles::importByName(const QStringList& paths)
{
    const auto clipOf = [this](const QString& path) {
        return m_workspace.view().catalog.clipNamed(QFileInfo(path).completeBaseName());
    };
    if (m_workspace.clip() == nullptr) {
        emit failed(Tr::tr("Labels need their video. Open or drop the video first, or drop both together."));
    } else if (!std::ranges::all_of(paths, [&](const QString& path) { return clipOf(path).has_value(); })) {
        importLabels(paths);
    } else if (paths.size() > 1) {
        report(take(prepare({.files = paths})));
    } else {
        if (const ClipId named = clipOf(paths.first())->id; named != m_workspace.clip()->id) {
            m_workspace.openClip(named);
        }
        importLabels(paths);
    }
}

void LabelFiles::importPredictions(const QString& path)
{
    if (m_workspace.clip() != nullptr) {
        const QString name = QFileInfo(path).completeBaseName();
        report(take(prepare({.files = {path},
                             .clip = m_workspace.clip()->id,
                             .predictions = name.isEmpty() ? Tr::tr("predictions") : name})));
    }
}

void LabelFiles::exportLabels()
{
    const Clip clip = *m_workspace.clip();
    const Format& format = formats().front();
    const QString suggestion = QDir(startFolder(m_workspace)).filePath(clip.name + "-labels." + format.suffix);
    const QString path =
        askWhereToSave(m_window, Tr::tr("Export this clip's labels"), suggestion, formatFilters().first());
    if (path.isEmpty()) {
        return;
    }
    const ExportRequest request{path, format.id, clip.id};
    TransferSummary summary;
    const auto work = [&](Project& project, const Progress&) -> Result<> {
        ASSIGN_OR_RETURN(summary, exportClips(project, request));
        return {};
    };
    report(m_workspace.read(Tr::tr("Exporting…"), Duration::Long, work).map([&] {
        m_workspace.tell(
            (QStringList{filled(Tr::tr("Wrote %1 to \"%2\"."), describe(summary.counts), QFileInfo(path).fileName())} +
             summary.notes)
                .join(u'\n'));
    }));
}

void LabelFiles::saveReport()
{
    const QString path =
        askWhereToSave(m_window, Tr::tr("Save a review report"), QDir(startFolder(m_workspace)).filePath("review.html"),
                       Tr::tr("Reports (*.html *.csv)"));
    if (!path.isEmpty()) {
        report(m_workspace
                   .read(Tr::tr("Writing the report…"), Duration::Long,
                         [&](Project& project, const Progress&) { return writeReviewReport(project, path); })
                   .map([&] { m_workspace.tell(filled(Tr::tr("Wrote \"%1\"."), QFileInfo(path).fileName())); }));
    }
}

bool isLabelFile(const QString& path)
{
    return QFileInfo(path).isFile() && std::ranges::any_of(formats(), [&](const Format& format) {
               return QDir::match(format.patterns, QFileInfo(path).fileName());
           });
}

} // namespace kinemark
