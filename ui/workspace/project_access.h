#pragma once

#include "project/clips.h"

class QWidget;

namespace kinemark {

enum class Duration {
    Short, ///< Done at once, on the window's thread.
    Long,  ///< Done on another, with progress.
};

/// Owns the open project, lends it out for one piece of work at a time, and gives a draft its file at the first write.
class ProjectAccess {
public:
    using Work = std::function<Result<>(Project&, const Progress&)>;

    explicit ProjectAccess(QWidget* window) : m_window(window) {}

    void adopt(std::unique_ptr<Project> project, QString intendedPath);
    bool isOpen() const { return m_project != nullptr; }
    /// Timers fire while long work runs, and must then leave the project alone.
    bool isLent() const { return m_isLent; }
    const Project& project() const { return *m_project; }

    Result<> use(const QString& title, Duration duration, const Work& work);
    /// Beside the video if it can be written there; else wherever the user says.
    Result<> ensureFile();

private:
    QWidget* m_window;
    std::unique_ptr<Project> m_project;
    QString m_intendedPath;
    bool m_isLent = false;
};

} // namespace kinemark
