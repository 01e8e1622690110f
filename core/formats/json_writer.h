#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

namespace kinemark {

/// Writes JSON straight into bytes. Commas are its own business.
class JsonWriter {
public:
    QByteArray take() { return std::move(m_bytes.append('\n')); }

    template <class Body> void object(Body body) { nested('{', body, '}'); }
    template <class Body> void list(Body body) { nested('[', body, ']'); }
    /// For the value that follows.
    JsonWriter& key(const QString& name);
    JsonWriter& key(const char* plainName);

    void value(double number);
    void value(std::integral auto number) { raw(QByteArray::number(static_cast<qint64>(number))); }
    void value(bool flag) { raw(flag ? "true" : "false"); }
    void value(const QString& text);
    void raw(QByteArrayView json);
    template <class Values> void values(const Values& all)
    {
        list([&] {
            for (const auto& each : all) {
                value(each);
            }
        });
    }

    template <class Value> void field(const char* name, const Value& given) { key(name).value(given); }
    /// Nothing if it is empty.
    template <class Value> void field(const char* name, const std::optional<Value>& given)
    {
        if (given) {
            field(name, *given);
        }
    }
    /// A list of objects, each filled by `body(item)`, one a line.
    template <class Items, class Body> void objects(const char* name, const Items& items, Body body)
    {
        key(name).objects(items, body);
    }
    template <class Items, class Body> void objects(const Items& items, Body body)
    {
        list([&] {
            for (const auto& item : items) {
                separate();
                m_bytes.append('\n');
                m_needsComma = false;
                object([&] { body(item); });
            }
        });
    }

private:
    void separate();
    template <class Body> void nested(char open, Body& body, char close)
    {
        separate();
        m_bytes.append(open);
        m_needsComma = false;
        body();
        m_bytes.append(close);
        m_needsComma = true;
    }

    QByteArray m_bytes;
    bool m_needsComma = false;
};

} // namespace kinemark
