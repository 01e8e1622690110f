#include "ui/style/row_list.h"

#include "render/colours.h"
#include "ui/style/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace kinemark {

class RowList::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<ListRow>& rows() const { return m_rows; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        const ListRow& row = m_rows[index.row()];
        return role == Qt::AccessibleTextRole ? QStringList{row.badge, row.title, row.detail, row.status}.join(u' ')
                                              : QVariant();
    }

    /// Not a reset, which would scroll back to the top.
    void setRows(QList<ListRow> rows)
    {
        emit layoutAboutToBeChanged();
        m_rows = std::move(rows);
        for (const QModelIndex& kept : persistentIndexList()) {
            changePersistentIndex(kept, index(kept.row()));
        }
        emit layoutChanged();
    }

private:
    QList<ListRow> m_rows;
};

class RowList::Delegate final : public QStyledItemDelegate {
public:
    Delegate(RowList* list, Lines lines) : QStyledItemDelegate(list), m_list(list), m_lines(lines) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {60, m_lines == Lines::One ? 26 : 42};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ListRow& row = m_list->rows()[index.row()];
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (const bool isMarked = index.row() == m_list->m_marked;
            isMarked || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setBrush(isMarked ? theme().selection : theme().raised);
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 5, 5);
        }
        QRect area = option.rect.adjusted(6, 0, -8, 0);
        QFont small = option.font;
        small.setPixelSize(11);
        small.setWeight(QFont::DemiBold);
        painter->setFont(small);
        paintBadge(*painter, area, row);
        if (!row.status.isEmpty()) {
            painter->setPen(row.statusColour.isValid() ? row.statusColour : theme().muted);
            painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, row.status);
            area.setRight(area.right() - painter->fontMetrics().horizontalAdvance(row.status) - 8);
        }
        painter->setFont(option.font);
        paintTexts(*painter, area, row);
        painter->restore();
    }

private:
    static void paintBadge(QPainter& painter, QRect& area, const ListRow& row)
    {
        if (!row.colour.isValid()) {
            return;
        }
        const int width = std::max(22, painter.fontMetrics().horizontalAdvance(row.badge) + 10);
        const QRect badge(area.left(), area.center().y() - 8, width, 18);
        painter.setBrush(row.colour);
        if (row.badge.isEmpty()) {
            painter.drawEllipse(QRectF(badge).center(), 4.5, 4.5);
        } else {
            painter.drawRoundedRect(badge, 4, 4);
            painter.setPen(inkOn(row.colour));
            painter.drawText(badge, Qt::AlignCenter, row.badge);
        }
        area.setLeft(badge.right() + 9);
    }

    void paintTexts(QPainter& painter, const QRect& area, const ListRow& row) const
    {
        const auto write = [&](const QRect& place, const QString& text, const QColor& colour) {
            painter.setPen(colour);
            painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, place.width()));
        };
        const bool isStacked = m_lines == Lines::Two && !row.detail.isEmpty();
        const int titleWidth = row.title.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(row.title) + 8;
        write(isStacked ? area.adjusted(0, 4, 0, -20) : area, row.title, theme().text);
        QFont smaller = painter.font();
        smaller.setPixelSize(12);
        painter.setFont(smaller);
        write(isStacked ? area.adjusted(0, 21, 0, -4) : area.adjusted(titleWidth, 0, 0, 0), row.detail, theme().muted);
    }

    RowList* m_list;
    Lines m_lines;
};

RowList::RowList(const QString& name, Lines lines, QString emptyText)
    : m_model(new Model(this)), m_emptyText(std::move(emptyText))
{
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new Delegate(this, lines));
    setUniformItemSizes(true);
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(54);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit rowClicked(index.row()); });
}

const QList<ListRow>& RowList::rows() const
{
    return m_model->rows();
}

void RowList::setRows(QList<ListRow> rows)
{
    if (rows != m_model->rows()) {
        m_model->setRows(std::move(rows));
    }
}

void RowList::setMarkedRow(qsizetype row)
{
    if (std::exchange(m_marked, row) != row) {
        scrollTo(m_model->index(static_cast<int>(row)));
        viewport()->update();
    }
}

void RowList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (rows().isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(6, 4, -6, 0), Qt::TextWordWrap, m_emptyText);
    }
}

} // namespace kinemark
