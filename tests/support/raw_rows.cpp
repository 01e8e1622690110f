#include "tests/support/raw_rows.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace kinemark::testing {

QStringList rowsOf(const QString& path, const QString& sql)
{
    const SQLite::Database database(path.toStdString(), SQLite::OPEN_READWRITE);
    QStringList rows;
    for (SQLite::Statement row(database, sql.toStdString()); row.executeStep();) {
        QStringList cells;
        for (int column = 0; column < row.getColumnCount(); ++column) {
            cells.append(QString::fromStdString(row.getColumn(column).getString()));
        }
        rows.append(cells.join(u'|'));
    }
    return rows;
}

} // namespace kinemark::testing
