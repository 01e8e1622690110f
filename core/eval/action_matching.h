#pragma once

#include "eval/tally.h"

namespace kinemark {

// Actions on a frame, tubes and intervals are matched alike. Bit N of a guess stands for an overlap of (N + 1) / 20.

inline constexpr int overlapCount = 20;
constexpr int bitOf(double overlap)
{
    return static_cast<int>(overlap * overlapCount - 0.5);
}

/// For PKU-MMD's 2D-AP, whose overlaps are products with 0.05: seven of them lie a hair higher, and have bits of their
/// own.
int productBitOf(int bit);

struct Deed {
    Subject subject; ///< Always with its class.
    FrameRange frames;
    QRectF area; ///< On the middle frame.
    double confidence = 1;
};

struct Overlap {
    int truth = 0;
    double inTime = 1;
    double inSpace = 1;

    double whole() const { return inTime * inSpace; }
};

/// Some actions that may match one another.
struct DeedGroup {
    std::vector<Deed> truths;
    std::vector<Deed> predictions;
    std::vector<std::vector<Overlap>> overlaps; ///< For each prediction, by truth.
    double weight = 1;
};

class DeedMatcher {
public:
    DeedMatcher(const EvaluatedClip& clip, int place, const Schema& schema, const Settings& settings,
                int frameStep = 1);

    void add(const DeedGroup& group);
    ClipTally finish();

private:
    Tally* tallyOf(const Deed& deed);
    /// The truth that it takes at each threshold goes into `taken`.
    Guess guessOf(const DeedGroup& group, int prediction, std::vector<std::uint32_t>& taken) const;
    void logPrediction(const DeedGroup& group, int prediction, MistakeKind kind, const Overlap* nearest);
    void addTruths(const DeedGroup& group, std::span<const int> ranked, const std::vector<std::uint32_t>& taken);

    int m_place;
    const Schema& m_schema;
    const Settings& m_settings;
    int m_errorBit;
    MistakeLog m_log;
    ClipTally m_result;
    std::map<ClassId, Tally*> m_tallies; ///< Null for a class that the rules leave out.
};

/// The six of MultiSports' classes that its evaluator passes over.
bool isLeftOutByMultiSports(const QString& className);
/// The mean over classes of the area under their curves.
std::optional<double> meanPrecision(Tallies tallies, int bit, bool isWeighted = false);
/// Its mean over every `step`th bit from `first` to `last`.
std::optional<double> meanPrecisionOver(Tallies tallies, double first, double last, int step = 1);

} // namespace kinemark
