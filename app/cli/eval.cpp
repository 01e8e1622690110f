#include "cli/application.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/report_name.h"
#include "model/lists.h"
#include "project/clips.h"
#include "project/illustrated_report.h"
#include "project/rendering.h"
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace kinemark::cli {
namespace {

struct EvalArguments {
    QString task;
    EvaluationFiles files;
    QString rules;
    std::optional<double> leastConfidence;
    std::optional<double> errorOverlap;
    std::optional<double> gamma;
    std::optional<double> headShare;
    std::optional<double> crowdExponent;
    bool isAgreement = false;
    QString by;
    int errorCount = 0;
    QString report;
    bool asJson = false;
};

template <class Item> QStringList keywordsOf(const QList<Item>& items)
{
    return listOf(items, [](Item item) { return keywordOf(item); });
}

Result<Settings> settingsOf(const EvalArguments& arguments)
{
    const HieveParameters usual;
    Settings settings{.task = allTasks()[keywordsOf(allTasks()).indexOf(arguments.task)],
                      .leastConfidence = arguments.leastConfidence,
                      .errorOverlap = arguments.errorOverlap.value_or(Settings().errorOverlap),
                      .isAgreement = arguments.isAgreement,
                      .listsMistakes = arguments.errorCount > 0 || !arguments.report.isEmpty(),
                      .hieve = {arguments.gamma.value_or(usual.gamma), arguments.headShare.value_or(usual.headShare),
                                arguments.crowdExponent.value_or(usual.crowdExponent)}};
    const QStringList known = keywordsOf(rulesOf(settings.task));
    if (!arguments.rules.isEmpty() && !known.contains(arguments.rules)) {
        return fail(Tr::tr("The task %1 has no rules \"%2\". It has: %3."), arguments.task, arguments.rules,
                    known.join(", "));
    }
    if (std::abs(std::remainder(settings.errorOverlap, 0.05)) > 1e-9) {
        return fail(Tr::tr("--overlap takes a multiple of 0.05."));
    }
    RETURN_IF_FAILED(checkReportName(arguments.report));
    settings.rules = rulesOf(settings.task).value(known.indexOf(arguments.rules));
    return settings;
}

QJsonObject metricsAsJson(const Metrics& metrics)
{
    QJsonObject object;
    for (const Metric& metric : metrics) {
        object.insert(metric.name, metric.value ? QJsonValue(*metric.value) : QJsonValue());
    }
    return object;
}

QJsonObject partsAsJson(const std::vector<Evaluation::Part>& parts)
{
    QJsonObject object;
    for (const Evaluation::Part& part : parts) {
        object.insert(part.name, metricsAsJson(part.metrics));
    }
    return object;
}

QString figureOf(const Metric& metric)
{
    return metric.value ? QString::number(*metric.value, 'f', metric.unit == Unit::Count ? 0 : 4) : QString("-");
}

void printText(const Evaluation& evaluation, const QString& by)
{
    QList<QStringList> rows{{"task", keywordOf(evaluation.settings.task)},
                            {"rules", keywordOf(evaluation.settings.rules)}};
    for (const Metric& metric : evaluation.overall) {
        rows.append({metric.name, figureOf(metric)});
    }
    printTable(rows);
    if (by.isEmpty()) {
        return;
    }
    rows = {{by}};
    std::ranges::transform(evaluation.overall, std::back_inserter(rows.first()), &Metric::name);
    for (const Evaluation::Part& part : by == "clip" ? evaluation.byClip : evaluation.byClass) {
        std::ranges::transform(part.metrics, std::back_inserter(rows.emplaceBack(QStringList{part.name})), figureOf);
    }
    printLine({});
    printTable(rows);
}

Result<> evaluateFiles(const EvalArguments& arguments)
{
    ASSIGN_OR_RETURN(Settings settings, settingsOf(arguments));
    if (!arguments.report.isEmpty()) {
        Application::prepareToDraw();
    }
    ASSIGN_OR_RETURN(const EvaluationInput input,
                     readForEvaluation(arguments.files, terminalProgress(Tr::tr("Reading"))));
    settings.rules = arguments.rules.isEmpty() ? usualRules(settings.task, input.clips, input.schema, input.isHieve)
                                               : settings.rules;
    const auto evaluation = std::make_shared<const Evaluation>(evaluate(input.clips, input.schema, settings));
    const QStringList notes = input.notes + evaluation->notes;
    printNotes(notes);
    if (!arguments.report.isEmpty()) {
        const QString name = stemOf(QFileInfo(QDir::cleanPath(arguments.files.predictions)));
        RETURN_IF_FAILED(
            writeEvaluationReport({{{name, evaluation}, input.clips}}, input.schema, input.notes, arguments.report));
    }
    const Table errors = mistakeTable(evaluation->mistakes, arguments.errorCount, input.schema, input.clips);
    if (arguments.asJson) {
        printJson(QJsonObject{{"task", arguments.task},
                              {"rules", keywordOf(settings.rules)},
                              {"comparable", evaluation->isComparable},
                              {"metrics", metricsAsJson(evaluation->overall)},
                              {"clips", partsAsJson(evaluation->byClip)},
                              {"classes", partsAsJson(evaluation->byClass)},
                              {"errors", asJson(errors)},
                              {"notes", QJsonArray::fromStringList(notes)}});
        return {};
    }
    printText(*evaluation, arguments.by);
    if (!errors.rows.isEmpty()) {
        printLine({});
        printTable(errors);
    }
    return {};
}

} // namespace

void declareEval(Command root)
{
    const auto arguments = std::make_shared<EvalArguments>();
    QStringList rules;
    for (const Task task : allTasks()) {
        rules += keywordsOf(rulesOf(task));
    }
    rules.removeDuplicates();
    root.subcommand("eval", "Score predictions against labels")
        .text("TASK", arguments->task, "What to score", Need::Required, keywordsOf(allTasks()))
        .text("TRUTH", arguments->files.truth, "A label file, a folder of them, or a project", Need::Required)
        .text("PREDICTIONS", arguments->files.predictions, "A file or a folder; or the name of a project's layer",
              Need::Required)
        .text("--rules", arguments->rules, "Whose evaluator to follow; by default from the labels", Need::Optional,
              rules)
        .text("--from", arguments->files.truthFormat, "The labels' format; by default recognised", Need::Optional,
              formatIds())
        .text("--predictions-from", arguments->files.predictedFormat, "The same for the predictions", Need::Optional,
              formatIds())
        .number("--least-confidence", arguments->leastConfidence, "Leave out predictions under this")
        .number("--overlap", arguments->errorOverlap, "At which actions are told into kinds of error; 0.5", 0.05, 1)
        .number("--gamma", arguments->gamma, "w-MOTA's cost of a switch in a track with gaps; 2", 0, 1000)
        .number("--head-share", arguments->headShare,
                "PCKh's head size as a share of the diagonal, with no head box; 0.12", 0.001, 1)
        .number("--crowd-exponent", arguments->crowdExponent, "wf-mAP weighs a frame by its people to this power; 0.5",
                0, 4)
        .flag("--agreement", arguments->isAgreement, "The predictions are a second person's labels")
        .text("--by", arguments->by, "Also print a row for each", Need::Optional, {"clip", "class"})
        .count("--errors", arguments->errorCount, "List this many of the worst errors")
        .text("--report", arguments->report, "Write an .html file with charts and pictures")
        .text("--video", arguments->files.video, "The video of one clip's labels, for the report's pictures")
        .flag("--json", arguments->asJson, "Print JSON")
        .runs(arguments, evaluateFiles);
}

} // namespace kinemark::cli
