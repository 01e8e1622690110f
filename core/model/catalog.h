#pragma once

#include "model/digest.h"
#include "model/frame.h"
#include "model/schema.h"

#include <QSize>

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

    bool hasVideo() const { return !videoPath.isEmpty(); }
    FrameRange frames() const { return {Frame{0}, Frame{frameCount}}; }
    /// The labels for an empty name.
    std::optional<LayerId> layerNamed(const QString& layerName) const;
    bool operator==(const Clip&) const = default;
};

struct User {
    UserId id;
    QString name;
    QString group;
    bool isLead = false;
};

/// The defaults are HiEve's protocol.
struct Policy {
    int passingScore = 9;
    int maximumRounds = 4;
    int sampleLength = 100; ///< In frames.
};

/// Everything in a project but the annotations and their review.
struct Catalog {
    Schema schema;
    Policy policy;
    QList<User> users;
    QList<Clip> clips;
    QString notice; ///< Shown with every clip, such as that the footage is synthetic.

    const Clip* find(ClipId id) const;
    const User* find(UserId id) const;
    /// User names match in any letter case.
    const User* findUser(const QString& name) const;
    QString nameOf(UserId id) const;
    Result<Clip> clipNamed(const QString& name) const;
};

} // namespace kinemark
