#pragma once

#include <QWidget>
#include <functional>

namespace kinemark {

class TeamLink;
class Workspace;

/// For a new member. `open` gets the path of their copy.
void askToJoin(TeamLink& link, const std::function<bool(const QString&)>& open, QWidget* parent);
/// Links the open project to a relay, signs in to the one that it has, or leaves that.
void askToConnect(Workspace& workspace, TeamLink& link, QWidget* parent);

} // namespace kinemark
