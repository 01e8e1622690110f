#pragma once

#include "model/result.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <stdexcept>

namespace kinemark::testing {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;
bool registerSuite(const char* file, SuiteMaker make);

/// The value of a step that a test takes for granted. A failure ends the test with its message.
template <class Value> Value must(Result<Value> result)
{
    if (!result) {
        throw std::runtime_error(result.error().message.toStdString());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

/// Empty for a success.
template <class Value> QString messageOf(const Result<Value>& result)
{
    return result ? QString() : result.error().message;
}

QString casePath(const QString& name);
/// Under KINEMARK_REFERENCE_DATA. Suites with "reference" in their name are skipped without it.
QString referencePath(const QString& name);
QByteArray contentOf(const QString& path);
/// Both give the path.
QString writeFile(const QString& path, const QByteArray& content);
QString copyFile(const QString& from, const QString& to);
/// The synthetic clip of the demo, drawn once a process.
QString demoClip();

struct Finished {
    int status = -1;
    QString output;
    QString errors;
};
Finished runProgram(const QString& program, const QStringList& arguments);
/// Throws if ffmpeg fails.
void runFFmpeg(const QStringList& arguments);

} // namespace kinemark::testing

#define KINEMARK_SUITE(Suite)                                                                                          \
    const bool registered##Suite = kinemark::testing::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); })

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& searchedText = (text);                                                                          \
        QVERIFY2(searchedText.contains(part), qPrintable("found: " + searchedText));                                   \
    } while (false)
