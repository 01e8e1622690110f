#include "ui/style/form_dialog.h"

#include "ui/style/widgets.h"

namespace kinemark {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& actionTitle)
    : QDialog(parent), m_form(makeLayout<QFormLayout>(nullptr, {}, 10)), m_problem(makeWrappedLabel({}, "problem"))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    auto* confirm = new QPushButton(actionTitle);
    cancel->setAutoDefault(false);
    confirm->setMinimumWidth(confirm->sizeHint().width() + 24);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {0, 6, 0, 0}, 8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(confirm);
    auto* column = makeLayout<QVBoxLayout>(this, {20, 18, 20, 16}, 12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(440);
    column->addWidget(makeLabel(title, "title"));
    column->addWidget(makeWrappedLabel(explanation));
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addLayout(buttons);
    confirm->setDefault(true);
    m_problem->hide();
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, &FormDialog::accept);
}

void FormDialog::ask(std::function<Result<>()> action)
{
    m_action = std::move(action);
    open();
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
