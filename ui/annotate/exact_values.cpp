#include "ui/annotate/exact_values.h"

#include "edit/box_edits.h"
#include "edit/pose_edits.h"
#include "ui/annotate/in_hand.h"
#include "ui/style/value_field.h"
#include "ui/style/widgets.h"

namespace kinemark {

ExactValues::ExactValues(Workspace& workspace)
    : m_workspace(workspace), m_fields{new ValueField(Tr::tr("Left")), new ValueField(Tr::tr("Top")),
                                       new ValueField(Tr::tr("Width")), new ValueField(Tr::tr("Height"))}
{
    const std::array letters{Tr::tr("X"), Tr::tr("Y"), Tr::tr("W"), Tr::tr("H")};
    auto* row = makeLayout<QHBoxLayout>(this, {}, 3);
    for (qsizetype which = 0; which < std::ssize(m_fields); ++which) {
        row->addSpacing(which > 0 ? 3 : 0);
        row->addWidget(makeLabel(letters.at(which), "heading"));
        row->addWidget(m_fields.at(which), 1);
        connect(m_fields.at(which), &ValueField::committed, this,
                [this, which](const QString& typed) { take(which, typed); });
    }
    connect(&workspace, &Workspace::selectionChanged, this, &ExactValues::refresh);
    connect(&workspace, &Workspace::shownLabelsChanged, this, &ExactValues::refresh);
    connect(&workspace.player(), &Player::shownChanged, this, &ExactValues::refresh);
    pauseWhileTypingIn(this, workspace);
    refresh();
}

QList<double> ExactValues::values() const
{
    const Track* track = m_workspace.selectedTrack();
    if (track == nullptr) {
        return {};
    }
    if (const QList<JointIndex>& joints = m_workspace.selection().joints; joints.size() == 1) {
        const Keypoint joint = track->poseAt(m_workspace.frame()).value_or(Pose()).at(joints.first());
        return joint.isPlaced() ? QList{joint.x, joint.y} : QList<double>();
    }
    const auto box = track->boxes.at(m_workspace.frame());
    return box ? QList{box->x, box->y, box->width, box->height} : QList<double>();
}

void ExactValues::refresh()
{
    const QList<double> shown = values();
    for (qsizetype which = 0; which < std::ssize(m_fields); ++which) {
        m_fields.at(which)->showValue(which < shown.size() ? QString::number(tidied(shown[which]), 'g', 12)
                                                           : QString());
        m_fields.at(which)->setEnabled(which < shown.size());
    }
}

void ExactValues::take(qsizetype which, const QString& typed)
{
    constexpr double largest = 1e9;
    bool isNumber = false;
    const double value = QString(typed).replace(u',', u'.').toDouble(&isNumber);
    QList<double> now = values();
    const Track* person = which < now.size() ? editablePerson(m_workspace) : nullptr;
    if (person == nullptr) {
        return;
    }
    if (!isNumber || !(std::abs(value) <= largest) || (which >= 2 && tidied(value) <= 0)) {
        m_workspace.tell(filled(which >= 2 ? Tr::tr("“%1” is not a size in pixels, such as 24.5.")
                                           : Tr::tr("“%1” is not a place in pixels, such as 120.5."),
                                typed),
                         Tone::Problem);
        return;
    }
    const QPointF before(now[0], now[1]);
    now[which] = value;
    const Annotations& labels = m_workspace.labels();
    m_workspace.submit(now.size() == 2
                           ? moveJoints(labels, person->id, m_workspace.frame(), m_workspace.selection().joints,
                                        QPointF(now[0], now[1]) - before)
                           : setBox(labels, person->id, m_workspace.frame(), {now[0], now[1], now[2], now[3]}));
}

} // namespace kinemark
