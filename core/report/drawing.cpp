#include "report/drawing.h"
#include "model/lists.h"
#include <cmath>

namespace kinemark {
namespace {

// There are no font metrics without a display, so text gets the room of an average letter.
constexpr double letterWidth = 6.8;
constexpr double lineHeight = 20;
constexpr double plotHeight = 150;

double widthOf(const QString& text)
{
    double width = 0;
    for (const QChar letter : text) {
        width += letter.unicode() >= 0x2e80 ? Drawing::fontPixels : letterWidth;
    }
    return width;
}

double widestOf(const QStringList& texts)
{
    double widest = 0;
    for (const QString& text : texts) {
        widest = std::max(widest, widthOf(text));
    }
    return widest;
}

class Layout {
public:
    Layout(const Chart& chart, double width) : m_chart(chart), m_width(width) {}

    Drawing drawn()
    {
        if (m_chart.series.size() > 1 && m_chart.kind != Chart::Kind::Matrix) {
            addLegend();
        }
        switch (m_chart.kind) {
        case Chart::Kind::Bars:
        case Chart::Kind::PairedBars:
            addBars();
            break;
        case Chart::Kind::Columns:
            addColumns();
            break;
        case Chart::Kind::Curves:
            addCurves();
            break;
        case Chart::Kind::Matrix:
            addMatrix();
            break;
        }
        return {{m_width, m_top}, std::move(m_marks)};
    }

private:
    Mark& addText(const QRectF& area, const QString& text, Qt::Alignment alignment, Ink ink = Ink::Muted)
    {
        QString fitting = text;
        // In the middle, since clips and classes often differ only at their ends.
        for (qsizetype half = text.size() / 2; half > 0 && widthOf(fitting) > area.width() + letterWidth; --half) {
            fitting = text.left(half - 1) + u'…' + text.right(half);
        }
        return m_marks.emplace_back(Mark{.area = area,
                                         .ink = ink,
                                         .text = fitting,
                                         .alignment = alignment,
                                         .tip = fitting != text ? text : QString()});
    }

    Mark& addValue(const QRectF& area, ChartPlace place)
    {
        const Series& series = m_chart.series[place.series];
        return m_marks.emplace_back(Mark{.area = area,
                                         .ink = series.ink,
                                         .tip = filled("%1 · %2: %3", m_chart.categories[place.index], series.name,
                                                       shown(series.values.value(place.index), m_chart.unit)),
                                         .place = place});
    }

    double valueAt(qsizetype series, qsizetype category) const
    {
        return std::max(0.0, m_chart.series[series].values.value(category));
    }

    /// As far as the category's bar or column reaches.
    double reachOf(qsizetype category) const
    {
        double reach = 0;
        for (qsizetype series = 0; series < m_chart.series.size(); ++series) {
            const double value = valueAt(series, category);
            reach = m_chart.kind == Chart::Kind::PairedBars ? std::max(reach, value) : reach + value;
        }
        return reach;
    }

    double farthestReach() const
    {
        double most = m_chart.unit == Unit::Decimal ? 0.001 : 1;
        for (qsizetype category = 0; category < m_chart.categories.size(); ++category) {
            most = std::max(most, reachOf(category));
        }
        return most;
    }

    void addLegend()
    {
        double left = 0;
        for (const Series& series : m_chart.series) {
            const double width = std::min(widthOf(series.name), m_width - 28);
            if (left + width + 14 > m_width) {
                left = 0;
                m_top += lineHeight;
            }
            m_marks.push_back({.area = {left, m_top + 5, 10, 10}, .ink = series.ink});
            addText({left + 14, m_top, width, lineHeight}, series.name, Qt::AlignLeft);
            left += width + 24;
        }
        m_top += lineHeight + 6;
    }

    void addBars()
    {
        const bool isPaired = m_chart.kind == Chart::Kind::PairedBars;
        const double left = std::min(widestOf(m_chart.categories), m_width * 0.4) + 16;
        const double scale = (m_width - left - 52) / farthestReach();
        const double height = isPaired && m_chart.series.size() > 1 ? 14 : lineHeight;
        for (qsizetype category = 0; category < m_chart.categories.size(); ++category) {
            addText({0, m_top, left - 8, height}, m_chart.categories[category], Qt::AlignRight, Ink::Text).place = {
                0, category};
            double end = left;
            for (qsizetype series = 0; series < m_chart.series.size(); ++series) {
                const double value = valueAt(series, category);
                if (value > 0) {
                    addValue({end, m_top + height / 7, std::max(1.0, value * scale), height * 5 / 7},
                             {series, category});
                }
                end += value * scale;
                if (isPaired || series + 1 == m_chart.series.size()) {
                    addText({end + 5, m_top, 60, height}, shown(isPaired ? value : reachOf(category), m_chart.unit),
                            Qt::AlignLeft);
                    end = left;
                    m_top += height;
                }
            }
            m_top += height < lineHeight ? 6 : 0;
        }
    }

