#pragma once

#include <QImage>
#include <QListView>

#include <functional>

namespace kinemark {

/// An icon at a row's right edge. It shows while it is on, and under the pointer.
struct RowSwitch {
    QString icon;
    QString name;
    bool isOn = false;
};

struct ListRow {
    QString badge; ///< A number or a key, on `colour`. Without one, `colour` is a dot.
    QColor colour;
    QString title;
    QString detail;
    QString status; ///< At the right edge.
    QColor statusColour;
    QImage picture;
    QList<RowSwitch> switches;
    bool isSelected = false; ///< Looks like the marked row.
};

/// The one look of all lists. It asks only for the rows that are in view, and takes the focus only by key.
class RowList : public QListView {
    Q_OBJECT

public:
    enum class Lines { One, Two, Pictured };
    using Source = std::function<ListRow(qsizetype row)>;

    RowList(const QString& name, Lines lines, QString emptyText);

    qsizetype count() const;
    ListRow rowAt(qsizetype row) const;
    void setRows(const QList<ListRow>& rows);
    void setRows(qsizetype count, Source source);
    void setEmptyText(const QString& text);
    /// Also scrolls to it. Negative for none.
    void setMarkedRow(qsizetype row);
    qsizetype markedRow() const { return m_marked; }

signals:
    void rowClicked(qsizetype row, Qt::KeyboardModifiers modifiers);
    void switchClicked(qsizetype row, qsizetype which);
    /// Negative when the pointer leaves the rows.
    void rowHovered(qsizetype row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Model;

    /// Negative if there is none at `position`.
    qsizetype switchAt(QPoint position) const;

    Model* m_model;
    QString m_emptyText;
    qsizetype m_marked = -1;
    qsizetype m_hovered = -1;
    qsizetype m_pressed = -1;
};

} // namespace kinemark
