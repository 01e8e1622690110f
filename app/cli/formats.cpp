#include "cli/command.h"
#include "cli/console.h"
#include "formats/format.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct FormatsArguments {
    bool asJson = false;
};

Result<> listFormats(const FormatsArguments& arguments)
{
    QList<QStringList> rows{{"name", "format", "read", "write", "clips", "holds"}};
    QJsonArray entries;
    for (const QString& id : formatIds()) {
        const Format& format = **formatNamed(id);
        const bool writes = format.write != nullptr;
        rows.append({id, format.title, "yes", writes ? "yes" : "no", format.holdsManyClips ? "many" : "one",
                     format.holds == Contents() ? "classes" : namesOf(format.holds).join(", ")});
        entries.append(QJsonObject{{"name", id},
                                   {"title", format.title},
                                   {"reads", true},
                                   {"writes", writes},
                                   {"many_clips", format.holdsManyClips},
                                   {"suffix", format.suffix},
                                   {"holds", QJsonArray::fromStringList(namesOf(format.holds))}});
    }
    arguments.asJson ? printJson(entries) : printTable(rows);
    return {};
}

} // namespace

void declareFormats(Command root)
{
    const auto arguments = std::make_shared<FormatsArguments>();
    root.subcommand("formats", "List the formats: which are read and written, and what each can hold")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, listFormats);
}

} // namespace kinemark::cli
