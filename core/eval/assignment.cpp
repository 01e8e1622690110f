#include "eval/assignment.h"
#include <algorithm>
#include <limits>
#include <numeric>

namespace kinemark {
namespace {

/// Shortest augmenting paths over a full table of costs, with no more rows than columns.
class DenseAssignment {
public:
    DenseAssignment(int rows, int columns)
        : m_columns(columns), m_costs(static_cast<std::size_t>(rows) * columns), m_rowPrices(rows),
          m_columnPrices(columns + 1), m_rowOf(columns + 1, -1)
    {
    }

    double& cost(int row, int column) { return m_costs[static_cast<std::size_t>(row) * m_columns + column]; }
    bool isMatched(int row, int column) const { return m_rowOf[column] == row; }

    void addRow(int row)
    {
        // The path starts in an extra column, which holds the new row.
        std::vector<double> distances(m_columns, std::numeric_limits<double>::infinity());
        std::vector<int> cameFrom(m_columns, m_columns);
        std::vector<char> isReached(m_columns + 1);
        int column = m_columns;
        for (m_rowOf[column] = row; m_rowOf[column] >= 0;) {
            isReached[column] = 1;
            const int from = m_rowOf[column];
            int nearest = -1;
            for (int other = 0; other < m_columns; ++other) {
                if (isReached[other] != 0) {
                    continue;
                }
                if (const double distance = cost(from, other) - m_rowPrices[from] - m_columnPrices[other];
                    distance < distances[other]) {
                    distances[other] = distance;
                    cameFrom[other] = column;
                }
                nearest = nearest < 0 || distances[other] < distances[nearest] ? other : nearest;
            }
            shiftPrices(distances[nearest], isReached, distances);
            column = nearest;
        }
        for (; column != m_columns; column = cameFrom[column]) {
            m_rowOf[column] = m_rowOf[cameFrom[column]];
        }
    }

private:
    void shiftPrices(double step, const std::vector<char>& isReached, std::vector<double>& distances)
    {
        for (int column = 0; column <= m_columns; ++column) {
            if (isReached[column] != 0) {
                m_rowPrices[m_rowOf[column]] += step;
                m_columnPrices[column] -= step;
            } else {
                distances[column] -= step;
            }
        }
    }

    int m_columns;
    std::vector<double> m_costs;
    std::vector<double> m_rowPrices;
    std::vector<double> m_columnPrices;
    std::vector<int> m_rowOf;
};

/// `numbers` gives each row, and after `rowCount` each column, its place in the table.
void matchGroup(std::span<const Pairing> candidates, std::span<const int> group, int rowCount,
                std::vector<int>& numbers, std::vector<int>& chosen)
{
    int rows = 0;
    int columns = 0;
    for (const int place : group) {
        int& row = numbers[candidates[place].row];
        int& column = numbers[rowCount + candidates[place].column];
        row = row < 0 ? rows++ : row;
        column = column < 0 ? columns++ : column;
    }
    if (rows == 1 || columns == 1) {
        chosen.push_back(*std::ranges::max_element(group, {}, [&](int place) { return candidates[place].gain; }));
        return;
    }
    const auto cellOf = [&](int place) {
        const std::pair cell(numbers[candidates[place].row], numbers[rowCount + candidates[place].column]);
        return rows <= columns ? cell : std::pair(cell.second, cell.first);
    };
    DenseAssignment table(std::min(rows, columns), std::max(rows, columns));
    for (const int place : group) {
        table.cost(cellOf(place).first, cellOf(place).second) = -candidates[place].gain;
    }
    for (int row = 0; row < std::min(rows, columns); ++row) {
        table.addRow(row);
    }
    std::ranges::copy_if(group, std::back_inserter(chosen),
                         [&](int place) { return table.isMatched(cellOf(place).first, cellOf(place).second); });
}

/// Takes the pairs that gain more than the best rivals in their row and their column together, which every best choice
/// has. Most pairs are of that kind. Gives the places of those that are still open.
std::vector<int> takeClearWinners(std::span<const Pairing> candidates, int rowCount, int nodeCount,
                                  std::vector<int>& chosen)
{
    struct Node {
        double best = 0;
        double second = 0;
        bool isTaken = false;

        void offer(double gain)
        {
            second = std::max(second, std::min(best, gain));
            best = std::max(best, gain);
        }
        double rivalOf(double gain) const { return gain == best ? second : best; }
    };
    std::vector<Node> nodes(nodeCount);
    for (const Pairing& pair : candidates) {
        nodes[pair.row].offer(pair.gain);
        nodes[rowCount + pair.column].offer(pair.gain);
    }
    for (int place = 0; place < std::ssize(candidates); ++place) {
        const Pairing& pair = candidates[place];
        Node& row = nodes[pair.row];
        Node& column = nodes[rowCount + pair.column];
        if (pair.gain > row.rivalOf(pair.gain) + column.rivalOf(pair.gain)) {
            row.isTaken = column.isTaken = true;
            chosen.push_back(place);
        }
    }
    std::vector<int> open;
    for (int place = 0; place < std::ssize(candidates); ++place) {
        if (!nodes[candidates[place].row].isTaken && !nodes[rowCount + candidates[place].column].isTaken) {
            open.push_back(place);
        }
    }
    return open;
}

} // namespace

std::vector<int> bestPairings(std::span<const Pairing> candidates)
{
    std::vector<int> chosen;
    if (candidates.empty()) {
        return chosen;
    }
    const int rowCount = std::ranges::max(candidates, {}, &Pairing::row).row + 1;
    const int nodeCount = rowCount + std::ranges::max(candidates, {}, &Pairing::column).column + 1;
    chosen.reserve(std::min<std::size_t>(rowCount, candidates.size()));
    std::vector<int> order = takeClearWinners(candidates, rowCount, nodeCount, chosen);
    if (order.empty()) {
        return chosen;
    }
    std::vector<int> parents(nodeCount);
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](int node) {
        while (parents[node] != node) {
            node = parents[node] = parents[parents[node]];
        }
        return node;
    };
    for (const int place : order) {
        const int root = rootOf(candidates[place].row);
        parents[rootOf(rowCount + candidates[place].column)] = root;
    }
    std::vector<int> roots(candidates.size());
    std::ranges::transform(candidates, roots.begin(), [&](const Pairing& pair) { return rootOf(pair.row); });

    std::ranges::sort(order, {}, [&](int place) { return std::pair(roots[place], place); });
    std::vector<int> numbers(parents.size(), -1);
    for (auto first = order.begin(); first != order.end();) {
        const auto end = std::find_if(first, order.end(), [&](int place) { return roots[place] != roots[*first]; });
        matchGroup(candidates, {first, end}, rowCount, numbers, chosen);
        first = end;
    }
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace kinemark
