#include "ui/style/row_list.h"

#include "ui/style/row_delegate.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace kinemark {

class RowList::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    ListRow rowAt(qsizetype row) const { return row >= 0 && row < m_count ? m_source(row) : ListRow(); }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::AccessibleTextRole) {
            return {};
        }
        const ListRow row = rowAt(index.row());
        return QStringList{row.badge, row.title, row.detail, row.status}.join(u' ');
    }

    /// Not a reset, which would scroll back to the top.
    void setRows(int count, Source source)
    {
        m_source = std::move(source);
        if (count != m_count) {
            emit layoutAboutToBeChanged();
            m_count = count;
            for (const QModelIndex& kept : persistentIndexList()) {
                changePersistentIndex(kept, index(kept.row()));
            }
            emit layoutChanged();
        }
    }

private:
    int m_count = 0;
    Source m_source;
};

RowList::RowList(const QString& name, Lines lines, QString emptyText)
    : m_model(new Model(this)), m_emptyText(std::move(emptyText))
{
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new RowDelegate(this, lines));
    setUniformItemSizes(true);
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(54);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    viewport()->setAttribute(Qt::WA_Hover);
}

qsizetype RowList::count() const
{
    return m_model->rowCount({});
}

ListRow RowList::rowAt(qsizetype row) const
{
    return m_model->rowAt(row);
}

void RowList::setRows(const QList<ListRow>& rows)
{
    setRows(rows.size(), [rows](qsizetype row) { return rows[row]; });
}

void RowList::setRows(qsizetype count, Source source)
{
    m_model->setRows(static_cast<int>(count), std::move(source));
    viewport()->update();
}

void RowList::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void RowList::setMarkedRow(qsizetype row)
{
    if (std::exchange(m_marked, row) != row) {
        scrollTo(m_model->index(static_cast<int>(row)));
        viewport()->update();
    }
}

qsizetype RowList::switchAt(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    for (qsizetype which = 0; which < rowAt(index.row()).switches.size(); ++which) {
        if (RowDelegate::switchPlace(visualRect(index), which).contains(position)) {
            return which;
        }
    }
    return -1;
}

void RowList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(6, 4, -6, 0), Qt::TextWordWrap, m_emptyText);
    }
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    if (!isChoosingKey(*event) || !currentIndex().isValid()) {
        QListView::keyPressEvent(event);
    } else {
        emit rowClicked(currentIndex().row(), event->modifiers());
    }
}

void RowList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (hasFocus()) {
        emit rowHovered(current.row());
    }
}

bool RowList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const ListRow row = rowAt(indexAt(help->pos()).row());
        const QString text = switchAt(help->pos()) >= 0 ? row.switches[switchAt(help->pos())].name
                                                        : (row.title + u'\n' + row.detail).trimmed();
        QToolTip::showText(help->globalPos(),
                           text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal), this);
        return true;
    }
    if (!event->isSinglePointEvent()) {
        return QListView::viewportEvent(event);
    }
    const auto* pointer = static_cast<QSinglePointEvent*>(event);
    const QPoint position = pointer->position().toPoint();
    const qsizetype row = event->type() == QEvent::HoverLeave ? -1 : indexAt(position).row();
    if (std::exchange(m_hovered, row) != row) {
        emit rowHovered(row);
    }
    if (pointer->button() != Qt::LeftButton) {
        return QListView::viewportEvent(event);
    }
    if (event->type() != QEvent::MouseButtonRelease) {
        m_pressed = row;
    } else if (row >= 0 && std::exchange(m_pressed, -1) == row) {
        switchAt(position) >= 0 ? emit switchClicked(row, switchAt(position))
                                : emit rowClicked(row, pointer->modifiers());
    }
    return true;
}

} // namespace kinemark
