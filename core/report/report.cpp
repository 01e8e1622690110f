#include "report/report.h"
#include "model/lists.h"
#include <QLocale>
#include <array>
#include <cmath>

namespace kinemark {

Ink inkNumber(qsizetype place)
{
    constexpr std::array inks{Ink::Blue, Ink::Amber, Ink::Green, Ink::Violet, Ink::Red, Ink::Teal, Ink::Grey};
    return inks.at(static_cast<std::size_t>(place) % inks.size());
}

QString shown(double value, Unit unit)
{
    if (unit == Unit::Share) {
        return QString::number(100 * value, 'f', 1).remove(".0") + u'%';
    }
    return unit == Unit::Count ? QLocale(QLocale::English).toString(qRound64(value)) : QString::number(value, 'f', 2);
}

QString Table::shownAt(qsizetype row, qsizetype column) const
{
    const Cell& cell = rows[row][column];
    if (const auto* number = std::get_if<double>(&cell)) {
        return shown(*number, columns[column].unit);
    }
    return std::holds_alternative<QString>(cell) ? std::get<QString>(cell) : QString();
}

bool Table::isNumeric(qsizetype column) const
{
    return rows.isEmpty() || !std::holds_alternative<QString>(rows.first()[column]);
}

QByteArray asCsv(const Table& table)
{
    QStringList cells = listOf(table.columns, &Column::keyword);
    QString text = cells.join(u',') + "\r\n";
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const auto* number = std::get_if<double>(&table.rows[row][column]);
            cells[column] = number != nullptr ? QString::number(*number, 'f', QLocale::FloatingPointShortest)
                                              : csvCell(table.shownAt(row, column));
        }
        text += cells.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

Cell cellOf(std::optional<double> number)
{
    return number ? Cell(*number) : Cell();
}

Headline headlineOf(const Cell& value, Unit unit, const QString& title)
{
    return {std::holds_alternative<double>(value) ? shown(std::get<double>(value), unit) : QString("–"), title};
}

} // namespace kinemark
