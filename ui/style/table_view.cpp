#include "ui/style/table_view.h"
#include "ui/style/widgets.h"
#include <QHeaderView>
#include <QKeyEvent>
#include <QTextDocument>

namespace kinemark {

class TableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const Table& table)
    {
        if (table.rows.size() == m_table.rows.size() && table.keyword == m_table.keyword && !table.rows.isEmpty()) {
            m_table = table;
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            return;
        }
        beginResetModel();
        m_table = table;
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_table.rows.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_table.columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const auto* number = std::get_if<double>(&m_table.rows[index.row()][index.column()]);
        if (role == Qt::UserRole && m_table.isNumeric(index.column())) {
            return number != nullptr ? *number : -1.0;
        }
        const QString text = m_table.shownAt(index.row(), index.column());
        if (role == Qt::ToolTipRole && text.size() > 30) {
            return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
        }
        return role == Qt::DisplayRole || role == Qt::UserRole ? text : alignmentOf(index.column(), role);
    }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || column >= m_table.columns.size()) {
            return {};
        }
        return role == Qt::DisplayRole ? m_table.columns[column].title : alignmentOf(column, role);
    }

private:
    QVariant alignmentOf(int column, int role) const
    {
        const Qt::Alignment side = m_table.isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft;
        return role == Qt::TextAlignmentRole ? QVariant((side | Qt::AlignVCenter).toInt()) : QVariant();
    }

    Table m_table;
};

TableView::TableView(const Table& table) : m_model(new Model(this)), m_order(new QSortFilterProxyModel(this))
{
    setAccessibleName(table.title);
    m_order->setSourceModel(m_model);
    m_order->setSortRole(Qt::UserRole);
    m_order->setFilterKeyColumn(-1);
    m_order->setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(m_order);
    setShowGrid(false);
    setWordWrap(false);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setSelectionBehavior(SelectRows);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(28);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setMaximumSectionSize(520);
    setSortingEnabled(true);
    setTable(table);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit rowClicked(m_order->mapToSource(index).row()); });
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (!isChoosingKey(*event) || !currentIndex().isValid() || selectionMode() != NoSelection) {
        QTableView::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        const bool isAscending = horizontalHeader()->sortIndicatorSection() == currentIndex().column() &&
                                 horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(currentIndex().column(), isAscending ? Qt::DescendingOrder : Qt::AscendingOrder);
    } else {
        emit clicked(currentIndex());
    }
}

void TableView::setTable(const Table& table)
{
    m_model->setTable(table);
    const int last = static_cast<int>(table.columns.size()) - 1;
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (last >= 0) {
        horizontalHeader()->setStretchLastSection(!table.isNumeric(last));
    }
}

void TableView::setFilter(const QString& text)
{
    m_order->setFilterFixedString(text);
}

QList<qsizetype> TableView::chosenRows() const
{
    QList<qsizetype> rows;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        rows.append(m_order->mapToSource(index).row());
    }
    return rows;
}

void TableView::fitRows(int most)
{
    setFixedHeight(std::min(most, m_order->rowCount()) * verticalHeader()->defaultSectionSize() + 42);
}

} // namespace kinemark
