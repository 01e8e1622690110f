#include "ui/inspect/layer_list.h"
#include "model/lists.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>
#include <QSlider>
#include <QTextDocument>

namespace kinemark {
namespace {

constexpr int sliderSteps = 100;

QString figuresOf(const LayerSet::Entry& entry, const Inspection& inspection)
{
    const auto result = inspection.resultOf(entry.name);
    QStringList figures;
    for (const Metric& metric :
         result ? result->overall.mid(0, result->overall.value(0).name.size() > 8 ? 2 : 3) : Metrics()) {
        figures.append(filled("%1 %2", QString(metric.name).remove("video-").remove("frame-"),
                              metric.value ? shown(*metric.value, metric.unit) : QString("–")));
    }
    if (!figures.isEmpty()) {
        return (entry.isAgreement ? Tr::tr("Agreement: ") : QString()) + figures.join("  ·  ");
    }
    if (!entry.isInClip) {
        return Tr::tr("Not in this clip");
    }
    return inspection.isCurrent() ? Tr::tr("No labels to score it against") : Tr::tr("Evaluating…");
}

} // namespace

LayerList::LayerList(const Commands& commands, LayerSet& layers, const Inspection& inspection)
    : m_commands(commands), m_layers(layers), m_inspection(inspection)
{
    makeLayout<QVBoxLayout>(this, {}, 2);
    connect(&layers, &LayerSet::changed, this, &LayerList::rebuild);
}

void LayerList::rebuild()
{
    QStringList names = listOf(m_layers.entries(), &ShownLayer::name);
    if (std::exchange(m_names, names) == names) {
        return;
    }
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    for (const QString& name : std::as_const(names)) {
        layout()->addWidget(makeRow(name));
    }
}

QWidget* LayerList::makeRow(const QString& name)
{
    auto* row = new QWidget;
    auto* isShown = new QCheckBox;
    QLabel* title = makeClippedLabel("", Qt::ElideMiddle);
    title->setText(name);
    title->setToolTip(Qt::convertFromPlainText(name));
    isShown->setAccessibleName(filled(Tr::tr("Show %1"), name));
    row->setAccessibleName(name);
    row->installEventFilter(this);
    auto* slider = new QSlider(Qt::Horizontal);
    QLabel* least = makeLabel({}, "muted");
    QLabel* figures = makeClippedLabel("small");
    QToolButton* more = makeToolButton(nullptr, Qt::ToolButtonTextOnly);

    isShown->setFocusPolicy(Qt::NoFocus);
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setAccessibleName(filled(Tr::tr("Least confidence of %1"), name));
    slider->setToolTip(Tr::tr("The least confidence that is shown and scored"));
    slider->setRange(0, sliderSteps);
    slider->setFixedWidth(80);
    least->setFixedWidth(32);
    more->setText("⋯");
    more->setAccessibleName(filled(Tr::tr("More for %1"), name));
    auto* grid = makeLayout<QGridLayout>(row, {6, 0, 0, 3}, 0);
    grid->setHorizontalSpacing(5);
    grid->setColumnStretch(1, 1);
    grid->addWidget(isShown, 0, 0);
    grid->addWidget(title, 0, 1);
    grid->addWidget(slider, 0, 2);
    grid->addWidget(least, 0, 3);
    grid->addWidget(more, 0, 4);
    grid->addWidget(figures, 1, 0, 1, 5);

    const auto find = [this, name] {
        const auto found = std::ranges::find(m_layers.entries(), name, &ShownLayer::name);
        return found != m_layers.entries().end() ? &*found : nullptr;
    };
    const auto refresh = [=, this] {
        if (const LayerSet::Entry* entry = find()) {
            const auto [lowest, highest] = entry->confidences;
            const QSignalBlocker quiet(slider);
            QPixmap swatch(10, 10);
            swatch.fill(colourOnPicture(entry->ink));
            isShown->setIcon(swatch);
            isShown->setChecked(entry->isShown);
            setRole(row, entry == m_layers.active() ? "chosenRow" : "row");
            slider->setValue(
                qRound((entry->leastConfidence.value_or(lowest) - lowest) / (highest - lowest) * sliderSteps));
            figures->setText(figuresOf(*entry, m_inspection));
            least->setText(entry->leastConfidence ? QString::number(*entry->leastConfidence, 'f', 2).left(4)
                                                  : Tr::tr("all"));
        }
    };
    connect(slider, &QSlider::valueChanged, row, [=, this](int step) {
        const auto [lowest, highest] = find()->confidences;
        m_layers.setLeastConfidence(name, step == 0 ? std::nullopt
                                                    : std::optional(lowest + (highest - lowest) * step / sliderSteps));
    });
    connect(isShown, &QCheckBox::clicked, row, [this, name](bool isOn) { m_layers.setShown(name, isOn); });
    connect(more, &QToolButton::clicked, row, [this, name] { popUp(name); });
    connect(&m_layers, &LayerSet::lookChanged, row, refresh);
    connect(&m_inspection, &Inspection::changed, row, refresh);
    refresh();
    return row;
}

bool LayerList::eventFilter(QObject* row, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        m_layers.activate(qobject_cast<QWidget*>(row)->accessibleName());
    }
    return false;
}

void LayerList::popUp(const QString& name)
{
    m_layers.activate(name);
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(m_commands.action(CommandId::AcceptAll));
    menu->addAction(m_commands.action(CommandId::LinkDetections));
    QAction* agreement = menu->addAction(Tr::tr("It is a second person's labels"), this,
                                         [this, name](bool isOn) { m_layers.setAgreement(name, isOn); });
    agreement->setCheckable(true);
    agreement->setChecked(m_layers.active()->isAgreement);
    menu->addSeparator();
    menu->addAction(m_commands.action(CommandId::RemoveLayer));
    menu->popup(QCursor::pos());
}

} // namespace kinemark
