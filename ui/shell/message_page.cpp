#include "ui/shell/message_page.h"

#include "ui/style/widgets.h"

namespace kinemark {

MessagePage::MessagePage(const QString& title, const QString& text, const QList<QAction*>& actions, const QIcon& emblem)
    : m_problem(makeWrappedLabel({}, "problem"))
{
    QLabel* picture = makeLabel();
    picture->setPixmap(emblem.pixmap(QSize(64, 64), devicePixelRatio()));
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {0, 8, 0, 0}, 8);
    buttons->addStretch();
    for (QAction* action : actions) {
        buttons->addWidget(makeButton(action, action == actions.first() ? "primary" : ""));
    }
    buttons->addStretch();
    auto* column = makeLayout<QVBoxLayout>(this, {60, 12, 60, 12}, 12);
    column->addStretch(3);
    for (QLabel* label : {picture, makeLabel(title, "display"), makeWrappedLabel(text), m_problem}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addLayout(buttons);
    column->addStretch(4);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->hide();
}

void MessagePage::setProblem(const QString& message)
{
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
}

} // namespace kinemark
