#pragma once

#include "ui/timeline/row_filter.h"

#include <QWidget>

class QActionGroup;
class QLineEdit;
class QToolButton;

namespace kinemark {

class Commands;

/// In the timeline's corner: a field to type into, and a menu of whom to list and in what order.
class FilterBox : public QWidget {
    Q_OBJECT

public:
    FilterBox(Commands& commands, QWidget* parent);

    RowFilter filter() const;

signals:
    void changed();

private:
    QLineEdit* m_text;
    QToolButton* m_button;
    QActionGroup* m_scopes;
    QActionGroup* m_orders;
};

} // namespace kinemark
