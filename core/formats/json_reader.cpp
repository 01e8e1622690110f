#include "formats/json_reader.h"

#include <cmath>

namespace kinemark {

double Json::number()
{
    double value = 0;
    if (m_value.get_double().get(value) == simdjson::SUCCESS) {
        return value;
    }
    if (isList()) {
        std::size_t count = 0;
        // Not by recursion, which a file could drive to any depth.
        items([&](Json item) {
            value = item.m_value.get_double();
            ++count;
        });
        if (count != 1) {
            refuse(Tr::tr("a list of %1 stands where one number belongs."), count);
        }
        return value;
    }
    if (isText()) {
        const QString written = text();
        bool isNumber = false;
        value = written.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value)) {
            refuse(Tr::tr("\"%1\" stands where a number belongs."), written.left(40));
        }
        return value;
    }
    return m_value.get_bool().value() ? 1 : 0;
}

std::int64_t Json::whole()
{
    std::int64_t value = 0;
    if (m_value.get_int64().get(value) == simdjson::SUCCESS) {
        return value;
    }
    const double written = number();
    if (written != std::floor(written) || std::abs(written) > 9e18) {
        refuse(Tr::tr("%1 stands where a whole number belongs."), QString::number(written));
    }
    return static_cast<std::int64_t>(written);
}

QString Json::text()
{
    return isText() ? toText(m_value.get_string().value()) : QString::fromUtf8(raw()).trimmed();
}

void Json::numbers(std::vector<double>& values)
{
    values.clear();
    items([&](Json item) { values.push_back(item.number()); });
}

QByteArray Json::raw()
{
    const std::string_view text = simdjson::to_json_string(m_value).value();
    return {text.data(), std::ssize(text)};
}

Result<> readJson(const Source& source, const std::function<void(Json)>& read)
{
    RETURN_IF_FAILED(source.checkIsUtf8());
    const bool hasPadding = source.text.capacity() - source.text.size() >= qsizetype{simdjson::SIMDJSON_PADDING};
    const simdjson::padded_string copy(hasPadding ? std::string_view() : source.view());
    const char* start = hasPadding ? source.text.constData() : copy.data();
    const std::size_t size = source.view().size();
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document;
    if (const auto error = parser.iterate(start, size, size + simdjson::SIMDJSON_PADDING).get(document)) {
        return fail(Tr::tr("%1: this is not valid JSON (%2). Check that the file is complete."), source.name,
                    QString(simdjson::error_message(error)));
    }
    QString problem;
    try {
        read(Json(document.get_value().value()));
        if (document.current_location().error() != simdjson::OUT_OF_BOUNDS) {
            problem = Tr::tr("more text follows the end of the JSON.");
        }
    } catch (const BadInput& bad) {
        problem = bad.problem;
    } catch (const simdjson::simdjson_error& error) {
        problem = error.error() == simdjson::INCORRECT_TYPE
                      ? Tr::tr("this value is not of the kind that the format has here.")
                      : filled(Tr::tr("this is not valid JSON (%1)"), QString(error.what()));
    }
    if (problem.isEmpty()) {
        return {};
    }
    const char* place = nullptr;
    if (document.current_location().get(place) != simdjson::SUCCESS) {
        return fail("%1: %2", source.name, problem);
    }
    const qsizetype offset = std::clamp<qsizetype>(place - start, 0, source.text.size());
    // Such files are often one long line.
    return fail(Tr::tr("%1:%2: near character %3, %4"), source.name, source.lineAt(offset),
                offset - source.text.lastIndexOf('\n', offset - 1), problem);
}

} // namespace kinemark
