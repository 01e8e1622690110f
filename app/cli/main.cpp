#include "cli/command.h"

#include "model/allocator.h"

#include "cli/application.h"

#include <cstdio>

int main(int count, char** arguments)
try {
    using namespace kinemark::cli;
    kinemark::prepareAllocator();
    const Application application(arguments);
    return runCommandLine(count, arguments, [](const Command& root) {
        for (const auto declare :
             {declareProbe,  declareFrames,  declareNew,     declareAdd,    declareClips, declareImport,
              declareExport, declareConvert, declareFormats, declareStats,  declareTrack, declareFill,
              declareCheck,  declareEval,    declareLink,    declareRender, declareViews, declareUsers,
              declareReview, declarePack,    declareMerge,   declareSync,   declareBackup}) {
            declare(root);
        }
    });
} catch (const std::exception& problem) {
    // Such as running out of memory. Any open transaction has been rolled back by now.
    std::fprintf(stderr, "kinemark-cli stopped: %s\n", problem.what());
    return 1;
}
