#include "ui/timeline/filter_box.h"

#include "ui/style/icons.h"
#include "ui/style/text_field.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"

#include <QActionGroup>
#include <QMenu>

namespace kinemark {
namespace {

QActionGroup* addChoices(QMenu& menu, const QString& heading, const QStringList& titles)
{
    menu.addAction(heading)->setEnabled(false);
    auto* group = new QActionGroup(&menu);
    for (const QString& title : titles) {
        QAction* action = group->addAction(menu.addAction(title));
        action->setCheckable(true);
    }
    group->actions().first()->setChecked(true);
    return group;
}

template <class Choice> Choice chosenIn(const QActionGroup& group)
{
    return static_cast<Choice>(group.actions().indexOf(group.checkedAction()));
}

} // namespace

FilterBox::FilterBox(Commands& commands, QWidget* parent)
    : QWidget(parent), m_text(new TextField(Tr::tr("Filter the timeline"))), m_button(makeToolButton(nullptr))
{
    setRole(m_text, "compact");
    m_button->setAccessibleName(Tr::tr("Filter"));
    m_text->setPlaceholderText(Tr::tr("Filter"));
    m_text->setToolTip(Tr::tr("Numbers such as 3 10-12, or words of a class or a label"));
    auto* menu = new QMenu(this);
    m_scopes = addChoices(*menu, Tr::tr("Show"),
                          {Tr::tr("Everyone"), Tr::tr("On this frame"), Tr::tr("Selected"), Tr::tr("With gaps"),
                           Tr::tr("With invisible frames"), Tr::tr("With frames that have no action"),
                           Tr::tr("With frames that have no pose")});
    menu->addSeparator();
    m_orders =
        addChoices(*menu, Tr::tr("Sort by"),
                   {Tr::tr("Number"), Tr::tr("First frame"), Tr::tr("Last frame"), Tr::tr("Length, shortest first")});
    m_button->setMenu(menu);
    m_button->setPopupMode(QToolButton::InstantPopup);
    m_button->setToolTip(Tr::tr("Filter and sort the rows"));
    m_button->setIcon(icon("funnel"));
    auto* row = makeLayout<QHBoxLayout>(this, {8, 0, 2, 0}, 0);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);

    connect(m_text, &QLineEdit::textChanged, this, &FilterBox::changed);
    connect(m_text, &QLineEdit::returnPressed, m_text, &QWidget::clearFocus);
    connect(menu, &QMenu::triggered, this, &FilterBox::changed);
    connect(this, &FilterBox::changed, this,
            [this] { m_button->setIcon(icon("funnel", filter().isNarrowing() ? theme().warning : QColor())); });
    commands.bind(CommandId::FilterTimeline, [this] {
        m_text->setFocus();
        m_text->selectAll();
    });
}

RowFilter FilterBox::filter() const
{
    return {chosenIn<RowScope>(*m_scopes), chosenIn<RowOrder>(*m_orders), m_text->text()};
}

} // namespace kinemark
