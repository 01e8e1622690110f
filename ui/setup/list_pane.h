#pragma once

#include "ui/style/row_list.h"

#include <QWidget>

class QPushButton;

namespace kinemark {

/// A list with buttons that add, delete and reorder its items.
class ListPane : public QWidget {
    Q_OBJECT

public:
    ListPane(const QString& name, const QString& emptyText);

    /// `items` gives the list that is edited, or null if there is none at the moment.
    template <class Item>
    void edit(const std::function<QList<Item>*()>& items, const std::function<Item()>& makeItem,
              const std::function<ListRow(const Item&)>& rowOf)
    {
        m_count = [items] { return items() != nullptr ? items()->size() : -1; };
        m_rowOf = [items, rowOf](qsizetype row) { return rowOf(items()->value(row)); };
        m_add = [items, makeItem] { items()->append(makeItem()); };
        m_rearrange = [items](const QList<qsizetype>& places) {
            const QList<Item> old = std::exchange(*items(), {});
            for (const qsizetype place : places) {
                items()->append(old[place]);
            }
        };
    }
    /// For items that others refer to by their place. It gets the old places of those that stay, in their new order.
    void rearrangeWith(std::function<void(const QList<qsizetype>&)> rearrange) { m_rearrange = std::move(rearrange); }
    /// Makes the Add button a menu. `prepare` runs before the item is made.
    void offerToAdd(const QString& title, const std::function<void()>& prepare);

    /// Adds a field that goes to the first item with the typed words.
    void offerSearch();

    /// Negative if the list is empty.
    qsizetype current() const { return m_list->markedRow(); }
    void setCurrent(qsizetype row);
    /// After an item has changed.
    void refresh();

signals:
    void currentChanged();
    void added();

private:
    void add();
    /// A `distance` of 0 deletes.
    void moveCurrent(int distance);

    RowList* m_list;
    QPushButton* m_addButton;
    std::array<QWidget*, 3> m_itemButtons{};
    std::function<qsizetype()> m_count;
    RowList::Source m_rowOf;
    std::function<void()> m_add;
    std::function<void(const QList<qsizetype>&)> m_rearrange;
};

} // namespace kinemark
