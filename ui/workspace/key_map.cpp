#include "ui/workspace/key_map.h"

#include "model/text.h"

#include <QMetaEnum>
#include <QRegularExpression>
#include <QSettings>

#include <map>

namespace kinemark {
namespace {

QString settingOf(Binding binding)
{
    return filled("keys/%1%2", nameOf(binding.command), binding.digit ? toText(*binding.digit) : QString());
}

/// Read once, since hints ask on every move of the pointer.
std::map<Binding, QList<QKeySequence>>& currentKeys()
{
    static auto keys = [] {
        std::map<Binding, QList<QKeySequence>> read;
        const QSettings settings;
        for (const Binding binding : allBindings()) {
            const QVariant own = settings.value(settingOf(binding));
            read[binding] = own.isValid() ? QKeySequence::listFromString(own.toString()) : defaultKeysOf(binding);
            read[binding].removeAll(QKeySequence());
        }
        return read;
    }();
    return keys;
}

void store(Binding binding, const QList<QKeySequence>& keys)
{
    currentKeys()[binding] = keys;
    keys == defaultKeysOf(binding) ? QSettings().remove(settingOf(binding))
                                   : QSettings().setValue(settingOf(binding), QKeySequence::listToString(keys));
}

QString namesOf(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys) {
        names.append(key.toString(QKeySequence::NativeText));
    }
    // Some languages have one name for Return and Enter.
    names.removeDuplicates();
    return names.join(Tr::tr(" or "));
}

bool mayShareKeys(Binding first, Binding second)
{
    const auto scopes = std::minmax({specOf(first.command).scope, specOf(second.command).scope});
    return scopes.first >= Scope::Annotate && scopes.first != scopes.second;
}

} // namespace

std::vector<Binding> allBindings()
{
    std::vector<Binding> bindings;
    for (const CommandSpec& spec : commandTable()) {
        const bool isDigits = spec.traits.testFlag(Trait::Digits);
        for (int digit = 0; digit < (isDigits ? 10 : 1); ++digit) {
            bindings.push_back({spec.id, isDigits ? std::optional(digit) : std::nullopt});
        }
    }
    return bindings;
}

QString titleOf(Binding binding)
{
    const QString title = QString(specOf(binding.command).title).remove(u'…');
    return binding.digit ? filled("%1: %2", title, *binding.digit) : title;
}

QList<QKeySequence> keysOf(Binding binding)
{
    const auto found = currentKeys().find(binding);
    return found != currentKeys().end() ? found->second : QList<QKeySequence>();
}

QList<QKeySequence> defaultKeysOf(Binding binding)
{
    const QString keys = binding.digit ? toText(*binding.digit) : specOf(binding.command).keys;
    return keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys);
}

std::vector<Binding> setKeys(Binding binding, const QList<QKeySequence>& keys)
{
    std::vector<Binding> losers;
    for (const Binding other : allBindings()) {
        QList<QKeySequence> left = keysOf(other);
        if (other != binding && !mayShareKeys(binding, other) &&
            left.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            store(other, left);
            losers.push_back(other);
        }
    }
    store(binding, keys);
    return losers;
}

void resetAllKeys()
{
    for (const Binding binding : allBindings()) {
        if (keysOf(binding) != defaultKeysOf(binding)) {
            store(binding, defaultKeysOf(binding));
        }
    }
}

QString keysText(Binding binding)
{
    if (!binding.digit && specOf(binding.command).traits.testFlag(Trait::Digits)) {
        return filled("%1–%2", namesOf(keysOf({binding.command, 0})), namesOf(keysOf({binding.command, 9})));
    }
    return namesOf(keysOf(binding));
}

QString withKeys(QString pattern)
{
    static const QRegularExpression name(R"(\{(\w+)\})");
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : name.globalMatch(QString(pattern))) {
        bool isCommand = false;
        const Binding binding{static_cast<CommandId>(
            QMetaEnum::fromType<CommandId>().keyToValue(qPrintable(match.captured(1)), &isCommand))};
        if (isCommand) {
            const QString key = keysText(binding).section(Tr::tr(" or "), 0, 0);
            const QString shown = key.isEmpty() ? filled("“%1”", titleOf(binding)) : key;
            pattern.replace(match.capturedStart() + shift, match.capturedLength(), shown);
            shift += shown.size() - match.capturedLength();
        }
    }
    return pattern;
}

} // namespace kinemark
