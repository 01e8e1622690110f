#include "ui/share/team_status.h"
#include "ui/share/team_link.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include <QBoxLayout>
#include <QLabel>
#include <QTextDocument>
#include <QToolButton>

namespace kinemark {
namespace {

QString stateText(const TeamLink::Status& status)
{
    const QString offline = status.unsent == 0 ? Tr::tr("Offline")
                                               : counted(status.unsent, Tr::tr("Offline: %1 change waits"),
                                                         Tr::tr("Offline: %1 changes wait"));
    return std::array{QString(), Tr::tr("Sign in to the relay"), Tr::tr("Connecting…"), Tr::tr("In step with the team"),
                      offline}
        .at(static_cast<std::size_t>(status.state));
}

} // namespace

QWidget* makeTeamStatus(const TeamLink& link, const Commands& commands)
{
    auto* whole = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(whole, {}, 6);
    QLabel* others = makeLabel({}, "warning");
    others->setMaximumWidth(260);
    row->addWidget(others);
    const auto addButton = [&](CommandId id) {
        QToolButton* button = makeToolButton(nullptr, Qt::ToolButtonTextOnly, "status");
        QObject::connect(button, &QToolButton::clicked, commands.action(id), &QAction::trigger);
        row->addWidget(button);
        return button;
    };
    QToolButton* conflicts = addButton(CommandId::ShowConflicts);
    QToolButton* state = addButton(CommandId::ConnectRelay);
    setRole(conflicts, "urgentStatus");
    const auto refresh = [=, &link] {
        const TeamLink::Status& status = link.status();
        others->setText(filled(Tr::tr("Also in this clip: %1"), listed(status.others, 3)));
        others->setVisible(!status.others.isEmpty());
        conflicts->setText(counted(link.conflictCount(), Tr::tr("%1 conflict"), Tr::tr("%1 conflicts")));
        conflicts->setVisible(link.conflictCount() > 0);
        state->setText(stateText(status));
        state->setVisible(status.state != TeamLink::State::Alone);
        const bool isTroubled = status.state == TeamLink::State::Offline || status.state == TeamLink::State::SignedOut;
        setRole(state, isTroubled ? "urgentStatus" : "status");
        state->setToolTip(Qt::convertFromPlainText(
            isTroubled
                ? (status.problem + u'\n' + Tr::tr("Your work is saved here, and is sent when the relay is back."))
                      .trimmed()
                : link.link().value_or(RelayLink()).url,
            Qt::WhiteSpaceNormal));
    };
    QObject::connect(&link, &TeamLink::changed, whole, refresh);
    refresh();
    return whole;
}

} // namespace kinemark
