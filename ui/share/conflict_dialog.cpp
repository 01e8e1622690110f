#include "ui/share/conflict_dialog.h"
#include "ui/style/row_list.h"
#include "ui/style/widgets.h"
#include "ui/transfer/label_picture.h"
#include "ui/workspace/workspace.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace kinemark {
namespace {

QRectF areaOf(const Annotations& labels, Frame frame)
{
    QRectF area;
    for (const Track& track : labels.tracks) {
        area |= track.boxes.at(frame).value_or(Box()).rect() | track.poses.at(frame).value_or(Pose()).bounds();
    }
    return area;
}

} // namespace

ConflictDialog::ConflictDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace),
      m_list(new RowList(Tr::tr("Conflicts"), RowList::Lines::Two, Tr::tr("No conflict is open."))),
      m_title(makeClippedLabel("title")), m_slider(new QSlider(Qt::Horizontal)), m_frame(makeLabel({}, "muted")),
      m_whole(new QCheckBox(Tr::tr("Whole picture"))), m_problem(makeWrappedLabel({}, "problem"))
{
    setWindowTitle(Tr::tr("Conflicts"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setFixedWidth(250);
    m_slider->setAccessibleName(Tr::tr("Frame of the conflict"));
    m_frame->setMinimumWidth(110);
    auto* later = new QPushButton(Tr::tr("Close"));
    later->setDefault(true);
    auto* sides = makeLayout<QHBoxLayout>(nullptr, {}, 12);
    sides->addLayout(makeSide(Version::Kept), 1);
    sides->addLayout(makeSide(Version::Other), 1);
    auto* time = makeLayout<QHBoxLayout>(nullptr, {}, 12);
    time->addWidget(m_slider, 1);
    time->addWidget(m_frame);
    time->addWidget(m_whole);
    time->addWidget(later);
    auto* column = makeLayout<QVBoxLayout>(nullptr, {}, 10);
    column->addWidget(m_title);
    column->addLayout(sides, 1);
    column->addWidget(m_problem);
    column->addLayout(time);
    auto* row = makeLayout<QHBoxLayout>(this, {16, 16, 20, 16}, 16);
    row->addWidget(m_list);
    row->addLayout(column, 1);
    m_problem->hide();
    resize(QSize(1500, 720).boundedTo(QSize(parent->width() * 95 / 100, parent->height() * 75 / 100)));
    connect(later, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_list, &RowList::rowClicked, this, &ConflictDialog::showConflict);
    connect(m_slider, &QSlider::valueChanged, this, &ConflictDialog::showFrame);
    connect(m_whole, &QCheckBox::toggled, this, &ConflictDialog::showFrame);
    m_slider->setFocus();
    list();
}

QLayout* ConflictDialog::makeSide(Version version)
{
    const bool isKept = version == Version::Kept;
    Side& side = m_sides.at(isKept ? 0 : 1) = {
        makeClippedLabel(), new LabelPicture,
        new QPushButton(isKept ? Tr::tr("Keep this version") : Tr::tr("Take this version"))};
    side.button->setAutoDefault(false);
    connect(side.button, &QPushButton::clicked, this, [this, version] { choose(version); });
    auto* column = makeLayout<QVBoxLayout>(nullptr, {}, 6);
    QLabel* heading = makeHeading(isKept ? Tr::tr("In the labels now") : Tr::tr("The other version"));
    heading->setIndent(0);
    column->addWidget(heading);
    column->addWidget(side.caption);
    column->addWidget(side.picture, 1);
    column->addWidget(side.button);
    return column;
}

void ConflictDialog::list()
{
    m_workspace.succeeded(m_workspace.read({}, Duration::Short, [this](Project& project, const Progress&) -> Result<> {
        ASSIGN_OR_RETURN(m_conflicts, openConflictsOf(project));
        return {};
    }));
    QList<ListRow> rows;
    for (const Conflict& conflict : m_conflicts) {
        QStringList names{conflict.keptBy, conflict.otherBy};
        names.removeAll(QString());
        const Touch& first = conflict.touches.front();
        const QString what = conflict.other.isEmpty()                   ? Tr::tr("deleted")
                             : first.frames != FrameRange::everything() ? framesText(first.frames)
                                                                        : QString();
        rows.append({.title = m_workspace.view().catalog.find(conflict.clip)->name,
                     .detail = names.join(Tr::tr(" and ")),
                     .status = what});
    }
    m_list->setRows(rows);
    showConflict(std::min(m_row, rows.size() - 1));
}

void ConflictDialog::showConflict(qsizetype row)
{
    m_row = std::max<qsizetype>(0, row);
    ConflictView view;
    const bool isThere =
        row >= 0 &&
        m_workspace.succeeded(m_workspace.read(Tr::tr("Reading the clip…"), Duration::Long,
                                               [&](Project& project, const Progress&) -> Result<> {
                                                   ASSIGN_OR_RETURN(view, viewOf(project, m_conflicts.at(row)));
                                                   return {};
                                               }));
    m_list->setMarkedRow(row);
    m_title->setText(isThere ? filled(Tr::tr("%1 in %2, %3"), view.subject, view.clip.name, framesText(view.frames))
                             : QString());
    for (const bool isKept : {true, false}) {
        const Side& side = m_sides.at(isKept ? 0 : 1);
        const QString& text = isKept ? view.kept : view.other;
        side.caption->setText(text.left(1).toUpper() + text.mid(1));
        side.picture->setScene(
            {view.clip, m_workspace.schema(), isKept ? view.keptLabels : view.otherLabels, view.rest});
        side.button->setEnabled(isThere);
    }
    // With a little before and after, to see how each version fits in.
    constexpr int margin = 10;
    const FrameRange frames =
        FrameRange{view.frames.first - margin, view.frames.end + margin}.intersected(view.clip.frames());
    m_slider->setRange(frames.first.index, std::max(frames.first, frames.last()).index);
    m_slider->setValue(view.start.index);
    m_slider->setEnabled(isThere);
    showFrame();
}

void ConflictDialog::showFrame()
{
    const Frame frame{m_slider->value()};
    const QRectF area =
        areaOf(m_sides[0].picture->scene().labels, frame) | areaOf(m_sides[1].picture->scene().labels, frame);
    const double margin = 0.35 * std::max(area.width(), area.height());
    for (const Side& side : m_sides) {
        side.picture->setFrame(frame);
        side.picture->setCloseUp(m_whole->isChecked() ? QRectF() : area.adjusted(-margin, -margin, margin, margin));
    }
    m_frame->setText(m_slider->isEnabled() ? filled(Tr::tr("Frame %1"), m_slider->value()) : QString());
}

void ConflictDialog::choose(Version version)
{
    const Result<> outcome =
        m_workspace.write(Tr::tr("Saving…"), Duration::Long, [&](Project& project, const Progress&) {
            return resolveConflict(project, m_conflicts.at(m_row), version);
        });
    m_problem->setText(outcome ? QString() : outcome.error().message);
    m_problem->setVisible(!outcome);
    m_workspace.noteSweepingChange();
    list();
    if (m_conflicts.empty()) {
        m_workspace.tell(Tr::tr("All conflicts are resolved."));
        accept();
    }
}

} // namespace kinemark
