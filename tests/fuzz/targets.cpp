#include "formats/format.h"
#include "formats/kinect_skeletons.h"
#include "formats/pickle.h"
#include "model/wire.h"
#include "store/blob_columns.h"
#include "store/database.h"
#include "store/packed_labels.h"
#include "team/database_server.h"
#include "team/settings.h"

#include <print>

namespace kinemark {
namespace {

using Target = std::function<void(const QByteArray&)>;

void readPickle(const QByteArray& bytes)
try {
    std::ignore = Pickle(Source{{}, bytes}.view()).root().table(5);
} catch (const BadInput&) {
    return;
}

/// Long clips are not written: two keys can stand for a million rows.
void readAndWrite(const Format& format, const QByteArray& bytes)
{
    const Source source{"fuzz." + format.suffix, bytes};
    format.recognises(source);
    const auto isShort = [](const FileClip& clip) { return clip.labels.span().end < Frame{2000}; };
    if (const auto data = readDataSet(format, source); data && std::ranges::all_of(data->clips, isShort)) {
        std::ignore = writeDataSet(format, *data);
    }
}

template <class Record> void readRecord(const QByteArray& bytes)
{
    Record again;
    if (Record record; fromWire(bytes, record) && !fromWire(toWire(record), again)) {
        qFatal("A record that was read cannot be read again once it is written.");
    }
}

template <class... Targets> void readSettings(const QByteArray& bytes)
{
    for (int topic = 0; topic <= std::to_underlying(Topic::Loan); ++topic) {
        const Setting setting{.topic = static_cast<Topic>(topic), .value = bytes};
        std::apply([&](auto... target) { (readSetting(setting, target), ...); }, std::tuple<Targets...>());
    }
}

void readRecords(const QByteArray& bytes)
{
    for (const auto read :
         {readRecord<Annotations>, readRecord<Entry>, readRecord<Setting>, readRecord<Conflict>, readRecord<ClipEvent>,
          readRecord<ClipDismissal>, readRecord<Loan>, readSettings<Schema, Policy, std::optional<User>, Clip>}) {
        read(bytes);
    }
}

void readColumns(const QByteArray& bytes)
{
    const std::array<Target, 3> readers{unpacked, extrasFrom,
                                        [](const QByteArray& blob) { poseFrom(blob, blob.left(16)); }};
    for (const Target& read : readers) {
        try {
            read(bytes);
        } catch (const DamagedRow&) {
            continue;
        }
    }
}

std::vector<std::pair<QString, Target>> allTargets()
{
    std::vector<std::pair<QString, Target>> targets{
        {"pickle", readPickle},
        {"skeletons",
         [](const QByteArray& bytes) { std::ignore = looksLikeSkeletons({{}, bytes}) && readSkeletons({{}, bytes}); }},
        {"records", readRecords},
        {"columns", readColumns},
        {"address", [](const QByteArray& bytes) { std::ignore = ServerAddress::parse(QString::fromUtf8(bytes)); }}};
    for (const Format& format : formats()) {
        targets.emplace_back(format.id, std::bind_front(readAndWrite, std::cref(format)));
    }
    return targets;
}

/// Without a choice, it lists the names and ends the program.
Target chosenTarget()
{
    const auto targets = allTargets();
    const auto found =
        std::ranges::find(targets, qEnvironmentVariable("KINEMARK_FUZZ_TARGET"), &std::pair<QString, Target>::first);
    if (found == targets.end()) {
        std::ranges::for_each(targets, [](const auto& target) { std::println("{}", target.first.toStdString()); });
        std::ignore = std::fflush(stdout);
        std::_Exit(0);
    }
    return found->second;
}

} // namespace
} // namespace kinemark

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const kinemark::Target target = kinemark::chosenTarget();
    target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
