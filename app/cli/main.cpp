#include "cli/command.h"

#include <QCoreApplication>

int main(int count, char** arguments)
{
    using namespace kinemark::cli;
    // Qt gets no arguments: it would take some that look like its own.
    int qtCount = 1;
    const QCoreApplication application(qtCount, arguments);
    return runCommandLine(count, arguments, [](const Command& root) {
        for (const auto declare : {declareProbe, declareFrames, declareNew, declareAdd, declareImport, declareExport,
                                   declareStats, declareTrack, declareUsers, declareReview}) {
            declare(root);
        }
    });
}
