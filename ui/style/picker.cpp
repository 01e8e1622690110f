#include "ui/style/picker.h"

#include "model/text.h"
#include "ui/style/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>

namespace kinemark {
namespace {

/// Lower is better.
int rankOf(const Offer& offer, const QString& typed)
{
    if (offer.names.contains(typed, Qt::CaseInsensitive)) {
        return 0;
    }
    if (!hasAllWords(offer.words, typed)) {
        return 3;
    }
    return offer.row.title.startsWith(typed, Qt::CaseInsensitive) ? 1 : 2;
}

} // namespace

bool hasAllWords(const QString& text, const QString& typed)
{
    return std::ranges::all_of(typed.simplified().split(u' '),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

Picker::Picker(QWidget* over, const QString& question, RowList::Lines lines)
    : QFrame(over, Qt::Popup), m_typed(new QLineEdit),
      m_list(new RowList(Tr::tr("Matches"), lines, Tr::tr("Nothing has those letters."))),
      m_column(makeLayout<QVBoxLayout>(this, {12, 12, 12, 10}, 8))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setRole(this, "popup");
    m_typed->setAccessibleName(question);
    m_typed->setPlaceholderText(Tr::tr("Type to find, Enter to choose"));
    m_column->addWidget(makeWrappedLabel(question, "title"));
    m_column->addWidget(m_typed);
    m_column->addWidget(m_list, 1);
    connect(m_typed, &QLineEdit::textChanged, this, &Picker::filter);
    connect(m_list, &RowList::rowClicked, this, &Picker::choose);
    connect(m_list, &RowList::rowHovered, this, [this](qsizetype row) {
        // A pointer that merely rests where the popup opens must not change what Enter chooses.
        if (row >= 0 && QCursor::pos() != m_restingPointer) {
            mark(row);
        }
    });
}

void Picker::addFooter(QWidget* widget)
{
    m_column->addWidget(widget);
}

void Picker::ask(QList<Offer> offers, QSize size)
{
    m_offers = std::move(offers);
    m_restingPointer = QCursor::pos();
    resize(size);
    const QWidget* over = parentWidget();
    while (!over->isVisible() && over->parentWidget() != nullptr) {
        over = over->parentWidget();
    }
    const QPoint middle = over->mapToGlobal(over->rect().center());
    move(middle.x() - width() / 2,
         std::max(middle.y() - height() / 2, parentWidget()->screen()->availableGeometry().top()));
    filter();
    show();
    m_typed->setFocus();
}

void Picker::filter()
{
    const QString typed = m_typed->text().simplified();
    m_matches.clear();
    for (const int rank : {0, 1, 2}) {
        for (const Offer& offer : std::as_const(m_offers)) {
            if ((typed.isEmpty() ? 0 : rankOf(offer, typed)) == rank) {
                m_matches.append(&offer);
            }
        }
    }
    m_list->setRows(m_matches.size(), [this](qsizetype row) { return m_matches[row]->row; });
    mark(0);
}

void Picker::mark(qsizetype row)
{
    m_list->setMarkedRow(row);
    if (row < m_matches.size() && m_matches[row]->show) {
        m_matches[row]->show();
    }
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(m_list->markedRow());
    } else if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && !m_matches.isEmpty()) {
        mark((m_list->markedRow() + m_matches.size() + (event->key() == Qt::Key_Up ? -1 : 1)) % m_matches.size());
    } else {
        QFrame::keyPressEvent(event);
    }
}

void Picker::choose(qsizetype row)
{
    if (row < m_matches.size()) {
        const auto chosen = m_matches[row]->choose;
        close();
        chosen();
    }
}

} // namespace kinemark
