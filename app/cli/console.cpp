#include "cli/console.h"
#include "model/lists.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>
#include <unistd.h>

namespace kinemark::cli {
namespace {

/// Names and comments come from files, and must not steer the terminal.
void printTo(std::FILE* stream, QString text)
{
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.category() == QChar::Other_Control && letter != u'\n'; }, u' ');
    std::fputs((text.toUtf8() + '\n').constData(), stream);
}

class ProgressLine {
public:
    explicit ProgressLine(const QString& title) : m_title(title.toUtf8()) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { std::fputs(m_percent < 0 ? "" : "\r\x1b[K", stderr); }

    void show(double share)
    {
        if (const int percent = static_cast<int>(share * 100); std::exchange(m_percent, percent) != percent) {
            std::fprintf(stderr, "\r%s %d%%\x1b[K\r", m_title.constData(), percent);
        }
    }

private:
    QByteArray m_title;
    int m_percent = -1;
};

} // namespace

void printLine(const QString& line)
{
    printTo(stdout, line);
}

void printNotes(const QStringList& notes)
{
    for (const QString& note : notes) {
        printTo(stderr, note);
    }
}

void printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column].simplified().leftJustified(widths[column] + 2);
        }
        printLine(line.trimmed());
    }
}

void printJson(const QJsonValue& value)
{
    const QJsonDocument document = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    std::fputs(document.toJson().constData(), stdout);
}

void printFacts(const QList<std::pair<QString, QJsonValue>>& facts, bool asJson)
{
    QJsonObject object;
    QList<QStringList> rows;
    for (const auto& [name, value] : facts) {
        object.insert(name, value);
        rows.append({name, value.toVariant().toString()});
    }
    asJson ? printJson(object) : printTable(rows);
}

Result<> finishOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return fail(Tr::tr("The output could not be written completely. Check that the disk has room."));
    }
    return {};
}

Progress terminalProgress(const QString& title)
{
    if (isatty(STDERR_FILENO) == 0) {
        return {};
    }
    return {.listener = [line = std::make_shared<ProgressLine>(title)](double share) { line->show(share); }};
}

void printTable(const Table& table, const QStringList& keywords)
{
    QStringList all = listOf(table.columns, &Column::keyword);
    QList<QStringList> rows{keywords.isEmpty() ? all : keywords};
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        QStringList cells;
        for (const QString& keyword : rows.first()) {
            const qsizetype column = all.indexOf(keyword);
            const bool isNumber = std::holds_alternative<double>(table.rows[row][column]);
            cells.append(isNumber ? table.shownAt(row, column).remove(u',') : table.shownAt(row, column));
        }
        rows.append(cells);
    }
    printTable(rows);
}

QJsonValue asJson(const Table& table)
{
    QJsonArray objects;
    for (const QList<Cell>& row : table.rows) {
        QJsonObject object;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const auto* number = std::get_if<double>(&row[column]);
            const auto* text = std::get_if<QString>(&row[column]);
            const QJsonValue other = text != nullptr ? QJsonValue(*text) : QJsonValue();
            object.insert(table.columns[column].keyword, number != nullptr ? QJsonValue(*number) : other);
        }
        objects.append(object);
    }
    return objects;
}

} // namespace kinemark::cli
