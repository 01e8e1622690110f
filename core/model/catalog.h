#pragma once

#include "model/digest.h"
#include "model/frame.h"
#include "model/schema.h"
#include "model/view.h"

#include <QMap>
#include <QSize>

#include <set>
#include <variant>

namespace kinemark {

/// The labels of a clip, or a named set of predictions for it.
struct Layer {
    LayerId id;
    QString name; ///< Empty for the labels.

    bool operator==(const Layer&) const = default;
};

/// One camera view.
struct Clip {
    ClipId id;
    QString name;
    QString videoPath;  ///< Absolute here, relative to the project in its file. A video or a folder of images;
                        ///< empty for labels that came without their video.
    Digest fingerprint; ///< Of the video's content.
    QSize size;         ///< Of the first upright picture. With no video: empty if unknown, 1 by 1 for labels in shares.
    double framesPerSecond = 0; ///< 0 if there is no video and no file has given it.
    int frameCount = 0;
    bool isCounted = false; ///< Whether `frameCount` comes from a full decode and not from the container.
    LayerId labels;
    QList<Layer> predictions;
    QStringList tags;             ///< Sorted.
    std::optional<int> testPlace; ///< In an imported list of test videos, by which files of results number them.

    std::optional<int>
        firstFrameInFiles;             ///< What the file of its labels called frame 0, where the format left a choice.
    std::optional<bool> hasSteadyRate; ///< Whether its rate alone gives the frames' times. Empty if not known yet.
    View view;
    bool isRemoved = false; ///< Then it holds no name, and only the store and what merges copies see it.

    bool hasVideo() const { return !videoPath.isEmpty(); }
    /// Otherwise it is only labels, and nothing says where it ends.
    bool hasFootage() const { return hasVideo() || !view.streams.isEmpty(); }
    FrameRange frames() const { return {Frame{0}, Frame{frameCount}}; }
    /// The labels, and then the predictions.
    QList<Layer> layers() const { return QList<Layer>{{labels}} + predictions; }
    /// The labels for an empty name.
    std::optional<LayerId> layerNamed(const QString& layerName) const;
    bool operator==(const Clip&) const = default;
};

struct User {
    UserId id;
    QString name;
    QString group;
    bool isLead = false;

    bool operator==(const User&) const = default;
};

/// The values are stored in project files.
enum class Duty : std::uint8_t { Label = 0, Check };
/// What can be assigned: a clip, or the actions of one class in all clips.
using Assignable = std::variant<ClipId, ClassId>;

/// One user, or else a whole group.
struct Assignee {
    std::optional<UserId> user;
    QString group;

    bool includes(const User& other) const { return user ? user == other.id : group == other.group; }
    bool operator==(const Assignee&) const = default;
};

/// The defaults are HiEve's protocol.
struct Policy {
    static constexpr int mostRounds = 20;
    static constexpr int fewestFrames = 10;

    int passingScore = 9;
    int maximumRounds = 4;
    int sampleLength = 100; ///< In frames.
    bool letsCheckersCorrect = false;
    int viewTolerance = 10; ///< Frames by which an interval's ends may differ between the views of a recording.
    QMap<std::pair<Duty, Assignable>, Assignee> assignments;

    /// A class's assignment goes before its clip's. Empty for work that is open to all.
    std::optional<Assignee> assigneeOf(Duty duty, ClipId clip, std::optional<ClassId> actionClass = {}) const;
    /// With no assignee, opens it to all.
    void assign(Duty duty, const Assignable& work, const std::optional<Assignee>& assignee);
    bool operator==(const Policy&) const = default;
};

/// Everything in a project but the annotations and their review.
struct Catalog {
    Schema schema;
    Policy policy;
    QList<User> users;
    QList<Clip> clips;
    std::optional<UserId> owner;  ///< Of a copy that is linked to a relay: nobody else works in it.
    std::optional<UserId> holder; ///< Of a work package that was made for one user.
    QString notice;               ///< Shown with every clip, such as that the footage is synthetic.

    const Clip* find(ClipId id) const;
    const User* find(UserId id) const;
    /// User names match in any letter case.
    const User* findUser(const QString& name) const;
    /// The null id if there is none.
    UserId firstLead() const;
    QString nameOf(UserId id) const;
    /// "group B" for a group.
    QString nameOf(const Assignee& assignee) const;
    Result<Clip> clipNamed(const QString& name) const;
    /// The clip whose labels those are. Null for predictions.
    const Clip* clipOf(LayerId labels) const;
    Catalog withoutRemovedClips() const;
};

/// `wanted`, or if that is among `taken`, the first free one of "wanted-2", "wanted-3" and so on. It is taken then.
QString claimName(const QString& wanted, std::set<QString>& taken);

} // namespace kinemark
