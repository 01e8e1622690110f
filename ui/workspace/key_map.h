#pragma once

#include "ui/workspace/command_table.h"

#include <QKeySequence>

#include <optional>

namespace kinemark {

/// What keys can be given to: a command, or one digit of a command that stands for ten.
struct Binding {
    CommandId command;
    std::optional<int> digit;

    auto operator<=>(const Binding&) const = default;
};

/// In menu order.
std::vector<Binding> allBindings();
QString titleOf(Binding binding);

// The user's own keys are kept with their preferences.

QList<QKeySequence> keysOf(Binding binding);
QList<QKeySequence> defaultKeysOf(Binding binding);
/// Takes the keys from all that could be triggered at the same time, and gives those.
std::vector<Binding> setKeys(Binding binding, const QList<QKeySequence>& keys);
void resetAllKeys();

/// As the user's system writes them: "D or Left". For all ten digits, "0–9".
QString keysText(Binding binding);
/// Replaces each "{Undo}" by the key that the command has now, or by its title. Call it before users' text goes in.
QString withKeys(QString pattern);

} // namespace kinemark
