#pragma once

#include "ui/style/row_list.h"

#include <QFrame>

class QLineEdit;
class QVBoxLayout;

namespace kinemark {

struct Offer {
    ListRow row;
    QString words;     ///< Any parts of these find it.
    QStringList names; ///< Typed in full, one of these puts it first.
    std::function<void()> choose;
    std::function<void()> show; ///< Called when it is the one that Enter would choose. May be empty.
};

/// A popup that finds one of many things by typing. It deletes itself when closed.
class Picker : public QFrame {
    Q_OBJECT

public:
    Picker(QWidget* over, const QString& question, RowList::Lines lines = RowList::Lines::One);

    /// Under the list.
    void addFooter(QWidget* widget);
    /// Opens over the middle of its parent.
    void ask(QList<Offer> offers, QSize size);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void mark(qsizetype row);
    void choose(qsizetype row);

    QLineEdit* m_typed;
    RowList* m_list;
    QVBoxLayout* m_column;
    QList<Offer> m_offers;
    QList<const Offer*> m_matches;
    QPoint m_restingPointer;
};

/// Whether `text` has each word of `typed`, in any letter case.
bool hasAllWords(const QString& text, const QString& typed);

} // namespace kinemark
