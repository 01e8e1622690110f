#include "ui/annotate/person_card.h"

#include "ui/annotate/body_diagram.h"
#include "ui/annotate/editor.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

QString boxSummary(const Track& track, Frame frame)
{
    const auto box = track.boxes.at(frame);
    if (!box) {
        return Tr::tr("Not on this frame");
    }
    const std::array origins{Tr::tr("Key"), Tr::tr("Inherited"), Tr::tr("Tracked"), Tr::tr("Predicted"),
                             Tr::tr("Imported")};
    const Key<Box>* key = track.boxes.keyAt(frame);
    const QString origin =
        key != nullptr ? origins.at(static_cast<std::size_t>(key->origin) % origins.size()) : Tr::tr("Interpolated");
    return box->visible ? filled("%1 · %2 × %3", origin, qRound(box->width), qRound(box->height))
                        : filled(Tr::tr("%1 · invisible"), origin);
}

QString jointSummary(const Track& track, Frame frame)
{
    const auto pose = track.poseAt(frame);
    if (!pose) {
        return Tr::tr("No joints here");
    }
    const auto invisible = std::ranges::count(pose->joints, Visibility::Invisible, &Keypoint::visibility);
    const QString placed =
        counted(std::ranges::count_if(pose->joints, &Keypoint::isPlaced), Tr::tr("%1 joint"), Tr::tr("%1 joints"));
    return invisible == 0 ? placed : filled(Tr::tr("%1, %2 invisible"), placed, invisible);
}

} // namespace

PersonCard::PersonCard(Workspace& workspace, Commands& commands, Editor& editor)
    : m_workspace(workspace), m_diagram(new BodyDiagram(workspace)), m_title(makeClippedLabel("title")),
      m_box(makeClippedLabel("muted")), m_joints(makeClippedLabel("muted"))
{
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {}, 4);
    for (const auto id : {CommandId::ToggleKey, CommandId::ToggleInvisible, CommandId::ToggleGone, CommandId::Delete}) {
        buttons->addWidget(makeToolButton(commands.action(id), Qt::ToolButtonIconOnly, "chip"));
    }
    buttons->addStretch();
    auto* facts = makeLayout<QVBoxLayout>(nullptr, {0, 2, 0, 0}, 5);
    for (QLabel* label : {m_title, m_box, m_joints}) {
        facts->addWidget(label);
    }
    facts->addStretch();
    facts->addLayout(buttons);
    auto* row = makeLayout<QHBoxLayout>(this, {6, 0, 0, 0}, 12);
    row->addWidget(m_diagram);
    row->addLayout(facts, 1);

    connect(m_diagram, &BodyDiagram::jointClicked, this, [&workspace, &editor](JointIndex joint) {
        emit workspace.interrupted();
        editor.toggleJoint(joint);
    });
    connect(&workspace, &Workspace::selectionChanged, this, &PersonCard::refresh);
    connect(&workspace, &Workspace::shownLabelsChanged, this, &PersonCard::refresh);
    connect(&workspace.player(), &Player::shownChanged, this, &PersonCard::refresh);
    refresh();
}

void PersonCard::refresh()
{
    const Track* track = m_workspace.selectedTrack();
    setEnabled(track != nullptr);
    m_title->setText(track != nullptr ? filled(Tr::tr("Person %1"), track->header.number) : Tr::tr("Nobody selected"));
    m_box->setText(track != nullptr ? boxSummary(*track, m_workspace.frame()) : Tr::tr("Click a person,"));
    m_joints->setText(track != nullptr ? jointSummary(*track, m_workspace.frame()) : Tr::tr("or draw one with N."));
    m_diagram->update();
}

} // namespace kinemark
