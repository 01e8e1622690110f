#pragma once

#include "model/schema.h"

#include <QDialog>

class QLabel;

namespace kinemark {

class Workspace;

/// Edits a copy of the project's schema. Before saving it says what would be removed from the labels.
class SchemaEditor : public QDialog {
    Q_OBJECT

public:
    SchemaEditor(Workspace& workspace, QWidget* window);
    ~SchemaEditor() override;

    void accept() override;
    void reject() override;

private:
    Result<> save();

    Workspace& m_workspace;
    Schema m_before;
    Schema m_schema;
    QWidget* m_pages;
    QLabel* m_problem;
};

} // namespace kinemark
