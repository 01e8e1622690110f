#include "ui/setup/list_pane.h"

#include "model/text.h"
#include "ui/style/icons.h"
#include "ui/style/picker.h"
#include "ui/style/widgets.h"

#include <QMenu>

#include <numeric>

namespace kinemark {

ListPane::ListPane(const QString& name, const QString& emptyText)
    : m_list(new RowList(name, RowList::Lines::One, emptyText)), m_addButton(makeButton(Tr::tr("Add")))
{
    setAccessibleName(name);
    setRole(this, "card");
    m_addButton->setAutoDefault(false);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {}, 4);
    buttons->addWidget(m_addButton);
    buttons->addStretch();
    const std::array<std::tuple<QString, QString, int>, 3> moves{
        {{"arrow-up", Tr::tr("Move up"), -1}, {"arrow-down", Tr::tr("Move down"), 1}, {"trash3", Tr::tr("Delete"), 0}}};
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const auto& [picture, title, distance] = moves.at(place);
        QToolButton* button = makeToolButton(nullptr);
        button->setIcon(icon(picture));
        button->setText(title);
        button->setToolTip(title);
        connect(button, &QToolButton::clicked, this, [this, by = distance] { moveCurrent(by); });
        buttons->addWidget(button);
        m_itemButtons.at(place) = button;
    }
    auto* column = makeLayout<QVBoxLayout>(this, {8, 8, 8, 8}, 6);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);
    connect(m_addButton, &QPushButton::clicked, this, &ListPane::add);
    connect(m_list, &RowList::rowClicked, this, &ListPane::setCurrent);
}

void ListPane::offerToAdd(const QString& title, const std::function<void()>& prepare)
{
    if (m_addButton->menu() == nullptr) {
        m_addButton->setMenu(new QMenu(this));
    }
    m_addButton->menu()->addAction(asMenuText(title), this, [this, prepare] {
        prepare();
        add();
    });
}

void ListPane::offerSearch()
{
    auto* search = new QLineEdit;
    dressAsSearch(*search, Tr::tr("Find"));
    static_cast<QBoxLayout*>(layout())->insertWidget(0, search);
    connect(search, &QLineEdit::textEdited, this, [this](const QString& typed) {
        for (qsizetype row = 0; row < m_list->count(); ++row) {
            if (const ListRow listed = m_list->rowAt(row); hasAllWords(listed.title + u' ' + listed.status, typed)) {
                setCurrent(row);
                return;
            }
        }
    });
}

void ListPane::refresh()
{
    m_list->setRows(std::max<qsizetype>(0, m_count()), m_rowOf);
    m_addButton->setEnabled(m_count() >= 0);
}

void ListPane::setCurrent(qsizetype row)
{
    refresh();
    m_list->setMarkedRow(std::min(std::max<qsizetype>(0, row), m_list->count() - 1));
    m_itemButtons[0]->setEnabled(current() > 0);
    m_itemButtons[1]->setEnabled(current() + 1 < m_list->count());
    m_itemButtons[2]->setEnabled(current() >= 0);
    emit currentChanged();
}

void ListPane::add()
{
    m_add();
    setCurrent(m_list->count());
    emit added();
}

void ListPane::moveCurrent(int distance)
{
    QList<qsizetype> places(m_list->count());
    std::iota(places.begin(), places.end(), 0);
    distance == 0 ? places.removeAt(current()) : places.move(current(), current() + distance);
    m_rearrange(places);
    setCurrent(current() + distance);
}

} // namespace kinemark
