#pragma once

#include "model/schema.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace kinemark {

class ClassKeys;
class RowList;
class Workspace;

/// The classes of one group, and the definition of the one in hand or under the pointer.
class ClassList : public QWidget {
    Q_OBJECT

public:
    ClassList(Workspace& workspace, ClassKeys& keys);

private:
    void showClasses();
    void showCurrent();

    Workspace& m_workspace;
    ClassKeys& m_keys;
    QComboBox* m_groups;
    RowList* m_list;
    QLabel* m_definition;
    QWidget* m_definitionArea;
    QList<ActionClass> m_listed;
    qsizetype m_hovered = -1;
};

} // namespace kinemark
