#include "ui/annotate/person_card.h"
#include "model/tracked_keys.h"

#include "edit/pose_edits.h"
#include "ui/annotate/body_diagram.h"
#include "ui/annotate/editor.h"
#include "ui/annotate/exact_values.h"
#include "ui/annotate/in_hand.h"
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
    if (box->visible && doubtOn(track, frame) >= notableDoubt) {
        return filled(Tr::tr("%1 · doubtful"), origin);
    }
    return box->visible ? origin : filled(Tr::tr("%1 · invisible"), origin);
}

QString jointSummary(const Track& track, Frame frame)
{
    const auto pose = track.poseAt(frame);
    if (!pose) {
        return track.poselessAround(frame).isEmpty() ? Tr::tr("No joints here") : Tr::tr("Marked: no pose");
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
    using enum CommandId;
    auto* buttons = makeLayout<QGridLayout>(nullptr, {}, 4);
    constexpr int columns = 5;
    for (const CommandId id : {ToggleKey, ToggleInvisible, ToggleGone, DropTemplate, SwapSides, SwapPeople, MergePeople,
                               SplitPerson, Lock, Delete}) {
        buttons->addWidget(makeToolButton(commands.action(id), Qt::ToolButtonIconOnly, "chip"),
                           buttons->count() / columns, buttons->count() % columns);
    }
    buttons->setColumnStretch(columns, 1);
    auto* facts = makeLayout<QVBoxLayout>(nullptr, {0, 2, 0, 0}, 4);
    for (QLabel* label : {m_title, m_box, m_joints}) {
        facts->addWidget(label);
    }
    facts->addStretch();
    facts->addLayout(buttons);
    auto* grid = makeLayout<QGridLayout>(this, {6, 0, 0, 0}, 8);
    grid->addWidget(m_diagram, 0, 0);
    grid->addLayout(facts, 0, 1);
    grid->addWidget(new ExactValues(workspace), 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_diagram, &BodyDiagram::jointClicked, this,
            [&workspace, &editor](JointIndex joint, Qt::MouseButton button) {
                emit workspace.interrupted();
                const Track* person = editablePerson(workspace);
                if (person != nullptr && !person->poseAt(workspace.frame()).value_or(Pose()).at(joint).isPlaced()) {
                    editor.placeJoints(joint);
                } else if (person != nullptr) {
                    workspace.submit((button == Qt::RightButton ? removeJoints : toggleJointsVisible)(
                        workspace.labels(), person->id, workspace.frame(), {joint}));
                }
            });
    connect(&workspace, &Workspace::toolChanged, this, &PersonCard::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &PersonCard::refresh);
    connect(&workspace, &Workspace::shownLabelsChanged, this, &PersonCard::refresh);
    connect(&workspace.player(), &Player::shownChanged, this, &PersonCard::refresh);
    refresh();
}

void PersonCard::refresh()
{
    const Track* track = m_workspace.selectedTrack();
    const Selection& selection = m_workspace.selection();
    setEnabled(track != nullptr);
    m_diagram->update();
    if (track == nullptr) {
        const IgnoreRegion* region = m_workspace.selectedRegion();
        m_title->setText(selection.region ? Tr::tr("Ignore region") : Tr::tr("Nobody selected"));
        m_box->setText(region != nullptr ? framesText(region->frames) : Tr::tr("Click a person,"));
        m_joints->setText(selection.region ? QString() : withKeys(Tr::tr("or draw one with {NewPerson}.")));
        return;
    }
    const QString who = m_workspace.schema().nameOf(track->header.label, track->header.number);
    m_title->setText(selection.others.isEmpty() ? who : filled(Tr::tr("%1 and %2 more"), who, selection.others.size()));
    m_box->setText(boxSummary(*track, m_workspace.frame()));
    if (selection.joints.size() == 1) {
        const QString name = m_workspace.selectedSkeleton().joints.value(selection.joints.first()).name;
        m_joints->setText(m_workspace.tool() == ToolKind::PlaceJoints ? filled(Tr::tr("Next: %1"), name) : name);
    } else {
        m_joints->setText(jointSummary(*track, m_workspace.frame()));
    }
}

} // namespace kinemark
