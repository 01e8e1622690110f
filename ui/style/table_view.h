#pragma once

#include "report/report.h"
#include <QSortFilterProxyModel>
#include <QTableView>

namespace kinemark {

/// Shows a table, which a click on a heading sorts.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(const Table& table);

    /// Keeps the selection if it has as many rows as before.
    void setTable(const Table& table);
    /// Only rows that have this text.
    void setFilter(const QString& text);
    /// Places in the table, whatever the order on screen.
    QList<qsizetype> chosenRows() const;
    /// As high as its rows, up to `most`; beyond that it scrolls.
    void fitRows(int most);

signals:
    void rowClicked(qsizetype row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    Model* m_model;
    QSortFilterProxyModel* m_order;
};

} // namespace kinemark
