#include "demo/demo_project.h"
#include "tests/support/label_files.h"
#include "tests/support/scenes.h"
#include "tests/ui/main_job.h"

namespace kinemark::testing {

class MainJobOnDemoClip : public MainJob {
    Footage footage() const override
    {
        return {demoClip(), written("mot", dataSetOf(demo::trueLabels(hieve()))).bytes, {6}, Frame{210}};
    }
};

KINEMARK_SUITE(MainJobOnDemoClip);

} // namespace kinemark::testing
