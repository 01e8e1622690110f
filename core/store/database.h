#pragma once

// Private to this module.

#include "model/ids.h"
#include "model/result.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>

namespace kinemark {

/// A prepared statement that speaks the model's types. Failures throw SQLite::Exception, to be caught by `Store`.
class Query {
public:
    Query(SQLite::Database& database, const char* sql) : m_statement(database, sql) {}

    template <class... Values> Query& with(const Values&... values)
    {
        m_statement.reset();
        int index = 0;
        (bind(++index, values), ...);
        return *this;
    }
    /// Gives the number of rows changed.
    template <class... Values> int run(const Values&... values) { return with(values...).m_statement.exec(); }
    bool next() { return m_statement.executeStep(); }

    bool isNull(int column) const { return m_statement.isColumnNull(column); }
    int integer(int column) const { return m_statement.getColumn(column).getInt(); }
    std::int64_t wide(int column) const { return m_statement.getColumn(column).getInt64(); }
    double real(int column) const { return m_statement.getColumn(column).getDouble(); }
    /// Valid until the next step.
    QByteArrayView bytes(int column) const
    {
        const SQLite::Column value = m_statement.getColumn(column);
        const auto* data = static_cast<const char*>(value.getBlob());
        return {data, value.getBytes()};
    }
    QString text(int column) const { return QString::fromUtf8(bytes(column)); }
    template <class SomeId> std::optional<SomeId> optionalId(int column) const
    {
        return isNull(column) ? std::nullopt : std::optional(SomeId{wide(column)});
    }

private:
    void bind(int index, std::int64_t value) { m_statement.bind(index, value); }
    void bind(int index, int value) { m_statement.bind(index, value); }
    void bind(int index, bool value) { m_statement.bind(index, value ? 1 : 0); }
    void bind(int index, double value) { m_statement.bind(index, value); }
    void bind(int index, Frame frame) { m_statement.bind(index, frame.index); }
    void bind(int index, const QString& text) { m_statement.bind(index, text.toStdString()); }

    /// An empty blob is stored as NULL.
    void bind(int index, const QByteArray& blob)
    {
        blob.isEmpty() ? m_statement.bind(index)
                       : m_statement.bind(index, blob.constData(), static_cast<int>(blob.size()));
    }
    template <class Wrapper>
    requires requires(Wrapper wrapper) { wrapper.value + 0; }
    void bind(int index, const Wrapper& wrapper) { bind(index, wrapper.value); }
    template <class Enum>
    requires std::is_enum_v<Enum>
    void bind(int index, Enum value) { bind(index, static_cast<int>(value)); }
    template <class Value> void bind(int index, const std::optional<Value>& value)
    {
        value ? bind(index, *value) : m_statement.bind(index);
    }

    SQLite::Statement m_statement;
};

/// Rolls back unless committed.
class Transaction {
public:
    enum class Access { Read, Write };

    Transaction(SQLite::Database& database, Access access) : m_database(database)
    {
        // A writer takes its lock at once: one that upgraded later could fail without waiting.
        database.exec(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction()
    {
        if (m_isOpen) {
            m_database.tryExec("ROLLBACK");
        }
    }

    void commit()
    {
        m_database.exec("COMMIT");
        m_isOpen = false;
    }

private:
    SQLite::Database& m_database;
    bool m_isOpen = true;
};

/// Thrown where a stored value cannot be what Kinemark wrote.
struct DamagedRow {
    QString description;
};

} // namespace kinemark
