#include "ui/setup/schema_pages.h"

#include "render/colours.h"
#include "ui/setup/item_form.h"

#include <QPlainTextEdit>
#include <QSpinBox>

namespace kinemark {

QWidget* makePage(QWidget* list, const QList<QWidget*>& parts)
{
    auto* page = new QWidget;
    auto* right = makeLayout<QVBoxLayout>(nullptr, {}, 10);
    for (QWidget* part : parts) {
        right->addWidget(part, part == parts.last() ? 1 : 0);
    }
    auto* row = makeLayout<QHBoxLayout>(page, {0, 14, 0, 0}, 16);
    list->setFixedWidth(260);
    row->addWidget(list);
    row->addLayout(right, 1);
    return page;
}

QWidget* makeClassPage(Schema& schema)
{
    auto* pane = new ListPane(Tr::tr("Classes"), Tr::tr("No action classes yet."));
    pane->offerSearch();
    const auto makeClass = [&schema, pane] {
        const int highest =
            schema.classes.isEmpty() ? 0 : std::ranges::max(schema.classes, {}, &ActionClass::number).number;
        return ActionClass{ClassId::random(), Tr::tr("new class"), schema.classes.value(pane->current()).parent,
                           highest + 1};
    };
    auto* form = makeForm<ActionClass>(
        pane, [&schema] { return &schema.classes; }, makeClass,
        [&schema](const ActionClass& entry) {
            return ListRow{.colour = colourOf(schema, entry.id), .title = entry.name, .status = entry.parent};
        });
    form->addText(Tr::tr("Group"), &ActionClass::parent)->setPlaceholderText(Tr::tr("Such as the sport; may be empty"));
    form->addField(
            Tr::tr("Number in files"), new QSpinBox, &QSpinBox::valueChanged,
            [](QSpinBox& field, const ActionClass& entry) { field.setValue(entry.number); },
            [](ActionClass& entry, const QSpinBox& field) { entry.number = field.value(); })
        ->setRange(0, 999'999);
    auto* definition = form->addField(
        Tr::tr("Definition"), new QPlainTextEdit, &QPlainTextEdit::textChanged,
        [](QPlainTextEdit& field, const ActionClass& entry) { field.setPlainText(entry.definition); },
        [](ActionClass& entry, const QPlainTextEdit& field) { entry.definition = field.toPlainText().trimmed(); });
    definition->setPlaceholderText(
        Tr::tr("On which frame it starts, and on which it ends. Annotators see this while they label."));
    definition->setTabChangesFocus(true);
    form->addNote(Tr::tr("The digit keys stand for the first ten classes of a group."));

    auto* grid = new QSpinBox;
    grid->setRange(1, 10'000);
    grid->setValue(schema.actionGrid);
    grid->setSuffix(Tr::tr(" frames"));
    QObject::connect(grid, &QSpinBox::valueChanged, grid, [&schema](int frames) { schema.actionGrid = frames; });
    auto* settings = new QWidget;
    makeLayout<QFormLayout>(settings, {}, 8)->addRow(Tr::tr("Look for people without an action every"), grid);
    return makePage(pane, {form, makeRule(), settings});
}

QWidget* makeLabelPage(Schema& schema)
{
    auto* pane = new ListPane(Tr::tr("Labels"), Tr::tr("A project needs at least one label."));
    auto* form = makeForm<ObjectLabel>(
        pane, [&schema] { return &schema.labels; }, [] { return ObjectLabel{LabelId::random(), Tr::tr("new label")}; },
        [&schema](const ObjectLabel& label) {
            return ListRow{.title = label.name, .status = schema.skeletonOf(label.id).name};
        });
    const auto show = [&schema](QComboBox& field, const ObjectLabel& label) {
        field.clear();
        field.addItem(Tr::tr("None"));
        for (const Skeleton& skeleton : std::as_const(schema.skeletons)) {
            field.addItem(skeleton.name, qint64{skeleton.id.value});
        }
        field.setCurrentIndex(std::max(0, field.findData(qint64{label.skeleton.value_or(SkeletonId()).value})));
    };
    form->addField(Tr::tr("Skeleton"), new QComboBox, &QComboBox::currentIndexChanged, show,
                   [](ObjectLabel& label, const QComboBox& field) {
                       label.skeleton = field.currentIndex() > 0
                                            ? std::optional(SkeletonId{field.currentData().toLongLong()})
                                            : std::nullopt;
                   });
    form->addNote(Tr::tr("A label says what a box is around. A new box gets the label of the selected one, or else the "
                         "first. With another skeleton, the joints that are placed are kept by name."));
    return makePage(pane, {form});
}

QWidget* makeAttributePage(Schema& schema)
{
    auto* pane = new ListPane(
        Tr::tr("Attributes"),
        Tr::tr("No attributes yet. One holds a further fact about a person or an action, such as the team."));
    auto* form = makeForm<Attribute>(
        pane, [&schema] { return &schema.attributes; },
        [] { return Attribute{AttributeId::random(), Tr::tr("new attribute")}; },
        [](const Attribute& attribute) {
            return ListRow{.title = attribute.name,
                           .status = attribute.owner == AttributeOwner::Action ? Tr::tr("action") : Tr::tr("person")};
        });
    form->addChoice(Tr::tr("Belongs to"),
                    {Tr::tr("A person, on all frames"), Tr::tr("A person, and can change from frame to frame"),
                     Tr::tr("An action")},
                    &Attribute::owner);
    QComboBox* kind = form->addChoice(
        Tr::tr("Holds"), {Tr::tr("Text"), Tr::tr("A number"), Tr::tr("True or false"), Tr::tr("One of a list")},
        &Attribute::kind);

    auto* choices = new ListPane(Tr::tr("Choices"), Tr::tr("For “One of a list”: add what can be chosen."));
    const auto listed = [form] {
        return form->item() != nullptr && form->item()->kind == AttributeKind::Choice ? &form->item()->choices
                                                                                      : nullptr;
    };
    auto* choiceForm = makeForm<Choice>(
        choices, listed, [] { return Choice{ChoiceId::random(), Tr::tr("new choice")}; },
        [](const Choice& choice) { return ListRow{.title = choice.name}; });
    const auto showChoices = [choices] { choices->setCurrent(0); };
    QObject::connect(pane, &ListPane::currentChanged, choices, showChoices);
    QObject::connect(kind, &QComboBox::currentIndexChanged, choices, showChoices);
    return makePage(pane, {form, makePage(choices, {choiceForm})});
}

} // namespace kinemark
