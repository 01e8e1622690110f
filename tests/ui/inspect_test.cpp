#include "tests/eval/rows.h"
#include "tests/project/sample_project.h"
#include "tests/ui/driver.h"
#include "ui/inspect/inspector.h"
#include "ui/overview/chart_view.h"
#include "ui/shell/work_area.h"
#include "ui/transfer/import_dialog.h"
#include <QSettings>
#include <QSlider>

namespace kinemark::testing {

class InspectTest : public QObject {
    Q_OBJECT

    /// In Inspect, with the layers "first" and "second".
    Driver& openWith(const QByteArray& labels)
    {
        const auto file = [&](const char* name, const QByteArray& rows) {
            return writeFile(m_sample->folder.filePath(name), rows);
        };
        if (!labels.isEmpty()) {
            must(importFiles(*m_sample->project, {.files = {file("truth.txt", labels)}}));
        }
        Driver& user = m_user.emplace(m_sample->path, "lead");
        user.waitUntilVerified();
        user.press("Ctrl+3");
        user.drop({file("first.txt", boxRows(1, 0, 5, 5, 0.9) + boxRows(2, 6, 19, 5, 0.9) + boxRows(3, 0, 19, 40, 0.9) +
                                         boxRows(4, 2, 4, 70, 0.2)),
                   file("second.txt", boxRows(1, 0, 19, 5, 0.9) + boxRows(2, 10, 12, 40, 0.9))});
        Driver::waitFor("the layers", [&] {
            return inspector().layers().entries().size() == 2 && inspector().inspection().isCurrent();
        });
        return user;
    }
    Inspector& inspector() { return m_user->window().findChild<WorkArea*>()->inspector(); }
    std::optional<double> metric(const QString& layer, const QString& name)
    {
        Driver::waitFor("the evaluation", [&] { return inspector().inspection().isCurrent(); });
        return inspector().inspection().resultOf(layer)->value(name);
    }

    std::optional<SampleProject> m_sample;
    std::optional<Driver> m_user;

private slots:
    void init()
    {
        QSettings().clear();
        m_user.reset();
        m_sample.emplace();
    }
    void cleanup() { m_user.reset(); }

    void goesFromDroppedFilesToTheWorstMistake()
    {
        Driver& user = openWith(boxRows(1, 0, 19, 5) + boxRows(2, 0, 19, 40));
        for (const char* name : {"second", "first"}) {
            user.clickOn(user.named<QWidget>(name), QPoint(70, 10));
            QCOMPARE(inspector().layers().active()->name, name);
            QVERIFY(inspector().layers().active()->isShown);
        }
        QCOMPARE(metric("first", "IDSW"), 1.0);
        QCOMPARE(metric("second", "FN"), 17.0);
        user.press(".");
        QCOMPARE(inspector().tour().current()->kind, MistakeKind::Switch);
        QCOMPARE(user.workspace().frame(), Frame{6});
        user.pick("Kind of error", "False");
        QCOMPARE(inspector().tour().mistakes().size(), 1);

        user.named<QSlider>("Least confidence of first")
            .setValue(user.named<QSlider>("Least confidence of first").maximum() / 2);
        QCOMPARE(metric("first", "FP"), 0.0);
        QVERIFY(inspector().tour().mistakes().empty());
        user.press("G");
        VERIFY_CONTAINS(Driver::visibleText(), "by the rules of");
        auto& chart = user.named<ChartView>("Errors by kind; a run of frames is one");
        Driver::waitFor("the chart", [&] { return chart.positionOf({0, 0}).has_value(); });
        user.clickOn(chart, chart.positionOf({0, 0}));
        Driver::waitFor("the switches", [&] { return inspector().tour().filter().kind == MistakeKind::Switch; });
    }

    void anImportStaysOutOfTheLabelsUnderInspection()
    {
        Driver& user = openWith(boxRows(1, 0, 19, 5));
        const Annotations labels = user.labels();
        (new ImportDialog(user.workspace(),
                          {writeFile(m_sample->folder.filePath("third.txt"), boxRows(5, 0, 9, 40, 0.9))},
                          &user.window()))
            ->open();
        user.choose("Import");
        QCOMPARE(user.labels(), labels);
        QCOMPARE(user.workspace().clip()->predictions.size(), 3);
    }

    void goesToMistakesInClipsWithoutVideo()
    {
        const QString labels = writeFile(m_sample->folder.filePath("truth/other.txt"), boxRows(1, 0, 19, 5));
        must(importFiles(*m_sample->project, {.files = {labels}, .isByNameAlone = true}));
        must(importFiles(*m_sample->project,
                         {.files = {writeFile(m_sample->folder.filePath("model/other.txt"), boxRows(1, 0, 11, 5))},
                          .predictions = "model"}));
        Driver& user = m_user.emplace(m_sample->path, "lead");
        user.press("Ctrl+3");
        user.pick("Clips that are scored", "All");
        QCOMPARE(metric("model", "FN"), 8.0);
        user.press(".");
        VERIFY_CONTAINS(Driver::visibleText(), "Frame 12 of");
    }

    void sendsAWrongLabelToReview()
    {
        Driver& user = openWith(boxRows(1, 0, 19, 5) + boxRows(2, 0, 19, 40));
        inspector().layers().activate("first");
        user.pressEach({".", "N"});
        user.fill("What is wrong", "Two people");
        Driver::waitFor("the sample to wait", [&] { return statesIn(*m_sample->reopened()).contains("submitted"); });
        QCOMPARE(statesIn(*m_sample->reopened()).count("submitted"), 1);
    }

    void startsLabelsFromPredictions()
    {
        Driver& user = openWith({});
        QVERIFY(!inspector().inspection().method());
        inspector().layers().activate("first");
        user.click({45, 10});
        user.press("Shift+A");
        QCOMPARE(user.labels().tracks.size(), 1);
        QCOMPARE(user.labels().tracks.begin()->boxes.at(Frame{19}).value().rect().x(), 40.0);
        user.run("Accept all of the layer");
        QCOMPARE(user.labels().tracks.size(), 4);
        user.pressEach({"Ctrl+Z", "Ctrl+Z"});
        QVERIFY(user.labels().isEmpty());
    }
};

KINEMARK_SUITE(InspectTest);

} // namespace kinemark::testing

#include "inspect_test.moc"