    /// Gives the plot's area.
    QRectF addGrid(double most, double step, Unit unit, double height)
    {
        const double left = widthOf(shown(most, unit)) + 10;
        const QRectF plot(left, m_top + 8, m_width - left - 14, height);
        for (int line = 0; line <= qRound(most / step); ++line) {
            const double y = plot.bottom() - plot.height() * line * step / most;
            m_marks.push_back({.area = {plot.left(), y, plot.width(), 1}, .ink = Ink::Line});
            addText({0, y - lineHeight / 2, left - 6, lineHeight}, shown(line * step, unit), Qt::AlignRight);
        }
        m_top = plot.bottom() + lineHeight + 2;
        return plot;
    }

    void addColumns()
    {
        const double step = roundStep(std::max(farthestReach() / 4, m_chart.unit == Unit::Count ? 1 : 0.001));
        const double most = std::ceil(farthestReach() / step) * step;
        const QRectF plot = addGrid(most, step, m_chart.unit, plotHeight);
        const double slot = plot.width() / static_cast<double>(std::max<qsizetype>(1, m_chart.categories.size()));
        const double width = std::min(slot * 0.76, 56.0);
        const double named = std::ceil((widestOf(m_chart.categories) + 6) / slot);
        for (qsizetype category = 0; category < m_chart.categories.size(); ++category) {
            const double centre = plot.left() + slot * (static_cast<double>(category) + 0.5);
            double top = plot.bottom();
            for (qsizetype series = 0; series < m_chart.series.size(); ++series) {
                if (const double height = valueAt(series, category) / most * plot.height(); height > 0) {
                    top -= std::max(1.0, height);
                    addValue({centre - width / 2, top, width, std::max(1.0, height)}, {series, category});
                }
            }
            if (category % static_cast<qsizetype>(named) == 0) {
                addText({centre - slot * named / 2, plot.bottom() + 2, slot * named, lineHeight},
                        m_chart.categories[category], Qt::AlignHCenter);
            }
        }
    }

    void addCurves()
    {
        addText({0, m_top, m_width, lineHeight}, m_chart.categories.value(1), Qt::AlignLeft);
        m_top += lineHeight;
        const QRectF plot = addGrid(1, 0.25, Unit::Share, plotHeight);
        for (const double share : {0.0, 0.5, 1.0}) {
            addText({plot.left() + plot.width() * share - 20, plot.bottom() + 2, 40, lineHeight},
                    shown(share, Unit::Share), Qt::AlignHCenter);
        }
        addText({plot.left(), m_top - 4, plot.width(), lineHeight}, m_chart.categories.value(0), Qt::AlignHCenter);
        m_top += lineHeight - 4;
        for (qsizetype series = 0; series < m_chart.series.size(); ++series) {
            Mark curve{
                .ink = m_chart.series[series].ink, .tip = m_chart.series[series].name, .place = ChartPlace{series, 0}};
            for (const QPointF point : m_chart.series[series].points) {
                curve.points.append(
                    {plot.left() + plot.width() * point.x(), plot.bottom() - plot.height() * point.y()});
            }
            m_marks.push_back(std::move(curve));
        }
    }

    void addMatrix()
    {
        QStringList names = listOf(m_chart.series, &Series::name);
        const double left = std::min(widestOf(names), m_width * 0.35) + 8;
        const double side =
            std::min(30.0, (m_width - left) / static_cast<double>(std::max<qsizetype>(1, m_chart.categories.size())));
        const double head = std::min(widestOf(m_chart.categories), 110.0);
        for (qsizetype category = 0; category < m_chart.categories.size(); ++category) {
            Mark& name = addText({0, 0, head, side}, m_chart.categories[category], Qt::AlignLeft);
            name.area = {left + side * static_cast<double>(category), m_top, side, head};
            name.isUpright = true;
        }
        m_top += head + 6;
        const double height = std::max(side, Drawing::fontPixels + 3.0);
        for (qsizetype series = 0; series < m_chart.series.size(); ++series, m_top += height) {
            addText({0, m_top, left - 8, height}, names[series], Qt::AlignRight, Ink::Text);
            const QList<double>& values = m_chart.series[series].values;
            const double total = std::max(1.0, std::accumulate(values.begin(), values.end(), 0.0));
            for (qsizetype category = 0; category < values.size(); ++category) {
                const QRectF cell(left + side * static_cast<double>(category), m_top, side - 1, height - 1);
                addValue(cell, {series, category}).opacity =
                    values[category] > 0 ? 0.2 + 0.6 * values[category] / total : 0.04;
                if (const QString text = shown(values[category], m_chart.unit);
                    values[category] > 0 && widthOf(text) < side) {
                    addText(cell, text, Qt::AlignHCenter, Ink::Text);
                }
            }
        }
    }

    const Chart& m_chart;
    double m_width;
    double m_top = 0; ///< Where the next part goes.
    std::vector<Mark> m_marks;
};

} // namespace

Drawing drawingOf(const Chart& chart, double width)
{
    return Layout(chart, width).drawn();
}

} // namespace kinemark
