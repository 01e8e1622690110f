#pragma once

#include "model/history.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace kinemark {

class RowList;
class Workspace;

/// Who changed what, newest first. It stays open while the user works, and a click goes to the place.
class HistoryWindow : public QDialog {
    Q_OBJECT

public:
    HistoryWindow(Workspace& workspace, QWidget* window);

private:
    void load();
    void open(const HistoryRow& row);

    Workspace& m_workspace;
    QLineEdit* m_search;
    QComboBox* m_user;
    QCheckBox* m_allClips;
    RowList* m_list;
    QLabel* m_note;
    std::vector<HistoryRow> m_rows;
    QTimer m_rest;
};

} // namespace kinemark
