#pragma once

#include <QByteArray>
#include <QString>

#include <span>

namespace kinemark {

/// Writes protocol 3, with arrays as NumPy 1 and 2 both load them.
class PickleWriter {
public:
    QByteArray take() { return std::move(m_bytes.append('.')); }

    void whole(int number);
    void real(double number);
    void text(const QString& text);
    /// Of 32-bit floats if they hold all of `values` exactly, and else of doubles.
    void array(std::span<const double> values, int width);

    template <class Body> void list(Body body) { enclose("](", body, 'e'); }
    template <class Body> void tuple(Body body) { enclose("(", body, 't'); }
    /// `body` writes keys and values in turn.
    template <class Body> void dictionary(Body body) { enclose("}(", body, 'u'); }

private:
    template <class Body> void enclose(const char* open, Body& body, char close)
    {
        m_bytes.append(open);
        body();
        m_bytes.append(close);
    }
    template <class Number> void appendLittleEndian(Number number);

    QByteArray m_bytes = "\x80\x03";
};

} // namespace kinemark
