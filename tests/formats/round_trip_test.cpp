#include "formats/instances.h"
#include "stats/counts.h"
#include "tests/support/label_files.h"
#include <QJsonDocument>
#include <QStringEncoder>
#include <rapidcheck.h>

namespace kinemark::testing {

class RoundTripTest : public QObject {
    Q_OBJECT

    static void addWritableFormats()
    {
        QTest::addColumn<bool>("unused");
        for (const QString& id : writableFormatIds()) {
            QTest::newRow(qPrintable(id)) << true;
        }
    }
    static const Format& currentFormat() { return *must(formatNamed(QTest::currentDataTag())); }

    /// Those that `anyEdit` sets.
    static Schema schemaWithAttributes()
    {
        Schema schema = hieve();
        schema.attributes = {
            {{1}, "note", AttributeOwner::PersonByFrame}, {{2}, "team"}, {{3}, "outcome", AttributeOwner::Action}};
        return schema;
    }

    /// Something for every format.
    static DataSet busyScene()
    {
        Annotations clip = clipWith({boxAt(0, 10.25), boxAt(3, 20.5, Origin::Manual, Link::Gap)});
        clip.tracks[0].header.label = hieve().labels.first().id;
        clip.tracks[0].poses.put({Frame{0}, poseAt(10.5), Origin::Manual, Link::Gap});
        clip.actions = {{{1}, hieve().classes[0].id, framesOf(0, 3), walker},
                        {{2}, hieve().classes[0].id, framesOf(2, 9)}};
        return dataSetOf(clip);
    }

    static QList<std::pair<const char*, QByteArray>> savedForms(const QByteArray& clean, const QString& suffix)
    {
        if (suffix == "pkl") {
            return {{"padded", clean + '\n'}};
        }
        const auto with = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        QList<std::pair<const char*, QByteArray>> forms{
            {"BOM", "\xef\xbb\xbf" + clean},
            {"UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean))},
            {"big-endian UTF-16",
             QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(clean))},
            {"CRLF", with("\n", "\r\n")},
            {"empty rows", '\n' + with("\n", "\n\n")},
            {"no last line end", clean.trimmed()}};
        if (suffix == "txt" || suffix == "csv") {
            forms += {{"tabs", with(",", "\t")},
                      {"spaces after commas", with(",", ", ")},
                      {"semicolons and decimal commas", with(",", ";").replace('.', ',')},
                      {"title", "Camera 2, second try\n\n" + clean},
                      {"rows of separators", with("\n", "\n,,,\n")},
                      {"whole numbers as floats",
                       QString(clean).replace(QRegularExpression(",(\\d+)(?=[,\\n])"), ",\\1.0").toUtf8()}};
        }
        return forms;
    }

    static void verifySameShapes(const Format& format, const DataSet& data, const DataSet& back)
    {
        const Annotations labels = labelsOf(back);
        PoseMover mover(back.schema, hieve().skeletons.first());
        const auto isClose = [](QPointF first, QPointF second) { return (first - second).manhattanLength() < 0.03; };
        for (const Instance& had : instancesOf(data.clips.first().labels)) {
            const Track* twin = labels.find(*had.number);
            const auto box = twin != nullptr ? twin->boxes.at(had.frame()) : std::nullopt;
            RC_ASSERT(!had.hasBox || (box && isClose(box->rect().topLeft(), had.key.shape.rect().topLeft()) &&
                                      isClose(box->rect().bottomRight(), had.key.shape.rect().bottomRight())));
            const Pose pose =
                twin != nullptr
                    ? mover.poseOf({.pose = twin->poseAt(had.frame()).value_or(Pose()), .label = twin->header.label})
                    : Pose();
            for (const JointIndex joint :
                 format.holds.testFlag(Content::Poses) ? had.pose.placedJoints() : QList<JointIndex>()) {
                const bool hasNoPlace =
                    format.id == "posetrack" && hieve().skeletons.first().joints[joint].name == "chest";
                RC_ASSERT(hasNoPlace || isClose(pose.at(joint).point(), had.pose.at(joint).point()));
                RC_ASSERT(hasNoPlace || !format.holds.testFlag(Content::InvisibleJoints) ||
                          pose.at(joint).visibility == had.pose.at(joint).visibility);
            }
        }
    }

private slots:
    void whatAFormatHoldsComesBackAndTheRestIsNamed_data() { addWritableFormats(); }

