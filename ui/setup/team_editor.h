#pragma once

#include "model/catalog.h"
#include <QDialog>
#include <QLabel>

namespace kinemark {

class Workspace;

/// Users, assignments and the policy. It works on a copy, which Save stores in one step.
class TeamEditor : public QDialog {
    Q_OBJECT

public:
    TeamEditor(Workspace& workspace, QWidget* window);
    ~TeamEditor() override;

    void accept() override;
    void reject() override;

private:
    Workspace& m_workspace;
    Catalog m_before;
    Catalog m_catalog;
    QLabel* m_problem;
    QWidget* m_pages;
};

} // namespace kinemark
