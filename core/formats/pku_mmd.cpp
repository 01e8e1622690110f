#include "formats/all_formats.h"
#include "formats/class_numbers.h"
#include "formats/kinect_skeletons.h"
#include "formats/number_table.h"
#include "formats/numbers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace kinemark {
namespace {

bool isSplitList(const Source& source)
{
    return QByteArray(source.head().data(), std::min<qsizetype>(200, std::ssize(source.head())))
        .toLower()
        .contains("training videos");
}

bool looksLikePkuMmd(const Source& source)
{
    NumberTable table(source, 4);
    return isSplitList(source) || (table.hasRows() && table.next() && table.size() == 4) || looksLikeSkeletons(source);
}

/// The tags are named after the file: "cross-subject-train" and "cross-subject-test".
DataSet readSplitList(const Source& source)
{
    DataSetBuilder builder;
    QString tag;
    for (const QString& line : QString::fromUtf8(source.text).split(QRegularExpression("[\r\n]+"))) {
        const bool isHeading = line.contains("videos", Qt::CaseInsensitive);
        if (isHeading) {
            tag = QFileInfo(source.name).completeBaseName() +
                  (line.contains("training", Qt::CaseInsensitive) ? "-train" : "-test");
        }
        for (const QString& name :
             (isHeading ? line.section(u':', 1) : line).split(QRegularExpression(R"([\s,;"]+)"), Qt::SkipEmptyParts)) {
            if (!tag.isEmpty()) {
                builder.clip(name).tags.append(tag);
                builder.clip(name).isOnlyNamed = true;
            }
        }
    }
    return builder.finish();
}

Result<DataSet> readPkuMmd(const Source& source, const ReadContext& /*context*/)
{
    if (isSplitList(source)) {
        return readSplitList(source);
    }
    DataSetBuilder builder;
    if (looksLikeSkeletons(source)) {
        ASSIGN_OR_RETURN(const Bodies bodies, readSkeletons(source));
        builder.clip().streams = {streamOf(bodies, source.name)};
        builder.clip().framesPerSecond = nominalRate;
        return builder.finish();
    }
    NumberTable table(source, 4);
    const std::int64_t firstId = firstRisingId();
    QList<Action>& actions = builder.clip().labels.actions;
    RETURN_IF_FAILED(table.forEachRow([&] {
        if (table.size() != 4) {
            refuse(Tr::tr("the row has %1 columns. A PKU-MMD row is action, start, end, confidence."), table.size());
        }
        const FrameRange frames{checkedFrame(table.numberFor(1, Tr::tr("the start"))),
                                checkedFrame(table.numberFor(2, Tr::tr("the end")))};
        const ClassId actionClass = builder.classNumbered(checkedClassNumber(table.numberFor(0, Tr::tr("the action"))));
        if (frames.isEmpty()) {
            builder.clip().reversed.append(frames);
            builder.count(
                Tr::tr("Intervals that do not end after their start were left out: %1, the first on line %2."),
                toText(table.line()));
        } else {
            actions.append({.id = {firstId + table.line()},
                            .actionClass = actionClass,
                            .frames = frames,
                            .confidence = table.numberFor(3, Tr::tr("the confidence"))});
        }
    }));
    builder.data.notes += table.titleNotes();
    builder.clip().framesPerSecond = nominalRate;
    return builder.finish();
}

QByteArray writePkuMmd(const DataSet& data, QStringList& notes)
{
    const std::map<ClassId, int> numbers = classNumbersOf(data, 1, notes);
    QByteArray bytes;
    for (const Action& action : data.clips.first().labels.actions) {
        if (!action.actor) {
            bytes.append(
                filled("%1,%2,%3,", numbers.at(action.actionClass), action.frames.first, action.frames.end).toUtf8());
            // The data set's mark for a sure label.
            appendNumber(bytes, action.confidence.value_or(2));
            bytes.append('\n');
        }
    }
    return bytes;
}

bool isSplitTag(const QString& tag)
{
    return tag.endsWith("-train") || tag.endsWith("-test");
}

std::map<QString, QByteArray> writeSplitLists(const DataSet& data)
{
    std::map<QString, std::array<QString, 2>> splits;
    for (const FileClip& clip : data.clips) {
        for (const QString& tag : clip.tags) {
            if (isSplitTag(tag)) {
                splits[tag.section(u'-', 0, -2)].at(tag.endsWith("-test") ? 1 : 0) += clip.name + ", ";
            }
        }
    }
    std::map<QString, QByteArray> files;
    for (const auto& [name, lists] : splits) {
        // Spelt as in the data set's own files.
        files[plainFileName(name) + ".txt"] =
            filled("Training videos: \n%1\nValidataion videos: \n%2\n", lists[0], lists[1]).toUtf8();
    }
    return files;
}

} // namespace

Format pkuMmdFormat()
{
    return {.id = "pku-mmd",
            .title = "PKU-MMD",
            .suffix = "txt",
            .patterns = {"*.txt", "*.label", "*.skeleton"},
            .holds = Content::Intervals | Content::Confidences,
            .preset = "pku-mmd",
            .recognises = looksLikePkuMmd,
            .read = readPkuMmd,
            .write = writePkuMmd,
            .folderFiles = writeSplitLists,
            .holdsTag = isSplitTag};
}

} // namespace kinemark
