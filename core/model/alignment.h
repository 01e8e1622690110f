#pragma once

#include <QList>

namespace kinemark {

/// The values are stored in project files.
enum class AlignedBy : std::uint8_t { Hand, Labels, Motion };

/// One instant on two clocks.
struct Tie {
    double seconds = 0; ///< Into the clip.
    double moment = 0;  ///< In the recording's seconds.

    bool operator==(const Tie&) const = default;
};

/// Where a view lies on its recording's clock. One tie is an offset. A camera that drops frames drifts, and needs more:
/// time runs straight from tie to tie, and on beyond the outer ones.
struct Alignment {
    static constexpr double slowest = 0.5;
    static constexpr double fastest = 2;

    QList<Tie> ties{Tie()}; ///< At least one, rising on both clocks.
    double pace = 1;        ///< The recording's seconds for each of the clip's; with several ties, from first to last.
    AlignedBy source = AlignedBy::Hand;

    /// Of two or more.
    static Alignment through(QList<Tie> ties, AlignedBy source);

    double momentAt(double seconds) const;
    double secondsAt(double moment) const;
    /// For a clip whose second `t` is this one's second `start + t * ratio`.
    Alignment followedFrom(double start, double ratio, AlignedBy newSource) const;
    /// Whether `ties` are as they must be, which a stored or received one need not be.
    bool hasSoundTies() const;
    /// Whether time runs forward everywhere, and within a factor of two of `usualPace`.
    bool isPlausible(double usualPace) const;
    bool operator==(const Alignment&) const = default;
};

} // namespace kinemark
