#include "review/report.h"

#include <map>

namespace kinemark {
namespace {

QStringList reportColumns()
{
    return {"sample", "clip",  "kind",  "subject", "first_frame", "last_frame",
            "state",  "round", "score", "checker", "comment"};
}

QStringList cellsOf(const ReviewRow& row)
{
    const Sample& sample = row.item.sample;
    const auto score = row.score();
    return {toText(sample.id.value),
            row.clipName,
            keywordOf(sample.kind),
            row.subject,
            toText(sample.frames.first),
            toText(sample.frames.last()),
            keywordOf(row.item.standing.state),
            toText(row.item.standing.round),
            score ? toText(score->value) : QString(),
            row.checker,
            row.comment()};
}

QString csvLine(QStringList cells)
{
    std::ranges::transform(cells, cells.begin(), csvCell);
    return cells.join(u',') + "\r\n";
}

QString htmlRow(const QStringList& cells, const QString& tag)
{
    QString row = "<tr>";
    for (const QString& cell : cells) {
        row += filled("<%1>%2</%1>", tag, cell.toHtmlEscaped());
    }
    return row + "</tr>\n";
}

} // namespace

std::optional<Score> ReviewRow::score() const
{
    const auto& verdict = item.standing.verdict;
    return verdict && verdict->step == ReviewStep::Score ? std::optional(verdict->score) : std::nullopt;
}

QByteArray reportAsCsv(std::span<const ReviewRow> rows)
{
    QString text = csvLine(reportColumns());
    for (const ReviewRow& row : rows) {
        text += csvLine(cellsOf(row));
    }
    return text.toUtf8();
}

QByteArray reportAsHtml(const QString& projectName, std::span<const ReviewRow> rows)
{
    std::map<ReviewState, int> counts;
    QString samples = htmlRow(reportColumns(), "th");
    for (const ReviewRow& row : rows) {
        ++counts[row.item.standing.state];
        samples += htmlRow(cellsOf(row), "td");
    }
    QString summary = htmlRow({Tr::tr("State"), Tr::tr("Samples")}, "th");
    for (const auto& [state, count] : counts) {
        summary += htmlRow({titleOf(state), toText(count)}, "td");
    }
    return filled(R"(<!doctype html>
<meta charset="utf-8">
<title>%1</title>
<style>
body { font: 14px system-ui, sans-serif; margin: 2rem; color: #1c1e22 }
table { border-collapse: collapse; margin-bottom: 2rem }
th, td { padding: .35rem .8rem; border-bottom: 1px solid #dcdfe4; text-align: left }
</style>
<h1>%1</h1>
<table>
%2</table>
<table>
%3</table>
)",
                  filled(Tr::tr("Review of %1"), projectName).toHtmlEscaped(), summary, samples)
        .toUtf8();
}

} // namespace kinemark
