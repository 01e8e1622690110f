#include "ui/workspace/project_access.h"

#include "ui/style/file_dialogs.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/task.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace kinemark {

void ProjectAccess::adopt(std::unique_ptr<Project> project, QString intendedPath)
{
    m_project = std::move(project);
    m_intendedPath = std::move(intendedPath);
}

Result<> ProjectAccess::use(const QString& title, Duration duration, const Work& work)
{
    if (m_isLent) {
        return fail(Tr::tr("Kinemark is still busy. Try again in a moment."));
    }
    const QScopedValueRollback lent(m_isLent, true);
    if (duration == Duration::Short) {
        return work(*m_project, {});
    }
    return runTask(m_window, title, [&](const Progress& progress) { return work(*m_project, progress); });
}

Result<> ProjectAccess::ensureFile()
{
    if (!m_project->isDraft() || m_project->saveAs(m_intendedPath)) {
        return {};
    }
    const QScopedValueRollback lent(m_isLent, true);
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    QString title = Tr::tr("The project cannot be saved beside the video. Where should it go?");
    QString path = (documents.exists() ? documents : QDir::home()).filePath(QFileInfo(m_intendedPath).fileName());
    // Asked again until it works, since giving up loses the edit that is waiting.
    for (;;) {
        path = askWhereToMakeProject(m_window, title, path);
        if (path.isEmpty()) {
            return fail(Tr::tr(
                "The edit was not made, because the project has no place to be saved in. Edit again to choose one."));
        }
        const auto saved = m_project->saveAs(path);
        if (saved) {
            preferences::setProjectOf(m_project->catalog().clips.first().fingerprint, m_project->path());
            return {};
        }
        title = saved.error().message;
    }
}

} // namespace kinemark
