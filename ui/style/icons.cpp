#include "ui/style/icons.h"

#include "ui/style/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

// Resources in a static library are linked only if named, and the macro must stand outside any namespace.
static QString iconPath(const QString& name) // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(icons);
    return ":/icons/" + name + ".svg";
}

namespace kinemark {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor resting = state == QIcon::On ? theme().accent : theme().text;
        const QColor enabled = m_colour.isValid() ? m_colour : resting;
        const QString colour = (mode == QIcon::Disabled ? theme().faint : enabled).name();
        const QString key = m_name + colour + QString::number(size.width());
        QPixmap drawn;
        if (QFile file(iconPath(m_name));
            !size.isEmpty() && !QPixmapCache::find(key, &drawn) && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour)
{
    return QIcon(new TintedIcon(name, colour));
}

QIcon applicationIcon()
{
    QIcon sized;
    for (const int side : {32, 64, 128, 256}) {
        sized.addPixmap(icon("kinemark").pixmap(side));
    }
    return sized;
}

} // namespace kinemark
