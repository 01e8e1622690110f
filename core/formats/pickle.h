#pragma once

#include "formats/source.h"

#include <deque>
#include <vector>

namespace kinemark {

/// A Python value out of a pickle. Values refer to each other, perhaps in circles, so `Pickle` owns them all.
struct PickleValue {
    enum class Kind { None, Number, Text, Bytes, List, Dictionary, Name, NumberType, Array };

    Kind kind = Kind::None;
    double number = 0;
    QByteArray bytes; ///< A text as UTF-8, a name, a number type such as "<f4", or an array's data.
    /// Of a list or a tuple. A dictionary's keys and values take turns. An array has its number type here.
    std::vector<PickleValue*> items;
    qsizetype rows = 0;
    qsizetype columns = 0;
    bool isByColumn = false;

    // These throw BadInput for a value of another kind.
    const PickleValue& as(Kind wanted) const;
    double toNumber() const { return as(Kind::Number).number; }
    QString toText() const;
    const PickleValue& item(std::size_t place) const;
    /// Null if the dictionary does not have it.
    const PickleValue* find(const char* key) const;
    template <class Visitor> void forEachPair(Visitor visit) const
    {
        for (std::size_t place = 0; place + 1 < as(Kind::Dictionary).items.size(); place += 2) {
            visit(*items[place], *items[place + 1]);
        }
    }
    /// An array, or a list of rows, as one row after another. Each has `width` numbers.
    std::vector<double> table(qsizetype width) const;
};

/// Reads protocols 2 to 5 as data. It knows the few names by which NumPy stores arrays, and never runs anything.
class Pickle {
public:
    /// Throws BadInput.
    explicit Pickle(std::string_view bytes);

    const PickleValue& root() const { return *m_root; }

private:
    std::deque<PickleValue> m_values;
    PickleValue* m_root = nullptr;
};

} // namespace kinemark
