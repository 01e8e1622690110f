#pragma once

#include "ui/style/row_list.h"

#include <QStyledItemDelegate>

namespace kinemark {

/// Paints the rows of a `RowList`.
class RowDelegate final : public QStyledItemDelegate {
public:
    RowDelegate(RowList* list, RowList::Lines lines) : QStyledItemDelegate(list), m_list(list), m_lines(lines) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// They are counted from the right.
    static QRect switchPlace(const QRect& row, qsizetype which);

private:
    void paintTexts(QPainter& painter, const QRect& area, const ListRow& row) const;

    RowList* m_list;
    RowList::Lines m_lines;
};

} // namespace kinemark
