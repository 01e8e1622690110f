#include "ui/inspect/inspect_panel.h"
#include "ui/inspect/layer_list.h"
#include "ui/inspect/mistake_list.h"
#include "ui/style/choice_field.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"
#include <QGridLayout>

namespace kinemark {
namespace {

ChoiceField* makeCompactChoice(const QString& name, const QStringList& choices)
{
    auto* field = new ChoiceField(name);
    setRole(field, "compact");
    field->setToolTip(name);
    field->addItems(choices);
    field->view()->setMinimumWidth(210);
    return field;
}

QLayout* makeChoices(LayerSet& layers, Inspection& inspection)
{
    ChoiceField* arrangement =
        makeCompactChoice(Tr::tr("Arrangement"), {Tr::tr("Overlaid"), Tr::tr("Side by side"), Tr::tr("Blinked")});
    ChoiceField* colouring = makeCompactChoice(
        Tr::tr("Colour"), {Tr::tr("Colour: layer"), Tr::tr("Colour: identity"), Tr::tr("Colour: outcome")});
    ChoiceField* method = makeCompactChoice(Tr::tr("Task and rules"), {});
    ChoiceField* scope = makeCompactChoice(Tr::tr("Clips that are scored"), {Tr::tr("This clip"), Tr::tr("All clips")});
    method->setPlaceholderText(Tr::tr("Nothing to score"));
    auto* grid = makeLayout<QGridLayout>(nullptr, {}, 4);
    grid->addWidget(colouring, 0, 0);
    grid->addWidget(arrangement, 0, 1);
    grid->addWidget(method, 1, 0);
    grid->addWidget(scope, 1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 3);
    QObject::connect(arrangement, &QComboBox::activated, &layers,
                     [&layers](int index) { layers.setArrangement(static_cast<Arrangement>(index)); });
    QObject::connect(colouring, &QComboBox::activated, &layers,
                     [&layers](int index) { layers.setColouring(static_cast<Colouring>(index)); });
    QObject::connect(method, &QComboBox::activated, &inspection,
                     [&inspection](int index) { inspection.setMethod(inspection.methods().at(index)); });
    QObject::connect(scope, &QComboBox::activated, &inspection,
                     [&inspection](int index) { inspection.setCoversAllClips(index == 1); });
    QObject::connect(&layers, &LayerSet::lookChanged, arrangement,
                     [arrangement, &layers] { arrangement->setCurrentIndex(static_cast<int>(layers.arrangement())); });
    QObject::connect(&inspection, &Inspection::changed, method,
                     [method, scope, &inspection, known = QList<Inspection::Method>()]() mutable {
                         if (std::exchange(known, inspection.methods()) != inspection.methods()) {
                             method->clear();
                             for (const auto& [task, rules] : inspection.methods()) {
                                 method->addItem(filled("%1 · %2", titleOf(task), titleOf(rules)));
                             }
                         }
                         method->setCurrentIndex(static_cast<int>(inspection.methods().indexOf(inspection.method())));
                         method->setEnabled(method->count() > 0);
                         scope->setCurrentIndex(inspection.coversAllClips() ? 1 : 0);
                     });
    return grid;
}

} // namespace

InspectPanel::InspectPanel(Workspace& workspace, Commands& commands, LayerSet& layers, Inspection& inspection,
                           MistakeTour& tour)
{
    setRole(this, "panel");
    auto* head = makeLayout<QHBoxLayout>(nullptr);
    head->addWidget(makeHeading(Tr::tr("Predictions")), 1);
    head->addWidget(makeToolButton(commands.action(CommandId::AddPredictionFolder)));
    head->addWidget(makeToolButton(commands.action(CommandId::AddPredictions)));
    QLabel* invitation =
        makeWrappedLabel(Tr::tr("Drop your models' output files or folders here. Each becomes a read-only layer, and "
                                "is scored against the labels if there are any."));
    invitation->setMargin(6);
    invitation->setAlignment(Qt::AlignTop);
    QWidget* list = scrolling(new LayerList(commands, layers, inspection));
    QPushButton* charts = makeButton(commands.action(CommandId::Charts));
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {}, 4);
    for (QPushButton* button : {charts, makeButton(commands.action(CommandId::DoubtLabel))}) {
        setRole(button, "compact");
        buttons->addWidget(button, 1);
    }
    auto* body = new QWidget;
    auto* parts = makeLayout<QVBoxLayout>(body, {}, 6);
    parts->addWidget(list);
    parts->addLayout(makeChoices(layers, inspection));
    parts->addWidget(makeRule());
    parts->addWidget(new MistakeList(workspace, layers, tour), 1);
    parts->addLayout(buttons);
    body->hide();
    auto* column = makeLayout<QVBoxLayout>(this, {8, 6, 8, 8}, 2);
    column->addLayout(head);
    column->addWidget(invitation, 1);
    column->addWidget(body, 1);

    connect(&layers, &LayerSet::changed, this, [=, &layers] {
        constexpr int rowHeight = 48;
        const int count = static_cast<int>(layers.entries().size());
        invitation->setVisible(count == 0);
        body->setVisible(count > 0);
        list->setFixedHeight(count > 3 ? 7 * rowHeight / 2 : count * rowHeight);
    });
    connect(&inspection, &Inspection::changed, charts, [charts, &inspection] {
        QStringList notes;
        for (const LayerEvaluation& result : inspection.results()) {
            notes += result.evaluation->notes;
        }
        notes.removeDuplicates();
        charts->setText(notes.isEmpty()
                            ? Tr::tr("Metrics")
                            : counted(notes.size(), Tr::tr("Metrics, %1 note"), Tr::tr("Metrics, %1 notes")));
    });
}

} // namespace kinemark
