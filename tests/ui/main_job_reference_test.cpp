#include "tests/ui/main_job.h"

namespace kinemark::testing {

class MainJobOnPets : public MainJob {
    Footage footage() const override
    {
        return {referencePath("clips/pets-s2l1/video.mp4"),
                contentOf(referencePath("clips/pets-s2l1/gt.txt")),
                {19},
                Frame{0}};
    }
};

KINEMARK_SUITE(MainJobOnPets);

} // namespace kinemark::testing
