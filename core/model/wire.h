#pragma once

#include "model/result.h"
#include "model/stored_time.h"
#include "model/wire_fields.h"
#include <QtEndian>
#include <bit>
#include <cmath>

namespace kinemark {

// Values as bytes that every machine reads alike: little-endian, with the fields in the order that `fieldsOf` gives.

class WireWriter {
public:
    template <class... Values> void operator()(const Values&... values) { (put(values), ...); }
    QByteArray bytes() const { return m_bytes.first(m_used); }

private:
    char* room(qsizetype count)
    {
        if (m_used + count > m_bytes.size()) {
            m_bytes.resize(2 * (m_used + count));
            m_start = m_bytes.data();
        }
        return m_start + std::exchange(m_used, m_used + count);
    }

    template <class List> void putList(const List& list)
    {
        put(static_cast<int>(list.size()));
        std::for_each(list.begin(), list.end(), [this](const auto& item) { this->put(item); });
    }

    template <class Value> void put(const Value& value)
    {
        if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, bool>) {
            *room(1) = static_cast<char>(value);
        } else if constexpr (std::is_integral_v<Value>) {
            qToLittleEndian(value, room(sizeof(value)));
        } else if constexpr (requires { fieldsOf(value); }) {
            std::apply(*this, fieldsOf(value));
        } else {
            put(value.value);
        }
    }
    template <class Item> void put(const QList<Item>& items) { putList(items); }
    template <class Item> void put(const std::vector<Item>& items) { putList(items); }
    template <class Shape> void put(const Channel<Shape>& channel) { putList(channel.keys()); }
    template <class... Items> void put(const std::tuple<Items...>& items) { std::apply(*this, items); }
    template <class Item> void put(const std::optional<Item>& item) { item ? (*this)(true, *item) : put(false); }
    void put(double number) { put(std::bit_cast<std::int64_t>(number)); }
    void put(Frame frame) { put(frame.index); }
    void put(const Extras& extras) { putList(extras.entries()); }
    void put(const QString& text) { put(text.toUtf8()); }
    void put(const QDateTime& time) { put(std::int64_t{time.toMSecsSinceEpoch()}); }
    void put(const QPointF& point) { (*this)(point.x(), point.y()); }
    void put(const QSize& size) { (*this)(size.width(), size.height()); }
    void put(const QRectF& area) { (*this)(area.x(), area.y(), area.width(), area.height()); }
    void put(const QByteArray& bytes)
    {
        put(static_cast<int>(bytes.size()));
        std::ranges::copy(bytes, room(bytes.size()));
    }

    QByteArray m_bytes;
    char* m_start = nullptr;
    qsizetype m_used = 0;
};

/// Takes no more memory than a small multiple of its input, and nothing that a project could not hold.
class WireReader {
public:
    explicit WireReader(QByteArrayView bytes) : m_rest(bytes) {}
    template <class... Values> void operator()(Values&... values) { (take(values), ...); }
    bool isWhole() const { return m_isSound && m_rest.isEmpty(); }

private:
    void require(bool holds)
    {
        m_isSound = m_isSound && holds;
        m_rest = m_isSound ? m_rest : QByteArrayView();
    }

    template <class Value> Value next()
    {
        Value value{}; // NOLINT(bugprone-invalid-enum-default-initialization): it is read next.
        take(value);
        return value;
    }

    template <class Item, class Adder> void takeList(Adder add)
    {
        const int count = next<int>();
        require(count >= 0 && count <= m_rest.size());
        for (int item = 0; item < count && m_isSound; ++item) {
            add(next<Item>(), count);
        }
    }

    template <class Value> void take(Value& value)
    {
        if constexpr (std::is_enum_v<Value>) {
            const auto number = next<std::uint8_t>();
            require(number <= static_cast<std::uint8_t>(lastOf(value)));
            value = static_cast<Value>(m_isSound ? number : 0);
        } else if constexpr (std::is_integral_v<Value>) {
            require(m_rest.size() >= qsizetype{sizeof(Value)});
            value = m_isSound ? qFromLittleEndian<Value>(m_rest.data()) : 0;
            m_rest = m_rest.sliced(m_isSound ? sizeof(Value) : 0);
        } else if constexpr (requires { fieldsOf(value); }) {
            std::apply(*this, fieldsOf(value));
        } else {
            take(value.value);
        }
    }

    template <class Item> void take(QList<Item>& items)
    {
        items.clear();
        takeList<Item>([&](Item item, int count) {
            if constexpr (requires { item.identity(); }) {
                require(items.isEmpty() || items.constLast().identity() < item.identity());
            }
            constexpr int mostReserved = 1000;
            if (items.isEmpty()) {
                items.reserve(std::min(count, mostReserved));
            }
            items.append(std::move(item));
        });
    }
    template <class Item> void take(std::vector<Item>& items)
    {
        takeList<Item>([&](Item item, int) { items.push_back(std::move(item)); });
    }
    template <class Shape> void take(Channel<Shape>& channel)
    {
        takeList<Key<Shape>>([&](Key<Shape> key, int) {
            require(key.frame < frameLimit && (channel.isEmpty() || channel.span().end <= key.frame));
            channel.append(std::move(key));
        });
    }
    template <class... Items> void take(std::tuple<Items...>& items) { std::apply(*this, items); }
    template <class Item> void take(std::optional<Item>& item)
    {
        item = next<bool>() ? std::optional(next<Item>()) : std::nullopt;
    }
    void take(bool& flag) { flag = next<std::uint8_t>() != 0; }
    void take(double& number)
    {
        number = std::bit_cast<double>(next<std::int64_t>());
        require(std::isfinite(number));
    }
    void take(Frame& frame)
    {
        take(frame.index);
        require(frame >= Frame{0} && frame <= frameLimit);
    }
    void take(Extras& extras)
    {
        takeList<Extras::Entry>([&](Extras::Entry entry, int) {
            require(entry.name >= ExtraName::MotFlag);
            extras.add(entry.name, entry.value);
        });
    }
    void take(QString& text) { text = QString::fromUtf8(next<QByteArray>()); }
    void take(QDateTime& time) { time = storedTime(next<std::int64_t>()); }
    void take(QPointF& point) { (*this)(point.rx(), point.ry()); }
    void take(QSize& size) { (*this)(size.rwidth(), size.rheight()); }
    void take(QRectF& area) { area = {next<double>(), next<double>(), next<double>(), next<double>()}; }
    void take(QByteArray& bytes)
    {
        const int count = next<int>();
        require(count >= 0 && count <= m_rest.size());
        bytes = m_rest.first(m_isSound ? count : 0).toByteArray();
        m_rest = m_rest.sliced(bytes.size());
    }

    QByteArrayView m_rest;
    bool m_isSound = true;
};

template <class... Values> QByteArray toWire(const Values&... values)
{
    WireWriter writer;
    writer(values...);
    return writer.bytes();
}

/// False unless `bytes` are exactly such values.
template <class... Values> bool fromWire(QByteArrayView bytes, Values&... values)
{
    WireReader reader(bytes);
    reader(values...);
    return reader.isWhole();
}

} // namespace kinemark
