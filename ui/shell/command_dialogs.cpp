#include "ui/shell/command_dialogs.h"

#include "model/text.h"
#include "ui/style/picker.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"

#include <QDialog>
#include <QFormLayout>
#include <QScreen>

namespace kinemark {
namespace {

void addKeysOf(QFormLayout& form, Menu menu)
{
    QLabel* heading = makeHeading(plainTitleOf(menu));
    heading->setIndent(0);
    heading->setContentsMargins(0, form.isEmpty() ? 0 : 12, 0, 2);
    form.addRow(heading);
    for (const CommandSpec& command : commandTable()) {
        if (const Binding binding{command.id}; command.menu == menu && !keysText(binding).isEmpty()) {
            form.addRow(makeLabel(keysText(binding)), makeLabel(titleOf(binding), "muted"));
        }
    }
}

void addMouse(QFormLayout& form)
{
    QLabel* heading = makeHeading(Tr::tr("Mouse"));
    heading->setIndent(0);
    heading->setContentsMargins(0, 12, 0, 2);
    form.addRow(heading);
    const std::initializer_list<std::pair<QString, QString>> gestures{
        {Tr::tr("Click again"), Tr::tr("Next person under the pointer")},
        {Tr::tr("Ctrl+click"), Tr::tr("Add or remove a person or a joint")},
        {Tr::tr("Ctrl+drag"), Tr::tr("Lasso joints")},
        {Tr::tr("Shift+drag"), Tr::tr("Select people; on a selected box, take its joints along")},
        {Tr::tr("Right click"), Tr::tr("Menu; on a joint, invisible or visible, also while dragging it")},
        {Tr::tr("Wheel, middle drag"), Tr::tr("Zoom, pan")}};
    for (const auto& [gesture, meaning] : gestures) {
        form.addRow(makeLabel(gesture), makeWrappedLabel(meaning));
    }
}

} // namespace

void askForCommand(const Commands& commands, QWidget* window)
{
    QList<Offer> offers;
    for (const CommandSpec& spec : commandTable()) {
        if (QAction* action = spec.traits.testFlag(Trait::NotInMenu) ? nullptr : commands.action(spec.id);
            action != nullptr && action->isEnabled()) {
            offers.append({{.title = spec.title,
                            .detail = action->isChecked() ? Tr::tr("on") : QString(),
                            .status = keysText({spec.id})},
                           spec.title + u' ' + plainTitleOf(spec.menu),
                           {spec.title},
                           [action] { action->trigger(); }});
        }
    }
    (new Picker(window, Tr::tr("Find a command")))->ask(offers, {520, 440});
}

void showShortcutSheet(const Commands& commands, QWidget* window)
{
    auto* content = new QWidget;
    auto* columns = makeLayout<QHBoxLayout>(content, {24, 20, 24, 12}, 32);
    for (const auto& menus : {std::vector{Menu::Label, Menu::Joints, Menu::Actions},
                              std::vector{Menu::Play, Menu::Edit, Menu::Cameras, Menu::Inspect},
                              std::vector{Menu::View, Menu::Review, Menu::File, Menu::Help}}) {
        auto* form = makeLayout<QFormLayout>(nullptr, {}, 5);
        form->setHorizontalSpacing(16);
        for (const Menu menu : menus) {
            addKeysOf(*form, menu);
        }
        if (columns->isEmpty()) {
            addMouse(*form);
        }
        columns->addLayout(form);
    }
    auto* sheet = new QDialog(window);
    sheet->setWindowTitle(Tr::tr("Keys"));
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* change = makeButton(commands.action(CommandId::ChangeKeys));
    QObject::connect(change, &QPushButton::clicked, sheet, &QWidget::close);
    auto* column = makeLayout<QVBoxLayout>(sheet, {0, 0, 12, 12}, 8);
    QWidget* area = scrolling(content);
    area->setAccessibleName(sheet->windowTitle());
    column->addWidget(area, 1);
    column->addWidget(change, 0, Qt::AlignRight);
    sheet->resize((content->sizeHint() + QSize(30, 60)).boundedTo(window->screen()->availableSize() - QSize(40, 80)));
    sheet->show();
}

} // namespace kinemark
