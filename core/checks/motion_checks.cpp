#include "checks/checks.h"
#include "model/text.h"
#include <QVarLengthArray>

namespace kinemark {
namespace {

/// The middle, the width and the height; or a change in them.
struct Place {
    std::array<double, 4> values{};

    static Place of(const Box& box) { return {{box.x + box.width / 2, box.y + box.height / 2, box.width, box.height}}; }
    Place plus(const Place& other, double times = 1) const
    {
        Place sum;
        std::ranges::transform(values, other.values, sum.values.begin(),
                               [times](double a, double b) { return a + times * b; });
        return sum;
    }
    Place minus(const Place& other) const { return plus(other, -1); }
    /// Width swings with every stride, so it counts less.
    double length() const
    {
        return std::sqrt(values[0] * values[0] + values[1] * values[1] + values[2] * values[2] / 8 +
                         values[3] * values[3] / 3);
    }
};

/// A step from one frame to the next that differs from the steps around it.
struct Lurch {
    const Track* track = nullptr;
    Place before;
    Place after;
    Place usual;
    double size = 0;   ///< Of the person.
    double unrest = 0; ///< How much the steps around it differ among themselves.
    Place arriving;    ///< The mean step before it.
    Place leaving;
    bool isSwap = false;

    Place surprise() const { return after.minus(before).minus(usual); }
};

using Lurches = std::map<Frame, std::vector<Lurch>>;

// In sizes of the person.
constexpr double leastLurch = 0.05;
constexpr double leastJump = 0.3;

void addLurches(Lurches& lurches, const Track& track, FrameRange run)
{
    constexpr int reach = 4;
    std::vector<Box> boxes;
    track.boxes.forEachShape(run, [&](Frame, const Box& box, const Key<Box>&) { boxes.push_back(box); });
    const int count = static_cast<int>(boxes.size());
    const auto stepTo = [&](int place) { return Place::of(boxes[place]).minus(Place::of(boxes[place - 1])); };
    for (int place = 1; count > 3 && place < count; ++place) {
        const double size = std::sqrt(
            std::max(boxes[place].width * boxes[place].height, boxes[place - 1].width * boxes[place - 1].height));
        const Place step = stepTo(place);
        if (!boxes[place].visible || !boxes[place - 1].visible ||
            !(step.minus(stepTo(place > 1 ? place - 1 : place + 1)).length() > leastLurch * size)) {
            continue;
        }
        QVarLengthArray<Place, 8> around;
        for (int other = std::max(1, place - reach); other <= std::min(count - 1, place + reach); ++other) {
            if (other != place) {
                around.append(stepTo(other));
            }
        }
        const auto medianBy = [&](auto measure) {
            QVarLengthArray<double, 8> values;
            std::ranges::transform(around, std::back_inserter(values), measure);
            return medianOf(values);
        };
        Lurch lurch{&track, Place::of(boxes[place - 1]), Place::of(boxes[place]), {}, size};
        for (std::size_t axis = 0; axis < 4; ++axis) {
            lurch.usual.values.at(axis) = medianBy([axis](const Place& each) { return each.values.at(axis); });
        }
        lurch.unrest = medianBy([&](const Place& each) { return each.minus(lurch.usual).length(); });
        const auto meanStep = [&](int from, int to) {
            return from < to ? Place().plus(Place::of(boxes[to]).minus(Place::of(boxes[from])), 1.0 / (to - from))
                             : lurch.usual;
        };
        lurch.arriving = meanStep(std::max(0, place - 1 - reach), place - 1);
        lurch.leaving = meanStep(place, std::min(count - 1, place + reach));
        lurches[run.first + place].push_back(lurch);
    }
}

/// How badly the way that `to` leaves by continues the one that `from` arrived by.
double kinkOf(const Lurch& from, const Lurch& to)
{
    return to.after.minus(from.before).plus(from.arriving.plus(to.leaving), -0.5).length() +
           1.5 * to.leaving.minus(from.arriving).length();
}

/// Each goes on where the other was going.
bool haveSwapped(const Lurch& one, const Lurch& other)
{
    return kinkOf(one, other) + kinkOf(other, one) < 0.7 * (kinkOf(one, one) + kinkOf(other, other));
}

/// A shaken camera moves everybody alike.
bool isShared(const Lurch& lurch, const std::vector<Lurch>& all)
{
    return std::ranges::count_if(all, [&](const Lurch& other) {
               return other.surprise().minus(lurch.surprise()).length() < lurch.surprise().length() / 2;
           }) >= 3;
}

} // namespace

void checkMotion(const CheckedClip& clip, std::vector<Finding>& findings)
{
    Lurches lurches;
    for (const Track* track : clip.labels.tracksByNumber()) {
        for (const FrameRange run : track->boxes.runs()) {
            addLurches(lurches, *track, run);
        }
    }
    std::map<TrackId, std::vector<Finding>> jumps;
    for (auto& [frame, all] : lurches) {
        for (auto one = all.begin(); one != all.end(); ++one) {
            const auto other = std::find_if(one + 1, all.end(), [&](const Lurch& each) {
                return !one->isSwap && !each.isSwap && haveSwapped(*one, each);
            });
            if (other != all.end()) {
                one->isSwap = other->isSwap = true;
                findings.push_back({.rule = Rule::IdentitySwap,
                                    .frames = FrameRange::only(frame),
                                    .message = filled(Tr::tr("%1 and %2 each go on where the other was going."),
                                                      clip.nameOf(*one->track), clip.nameOf(*other->track)),
                                    .person = one->track->id,
                                    .other = other->track->id});
            }
            const double distance = one->surprise().length();
            if (!one->isSwap && distance > std::max(leastJump * one->size, 5 * one->unrest) && !isShared(*one, all)) {
                addOrExtend(jumps[one->track->id],
                            {Rule::BoxJump, FrameRange::only(frame),
                             filled(Tr::tr("The box of %1 jumps by %2% of its size."), clip.nameOf(*one->track),
                                    qRound(100 * distance / one->size)),
                             one->track->id},
                            3);
            }
        }
    }
    for (auto& [person, own] : jumps) {
        std::ranges::move(own, std::back_inserter(findings));
    }
}

} // namespace kinemark
