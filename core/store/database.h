#pragma once

// Private to this module.

#include "model/ids.h"
#include "model/result.h"

#include <QJsonDocument>

#include <SQLiteCpp/SQLiteCpp.h>

#include <format>
#include <optional>
#include <sqlite3.h>
#include <unordered_map>

namespace kinemark {

/// A connection that keeps its statements, since preparing one takes longer than running most.
class Database : public SQLite::Database {
public:
    using SQLite::Database::Database;

private:
    friend class Query;
    struct Finalizer {
        void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
    };
    using Statement = std::unique_ptr<sqlite3_stmt, Finalizer>;

    /// By their text. One is null while a query has it.
    std::unordered_map<std::string, Statement> m_idle;
};

/// A prepared statement that speaks the model's types. Failures throw SQLite::Exception, to be caught by `Store`.
/// It calls SQLite directly: SQLiteCpp's checks on every column double the time that a large clip takes to open.
class Query {
public:
    Query(Database& database, const char* sql)
        : m_database(database.getHandle()), m_home(database.m_idle[sql]), m_statement(std::move(m_home))
    {
        if (!m_statement) {
            check(
                sqlite3_prepare_v3(m_database, sql, -1, SQLITE_PREPARE_PERSISTENT, std::out_ptr(m_statement), nullptr));
        }
    }
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query()
    {
        // One that is left in mid-run would hold its lock on the file.
        sqlite3_reset(statement());
        sqlite3_clear_bindings(statement());
        m_home = std::move(m_statement);
    }

    template <class... Values> Query& with(const Values&... values)
    {
        sqlite3_reset(statement());
        bindRow(0, values...);
        return *this;
    }
    /// For a statement that takes several rows: binds the one at `place`.
    template <class... Values> void bindRow(int place, const Values&... values)
    {
        [[maybe_unused]] int index = place * static_cast<int>(sizeof...(values));
        (check(bind(++index, values)), ...);
    }
    template <class... Values> void run(const Values&... values) { with(values...).next(); }
    bool next()
    {
        const int status = sqlite3_step(statement());
        check(status == SQLITE_ROW || status == SQLITE_DONE ? SQLITE_OK : status);
        return status == SQLITE_ROW;
    }

    bool isNull(int column) const { return sqlite3_column_type(statement(), column) == SQLITE_NULL; }
    int integer(int column) const { return sqlite3_column_int(statement(), column); }
    std::int64_t wide(int column) const { return sqlite3_column_int64(statement(), column); }
    double real(int column) const { return sqlite3_column_double(statement(), column); }
    std::optional<double> optionalReal(int column) const
    {
        return isNull(column) ? std::nullopt : std::optional(real(column));
    }
    /// Valid until the next step.
    QByteArrayView bytes(int column) const
    {
        const auto* data = static_cast<const char*>(sqlite3_column_blob(statement(), column));
        return {data, data != nullptr ? sqlite3_column_bytes(statement(), column) : 0};
    }
    QString text(int column) const { return QString::fromUtf8(bytes(column)); }
    QJsonDocument json(int column) const
    {
        return isNull(column) ? QJsonDocument() : QJsonDocument::fromJson(bytes(column).toByteArray());
    }
    template <class SomeId> std::optional<SomeId> optionalId(int column) const
    {
        return isNull(column) ? std::nullopt : std::optional(SomeId{wide(column)});
    }

private:
    sqlite3_stmt* statement() const { return m_statement.get(); }
    void check(int status) const
    {
        if (status != SQLITE_OK) {
            throw SQLite::Exception(m_database, status);
        }
    }

    int bind(int index, std::int64_t value) { return sqlite3_bind_int64(statement(), index, value); }
    int bind(int index, int value) { return sqlite3_bind_int(statement(), index, value); }
    int bind(int index, bool value) { return bind(index, value ? 1 : 0); }
    int bind(int index, double value) { return sqlite3_bind_double(statement(), index, value); }
    int bind(int index, Frame frame) { return bind(index, frame.index); }
    int bind(int index, const QString& text) { return bindText(index, text.toUtf8()); }
    int bind(int index, const QJsonDocument& json)
    {
        return json.isNull() ? bindNull(index) : bindText(index, json.toJson(QJsonDocument::Compact));
    }
    /// An empty blob is stored as NULL.
    int bind(int index, const QByteArray& blob)
    {
        return blob.isEmpty()
                   ? bindNull(index)
                   : sqlite3_bind_blob64(statement(), index, blob.constData(), blob.size(), SQLITE_TRANSIENT);
    }
    template <class Wrapper>
        requires requires(Wrapper wrapper) { wrapper.value + 0; }
    int bind(int index, const Wrapper& wrapper)
    {
        return bind(index, wrapper.value);
    }
    template <class Enum>
        requires std::is_enum_v<Enum>
    int bind(int index, Enum value)
    {
        return bind(index, static_cast<int>(value));
    }
    template <class Value> int bind(int index, const std::optional<Value>& value)
    {
        return value ? bind(index, *value) : bindNull(index);
    }
    int bindNull(int index) { return sqlite3_bind_null(statement(), index); }
    int bindText(int index, const QByteArray& text)
    {
        return sqlite3_bind_text64(statement(), index, text.constData(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }

    sqlite3* m_database;
    Database::Statement& m_home;
    Database::Statement m_statement;
};

inline std::string insertionOf(std::string_view start, int rows, int columns, std::string_view end)
{
    const QByteArray row = '(' + QByteArray("?,").repeated(columns).chopped(1) + "),";
    return std::format("{} VALUES {} {}", start, row.repeated(rows).chopped(1).constData(), end);
}

/// Runs "`start` VALUES (...) `end`" for all rows, many in one statement, since starting each has its cost.
/// `columnsOf` gives a row's values as a tuple.
template <std::ranges::random_access_range Rows, class Columns>
void insertRows(Database& database, std::string_view start, const Rows& rows, Columns columnsOf,
                std::string_view end = {})
{
    auto next = std::ranges::begin(rows);
    for (const int batch : {32, 1}) {
        const auto isFull = [&] { return std::ranges::end(rows) - next >= batch; };
        if (!isFull()) {
            continue;
        }
        Query insert(database, insertionOf(start, batch, std::tuple_size_v<decltype(columnsOf(*next))>, end).c_str());
        while (isFull()) {
            insert.with();
            for (int place = 0; place < batch; ++place) {
                std::apply([&](const auto&... values) { insert.bindRow(place, values...); }, columnsOf(*next++));
            }
            insert.next();
        }
    }
}

/// Rolls back unless committed.
class Transaction {
public:
    enum class Access { Read, Write };

    Transaction(Database& database, Access access) : m_database(database)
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
    Database& m_database;
    bool m_isOpen = true;
};

/// Thrown where a stored value cannot be what Kinemark wrote.
struct DamagedRow {
    QString description;
};

} // namespace kinemark
