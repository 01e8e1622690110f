#pragma once

#include "ui/workspace/key_map.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace kinemark {

class Commands;
class RowList;

/// Gives commands other keys. Each change holds at once.
class KeyEditor : public QDialog {
    Q_OBJECT

public:
    KeyEditor(Commands& commands, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void choose(qsizetype row);
    void give(const QList<QKeySequence>& keys);

    Commands& m_commands;
    QLineEdit* m_search;
    RowList* m_list;
    QLabel* m_message;
    QWidget* m_buttons;
    std::vector<Binding> m_listed;
    std::optional<Binding> m_chosen; ///< Waits for its key.
};

} // namespace kinemark
