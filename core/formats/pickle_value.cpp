#include "formats/pickle.h"

#include <QtEndian>

#include <bit>
#include <cmath>

namespace kinemark {
namespace {

template <class Number> double numberAt(const char* place, bool isBigEndian)
{
    return static_cast<double>(isBigEndian ? qFromBigEndian<Number>(place) : qFromLittleEndian<Number>(place));
}

using NumberReader = double (*)(const char*, bool);

NumberReader readerFor(const QByteArray& type)
{
    static const std::map<QByteArray, NumberReader> readers{
        {"f4", numberAt<float>},   {"f8", numberAt<double>},  {"i1", numberAt<qint8>},  {"i2", numberAt<qint16>},
        {"i4", numberAt<qint32>},  {"i8", numberAt<qint64>},  {"u1", numberAt<quint8>}, {"u2", numberAt<quint16>},
        {"u4", numberAt<quint32>}, {"u8", numberAt<quint64>}, {"b1", numberAt<quint8>}};
    const auto found = readers.find(type.mid(1));
    if (found == readers.end()) {
        refuse(Tr::tr("an array holds \"%1\", which is not a plain kind of number."), QString::fromUtf8(type.left(20)));
    }
    return found->second;
}

void addArray(std::vector<double>& values, const PickleValue& array)
{
    if (array.as(PickleValue::Kind::Array).items.empty()) {
        refuse(Tr::tr("an array has no content."));
    }
    const QByteArray& type = array.items.front()->bytes;
    const NumberReader read = readerFor(type);
    const qsizetype size = type.back() - '0';
    if (array.rows * array.columns * size != array.bytes.size()) {
        refuse(Tr::tr("an array is not as long as its shape says."));
    }
    for (qsizetype row = 0; row < array.rows && array.columns > 0; ++row) {
        for (qsizetype column = 0; column < array.columns; ++column) {
            values.push_back(read(array.bytes.constData() + size * (array.isByColumn ? column * array.rows + row
                                                                                     : row * array.columns + column),
                                  type.startsWith('>')));
        }
    }
}

} // namespace

const PickleValue& PickleValue::as(Kind wanted) const
{
    if (kind == wanted) {
        return *this;
    }
    const std::array names{Tr::tr("None"),   Tr::tr("a number"),      Tr::tr("a text"),
                           Tr::tr("bytes"),  Tr::tr("a list"),        Tr::tr("a dictionary"),
                           Tr::tr("a name"), Tr::tr("a number type"), Tr::tr("an array")};
    refuse(Tr::tr("%1 stands where %2 belongs."), names.at(static_cast<std::size_t>(kind)),
           names.at(static_cast<std::size_t>(wanted)));
}

QString PickleValue::toText() const
{
    return QString::fromUtf8(as(kind == Kind::Bytes ? kind : Kind::Text).bytes);
}

const PickleValue& PickleValue::item(std::size_t place) const
{
    if (place >= as(Kind::List).items.size()) {
        refuse(Tr::tr("a list has %1 items where at least %2 belong."), items.size(), place + 1);
    }
    return *items[place];
}

const PickleValue* PickleValue::find(const char* key) const
{
    const PickleValue* found = nullptr;
    forEachPair([&](const PickleValue& name, const PickleValue& value) { found = name.bytes == key ? &value : found; });
    return found;
}

std::vector<double> PickleValue::table(qsizetype width) const
{
    std::vector<double> values;
    const auto checkWidth = [width](qsizetype found) {
        if (found != width) {
            refuse(Tr::tr("a row has %1 numbers where %2 belong."), found, width);
        }
    };
    if (kind == Kind::List) {
        for (const PickleValue* row : items) {
            checkWidth(row->kind == Kind::List ? std::ssize(row->items) : row->rows * row->columns);
            if (row->kind == Kind::List) {
                std::ranges::transform(row->items, std::back_inserter(values), &PickleValue::toNumber);
            } else {
                addArray(values, *row);
            }
        }
    } else if (as(Kind::Array).rows * columns > 0) {
        checkWidth(columns);
        addArray(values, *this);
    }
    if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
        refuse(Tr::tr("a number is infinite or NaN."));
    }
    return values;
}

} // namespace kinemark
