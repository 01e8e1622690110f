#include "ui/review/remark_pad.h"
#include "review/listing.h"
#include "ui/annotate/picking.h"
#include "ui/style/theme.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"
#include <QPainter>
#include <set>

namespace kinemark {

QList<CommandId> reasonsFor(SampleKind kind)
{
    using enum CommandId;
    if (kind == SampleKind::Person) {
        return {ReasonBox, ReasonJoint, ReasonSides, ReasonIdentity, ReasonVisibility, ReasonTiming, ReasonSurplus};
    }
    return kind == SampleKind::Action ? QList{ReasonClass, ReasonTiming, ReasonBox, ReasonSurplus}
                                      : QList{ReasonMissing, ReasonSurplus};
}

void paintPin(QPainter& painter, const QTransform& toView, const Workspace& workspace, const Remark& remark)
{
    const Frame frame = workspace.frame();
    const Track* track = remark.person ? workspace.shownLabels().find(*remark.person) : nullptr;
    std::optional<QPointF> centre = remark.spot;
    if (const auto joint =
            track != nullptr ? jointOf(remark, workspace.schema().skeletonOf(track->header.label)) : std::nullopt) {
        const Keypoint keypoint = track->poseAt(frame).value_or(Pose()).at(*joint);
        centre = keypoint.isPlaced() ? std::optional(keypoint.point()) : std::nullopt;
    }
    const auto box = track != nullptr ? track->boxes.at(frame) : std::nullopt;
    if (!remark.frames.contains(frame) || (!centre && !box)) {
        return;
    }
    constexpr double radius = 15;
    const QRectF ring = centre ? QRectF(toView.map(*centre), QSizeF()).adjusted(-radius, -radius, radius, radius)
                               : toView.mapRect(box->rect()).adjusted(-5, 0, 5, 5); // The caption is above.
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(darkTheme().stage, 4), QPen(darkTheme().warning, 2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, centre ? radius : 5, centre ? radius : 5);
    }
    painter.restore();
    if (!remark.text.isEmpty()) {
        paintTag(painter, ring.topRight() + QPointF(6, 3),
                 painter.fontMetrics().elidedText(remark.text, Qt::ElideRight, 240), darkTheme().warning);
    }
}

RemarkPad::RemarkPad(Workspace& workspace, Commands& commands) : m_workspace(workspace)
{
    std::set<CommandId> reasons;
    for (const SampleKind kind : {SampleKind::Person, SampleKind::Action, SampleKind::Scene}) {
        std::ranges::copy(reasonsFor(kind), std::inserter(reasons, reasons.end()));
    }
    for (const CommandId reason : reasons) {
        commands.bind(reason, [this, reason] { add(specOf(reason).title); });
    }
    commands.bind(CommandId::DropRemark, [this] {
        if (!remarks().isEmpty()) {
            m_pages[m_sample->id].removeLast();
            emit changed();
        }
    });
    connect(&workspace, &Workspace::leavingUser, this, [this] {
        m_pages.clear();
        emit changed();
    });
}

void RemarkPad::turnTo(const Sample* sample, const QList<Remark>& given)
{
    m_sample = sample != nullptr ? std::optional(*sample) : std::nullopt;
    m_pin.reset();
    if (sample != nullptr && !given.isEmpty() && !m_pages.contains(sample->id)) {
        m_pages.insert(sample->id, given);
    }
    emit changed();
}

void RemarkPad::add(const QString& text)
{
    if (!m_sample) {
        m_workspace.tell(withKeys(Tr::tr("Open a sample first, with the “{NextSample}” key.")));
        return;
    }
    if (text.trimmed().isEmpty()) {
        return;
    }
    const FrameRange frames =
        m_workspace.markedRange().value_or(m_pointedAt.value_or(FrameRange::only(m_workspace.frame())));
    const bool isPinned = m_pin && (m_workspace.markedRange() || m_pin->frames.overlaps(frames));
    Remark remark = isPinned ? *m_pin : Remark{.person = m_sample->track};
    remark.text = text.trimmed();
    remark.frames = frames;
    if (!remarks().contains(remark)) {
        m_pages[m_sample->id].append(remark);
    }
    m_pin.reset();
    m_workspace.setMarks({});
    emit changed();
}

bool RemarkPad::press(const Pointer& pointer)
{
    m_pressedAt = pointer.inView();
    return false;
}

void RemarkPad::release(const Pointer& pointer)
{
    if (!m_sample || !pointer.isClickFrom(m_pressedAt)) {
        return;
    }
    m_workspace.player().pause();
    const Grip grip = gripAt(m_workspace, pointer).value_or(Grip());
    m_pin = Remark{.frames = FrameRange::only(m_workspace.frame()), .person = grip.person};
    if (const Track* track = grip.person ? m_workspace.labels().find(*grip.person) : nullptr;
        track != nullptr && grip.joint) {
        m_pin->joint = m_workspace.schema().skeletonOf(track->header.label).joints.value(*grip.joint).id;
    } else if (!m_sample->track || grip.person != m_sample->track) {
        // Somebody who is missing may well stand inside another's box.
        m_pin->spot = pointer.position;
    }
    m_workspace.tell(
        textOf({Tr::tr("The next reason is pinned here"), m_pin->frames, {}, m_pin->joint}, m_workspace.schema()),
        Tone::Quiet);
}

void RemarkPad::paint(QPainter& painter, const QTransform& toView) const
{
    for (const Remark& remark : remarks() + (m_pin ? QList{*m_pin} : QList<Remark>())) {
        paintPin(painter, toView, m_workspace, remark);
    }
}

} // namespace kinemark
