#include "ui/style/widgets.h"

#include "ui/style/icons.h"
#include "ui/style/text_line.h"
#include "ui/style/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QMessageBox>
#include <QScrollArea>
#include <QStyle>

namespace kinemark {
namespace {

/// Has an ellipsis where it lacks the room, and keeps its whole text for screen readers.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(Qt::TextElideMode cut) : m_cut(cut) {}

protected:
    void paintEvent(QPaintEvent* event) override
    {
        const QRect room = contentsRect();
        if (fontMetrics().horizontalAdvance(text()) <= room.width()) {
            QLabel::paintEvent(event);
            return;
        }
        QPainter painter(this);
        painter.setPen(palette().color(foregroundRole()));
        paintLine(painter, room, text(), Qt::AlignLeft, m_cut);
    }

private:
    Qt::TextElideMode m_cut;
};

QLabel* dressed(QLabel* label, const QString& text, const char* role)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

} // namespace

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role") != QString(role)) {
        widget->setProperty("role", role);
        widget->setAttribute(Qt::WA_StyledBackground);
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->polish(widget);
            widget->update();
        }
    }
}

QLabel* makeLabel(const QString& text, const char* role)
{
    return dressed(new QLabel, text, role);
}

QLabel* makeWrappedLabel(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeClippedLabel(const char* role, Qt::TextElideMode cut)
{
    QLabel* label = dressed(new ElidedLabel(cut), {}, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    QLabel* label = makeLabel(text, "heading");
    label->setIndent(6);
    QFont font = label->font();
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    label->setFont(font);
    return label;
}

QWidget* makeRule(Qt::Orientation orientation)
{
    auto* rule = new QWidget;
    setRole(rule, "rule");
    orientation == Qt::Horizontal ? rule->setFixedHeight(1) : rule->setFixedSize(1, 20);
    return rule;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style, const char* role)
{
    auto* button = new QToolButton;
    if (action != nullptr) {
        button->setDefaultAction(action);
    }
    button->setToolButtonStyle(style);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::NoFocus);
    setRole(button, role);
    return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& title)
{
    QToolButton* button = makeToolButton(nullptr);
    button->setIcon(icon(iconName));
    button->setToolTip(title);
    button->setAccessibleName(title);
    return button;
}

QPushButton* makeButton(const QString& text, const char* role)
{
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::NoFocus);
    setRole(button, role);
    return button;
}

QPushButton* makeButton(QAction* action, const char* role)
{
    QPushButton* button = makeButton(action->iconText().trimmed(), role);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

bool isChoosingKey(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

QString asMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

void showProblem(QWidget* parent, const QString& title, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void dressAsSearch(QLineEdit& field, const QString& placeholder)
{
    field.setPlaceholderText(placeholder);
    field.setAccessibleName(field.accessibleName().isEmpty() ? placeholder : field.accessibleName());
    field.addAction(icon("search", darkTheme().muted), QLineEdit::LeadingPosition);
    QAction* clear = field.addAction(icon("x-lg", darkTheme().muted), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, &field, &QLineEdit::clear);
    QObject::connect(&field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace kinemark
