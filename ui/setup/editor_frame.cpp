#include "ui/setup/editor_frame.h"
#include "ui/style/form_dialog.h"
#include "ui/style/widgets.h"

namespace kinemark {

void frameEditor(QDialog& dialog, QWidget* pages, QLabel* problem, bool isLead)
{
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* cancel = makeButton(Tr::tr("Cancel"));
    QPushButton* confirm = makeButton(Tr::tr("Save"), "primary");
    auto* bottom = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    bottom->addWidget(problem, 1);
    for (QPushButton* button : {cancel, confirm}) {
        // Enter in a name must not end the dialog.
        button->setAutoDefault(false);
        button->setMinimumWidth(90);
        bottom->addWidget(button);
    }
    auto* column = makeLayout<QVBoxLayout>(&dialog, {18, 12, 18, 16}, 12);
    column->addWidget(pages, 1);
    column->addLayout(bottom);
    QObject::connect(cancel, &QPushButton::clicked, &dialog, [&dialog] { dialog.QDialog::reject(); });
    QObject::connect(confirm, &QPushButton::clicked, &dialog, &QDialog::accept);
    if (!isLead) {
        problem->setText(Tr::tr("You can look, but only a lead can change this."));
        confirm->setEnabled(false);
    }
}

void closeEditor(QDialog& dialog, bool hasChanges)
{
    if (!hasChanges) {
        dialog.QDialog::reject();
        return;
    }
    auto* question = new FormDialog(&dialog, Tr::tr("Close without saving?"), Tr::tr("The changes are not saved yet."),
                                    Tr::tr("Drop the changes"));
    question->warn();
    question->ask([&dialog] {
        dialog.QDialog::reject();
        return Result<>();
    });
}

} // namespace kinemark
