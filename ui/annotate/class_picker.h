#pragma once

#include "model/schema.h"
#include "ui/style/row_list.h"

#include <QFrame>

#include <functional>

class QLineEdit;

namespace kinemark {

/// A class as lists show it. The first ten carry their digit key.
ListRow classRow(const Schema& schema, qsizetype place);

/// Finds a class by typing any parts of its name or its parent's.
class ClassPicker : public QFrame {
    Q_OBJECT

public:
    using Chosen = std::function<void(ClassId)>;

    /// Opens over the middle of `parent`, and deletes itself when closed.
    static void ask(QWidget* parent, const Schema& schema, const QString& question, Chosen chosen);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ClassPicker(QWidget* parent, Schema schema, const QString& question, Chosen chosen);
    void filter();
    void choose(qsizetype row);

    Schema m_schema;
    Chosen m_chosen;
    QLineEdit* m_typed;
    RowList* m_list;
    QList<ClassId> m_matches;
};

} // namespace kinemark
