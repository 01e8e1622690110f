#pragma once

#include "formats/source.h"

#include <functional>
#include <optional>
#include <simdjson.h>

namespace kinemark {

/// A value in a document that is read once, from start to end. What is not as asked throws BadInput.
/// Files differ in how they write a number, so "3", true and [3] all count as one.
class Json {
public:
    explicit Json(simdjson::ondemand::value value) : m_value(value) {}

    bool isList() { return type() == simdjson::ondemand::json_type::array; }
    bool isText() { return type() == simdjson::ondemand::json_type::string; }
    bool isNull() { return type() == simdjson::ondemand::json_type::null; }

    /// Calls `visit(name, value)`, for all but null values.
    template <class Visitor> void fields(Visitor visit)
    {
        for (simdjson::ondemand::field field : m_value.get_object()) {
            const std::string_view name = field.unescaped_key();
            if (Json value(field.value()); !value.isNull()) {
                visit(name, value);
            }
        }
    }
    template <class Visitor> void items(const Visitor& visit)
    {
        for (auto item : m_value.get_array()) {
            visit(Json(item.value()));
        }
    }

    double number();
    /// Exact, also beyond what a double holds.
    std::int64_t whole();
    /// A number is given as it is written.
    QString text();
    /// They replace what `values` had.
    void numbers(std::vector<double>& values);
    /// This number, or those of this list.
    void appendNumbers(std::vector<double>& values)
    {
        if (double value = 0; m_value.get_double().get(value) == simdjson::SUCCESS) {
            values.push_back(value);
        } else if (isList()) {
            items([&](Json item) { values.push_back(item.number()); });
        } else {
            values.push_back(number());
        }
    }
    /// Throws unless there are `count`.
    template <std::size_t count> std::array<double, count> numbers()
    {
        std::array<double, count> values{};
        std::size_t found = 0;
        items([&](Json item) {
            const double value = item.number();
            if (found++ < count) {
                values[found - 1] = value;
            }
        });
        if (found != count) {
            refuse(Tr::tr("a list has %1 numbers where %2 belong."), found, count);
        }
        return values;
    }
    QByteArray raw();

private:
    simdjson::ondemand::json_type type() { return m_value.type(); }

    simdjson::ondemand::value m_value;
};

inline QString toText(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// Adds the line to what `read` throws, and to what is wrong with the JSON itself.
Result<> readJson(const Source& source, const std::function<void(Json)>& read);

} // namespace kinemark
