#include "formats/number_table.h"
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>

namespace kinemark {
namespace {

constexpr std::size_t longestHeader = 100'000;

std::string_view stripped(std::string_view cell)
{
    const auto isPadding = [](char letter) { return letter == ' ' || letter == '\t'; };
    while (!cell.empty() && isPadding(cell.front())) {
        cell.remove_prefix(1);
    }
    while (!cell.empty() && isPadding(cell.back())) {
        cell.remove_suffix(1);
    }
    const bool isQuoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return isQuoted ? cell.substr(1, cell.size() - 2) : cell;
}

std::optional<double> plainNumber(std::string_view cell)
{
    double value = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
    return error == std::errc() && end == cell.data() + cell.size() && std::isfinite(value) ? std::optional(value)
                                                                                            : std::nullopt;
}

/// With a decimal comma, a plus sign, a typographic minus, or digits and spaces that are not ASCII.
std::optional<double> typedNumber(std::string_view cell)
{
    constexpr std::size_t longestNumber = 400;
    if (cell.size() > longestNumber) {
        return std::nullopt;
    }
    QString text = QString::fromUtf8(cell.data(), std::ssize(cell)).normalized(QString::NormalizationForm_KC).trimmed();
    text.replace(u',', u'.').replace(u'−', u'-');
    return plainNumber(text.mid(text.startsWith(u'+') ? 1 : 0).toStdString());
}

} // namespace

NumberTable::NumberTable(const Source& source, std::size_t leastColumns)
    : m_name(source.name), m_rest(source.text.constData(), source.text.size())
{
    findFirstRow(leastColumns);
}

NumberTable::NumberTable(const Source& source, const QStringList& headings) : m_name(source.name), m_rest(source.view())
{
    for (auto line = takeLine(); line && m_line <= longestTitle; line = takeLine()) {
        for (const char separator : {',', ';', '\t', '|'}) {
            m_separator = separator;
            split(line->substr(0, longestHeader));
            takeHeader();
            if (std::ranges::all_of(headings, [this](const QString& heading) { return m_header.contains(heading); })) {
                m_hasText = true;
                return;
            }
        }
    }
    m_header.clear();
    m_rest = {};
}

void NumberTable::takeHeader()
{
    m_header.clear();
    m_headerAsWritten.clear();
    for (std::size_t column = 0; column < size(); ++column) {
        m_headerAsWritten.append(cell(column).trimmed());
        m_header.append(m_headerAsWritten.last().toLower());
    }
}

void NumberTable::findFirstRow(std::size_t leastColumns)
{
    std::string_view lastText;
    for (std::string_view before = m_rest; const auto line = takeLine(); before = m_rest) {
        // The separator is the one that yields the most numbers; a comma comes late, since it may be a decimal one.
        std::pair<std::size_t, char> best{0, ','};
        for (const char separator : {';', '\t', '|', ',', ' '}) {
            m_separator = separator;
            split(*line);
            best =
                countNumbers() > best.first && best.first < leastColumns ? std::pair(countNumbers(), separator) : best;
        }
        m_separator = best.second;
        split(*line);
        // Mostly numbers is a row, however broken: it must get its error, and not pass for a title.
        if ((best.first >= 2 && 2 * best.first > size()) || m_skippedLines >= longestTitle) {
            split(lastText);
            takeHeader();
            m_rest = before;
            --m_line;
            break;
        }
        if (line->find_first_not_of(" \t,;|\"") != std::string_view::npos) {
            ++m_skippedLines;
            lastText = *line;
        }
    }
    m_cells.clear();
}

std::optional<std::string_view> NumberTable::takeLine()
{
    if (m_rest.empty()) {
        return std::nullopt;
    }
    const auto* end = std::ranges::find_if(m_rest, [this, isQuoted = false](char letter) mutable {
        isQuoted = m_hasText && isQuoted != (letter == '"');
        return !isQuoted && (letter == '\n' || letter == '\r');
    });
    const std::string_view line(m_rest.begin(), end);
    m_line += m_hasText ? static_cast<int>(std::ranges::count(line, '\n')) : 0;
    m_rest.remove_prefix(line.size());
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, m_rest.size()));
    ++m_line;
    return line;
}

void NumberTable::split(std::string_view line)
{
    m_cells.clear();
    bool isQuoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        const char letter = at < line.size() ? line[at] : m_separator;
        isQuoted = at < line.size() && isQuoted != (letter == '"');
        if (!isQuoted && (letter == m_separator || (m_separator == ' ' && letter == '\t'))) {
            const std::string_view cell = stripped(line.substr(start, at - start));
            if (!cell.empty() || m_separator != ' ') {
                m_cells.push_back(cell);
            }
            start = at + 1;
        }
    }
    while (!m_cells.empty() && m_cells.back().empty()) {
        m_cells.pop_back();
    }
}

std::size_t NumberTable::countNumbers() const
{
    constexpr std::size_t enough = 256;
    std::size_t count = 0;
    for (std::size_t column = 0; column < std::min(size(), enough); ++column) {
        count += number(column) ? 1 : 0;
    }
    return count;
}

bool NumberTable::isComment() const
{
    // Also the fence of a pasted code block, and the end-of-file mark of some Windows programs.
    if (m_cells.front().find_first_of("#`\x1a") != 0) {
        return false;
    }
    // A name may start so, and so does a spreadsheet's error.
    static const QRegularExpression error("^#(N/A|[A-Z/0]+[!?]|#+)$");
    return size() == 1 || m_cells.front().starts_with("# ") || (!m_hasText && !text(0).contains(error));
}

QStringList NumberTable::titleNotes() const
{
    return m_skippedLines == 0
               ? QStringList()
               : QStringList{counted(m_skippedLines,
                                     Tr::tr("%1 line of text above the rows was taken as a title or header."),
                                     Tr::tr("%1 lines of text above the rows were taken as a title or header."))};
}

bool NumberTable::next()
{
    while (const auto line = takeLine()) {
        split(*line);
        if (!m_cells.empty() && !isComment()) {
            return true;
        }
    }
    return false;
}

QString NumberTable::text(std::size_t column) const
{
    constexpr std::size_t longestShown = 40;
    const std::string_view cell = m_cells[column].substr(0, longestShown);
    return QString::fromUtf8(cell.data(), std::ssize(cell));
}

std::optional<double> NumberTable::number(std::size_t column) const
{
    const auto plain = plainNumber(m_cells[column]);
    return plain ? plain : typedNumber(m_cells[column]);
}

QString NumberTable::cell(std::size_t column) const
{
    const QByteArrayView bytes = column < size() ? m_cells[column] : std::string_view();
    QString whole = bytes.contains('"') ? QString::fromUtf8(bytes).replace("\"\"", "\"") : QString::fromUtf8(bytes);
    return whole.startsWith(u'\'') ? whole.remove(0, 1) : whole;
}

double NumberTable::numberFor(std::size_t column, const QString& what) const
{
    const auto value = column < size() ? number(column) : std::nullopt;
    if (!value) {
        refuse(Tr::tr("column %1, %2, is \"%3\". It must be a number."), column + 1, what,
               column < size() ? text(column) : QString());
    }
    return *value;
}

Result<> NumberTable::forEachRow(const std::function<void()>& visit)
{
    if (!m_hasText && (!hasRows() || m_rest.empty())) {
        return fail(Tr::tr("%1: there is no row of numbers."), m_name);
    }
    try {
        while (next()) {
            visit();
        }
    } catch (const BadInput& bad) {
        return failHere("%1", bad.problem);
    }
    return {};
}

} // namespace kinemark
