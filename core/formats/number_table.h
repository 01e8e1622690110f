#pragma once

#include "formats/source.h"

#include <QStringList>

#include <functional>
#include <string_view>

namespace kinemark {

/// Reads rows of numbers as people save them: with commas, semicolons (and then decimal commas), tabs, bars or
/// spaces; with quotes, empty rows, "#" comments, and a title or header on top.
class NumberTable {
public:
    /// A line with fewer than `leastColumns` cells does not decide the separator.
    NumberTable(const Source& source, std::size_t leastColumns);

    /// For rows that are not mostly numbers: they start below the first line that has all of `headings`. Their quoted
    /// cells may hold line breaks. Without such a line there are no rows.
    NumberTable(const Source& source, const QStringList& headings);

    /// The cells of the last line of text above the numbers, in lower case. Empty if there is none.
    const QStringList& header() const { return m_header; }
    /// The same as it was written.
    const QStringList& headerAsWritten() const { return m_headerAsWritten; }
    /// One about the lines of text above the numbers, or none.
    QStringList titleNotes() const;
    /// False if the text above them has no end.
    bool hasRows() const { return m_skippedLines < longestTitle; }

    /// Moves to the next row that is not empty.
    bool next();
    int line() const { return m_line; }
    std::size_t size() const { return m_cells.size(); }
    QString text(std::size_t column) const;
    /// The whole cell, as `csvCell` was given it. Empty beyond the row's end.
    QString cell(std::size_t column) const;
    bool isFilled(std::size_t column) const { return column < size() && !m_cells[column].empty(); }
    /// In any letter case.
    bool is(std::size_t column, QByteArrayView word) const
    {
        return column < size() && word.compare(m_cells[column], Qt::CaseInsensitive) == 0;
    }
    /// Empty unless the cell is a finite number.
    std::optional<double> number(std::size_t column) const;
    /// Throws BadInput unless it is one.
    double numberFor(std::size_t column, const QString& what) const;
    /// Calls `visit` on each further row, and adds the line to what it throws.
    Result<> forEachRow(const std::function<void()>& visit);

    /// "gt.txt:12: " and then the problem.
    template <class... Values> std::unexpected<Error> failHere(const QString& pattern, const Values&... values) const
    {
        return fail("%1:%2: %3", m_name, m_line, filled(pattern, values...));
    }

private:
    static constexpr int longestTitle = 50;
    std::optional<std::string_view> takeLine();
    void split(std::string_view line);
    std::size_t countNumbers() const;
    bool isComment() const;
    void takeHeader();
    void findFirstRow(std::size_t leastColumns);

    QString m_name;
    std::string_view m_rest;
    char m_separator = ',';
    int m_line = 0;
    int m_skippedLines = 0;
    bool m_hasText = false;
    std::vector<std::string_view> m_cells;
    QStringList m_header;
    QStringList m_headerAsWritten;
};

} // namespace kinemark
