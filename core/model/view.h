#pragma once

#include "model/alignment.h"
#include "model/frame.h"
#include <QList>
#include <QSize>
#include <QString>
#include <array>
#include <optional>

namespace kinemark {

/// The values are stored in project files.
enum class StreamKind : std::uint8_t { Depth, Infrared, Skeleton };
inline constexpr std::array streamKinds{StreamKind::Depth, StreamKind::Infrared, StreamKind::Skeleton};

/// The stable word for scripts, and the translated one for people.
QString keywordOf(StreamKind kind);
QString titleOf(StreamKind kind);

/// What another sensor of a clip's camera recorded, from the clip's first frame on. It stays in its own file.
struct Stream {
    StreamKind kind = StreamKind::Depth;
    QString path; ///< Like a clip's video path.
    int frameCount = 0;
    double pace = 1;            ///< Its frames for each of the clip's.
    std::int64_t poseCount = 0; ///< Tracked bodies, over all frames.

    Frame frameFor(Frame ofClip) const { return {static_cast<int>(ofClip.index * pace + 1e-6)}; }
    /// How many of the clip's frames it lasts.
    int reach() const { return qRound(frameCount / pace); }
    bool operator==(const Stream&) const = default;
};

/// A pinhole camera, in pixels of a picture `width` wide.
struct Lens {
    double width = 0;
    double focalLength = 0;
    double centreX = 0;
    double centreY = 0;
    double shift = 0; ///< In metres, added to x: how far this camera sits beside the one that measured the joints.
    bool isMirrored = false;

    bool operator==(const Lens&) const = default;
};

/// From 3-D joints to the pictures. The defaults are generic values for a Kinect v2.
struct Projection {
    Lens colour{1920, 1081.37, 959.5, 539.5, 0.052};
    Lens depth{512, 365.456, 254.878, 205.395}; ///< Also for infrared, which comes from the same sensor.

    bool operator==(const Projection&) const = default;
};

/// A clip as one camera of a rig.
struct View {
    QString recording;                  ///< Shared by the clips that were filmed together. Empty for a clip by itself.
    std::optional<Alignment> alignment; ///< Until there is one, it is taken to start with the recording.
    QList<Stream> streams;              ///< At most one of each kind, in the order of the kinds.
    Projection projection;

    const Stream* find(StreamKind kind) const;
    /// Replaces the one of its kind.
    void put(const Stream& stream);
    bool operator==(const View&) const = default;
};

std::int64_t poseCountOf(const QList<Stream>& streams);

} // namespace kinemark