    void whatAFormatHoldsComesBackAndTheRestIsNamed()
    {
        const Format& format = currentFormat();
        QVERIFY(rc::check([&] {
            const Annotations clip = anyClip();
            const Counts had = countsOf(clip);
            const Writing writing = written(format.id, dataSetOf(clip, schemaWithAttributes()));
            const DataSet back = writing.bytes.isEmpty() ? DataSet() : readBytes(writing.bytes, format.id);
            const Counts has = countsOf(back.clips.value(0).labels);
            const QString notes = writing.notes.join(u' ');
            RC_ASSERT(has.boxes >= had.boxes || notes.contains(QRegularExpression("boxes|grid")));
            RC_ASSERT(has.invisibleBoxes >= had.invisibleBoxes || notes.contains(QRegularExpression("boxes|grid")));
            RC_ASSERT(has.poses == had.poses || notes.contains("poses"));
            RC_ASSERT(has.intervals == had.intervals || notes.contains("intervals"));
            RC_ASSERT(has.tubes == had.tubes || notes.contains("tubes", Qt::CaseInsensitive));
            RC_ASSERT(clip.regions.isEmpty() == back.clips.value(0).labels.regions.isEmpty() ||
                      notes.contains("regions"));
            if (format.holds.testFlag(Content::Boxes) && !format.usesSeconds && format.id != "multisports" &&
                had.boxes > 0) {
                verifySameShapes(format, dataSetOf(clip), back);
            }
        }));
    }

    void anUntouchedImportIsRecognisedAndWrittenAsItWas_data() { addWritableFormats(); }

    void anUntouchedImportIsRecognisedAndWrittenAsItWas()
    {
        const QString id = currentFormat().id;
        const QByteArray first = written(id, readBytes(written(id, busyScene()).bytes)).bytes;
        QVERIFY(!labelsOf(readBytes(first)).isEmpty());
        QCOMPARE(written(id, readBytes(first)).bytes, first);
    }

    void ourOwnFormatLosesNothing()
    {
        QVERIFY(rc::check([] {
            const Annotations clip = anyClip();
            const Writing writing = written("kinemark-json", dataSetOf(clip, schemaWithAttributes()));
            const DataSet back = readBytes(writing.bytes);
            RC_ASSERT(writing.notes.isEmpty());
            RC_ASSERT((back.schema == schemaWithAttributes()));
            for (const Track& track : clip.tracks) {
                const Track twin = *labelsOf(back).find(track.header.number);
                RC_ASSERT((twin.boxes == track.boxes && twin.poses == track.poses &&
                           twin.header.attributes == track.header.attributes));
                RC_ASSERT((tubesText(labelsOf(back), track.header.number.value) ==
                           tubesText(clip, track.header.number.value)));
            }
            RC_ASSERT(written("kinemark-json", back).bytes.toStdString() == writing.bytes.toStdString());
        }));
    }

    void ourOwnFormatMayHaveItsKeysSorted()
    {
        DataSet data = busyScene();
        data.clips[0].labels.tracks[0].poses.put({Frame{1}, {poseAt(1).joints, QList<double>(14, 0.5)}});
        data.clips[0].labels.tracks[0].boxes.put({Frame{2}, {1, 2, 3, 4, false}});
        const QByteArray bytes = written("kinemark-json", data).bytes;
        QCOMPARE(written("kinemark-json", readBytes(QJsonDocument::fromJson(bytes).toJson())).bytes, bytes);
    }

