#include "ui/setup/key_editor.h"

#include "model/text.h"
#include "ui/style/picker.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"

#include <QKeyEvent>

namespace kinemark {
namespace {

/// As a shortcut will be matched: Shift is part of a sign such as "{", and not added to it.
QKeySequence sequenceOf(const QKeyEvent& event)
{
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    if (event.key() < Qt::Key_Escape && event.key() != Qt::Key_Space && !QChar::isLetter(event.key())) {
        modifiers.setFlag(Qt::ShiftModifier, false);
    }
    return {
        QKeyCombination(modifiers, event.key() == Qt::Key_Backtab ? Qt::Key_Tab : static_cast<Qt::Key>(event.key()))};
}

} // namespace

KeyEditor::KeyEditor(Commands& commands, QWidget* window)
    : QDialog(window), m_commands(commands), m_search(new QLineEdit),
      m_list(new RowList(Tr::tr("Commands"), RowList::Lines::One, Tr::tr("No command has those letters."))),
      m_message(makeWrappedLabel({}, "")), m_buttons(new QWidget)
{
    setWindowTitle(Tr::tr("Change keys"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(620, 600);
    dressAsSearch(*m_search, Tr::tr("Find a command or a key"));
    m_search->installEventFilter(this);
    m_message->setMinimumHeight(36);
    auto* choices = makeLayout<QHBoxLayout>(m_buttons, {}, 8);
    auto* bottom = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    const auto addButton = [this](QBoxLayout* row, const QString& title, const std::function<void()>& action) {
        QPushButton* button = makeButton(title);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
    };
    addButton(choices, Tr::tr("No key"), [this] { give({}); });
    addButton(choices, Tr::tr("Its default"), [this] { give(defaultKeysOf(*m_chosen)); });
    addButton(choices, Tr::tr("Leave it"), [this] { choose(-1); });
    bottom->addWidget(m_buttons);
    bottom->addStretch();
    addButton(bottom, Tr::tr("Reset all keys"), [this] {
        resetAllKeys();
        m_commands.takeKeys();
        choose(-1);
    });
    addButton(bottom, Tr::tr("Close"), [this] { close(); });
    auto* column = makeLayout<QVBoxLayout>(this, {16, 16, 16, 14}, 10);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addWidget(m_message);
    column->addLayout(bottom);

    connect(m_search, &QLineEdit::textChanged, this, &KeyEditor::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(m_listed.empty() ? -1 : 0); });
    connect(m_list, &RowList::rowClicked, this, &KeyEditor::choose);
    refresh();
    choose(-1);
}

void KeyEditor::refresh()
{
    m_listed = allBindings();
    std::erase_if(m_listed, [this](Binding binding) {
        return !hasAllWords(titleOf(binding) + u' ' + keysText(binding), m_search->text());
    });
    m_list->setRows(std::ssize(m_listed), [this](qsizetype row) -> ListRow {
        const Binding binding = m_listed[row];
        return {.title = titleOf(binding),
                .detail = plainTitleOf(specOf(binding.command).menu),
                .status = keysText(binding),
                .statusColour = keysOf(binding) == defaultKeysOf(binding) ? theme().text : theme().accent};
    });
}

void KeyEditor::choose(qsizetype row)
{
    m_chosen = row >= 0 ? std::optional(m_listed[row]) : std::nullopt;
    m_list->setMarkedRow(row);
    m_list->viewport()->update();
    m_buttons->setEnabled(m_chosen.has_value());
    m_message->setText(m_chosen ? filled(Tr::tr("Press the new key for “%1”."), titleOf(*m_chosen))
                                : Tr::tr("Click a command, then press its new key."));
    m_search->setFocus();
}

void KeyEditor::give(const QList<QKeySequence>& keys)
{
    const Binding binding = *m_chosen;
    QStringList lines;
    for (const Binding loser : setKeys(binding, keys)) {
        lines.append(filled(Tr::tr("It was taken from “%1”."), titleOf(loser)));
    }
    lines.prepend(keys.isEmpty() ? filled(Tr::tr("“%1” has no key now."), titleOf(binding))
                                 : filled(Tr::tr("“%1” is now %2."), titleOf(binding), keysText(binding)));
    m_commands.takeKeys();
    choose(-1);
    m_message->setText(lines.join(u' '));
}

bool KeyEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_chosen || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    constexpr std::array modifierKeys{Qt::Key_Shift, Qt::Key_Control,  Qt::Key_Alt,    Qt::Key_AltGr,
                                      Qt::Key_Meta,  Qt::Key_CapsLock, Qt::Key_unknown};
    if (event->type() == QEvent::KeyPress && std::ranges::count(modifierKeys, key.key()) == 0) {
        give({sequenceOf(key)});
    }
    event->accept();
    return true;
}

} // namespace kinemark
