#pragma once

#include "model/text.h"
#include <QPointF>
#include <optional>
#include <variant>

namespace kinemark {

// What a page of figures says, whether the window shows it or a file.

/// A colour by its meaning. Each way of drawing has its own shades.
enum class Ink { Text, Muted, Line, Grey, Blue, Amber, Green, Red, Dark, Violet, Teal };
/// For series that have no colour of their own.
Ink inkNumber(qsizetype place);

enum class Unit { Count, Share, Decimal };
/// "1,204", "93.5%" or "8.74".
QString shown(double value, Unit unit);

/// The least of 1, 2 or 5 times a power of ten that is not below `least`.
double roundStep(double least);

struct Headline {
    QString value;
    QString title;
};

struct Series {
    QString name;
    Ink ink = Ink::Blue;
    QList<double> values;  ///< One for each category.
    QList<QPointF> points; ///< For curves, from 0 to 1 both ways.
};

struct Chart {
    enum class Kind {
        Bars,       ///< A row for each category, with the series end to end.
        PairedBars, ///< The same, with the series one under the other.
        Columns,    ///< Stacked.
        Curves,     ///< The two categories name the axes.
        Matrix,     ///< A row for each series, and a column for each category.
    };

    QString title;
    Kind kind = Kind::Bars;
    Unit unit = Unit::Count;
    QStringList categories;
    QList<Series> series;
};

struct Column {
    QString keyword; ///< For scripts.
    QString title;
    Unit unit = Unit::Count;
};

using Cell = std::variant<std::monostate, QString, double>;

Cell cellOf(std::optional<double> number);
/// A dash for an empty cell.
Headline headlineOf(const Cell& value, Unit unit, const QString& title);

struct Table {
    QString keyword;
    QString title;
    QList<Column> columns;
    QList<QList<Cell>> rows;

    QString shownAt(qsizetype row, qsizetype column) const;
    bool isNumeric(qsizetype column) const;
};

/// A PNG or JPEG file's bytes.
struct Illustration {
    QString caption;
    QByteArray mediaType;
    QByteArray bytes;
};

struct Report {
    QString title;
    QStringList notes;
    QList<Headline> headlines;
    QList<Chart> charts;
    QList<Table> tables;
    QList<Illustration> illustrations;
};

/// One page that needs no other file, and runs no script.
QByteArray asHtml(const Report& report);
/// Shares are fractions.
QByteArray asCsv(const Table& table);

} // namespace kinemark