    void filesAsPeopleSaveThemReadLikeCleanOnes_data() { addWritableFormats(); }

    void filesAsPeopleSaveThemReadLikeCleanOnes()
    {
        const Format& format = currentFormat();
        const QByteArray clean = written(format.id, busyScene()).bytes.replace("\r\n", "\n");
        for (const auto& [name, bytes] : savedForms(clean, format.suffix)) {
            QVERIFY2(written(format.id, readBytes(bytes)).bytes == written(format.id, readBytes(clean)).bytes, name);
        }
    }

    void namesStayText_data() { addWritableFormats(); }

    void namesStayText()
    {
        const Format& format = currentFormat();
        for (const QString name : {"=1+2", "say \"hi\", then; go", "<b>&amp;</b>]]>", "'-%1\\n", "#1 行走"}) {
            DataSet data = busyScene();
            data.clips[0].name = data.schema.classes[0].name = data.schema.labels[0].name = name;
            const QByteArray bytes = written(format.id, data).bytes;
            const DataSet back = readBytes(bytes, format.id);
            QVERIFY(format.suffix != "csv" || !QString(bytes).contains(QRegularExpression("(^|[\\n,])\"?=")));
            QCOMPARE(back.clips.first().name, format.holdsManyClips ? name : "clip");
            QVERIFY(back.schema.labels.first().name == name || !format.holds.testFlag(Content::Labels));
            const bool namesClasses = !labelsOf(back).actions.isEmpty() && format.id != "ava" && format.id != "pku-mmd";
            QCOMPARE(std::ranges::count(back.schema.classes, name, &ActionClass::name), namesClasses ? 1 : 0);
        }
    }

    void aDamagedFileIsReadOrRefusedByName_data() { addWritableFormats(); }

    void aDamagedFileIsReadOrRefusedByName()
    {
        const QByteArray whole = written(currentFormat().id, busyScene()).bytes;
        const QByteArrayList scraps{"", "-", "9e99", "99999999", "\"", "[", "}", "<", ",", "\n", "\xff", "null", "-1"};
        QVERIFY(rc::check([&] {
            QByteArray bytes = whole;
            bytes.replace(anyBelow(bytes.size()), anyBelow(4), scraps[anyBelow(scraps.size())]);
            bytes.truncate(anyBelow(5) == 0 ? anyBelow(bytes.size()) : bytes.size());
            const auto read = tryBytes(bytes, currentFormat().id);
            RC_ASSERT(
                (read ? !written("kinemark-json", *read).bytes.isEmpty() : read.error().message.contains("clip.txt")));
        }));
    }

    void inputPastALimitIsRefused()
    {
        const QByteArray deep = QByteArray(100'000, '[') + QByteArray(100'000, ']');
        for (const QString& id : formatIds()) {
            VERIFY_CONTAINS(messageOf(tryBytes("{\"images\":" + deep + ",\"annolist\":" + deep + "}",
                                               id == "class-list" ? QString() : id)),
                            "clip.txt");
        }
        VERIFY_CONTAINS(messageOf(tryBytes("10000000,1,1,1,1,1\n")), "0 to 9999999");
        VERIFY_CONTAINS(messageOf(tryBytes("1,5,20000000,2\n")), "clip.txt:1: a frame is 20000000");
        VERIFY_CONTAINS(messageOf(tryBytes("<annotations><track><box frame=\"1e8\"/></track></annotations>")),
                        "a frame is");
        const QTemporaryDir folder;
        QVERIFY(QFile::resize(writeFile(folder.filePath("huge.json"), "{"), largestSource + 1));
        VERIFY_CONTAINS(messageOf(tryFile(folder.filePath("huge.json"))), "larger than the limit");
    }
};

KINEMARK_SUITE(RoundTripTest);

} // namespace kinemark::testing

#include "round_trip_test.moc"
