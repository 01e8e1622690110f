#pragma once

#include "eval/settings.h"
#include <unordered_map>

namespace kinemark {

/// From False on they are MultiSports' kinds of error, which serve for all actions.
enum class MistakeKind : std::uint8_t {
    Ignored, ///< No mistake: the rules leave it out.
    Switch,
    Joint,
    Missed,
    False,
    Repeat,
    Place,
    Class,
    Time,
    ClassAndTime,
    ClassAndPlace,
    TimeAndPlace,
    ClassTimeAndPlace,
};

/// The stable word for scripts, and the translated one for the window.
QString keywordOf(MistakeKind kind);
QString titleOf(MistakeKind kind);

/// A person, a detection or an action, on one side.
struct Subject {
    std::optional<TrackId> track;
    std::optional<PersonNumber> number;
    std::optional<DetectionId> detection;
    std::optional<ActionId> action;
    std::optional<ClassId> actionClass;

    /// The same on all frames. 0 for nobody.
    std::int64_t key() const;
    bool exists() const { return key() != 0; }
};

struct Mistake {
    MistakeKind kind = MistakeKind::Missed;
    ClipId clip;
    FrameRange frames;
    Frame worst;  ///< The frame to look at.
    Frame before; ///< For a switch the last frame under the old number; else one to compare `worst` with.
    QRectF area;  ///< On `worst`. Empty for the whole picture.
    Subject truth;
    Subject predicted;
    QList<DetectionId> others;           ///< Predicted, on the further frames.
    QString part;                        ///< The class, joint or label whose figures it lowers.
    std::optional<PersonNumber> earlier; ///< The predicted number before a switch.
    std::optional<double> confidence;
    double size = 0;   ///< A joint's distance in pixels, or an action's overlap.
    double weight = 1; ///< What it is ranked by.
};

/// "Person 7: 12 becomes 31".
QString textOf(const Mistake& mistake, const Schema& schema);

/// Joins the same mistake on successive frames into one. They must come in the order of their frames.
class MistakeLog {
public:
    /// `step` is how far apart the frames are that are scored.
    MistakeLog(ClipId clip, bool isWanted, int step = 1) : m_clip(clip), m_isWanted(isWanted), m_step(step) {}

    bool isWanted() const { return m_isWanted; }
    /// Gives its place, or that of the one that it has lengthened.
    std::size_t add(Mistake mistake);
    void lengthen(std::size_t place, Frame through);
    std::vector<Mistake> take() { return std::move(m_mistakes); }

private:
    ClipId m_clip;
    bool m_isWanted;
    int m_step;
    std::vector<Mistake> m_mistakes;
    std::unordered_map<std::int64_t, std::size_t> m_latest;
};

/// Those of `mistakes` that `others` do not make too, each cut down to the frames on which the others are right.
std::vector<Mistake> notAmong(std::span<const Mistake> mistakes, std::span<const Mistake> others);

enum class Outcome : std::uint8_t { Hit, Ignored, Missed, False, Switched };

/// What became of each shape and action of one clip.
class Outcomes {
public:
    Outcomes() = default;
    Outcomes(std::span<const Mistake> mistakes, ClipId clip);

    /// `key` is that of a `Subject`, on either side.
    Outcome of(std::int64_t key, Frame frame) const;
    /// By frame, up to the last that has any.
    const std::vector<int>& mistakeCounts() const { return m_counts; }

private:
    std::unordered_map<std::int64_t, std::vector<std::pair<FrameRange, Outcome>>> m_byKey;
    std::vector<int> m_counts;
};

} // namespace kinemark
