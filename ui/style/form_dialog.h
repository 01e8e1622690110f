#pragma once

#include "model/result.h"

#include <QDialog>
#include <QFormLayout>

#include <functional>

class QLabel;

namespace kinemark {

/// A few fields and one action. If the action fails, the dialog stays open and says why.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& actionTitle);

    template <class Field> Field* addField(const QString& label, Field* field)
    {
        m_form->addRow(label, field);
        if (m_form->rowCount() == 1) {
            field->setFocus();
        }
        return field;
    }
    /// For an action that cannot be undone: it is red, and Enter cancels.
    void warn();
    /// Shows the dialog, which deletes itself when closed.
    void ask(std::function<Result<>()> action);
    /// The same, with nothing to confirm or cancel.
    void inform();
    void accept() override;

private:
    QFormLayout* m_form;
    QLabel* m_problem;
    QPushButton* m_cancel;
    QPushButton* m_confirm;
    std::function<Result<>()> m_action;
};

} // namespace kinemark
