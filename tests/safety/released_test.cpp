#include "tests/support/command_line.h"
#include "tests/support/raw_rows.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::testing {

/// Later versions may say more of the kept project, but never less or anything else.
class ReleasedTest : public QObject {
    Q_OBJECT

    /// The first place where `found` lacks something of `wanted`.
    static QString lackIn(const QJsonValue& found, const QJsonValue& wanted)
    {
        for (QList<std::tuple<QString, QJsonValue, QJsonValue>> open{{"/", found, wanted}}; !open.isEmpty();) {
            const auto [place, now, then] = open.takeLast();
            if (then.isObject()) {
                for (const QString& key : then.toObject().keys()) {
                    open.append({place + key + u'/', now[key], then[key]});
                }
            } else if (then.isArray() && now.toArray().size() == then.toArray().size()) {
                for (qsizetype item = 0; item < then.toArray().size(); ++item) {
                    open.append({place + toText(item) + u'/', now[item], then[item]});
                }
            } else if (now != then) {
                return place;
            }
        }
        return {};
    }

private slots:
    void aKeptProjectOpensWhole_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("edits");
        QTest::newRow("4") << "format4" << 8;
        QTest::newRow("5") << "format5" << 9;
    }

    void aKeptProjectOpensWhole()
    {
        QFETCH(QString, name);
        QFETCH(int, edits);
        const QTemporaryDir folder;
        const QString path = copyFile(casePath(name + ".kinemark"), folder.filePath("old.kinemark"));
        const QJsonObject told = QJsonDocument::fromJson(contentOf(casePath(name + ".json"))).object();
        QVERIFY(told.size() > 5);
        for (const QString& command : told.keys()) {
            const QString output = folder.filePath("out.json");
            const QStringList words =
                command.split(u' ').replaceInStrings("PROJECT", path).replaceInStrings("OUT", output);
            const QJsonDocument answer = words.contains(output) && cli(words).status == 0
                                             ? QJsonDocument::fromJson(contentOf(output))
                                             : json(words);
            QCOMPARE(command + lackIn(QJsonValue::fromVariant(answer.toVariant()), told[command]), command);
        }
        QCOMPARE(rowsOf(path, "SELECT count(*) FROM history"), QStringList{toText(edits)});
        VERIFY_CONTAINS(cli({"merge", path, "--undo", "--user", "lead"}).output, "Undone");
    }
};

KINEMARK_SUITE(ReleasedTest);

} // namespace kinemark::testing

#include "released_test.moc"
