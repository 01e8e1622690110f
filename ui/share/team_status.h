#pragma once

#include <QWidget>

namespace kinemark {

class Commands;
class TeamLink;

/// For the status line: who else is in the clip, open conflicts, and how the relay stands. Empty for a project that is
/// not shared.
QWidget* makeTeamStatus(const TeamLink& link, const Commands& commands);

} // namespace kinemark
