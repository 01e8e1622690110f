#include "assist/propagation.h"
#include "formats/presets.h"
#include "model/allocator.h"
#include "tests/bench/common/timings.h"
#include "tests/bench/tracking/scores.h"
#include <QFileInfo>
#include <opencv2/core.hpp>

namespace kinemark::bench {
namespace {

void scoreAll(const char* name, const std::vector<LabelledClip>& clips,
              const std::function<void(const LabelledClip&, Scores&)>& score)
{
    Scores all;
    for (const LabelledClip& clip : clips) {
        score(clip, all);
        for (const auto& [number, boxes] : clip.people) {
            all.steps += static_cast<double>(boxes.size() - 1) / 100;
        }
    }
    const auto share = [](double count, double of, int decimals) {
        return count > 0 ? QString::number(count / of, 'f', decimals) : QString("-");
    };
    const QStringList cells{name,
                            share(all.redrawn[0], all.steps, 2),
                            share(all.redrawn[1], all.steps, 2),
                            share(all.drawnFromEnds, all.steps, 2),
                            share(all.goodBetween, all.between, 3),
                            share(all.secondsBetween, 1, 1),
                            share(all.goodJoints, all.joints, 3)};
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    if (all.doubted > 0) {
        std::printf(
            "Of %.0f boxes between keys, %.0f are invisible and %.0f doubted, with %.0f of the %.0f under 0.6.\n",
            all.between, all.proposedInvisible, all.doubted, all.poorAndDoubted, all.poor);
    }
    std::fflush(stdout);
}

/// Twenty boxes the size of people, spread over the picture, for 300 frames. Decoding is included.
void timeCrowd(const QString& path)
{
    const auto video = Video::open(path).value();
    constexpr int frames = 300;
    if (const Result<> verified = video->verifyThrough(Frame{frames}); !verified) {
        qFatal("%s", qUtf8Printable(verified.error().message));
    }
    const Schema schema = presetSchema("hieve").value();
    const QSizeF picture = video->facts().geometry.size();
    for (const bool hasPoses : {false, true}) {
        Annotations keys;
        for (int person = 0; person < 20; ++person) {
            const QRectF box((person + 0.5) * picture.width() / 21.5, (0.1 + person % 3 * 0.27) * picture.height(),
                             picture.height() / 12, picture.height() / 4.5);
            Track& track = keys.tracks.emplaceBack(Track{{person}, {{person}}});
            track.boxes.put({Frame{0}, Box::around(box)});
            if (hasPoses) {
                track.poses.put({Frame{0}, schema.skeletons.first().restingPose(box)});
            }
        }
        const double milliseconds = timed([&] { filledByTracking(*video, keys, schema, frames).value(); });
        report(hasPoses ? "20 people with joints, frames a second" : "20 people, frames a second",
               figure(1000 * frames / milliseconds));
    }
    report("Peak memory", peakMemory());
}

} // namespace
} // namespace kinemark::bench

int main(int count, char** values)
try {
    using namespace kinemark::bench;
    kinemark::prepareAllocator();
    const QCoreApplication application(count, values);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2) {
        std::puts("Usage: kinemark-bench-tracking (FOLDER-OF-CLIPS [--no-peers] | VIDEO)");
        return 2;
    }
    if (!QFileInfo(arguments[1]).isDir()) {
        timeCrowd(arguments[1]);
        return 0;
    }
    cv::setNumThreads(0);
    const std::vector<LabelledClip> clips = clipsIn(arguments[1]);
    std::puts("| | Forward, 0.5 | Forward, 0.7 | From both ends | Keys every 20 | Its CPU seconds | Joints |");
    scoreAll("Kinemark", clips, scoreKinemark);
    if (!arguments.contains("--no-peers")) {
        scoreAll("CSRT", clips, std::bind_front(scorePeer, Peer::Csrt));
        scoreAll("MIL", clips, std::bind_front(scorePeer, Peer::Mil));
    }
    return 0;
} catch (const std::exception& problem) {
    std::fprintf(stderr, "A clip or its labels cannot be read: %s\n", problem.what());
    return 1;
}
