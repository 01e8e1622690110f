#pragma once

#include "project/arrivals.h"
#include "project/clip_names.h"
#include "project/footage.h"
#include "project/label_search.h"
#include <QFuture>

#include <deque>

namespace kinemark {

/// Says which clip each file of an import belongs to, and makes the clips that the project lacks.
/// Clips are given by their places: the project's, and then the new ones.
class ClipChooser {
public:
    template <class Name> using Tags = std::vector<std::pair<Name, QStringList>>;

    ClipChooser(Project& project, const ImportRequest& request, const FoundFiles& found, Progress progress);

    ~ClipChooser();

    Footage& operator[](qsizetype place) { return m_clips[place]; }
    /// For a file that holds one clip and does not name it.
    Result<qsizetype> forFile(const LabelFile& file);
    /// One for each clip of `data`. Empty for those that are left out, which its notes then name.
    std::vector<std::optional<qsizetype>> forClips(DataSet& data);
    /// Gives the videos and streams that were found to the clips that they name. Views get a clip if they have none,
    /// and with `takesAll` any video does. Gives the clips that gained something; `notes` has what could not be read.
    QList<qsizetype> takeFootage(bool takesAll, QStringList& notes);
    /// For split lists. Without `makesClips`, `notes` counts the names that are no clip's.
    Tags<qsizetype> takeTagged(const Tags<QString>& tags, bool makesClips, QStringList& notes);
    /// In the order in which files of results number them.
    QStringList testClips() const;

private:
    QList<qsizetype> takeStreams(QStringList& notes);
    std::optional<qsizetype> likeliest(const QString& name) const;
    std::optional<qsizetype> namedBy(const QString& path) const;
    std::optional<qsizetype> besideOf(const LabelFile& file) const;
    qsizetype add(const QString& name, const QString& labelPath = {});
    void append(const Clip& clip);
    /// Empty if it is no video that can be read.
    std::optional<Clip> clipAt(const QString& path);
    Result<> giveVideo(qsizetype place, const QString& path);

    Project& m_project;
    const ImportRequest& m_request;
    const FoundFiles& m_found;
    Progress m_progress;
    std::deque<Footage> m_clips;
    ClipNames m_known; ///< Those of the project.
    ClipNames m_all;
    QHash<QString, int> m_viewPlaces;     ///< In `m_views`, by path.
    QFuture<std::optional<Clip>> m_views; ///< The videos that are sure to become clips, read on all cores.
    std::optional<qsizetype> m_chosen;
    std::optional<qsizetype> m_usual;
    bool m_isByName = false; ///< Some file names a clip, so the others are not for that one too.
};

} // namespace kinemark
