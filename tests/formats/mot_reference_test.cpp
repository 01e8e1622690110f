#include "formats/mot.h"
#include "tests/support/harness.h"

#include <QDirIterator>

namespace kinemark::testing {

class MotReferenceTest : public QObject {
    Q_OBJECT

    static std::vector<std::vector<double>> numbersOf(const QByteArray& text)
    {
        std::vector<std::vector<double>> rows;
        for (const QByteArray& line : text.trimmed().split('\n')) {
            rows.emplace_back();
            for (const QByteArray& cell : line.split(',')) {
                rows.back().push_back(cell.toDouble());
            }
        }
        std::ranges::sort(rows);
        return rows;
    }

private slots:
    void publishedFilesComeBackWithTheSameNumbers()
    {
        int files = 0;
        for (QDirIterator found(referencePath({}), {"*.txt"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString path = found.next();
            if (path.mid(referencePath({}).size()).contains(QRegularExpression("^labels/mot|^eval/mot|^clips/.*/gt"))) {
                const Source source = must(loadSource(path));
                QVERIFY2(numbersOf(writeMot(must(readMot(source, {})).annotations).bytes) == numbersOf(source.text),
                         qPrintable(path));
                ++files;
            }
        }
        QVERIFY(files >= 30);
    }
};

KINEMARK_SUITE(MotReferenceTest);

} // namespace kinemark::testing

#include "mot_reference_test.moc"
