#pragma once

#include "model/annotations.h"

class QWidget;

namespace kinemark {

class Workspace;

/// Lists who `person` may be merged with, the likeliest first, and shows both ends of each. With two people
/// selected it offers only the other.
void askWhomToMerge(Workspace& workspace, const Track& person, QWidget* over);

} // namespace kinemark
