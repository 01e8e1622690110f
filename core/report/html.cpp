#include "report/drawing.h"
#include <array>

namespace kinemark {
namespace {

constexpr auto pageStyle = R"(
body { font: 14px Inter, system-ui, sans-serif; margin: 2rem auto; padding: 0 2rem; max-width: 1140px; color: #1c2026; background: #eef0f3 }
h2 { font-size: 15px; margin: 0 0 .7rem }
section { background: white; border: 1px solid #d9dde3; border-radius: 10px; padding: 1rem 1.2rem; margin-bottom: 1rem; overflow-x: auto }
.row { display: flex; flex-wrap: wrap; gap: 0 1rem; align-items: flex-start }
.row > section { flex: 1 1 480px }
.headlines > section { flex: 1 1 130px }
.headlines b { display: block; font-size: 26px }
p, th, figcaption, .headlines span { color: #565e6a }
svg { width: 100%; max-width: 640px; font-size: 12px; overflow: visible }
table { border-collapse: collapse; width: 100% }
th, td { padding: .35rem .7rem; border-bottom: 1px solid #e4e7eb; text-align: left }
.number { text-align: right; font-variant-numeric: tabular-nums }
figure { margin: 0 0 1rem; flex: 0 1 350px }
img { max-width: 100%; border-radius: 6px }
)";

QString colourOf(Ink ink)
{
    return std::array{"#1c2026", "#565e6a", "#e4e7eb", "#b4bac4", "#3f83e0", "#eaa427",
                      "#2fa56c", "#dc4c42", "#565e6a", "#8d6ad6", "#23a3b0"}
        .at(static_cast<std::size_t>(ink));
}

QString number(double value)
{
    return QString::number(value, 'f', 1);
}

QString svgText(const Mark& mark, const QString& tip)
{
    const QRectF& area = mark.area;
    QPointF anchor(area.left(), area.center().y());
    QString side = "start";
    if (mark.isUpright) {
        anchor = {area.center().x(), area.bottom()};
    } else if (mark.alignment != Qt::AlignLeft) {
        anchor.setX(mark.alignment == Qt::AlignRight ? area.right() : area.center().x());
        side = mark.alignment == Qt::AlignRight ? "end" : "middle";
    }
    return filled(
        R"svg(<text transform="translate(%1 %2) rotate(%3)" dy="4" text-anchor="%4" fill="%5">%6%7</text>)svg",
        number(anchor.x()), number(anchor.y()), mark.isUpright ? -90 : 0, side, colourOf(mark.ink),
        mark.text.toHtmlEscaped(), tip);
}

QString svgOf(const Mark& mark)
{
    const QString tip = mark.tip.isEmpty() ? QString() : filled("<title>%1</title>", mark.tip.toHtmlEscaped());
    if (!mark.text.isEmpty()) {
        return svgText(mark, tip);
    }
    if (mark.points.isEmpty()) {
        return filled(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5" opacity="%6">%7</rect>)",
                      number(mark.area.x()), number(mark.area.y()), number(mark.area.width()),
                      number(mark.area.height()), colourOf(mark.ink), QString::number(mark.opacity, 'f', 2), tip);
    }
    QStringList points;
    for (const QPointF point : mark.points) {
        points.append(number(point.x()) + u',' + number(point.y()));
    }
    return filled(R"(<polyline points="%1" fill="none" stroke="%2" stroke-width="2">%3</polyline>)", points.join(u' '),
                  colourOf(mark.ink), tip);
}

QString section(const QString& title, const QString& content)
{
    return filled("<section><h2>%1</h2>\n%2</section>\n", title.toHtmlEscaped(), content);
}

QString htmlOf(const Chart& chart)
{
    const Drawing drawing = drawingOf(chart, 520);
    QString marks;
    for (const Mark& mark : drawing.marks) {
        marks += svgOf(mark) + u'\n';
    }
    return section(chart.title, filled(R"(<svg role="img" viewBox="0 0 %1 %2">%3</svg>)", number(drawing.size.width()),
                                       number(drawing.size.height()), marks));
}

QString htmlOf(const Table& table)
{
    QString text = "<table>\n<tr>";
    const auto addCell = [&](const char* tag, qsizetype column, const QString& content) {
        text += filled("<%1%2>%3</%1>", QString(tag), QString(table.isNumeric(column) ? " class=number" : ""),
                       content.toHtmlEscaped());
    };
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        addCell("th", column, table.columns[column].title);
    }
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        text += "</tr>\n<tr>";
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            addCell("td", column, table.shownAt(row, column));
        }
    }
    return table.rows.isEmpty() ? QString() : section(table.title, text + "</tr>\n</table>");
}

} // namespace

QByteArray asHtml(const Report& report)
{
    QString page =
        filled("<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n"
               "<title>%1</title>\n<style>%2</style>\n<h1>%1</h1>\n",
               report.title.toHtmlEscaped(), QString(pageStyle));
    for (const QString& note : report.notes) {
        page += filled("<p>%1</p>\n", note.toHtmlEscaped());
    }
    page += "<div class=\"row headlines\">\n";
    for (const Headline& headline : report.headlines) {
        page += filled("<section><b>%1</b><span>%2</span></section>\n", headline.value.toHtmlEscaped(),
                       headline.title.toHtmlEscaped());
    }
    page += "</div>\n<div class=row>\n";
    for (const Chart& chart : report.charts) {
        page += htmlOf(chart);
    }
    page += "</div>\n<div class=row>\n";
    for (const Illustration& picture : report.illustrations) {
        page += filled("<figure><img alt=\"\" src=\"data:%1;base64,%2\"><figcaption>%3</figcaption></figure>\n",
                       QString(picture.mediaType), QString(picture.bytes.toBase64()), picture.caption.toHtmlEscaped());
    }
    page += "</div>\n";
    for (const Table& table : report.tables) {
        page += htmlOf(table);
    }
    return page.toUtf8();
}

} // namespace kinemark
