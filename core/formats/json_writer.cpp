#include "formats/json_writer.h"

#include "formats/numbers.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kinemark {

void JsonWriter::separate()
{
    if (std::exchange(m_needsComma, true)) {
        m_bytes.append(',');
    }
}

JsonWriter& JsonWriter::key(const QString& name)
{
    value(name);
    m_bytes.append(':');
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::key(const char* plainName)
{
    separate();
    m_bytes.append('"').append(plainName).append("\":");
    m_needsComma = false;
    return *this;
}

void JsonWriter::value(double number)
{
    separate();
    appendNumber(m_bytes, number);
}

void JsonWriter::value(const QString& text)
{
    const QByteArray list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    raw(QByteArrayView(list).sliced(1, list.size() - 2));
}

void JsonWriter::raw(QByteArrayView json)
{
    separate();
    m_bytes.append(json);
}

} // namespace kinemark
