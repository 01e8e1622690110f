#pragma once

#include "model/catalog.h"
#include "ui/style/table_view.h"
#include <QComboBox>

namespace kinemark {

// Each edits the catalog that it is given, which must outlive it.

QWidget* makeUserPage(Catalog& catalog);
QWidget* makePolicyPage(Policy& policy);

/// Clips or action classes, with who labels and who checks each.
class AssignmentPage : public QWidget {
    Q_OBJECT

public:
    explicit AssignmentPage(Catalog& catalog);

protected:
    /// The users may have changed on their own page.
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void assign(Duty duty, int choice);

    Catalog& m_catalog;
    QComboBox* m_kind;
    TableView* m_table;
    std::map<Duty, QComboBox*> m_choices;
    QList<Assignable> m_work;
    QList<std::optional<Assignee>> m_assignees;
};

/// A and B, and all that have a member.
QStringList groupChoices(const QList<User>& users);

} // namespace kinemark
