#pragma once

#include <QListView>

namespace kinemark {

struct ListRow {
    QString badge; ///< A number or a key, on `colour`. Without one, `colour` is a dot.
    QColor colour;
    QString title;
    QString detail;
    QString status; ///< At the right edge.
    QColor statusColour;

    bool operator==(const ListRow&) const = default;
};

/// The one look of all lists. It paints only what is in view, and leaves keys to the window.
class RowList : public QListView {
    Q_OBJECT

public:
    enum class Lines { One, Two };

    RowList(const QString& name, Lines lines, QString emptyText);

    const QList<ListRow>& rows() const;
    void setRows(QList<ListRow> rows);
    /// Also scrolls to it. Negative for none.
    void setMarkedRow(qsizetype row);
    qsizetype markedRow() const { return m_marked; }

signals:
    void rowClicked(qsizetype row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
    QString m_emptyText;
    qsizetype m_marked = -1;
};

} // namespace kinemark
