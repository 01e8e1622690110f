#include "ui/views/offset_dialog.h"
#include "project/aligning.h"
#include "ui/style/widgets.h"
#include "ui/workspace/task.h"
#include "ui/workspace/workspace.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace kinemark {

OffsetDialog::OffsetDialog(Workspace& workspace, Recording views, QWidget* parent)
    : FormDialog(
          parent, filled(Tr::tr("Offsets of %1"), views.front().clip.view.recording),
          filled(Tr::tr("The frame that each view is on when %1 is on frame 0. A camera that drops frames also runs "
                        "at less than full speed."),
                 views[referencePlace(views)].clip.name),
          Tr::tr("Save")),
      m_workspace(workspace), m_views(std::move(views)), m_outcome(makeWrappedLabel())
{
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        if (view != referencePlace(m_views)) {
            addRow(view);
        }
    }
    auto* buttons = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(buttons, {}, 8);
    for (const auto& [title, source] : {std::pair(Tr::tr("From the labels"), AlignedBy::Labels),
                                        std::pair(Tr::tr("From the motion"), AlignedBy::Motion)}) {
        auto* button = new QPushButton(title);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, by = source] { estimate(by); });
        row->addWidget(button);
    }
    auto* together = new QPushButton(Tr::tr("They start together"));
    together->setAutoDefault(false);
    connect(together, &QPushButton::clicked, this, [this] {
        std::ranges::for_each(m_views, [](TimedView& view) { view.clip.view.alignment = Alignment(); });
        showOffsets();
    });
    row->addWidget(together);
    row->addStretch();
    addField(Tr::tr("Estimate"), buttons);
    m_outcome->setFixedWidth(480);
    addField({}, m_outcome)->hide();
    showOffsets();
    ask([this] {
        return m_workspace.write(Tr::tr("Saving offsets…"), Duration::Long, [this](Project& project, const Progress&) {
            return saveAlignments(project, m_views);
        });
    });
}

void OffsetDialog::addRow(std::size_t view)
{
    const Row row{view, new QSpinBox, new QDoubleSpinBox, makeLabel({}, "muted")};
    const QString name = m_views[view].clip.name;
    row.frames->setRange(-frameLimit.index, frameLimit.index);
    row.frames->setSuffix(Tr::tr(" frames"));
    row.frames->setAccessibleName(filled(Tr::tr("Offset of %1"), name));
    row.speed->setRange(100 * Alignment::slowest, 100 * Alignment::fastest);
    row.speed->setSingleStep(0.1);
    row.speed->setSuffix(Tr::tr("% speed"));
    row.speed->setAccessibleName(filled(Tr::tr("Speed of %1"), name));
    row.source->setMinimumWidth(190);
    auto* fields = new QWidget;
    auto* line = makeLayout<QHBoxLayout>(fields, {}, 8);
    line->addWidget(row.frames);
    line->addWidget(row.speed);
    line->addWidget(row.source, 1);
    fields->setFocusProxy(row.frames);
    addField(name, fields);
    connect(row.frames, &QSpinBox::valueChanged, this, [this, row] { takeTyped(row); });
    connect(row.speed, &QDoubleSpinBox::valueChanged, this, [this, row] { takeTyped(row); });
    m_rows.push_back(row);
}

void OffsetDialog::takeTyped(const Row& row)
{
    setOffset(m_views[row.view], m_views[referencePlace(m_views)], {row.frames->value(), row.speed->value() / 100});
    row.source->setText(Tr::tr("set by hand"));
}

void OffsetDialog::showOffsets()
{
    for (const Row& row : m_rows) {
        const TimedView& view = m_views[row.view];
        const Offset offset = offsetOf(view, m_views[referencePlace(m_views)]);
        const QSignalBlocker quietFrames(row.frames);
        const QSignalBlocker quietSpeed(row.speed);
        row.frames->setValue(offset.frames);
        row.speed->setValue(100 * offset.speed);
        const QString source = std::array{Tr::tr("set by hand"), Tr::tr("from labels"), Tr::tr("from motion")}.at(
            static_cast<std::size_t>(view.alignment().source));
        const QString known =
            offset.tieCount > 2 ? filled(Tr::tr("%1, tied at %2 moments"), source, offset.tieCount) : source;
        row.source->setText(view.clip.view.alignment ? known : Tr::tr("not set yet"));
    }
}

void OffsetDialog::estimate(AlignedBy source)
{
    Estimates estimates;
    const Result<> outcome = runTask(this, Tr::tr("Comparing the views…"), [&](const Progress& progress) -> Result<> {
        ASSIGN_OR_RETURN(estimates,
                         estimateAlignments(withExactClocks(m_views, progress), source, Replaced::All, progress));
        return {};
    });
    m_views = outcome ? estimates.views : m_views;
    m_outcome->setText(outcome ? (estimates.found + estimates.failed).join(u'\n') : outcome.error().message);
    setRole(m_outcome, outcome && estimates.failed.isEmpty() ? "muted" : "warning");
    m_outcome->setFixedHeight(m_outcome->heightForWidth(m_outcome->width()));
    m_outcome->show();
    showOffsets();
}

} // namespace kinemark
