#include "formats/mot.h"

#include "formats/all_formats.h"
#include "formats/number_table.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace kinemark {
namespace {

constexpr Contents motContents = Content::Boxes | Content::Identities | Content::Detections | Content::InvisibleBoxes |
                                 Content::Confidences | Content::MotValues;

bool looksLikeMot(const Source& source)
{
    NumberTable table(source, 6);
    // A PKU-MMD skeleton has 150.
    constexpr std::size_t mostColumns = 50;
    return table.hasRows() && table.next() && table.size() >= 2 && table.size() <= mostColumns &&
           (table.number(0) || table.number(1)) && !std::string_view("{[<").contains(source.head().front());
}

/// With what seqinfo.ini says, if the file lies in a sequence's gt or det folder.
Result<DataSet> readSequence(const Source& source, const ReadContext& context)
{
    ASSIGN_OR_RETURN(DataSet data, readMot(source, context));
    const QDir folder = QFileInfo(source.name).absoluteDir();
    if (const QString path = folder.filePath("../seqinfo.ini");
        QStringList{"gt", "det"}.contains(folder.dirName()) && QFileInfo::exists(path)) {
        const QSettings sequence(path, QSettings::IniFormat);
        FileClip& clip = data.clips.first();
        clip.size = {sequence.value("Sequence/imWidth").toInt(), sequence.value("Sequence/imHeight").toInt()};
        clip.framesPerSecond = sequence.value("Sequence/frameRate").toDouble();
        clip.frameCount = std::clamp(sequence.value("Sequence/seqLength").toInt(), 0, frameLimit.index);
    }
    return data;
}

std::map<QString, QByteArray> sequenceFiles(const DataSet& data)
{
    std::map<QString, QByteArray> files;
    for (const FileClip& clip : data.clips) {
        const QString name = plainFileName(clip.name);
        files[name + "/seqinfo.ini"] =
            filled("[Sequence]\nname=%1\nimDir=img1\nframeRate=%2\nseqLength=%3\nimWidth=%4\nimHeight=%5\nimExt=.jpg\n",
                   name, QString::number(clip.framesPerSecond > 0 ? clip.framesPerSecond : nominalRate), clip.length(),
                   std::max(0, clip.size.width()), std::max(0, clip.size.height()))
                .toUtf8();
    }
    return files;
}

} // namespace

Format motFormat()
{
    return {.id = "mot",
            .title = "MOTChallenge",
            .suffix = "txt",
            .patterns = {"*.txt", "*.csv"},
            .holds = motContents,
            .recognises = looksLikeMot,
            .read = readSequence,
            .write = [](const DataSet& data, QStringList& notes) {
                return writeMot(data.clips.first().labels, data.clips.first().firstFrame.value_or(1), false, notes);
            }};
}

Format motSequencesFormat()
{
    Format format = motFormat();
    format.id = "mot-sequences";
    format.title = Tr::tr("MOTChallenge sequence folders");
    format.folderFiles = sequenceFiles;
    format.pathInFolder = "%1/gt/gt.txt";
    return format;
}

Format hieveTracksFormat()
{
    return {.id = "hieve-tracks",
            .title = Tr::tr("HiEve tracks"),
            .suffix = "txt",
            .patterns = {"*.txt"},
            .holds = motContents,
            // The text is MOT's, so only HiEve's name for the folder tells them apart.
            .recognises =
                [](const Source& source) {
                    return QFileInfo(source.name).absoluteDir().dirName().toLower() == "track1" && looksLikeMot(source);
                },
            .read = [](const Source& source, const ReadContext& context) { return readMot(source, context, 0); },
            .write = [](const DataSet& data,
                        QStringList& notes) { return writeMot(data.clips.first().labels, 0, true, notes); }};
}

} // namespace kinemark
