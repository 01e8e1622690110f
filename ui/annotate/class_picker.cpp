#include "ui/annotate/class_picker.h"

#include "render/colours.h"
#include "ui/style/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace kinemark {

ListRow classRow(const Schema& schema, qsizetype place)
{
    const ActionClass& entry = schema.classes[place];
    return {.badge = place < 10 ? toText((place + 1) % 10) : QString(),
            .colour = colourOf(schema, entry.id),
            .title = entry.name,
            .status = entry.parent};
}

void ClassPicker::ask(QWidget* parent, const Schema& schema, const QString& question, Chosen chosen)
{
    auto* picker = new ClassPicker(parent, schema, question, std::move(chosen));
    picker->resize(380, 360);
    picker->move(parent->mapToGlobal(parent->rect().center() - picker->rect().center()));
    picker->show();
    picker->m_typed->setFocus();
}

ClassPicker::ClassPicker(QWidget* parent, Schema schema, const QString& question, Chosen chosen)
    : QFrame(parent, Qt::Popup), m_schema(std::move(schema)), m_chosen(std::move(chosen)), m_typed(new QLineEdit),
      m_list(new RowList(Tr::tr("Matching classes"), RowList::Lines::One, Tr::tr("No class has those letters.")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setRole(this, "popup");
    m_typed->setPlaceholderText(Tr::tr("Type to find, Enter to choose"));
    auto* column = makeLayout<QVBoxLayout>(this, {12, 12, 12, 10}, 8);
    column->addWidget(makeLabel(question, "title"));
    column->addWidget(m_typed);
    column->addWidget(m_list, 1);
    connect(m_typed, &QLineEdit::textChanged, this, &ClassPicker::filter);
    connect(m_list, &RowList::rowClicked, this, &ClassPicker::choose);
    filter();
}

void ClassPicker::filter()
{
    const QString typed = m_typed->text().simplified();
    const QStringList words = typed.split(u' ');
    QList<ListRow> rows;
    m_matches.clear();
    qsizetype best = 0;
    for (qsizetype place = 0; place < m_schema.classes.size(); ++place) {
        const ActionClass& entry = m_schema.classes[place];
        const ListRow row = classRow(m_schema, place);
        const bool isNamed =
            !typed.isEmpty() && (typed == row.badge || typed.compare(entry.name, Qt::CaseInsensitive) == 0);
        if (isNamed || std::ranges::all_of(words, [&](const QString& word) {
                return entry.fullName().contains(word, Qt::CaseInsensitive);
            })) {
            best = isNamed && best == 0 ? rows.size() : best;
            rows.append(row);
            m_matches.append(entry.id);
        }
    }
    m_list->setRows(rows);
    m_list->setMarkedRow(best);
}

void ClassPicker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(m_list->markedRow());
    } else if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && !m_matches.isEmpty()) {
        m_list->setMarkedRow((m_list->markedRow() + m_matches.size() + (event->key() == Qt::Key_Up ? -1 : 1)) %
                             m_matches.size());
    } else {
        QFrame::keyPressEvent(event);
    }
}

void ClassPicker::choose(qsizetype row)
{
    if (row < m_matches.size()) {
        const Chosen chosen = m_chosen;
        const ClassId id = m_matches[row];
        close();
        chosen(id);
    }
}

} // namespace kinemark
