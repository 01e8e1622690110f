#include "formats/pickle_writer.h"

#include <QtEndian>

#include <algorithm>

namespace kinemark {

template <class Number> void PickleWriter::appendLittleEndian(Number number)
{
    m_bytes.resize(m_bytes.size() + qsizetype{sizeof(Number)});
    qToLittleEndian(number, m_bytes.data() + m_bytes.size() - sizeof(Number));
}

void PickleWriter::whole(int number)
{
    m_bytes.append('J');
    appendLittleEndian(number);
}

void PickleWriter::real(double number)
{
    m_bytes.append('G');
    appendLittleEndian(qbswap(number));
}

void PickleWriter::text(const QString& text)
{
    const QByteArray encoded = text.toUtf8();
    m_bytes.append('X');
    appendLittleEndian(static_cast<quint32>(encoded.size()));
    m_bytes.append(encoded);
}

void PickleWriter::array(std::span<const double> values, int width)
{
    const bool areSingle = std::ranges::all_of(values, [](double value) { return static_cast<float>(value) == value; });
    // _reconstruct(ndarray, (0,), b"b"), and then its state: version, shape, number type, order, data.
    m_bytes.append("cnumpy.core.multiarray\n_reconstruct\n(cnumpy\nndarray\n");
    tuple([&] { whole(0); });
    m_bytes.append("C\x01"
                   "btR");
    tuple([&] {
        whole(1);
        tuple([&] {
            whole(static_cast<int>(values.size()) / width);
            whole(width);
        });
        m_bytes.append("cnumpy\ndtype\n(");
        text(areSingle ? "f4" : "f8");
        m_bytes.append("\x89\x88tR");
        tuple([&] {
            whole(3);
            text("<");
            m_bytes.append("NNN");
            std::ranges::for_each(std::array{-1, -1, 0}, [this](int number) { whole(number); });
        });
        m_bytes.append("b\x89"
                       "B");
        appendLittleEndian(static_cast<quint32>(values.size() * (areSingle ? 4 : 8)));
        for (const double value : values) {
            areSingle ? appendLittleEndian(static_cast<float>(value)) : appendLittleEndian(value);
        }
    });
    m_bytes.append('b');
}

} // namespace kinemark
