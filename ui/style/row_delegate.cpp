#include "ui/style/row_delegate.h"

#include "render/colours.h"
#include "ui/style/icons.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace kinemark {
namespace {

// Each takes its room off `area`.

void paintBadge(QPainter& painter, QRect& area, const ListRow& row)
{
    if (!row.colour.isValid()) {
        return;
    }
    const int width = row.badge.size() <= 1 ? 22 : 10 + 7 * static_cast<int>(row.badge.size());
    const QRect badge(area.left(), area.center().y() - 8, width, 18);
    painter.setBrush(row.colour);
    if (row.badge.isEmpty()) {
        painter.drawEllipse(QRectF(badge).center(), 4.5, 4.5);
    } else {
        painter.drawRoundedRect(badge, 4, 4);
        painter.setPen(inkOn(row.colour));
        paintLine(painter, badge, row.badge, Qt::AlignHCenter);
    }
    area.setLeft(badge.right() + 9);
}

void paintPicture(QPainter& painter, QRect& area, const QImage& picture)
{
    const QRect frame(area.left(), area.center().y() - 18, 68, 38);
    painter.setBrush(darkTheme().stage);
    painter.drawRoundedRect(frame, 3, 3);
    QRect place({}, picture.isNull() ? QSize(16, 16) : picture.size().scaled(frame.size(), Qt::KeepAspectRatio));
    place.moveCenter(frame.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    picture.isNull() ? icon("film", darkTheme().faint).paint(&painter, place) : painter.drawImage(place, picture);
    area.setLeft(frame.right() + 10);
}

void paintSwitches(QPainter& painter, QRect& area, const QRect& whole, const ListRow& row, bool isHovered)
{
    for (qsizetype which = 0; which < row.switches.size(); ++which) {
        if (const RowSwitch& each = row.switches[which]; each.isOn || isHovered) {
            const QRect place = RowDelegate::switchPlace(whole, which);
            icon(each.icon, each.isOn ? theme().accent : theme().muted).paint(&painter, place.adjusted(4, 4, -4, -4));
            area.setRight(place.left() - 4);
        }
    }
}

} // namespace

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return {60, std::array{26, 42, 50}.at(static_cast<std::size_t>(m_lines))};
}

QRect RowDelegate::switchPlace(const QRect& row, qsizetype which)
{
    constexpr int side = 22;
    return {row.right() - 2 - side * static_cast<int>(which + 1), row.center().y() - side / 2 + 1, side, side};
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const ListRow row = m_list->rowAt(index.row());
    const bool isHovered = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (const bool isMarked = row.isSelected || index.row() == m_list->markedRow(); isMarked || isHovered) {
        painter->setBrush(isMarked ? theme().selection : theme().raised);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 5, 5);
        painter->setPen(Qt::NoPen);
    }
    QRect area = option.rect.adjusted(6, 0, -8, 0);
    QFont small = option.font;
    small.setPixelSize(11);
    small.setWeight(QFont::DemiBold);
    painter->setFont(small);
    if (m_lines == RowList::Lines::Pictured) {
        paintPicture(*painter, area, row.picture);
    }
    paintBadge(*painter, area, row);
    paintSwitches(*painter, area, option.rect, row, isHovered);
    if (!row.status.isEmpty()) {

        painter->setPen(row.statusColour.isValid() ? row.statusColour : theme().muted);
        area.setRight(
            area.right() - 8 -
            qRound(paintLine(*painter, area.adjusted(area.width() / 2, 0, 0, 0), row.status, Qt::AlignRight)));
    }
    painter->setFont(option.font);
    paintTexts(*painter, area, row);
    painter->restore();
}

void RowDelegate::paintTexts(QPainter& painter, const QRect& area, const ListRow& row) const
{
    const bool isStacked = m_lines != RowList::Lines::One && !row.detail.isEmpty();
    const QRect upper(area.left(), area.center().y() - 16, area.width(), 18);
    painter.setPen(theme().text);
    // Clips are often numbered at the end of a long name.
    const int width = qRound(paintLine(painter, isStacked ? upper : area, row.title, Qt::AlignLeft,
                                       m_lines == RowList::Lines::Pictured ? Qt::ElideMiddle : Qt::ElideRight));
    QFont smaller = painter.font();
    smaller.setPixelSize(12);
    painter.setFont(smaller);
    painter.setPen(theme().muted);
    paintLine(painter, isStacked ? upper.translated(0, 17) : area.adjusted(width > 0 ? width + 8 : 0, 0, 0, 0),
              row.detail);
}

} // namespace kinemark
