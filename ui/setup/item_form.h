#pragma once

#include "model/text.h"
#include "ui/setup/list_pane.h"
#include "ui/style/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace kinemark {

/// The fields of the current item of a `ListPane`. Each edit goes into the item at once.
template <class Item> class ItemForm : public QWidget {
public:
    /// `items` gives the list that `pane` shows, or null if there is none at the moment.
    ItemForm(ListPane* pane, std::function<QList<Item>*()> items)
        : m_pane(pane), m_items(std::move(items)), m_form(makeLayout<QFormLayout>(this, {}, 8))
    {
        connect(pane, &ListPane::currentChanged, this, [this] { load(); });
    }

    Item* item() const
    {
        QList<Item>* items = m_items();
        return items != nullptr && m_pane->current() >= 0 && m_pane->current() < items->size()
                   ? &(*items)[m_pane->current()]
                   : nullptr;
    }

    /// `show` puts the item into the field. `take` does the opposite, when `edited` says that the user has changed it.
    template <class Field, class Signal>
    Field* addField(const QString& label, Field* field, Signal edited,
                    const std::function<void(std::type_identity_t<Field>&, const Item&)>& show,
                    const std::function<void(Item&, const std::type_identity_t<Field>&)>& take)
    {
        field->setAccessibleName(label);
        m_form->addRow(label, field);
        m_loaders.emplace_back([field, show](const Item& shown) { show(*field, shown); });
        connect(field, edited, this, [this, field, take] {
            if (Item* changed = m_isLoading ? nullptr : item()) {
                take(*changed, *field);
                m_pane->refresh();
            }
        });
        return field;
    }

    QLineEdit* addText(const QString& label, QString Item::* text)
    {
        return addField(
            label, new QLineEdit, &QLineEdit::textChanged,
            [text](QLineEdit& field, const Item& shown) { field.setText(shown.*text); },
            [text](Item& changed, const QLineEdit& field) { changed.*text = field.text().simplified(); });
    }

    /// Gets the focus when an item is added.
    void addName()
    {
        QLineEdit* name = addText(Tr::tr("Name"), &Item::name);
        connect(m_pane, &ListPane::added, name, [name] {
            name->setFocus();
            name->selectAll();
        });
    }

    /// `titles` are in the order of the enumeration.
    template <class Choice> QComboBox* addChoice(const QString& label, const QStringList& titles, Choice Item::* choice)
    {
        auto* box = new QComboBox;
        box->addItems(titles);
        return addField(
            label, box, &QComboBox::currentIndexChanged,
            [choice](QComboBox& field, const Item& shown) { field.setCurrentIndex(static_cast<int>(shown.*choice)); },
            [choice](Item& changed, const QComboBox& field) {
                changed.*choice = static_cast<Choice>(field.currentIndex());
            });
    }

    void addNote(const QString& text) { m_form->addRow(makeWrappedLabel(text)); }

    void load()
    {
        const QScopedValueRollback loading(m_isLoading, true);
        setEnabled(item() != nullptr);
        for (const auto& loader : m_loaders) {
            loader(item() != nullptr ? *item() : Item());
        }
    }

protected:
    /// Another page may have changed what this one offers.
    void showEvent(QShowEvent* /*event*/) override { m_pane->setCurrent(m_pane->current()); }

private:
    ListPane* m_pane;
    std::function<QList<Item>*()> m_items;
    QFormLayout* m_form;
    std::vector<std::function<void(const Item&)>> m_loaders;
    bool m_isLoading = false;
};

/// Ties `pane` to a list, and gives the form for its items.
template <class Item>
ItemForm<Item>* makeForm(ListPane* pane, const std::function<QList<Item>*()>& items,
                         const std::function<Item()>& makeItem, const std::function<ListRow(const Item&)>& rowOf)
{
    pane->edit(items, makeItem, rowOf);
    auto* form = new ItemForm<Item>(pane, items);
    form->addName();
    return form;
}

} // namespace kinemark
