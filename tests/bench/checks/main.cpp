#include "formats/presets.h"
#include "model/allocator.h"
#include "project/checking.h"
#include "stats/counts.h"
#include "tests/bench/checks/faults.h"
#include "tests/bench/common/clips.h"
#include "tests/bench/common/crowd.h"
#include "tests/bench/common/timings.h"
#include <QDir>

namespace kinemark::bench {
namespace {

/// Each path's clips, with the usual lengths of that path.
std::vector<CheckedClip> clipsOf(const QString& path)
{
    const auto loose = readLooseLabels({{path}});
    if (!loose) {
        qFatal("%s", qUtf8Printable(loose.error().message));
    }
    std::vector<CheckedClip> clips = checkedClipsOf(*loose);
    // A folder for the tracking benchmark may have J-HMDB's joints.
    if (const QString joints = QFileInfo(path).dir().filePath("keypoints.txt"); QFileInfo::exists(joints)) {
        clips.front().labels = {{posesIn(joints, clips.front().labels.tracks.first())}};
        clips.front().schema = presetSchema("hieve").value();
    }
    return clips;
}

void countAlarms(const std::vector<CheckedClip>& clips)
{
    Counts counts;
    std::map<Rule, int> alarms;
    for (const CheckedClip& clip : clips) {
        counts.addClip(clip.labels);
        std::ranges::for_each(findingsIn(clip), [&](const Finding& finding) { ++alarms[finding.rule]; });
    }
    report("Untouched labels", describe(counts));
    for (const auto& [rule, count] : alarms) {
        report(qPrintable("  " + keywordOf(rule)), toText(count));
    }
}

/// A finding counts if it is new, of a fitting rule, about that person, and within a frame of the fault.
bool isFound(const Planted& planted, const std::vector<Finding>& before, const std::vector<Finding>& after)
{
    return std::ranges::any_of(after, [&](const Finding& finding) {
        return std::ranges::count(planted.rules, finding.rule) > 0 &&
               (finding.person == planted.person || finding.other == planted.person) &&
               finding.frames.overlaps({planted.frames.first - 1, planted.frames.end + 1}) &&
               std::ranges::count(before, finding.id(), &Finding::id) == 0;
    });
}

/// One fault at a time. Each path is drawn as often as any other.
void plantFaults(const std::vector<std::vector<CheckedClip>>& paths)
{
    constexpr int wanted = 300;
    std::mt19937 dice(7); // NOLINT(bugprone-random-generator-seed): runs must be comparable.
    std::map<const CheckedClip*, std::vector<Finding>> untouched;
    for (const FaultKind& kind : faultKinds()) {
        int planted = 0;
        int found = 0;
        for (int attempt = 0; attempt < 500 * wanted && planted < wanted; ++attempt) {
            const std::vector<CheckedClip>& clips = paths[dice() % paths.size()];
            const CheckedClip& original = clips[dice() % clips.size()];
            CheckedClip clip = original;
            if (const auto fault = kind.plant(clip, dice)) {
                if (!untouched.contains(&original)) {
                    untouched[&original] = findingsIn(original);
                }
                ++planted;
                found += isFound(*fault, untouched[&original], findingsIn(clip)) ? 1 : 0;
            }
        }
        report(kind.name, filled("%1 of %2 found", found, planted));
    }
}

void timeCrowd()
{
    const Schema schema = presetSchema("hieve").value();
    const CheckedClip clip{schema, crowd(schema, {1920, 1080}, {Frame{0}, Frame{3000}}), {1920, 1080}};
    Timings timings;
    for (int run = 0; run < 5; ++run) {
        timings.add(timed([&] { findingsIn(clip); }));
    }
    report("All checks on 450,000 poses", figure(timings.median()) + " ms");
}

} // namespace
} // namespace kinemark::bench

int main(int count, char** values)
try {
    using namespace kinemark::bench;
    kinemark::prepareAllocator();
    const QCoreApplication application(count, values);
    std::vector<std::vector<kinemark::CheckedClip>> paths;
    std::vector<kinemark::CheckedClip> all;
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        std::ranges::copy(paths.emplace_back(clipsOf(path)), std::back_inserter(all));
    }
    if (!all.empty()) {
        countAlarms(all);
        plantFaults(paths);
    }
    timeCrowd();
    return 0;
} catch (const std::exception& problem) {
    std::fprintf(stderr, "Stopped: %s\n", problem.what());
    return 1;
}
