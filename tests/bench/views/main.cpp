#include "tests/bench/views/estimates.h"
#include "tests/bench/views/playing.h"

#include <QTemporaryDir>

int main(int count, char** arguments)
{
    using namespace kinemark::bench;
    const QStringList given(arguments + 1, arguments + count);
    if (given.size() < 2 || !QStringList{"play", "list", "labels", "motion"}.contains(given[0])) {
        std::puts("Usage: kinemark-bench-views (play FOLDER | list FOLDER | labels FOLDER | motion FILE...)\n"
                  "make-recordings.sh writes the folders for play and list. labels takes PKU-MMD's label files, and\n"
                  "motion takes videos and skeleton files.");
        return 2;
    }
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    qputenv("XDG_CACHE_HOME", folder.path().toUtf8());
    kinemark::Result<> outcome;
    if (given[0] == "play" || given[0] == "list") {
        WatchedWindow application(count, arguments);
        outcome = (given[0] == "play" ? reportPlaying : reportListing)(application, given[1],
                                                                       folder.filePath("bench.kinemark"));
    } else {
        const QCoreApplication application(count, arguments);
        outcome = given[0] == "labels" ? reportLabelEstimates(given[1]) : reportMotionEstimates(given.mid(1));
    }
    if (!outcome) {
        qFatal("%s", qUtf8Printable(outcome.error().message));
    }
    return 0;
}
