#include "ui/style/form_dialog.h"

#include "ui/style/widgets.h"

namespace kinemark {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& actionTitle)
    : QDialog(parent), m_form(makeLayout<QFormLayout>(nullptr, {}, 10)), m_problem(makeWrappedLabel({}, "problem")),
      m_cancel(new QPushButton(Tr::tr("Cancel"))), m_confirm(new QPushButton(actionTitle))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_cancel->setAutoDefault(false);
    m_confirm->setMinimumWidth(m_confirm->sizeHint().width() + 24);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {0, 6, 0, 0}, 8);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_confirm);
    auto* column = makeLayout<QVBoxLayout>(this, {20, 18, 20, 16}, 12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(440);
    column->addWidget(makeLabel(title, "title"));
    column->addWidget(makeWrappedLabel(explanation));
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addLayout(buttons);
    m_confirm->setDefault(true);
    m_problem->hide();
    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &FormDialog::accept);
}

void FormDialog::warn()
{
    setRole(m_confirm, "danger");
    m_confirm->setAutoDefault(false);
    m_cancel->setDefault(true);
    m_cancel->setFocus();
}

void FormDialog::ask(std::function<Result<>()> action)
{
    m_action = std::move(action);
    open();
}

void FormDialog::inform()
{
    m_cancel->hide();
    ask([] { return Result<>(); });
}

void FormDialog::accept()
{
    if (const Result<> outcome = m_action(); !outcome) {
        m_problem->setText(outcome.error().message);
        m_problem->show();
        return;
    }
    QDialog::accept();
}

} // namespace kinemark
