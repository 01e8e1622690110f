#pragma once

#include "formats/format.h"

namespace kinemark {

// The rows of the table of formats.

Format activityNetFormat();
Format alphaPoseFormat();
Format avaFormat();
Format classListFormat();
Format cocoFormat();
Format csvFormat();
Format cvatFormat();
Format hievePosesFormat();
Format hieveTracksFormat();
Format kinemarkJsonFormat();
Format motFormat();
Format motSequencesFormat();
Format multiSportsFormat();
Format pkuMmdFormat();
Format poseTrackFormat();

} // namespace kinemark
