#include "eval/evaluation_report.h"
#include <set>

namespace kinemark {
namespace {

using ReportLink = EvaluationReport::Link;
using Parts = std::vector<Evaluation::Part> Evaluation::*;

/// Without those that nothing is labelled for.
QStringList namesIn(const std::vector<LayerEvaluation>& layers, Parts parts)
{
    QStringList names;
    for (const LayerEvaluation& layer : layers) {
        for (const Evaluation::Part& part : *layer.evaluation.*parts) {
            names += part.metrics.value(0).value ? QStringList{part.name} : QStringList();
        }
    }
    names.removeDuplicates();
    return names;
}

const Evaluation::Part* partNamed(const Evaluation& evaluation, Parts parts, const QString& name)
{
    const auto found = std::ranges::find(evaluation.*parts, name, &Evaluation::Part::name);
    return found != (evaluation.*parts).end() ? &*found : nullptr;
}

MistakeFilter filterFor(const Evaluation::Part& part, Parts parts)
{
    return parts == &Evaluation::byClip ? MistakeFilter{.clip = part.clip} : MistakeFilter{.part = part.name};
}

void addBars(EvaluationReport& result, const std::vector<LayerEvaluation>& layers, Parts parts, const QString& pattern)
{
    constexpr qsizetype mostClips = 20;
    const Evaluation& first = *layers.front().evaluation;
    const auto valueOf = [&](const Evaluation& evaluation, const QString& name) {
        const Evaluation::Part* part = partNamed(evaluation, parts, name);
        return part != nullptr ? part->metrics.value(0).value.value_or(0) : 0;
    };
    std::vector<std::pair<double, QString>> ranked;
    for (const QString& name : namesIn(layers, parts)) {
        ranked.emplace_back(valueOf(first, name), name);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<double, QString>::first);
    ranked.resize(parts == &Evaluation::byClip ? std::min<std::size_t>(ranked.size(), mostClips) : ranked.size());
    if (ranked.size() < 2) {
        return;
    }
    Chart chart{
        .title = filled(pattern, first.overall.value(0).name), .kind = Chart::Kind::PairedBars, .unit = Unit::Share};
    std::ranges::transform(ranked, std::back_inserter(chart.categories), &std::pair<double, QString>::second);
    for (const LayerEvaluation& layer : layers) {
        Series& series = chart.series.emplaceBack(Series{layer.name, layer.ink});
        std::ranges::transform(chart.categories, std::back_inserter(series.values),
                               [&](const QString& name) { return valueOf(*layer.evaluation, name); });
    }
    result.report.charts.append(chart);
    result.chartLinks.emplace_back([layers, parts, names = chart.categories](qsizetype series, qsizetype index) {
        const Evaluation::Part* part = partNamed(*layers.at(series).evaluation, parts, names.value(index));
        return ReportLink{series, part != nullptr ? filterFor(*part, parts) : MistakeFilter()};
    });
}

void addCurves(EvaluationReport& result, const std::vector<LayerEvaluation>& layers, const QString& part)
{
    Chart chart{.title = part.isEmpty() ? Tr::tr("Precision and recall at 0.5")
                                        : filled(Tr::tr("Precision and recall at 0.5: %1"), part),
                .kind = Chart::Kind::Curves,
                .categories = {Tr::tr("Recall"), Tr::tr("Precision")}};
    std::vector<std::vector<std::pair<QPointF, double>>> curves;
    for (const LayerEvaluation& layer : layers) {
        const Evaluation::Part* own = partNamed(*layer.evaluation, &Evaluation::byClass, part);
        Series& series = chart.series.emplaceBack(Series{layer.name, layer.ink});
        std::ranges::transform(curves.emplace_back(own != nullptr ? own->curve : layer.evaluation->curve),
                               std::back_inserter(series.points), &std::pair<QPointF, double>::first);
    }
    if (std::ranges::any_of(curves, [](const auto& curve) { return !curve.empty(); })) {
        result.report.charts.append(chart);
        result.chartLinks.emplace_back([curves, part](qsizetype series, qsizetype index) {
            return ReportLink{series, {.part = part, .leastConfidence = curves.at(series).at(index).second}};
        });
    }
}

void addBreakdown(EvaluationReport& result, const std::vector<LayerEvaluation>& layers)
{
    std::map<MistakeKind, std::vector<double>> counts;
    for (std::size_t place = 0; place < layers.size(); ++place) {
        for (const Mistake& mistake : layers[place].evaluation->mistakes) {
            ++counts.try_emplace(mistake.kind, layers.size()).first->second[place];
        }
    }
    counts.erase(MistakeKind::Ignored);
    Chart chart{.title = Tr::tr("Errors by kind; a run of frames is one"), .kind = Chart::Kind::PairedBars};
    std::ranges::transform(layers, std::back_inserter(chart.series),
                           [](const LayerEvaluation& layer) { return Series{layer.name, layer.ink}; });
    std::vector<MistakeKind> kinds;
    for (const auto& [kind, own] : counts) {
        chart.categories.append(titleOf(kinds.emplace_back(kind)));
        for (qsizetype place = 0; place < chart.series.size(); ++place) {
            chart.series[place].values.append(own[place]);
        }
    }
    if (!kinds.empty()) {
        result.report.charts.append(chart);
        result.chartLinks.emplace_back(
            [kinds](qsizetype series, qsizetype index) { return ReportLink{series, {.kind = kinds.at(index)}}; });
    }
}

/// Of the classes with most mistakes, as many as stay legible.
void addConfusion(EvaluationReport& result, const LayerEvaluation& layer, qsizetype place, const Schema& schema)
{
    constexpr std::size_t mostClasses = 14;
    const Confusion& confusion = layer.evaluation->confusion;
    std::map<ClassId, int> mixUps;
    for (const auto& [cell, count] : confusion) {
        const int mixed = cell.second && cell.second != cell.first ? count : 0;
        mixUps[cell.first] += mixed;
        mixUps[cell.second.value_or(cell.first)] += mixed;
    }
    std::vector<const ActionClass*> classes;
    for (const ActionClass& each : schema.classes) {
        if (mixUps.contains(each.id)) {
            classes.push_back(&each);
        }
    }
    const bool isCut = classes.size() > mostClasses;
    std::ranges::stable_sort(classes, std::greater(), [&](const ActionClass* each) { return mixUps[each->id]; });
    classes.resize(std::min(classes.size(), mostClasses));
    std::ranges::sort(classes);
    Chart chart{.title = filled(isCut ? Tr::tr("%1: the most confused classes (rows), taken for")
                                      : Tr::tr("%1: true classes (rows), taken for"),
                                layer.name),
                .kind = Chart::Kind::Matrix};
    std::vector<std::optional<ClassId>> ids;
    for (const ActionClass* each : classes) {
        ids.emplace_back(each->id);
        chart.categories.append(each->fullName());
    }
    ids.emplace_back();
    chart.categories.append(Tr::tr("nothing"));
    for (const ActionClass* each : classes) {
        Series& row = chart.series.emplaceBack(Series{each->fullName(), layer.ink});
        std::ranges::transform(ids, std::back_inserter(row.values), [&](std::optional<ClassId> other) {
            return confusion.contains({each->id, other}) ? confusion.at({each->id, other}) : 0;
        });
    }
    if (!classes.empty()) {
        result.report.charts.append(chart);
        result.chartLinks.emplace_back([ids, place](qsizetype row, qsizetype column) {
            return ReportLink{place, {.confusion = std::pair(ids.at(row).value_or(ClassId()), ids.at(column))}};
        });
    }
}

Table overallTable(const std::vector<LayerEvaluation>& layers)
{
    Table table{"metrics", Tr::tr("Metrics"), {{"layer", Tr::tr("Layer")}}};
    for (const Metric& metric : layers.front().evaluation->overall) {
        table.columns.append({metric.name, metric.name, metric.unit});
    }
    for (const LayerEvaluation& layer : layers) {
        QList<Cell>& row = table.rows.emplaceBack(QList<Cell>{layer.name});
        std::ranges::transform(layer.evaluation->overall, std::back_inserter(row),
                               [](const Metric& metric) { return cellOf(metric.value); });
    }
    return table;
}

void addPartTable(EvaluationReport& result, const std::vector<LayerEvaluation>& layers, Parts parts, Table table)
{
    table.columns += result.report.tables.first().columns;
    for (qsizetype place = 0; place < std::ssize(layers); ++place) {
        for (const Evaluation::Part& part : *layers[place].evaluation.*parts) {
            QList<Cell>& row = table.rows.emplaceBack(QList<Cell>{part.name, layers[place].name});
            std::ranges::transform(part.metrics, std::back_inserter(row),
                                   [](const Metric& metric) { return cellOf(metric.value); });
            result.rowLinks[table.keyword].push_back({place, filterFor(part, parts)});
        }
    }
    if (table.rows.size() > std::ssize(layers)) {
        result.report.tables.append(table);
    }
}

} // namespace

bool MistakeFilter::passes(const Mistake& mistake) const
{
    const bool isConfused =
        !confusion || (mistake.kind == MistakeKind::Missed && mistake.truth.actionClass == confusion->first &&
                       (confusion->second == confusion->first || mistake.predicted.actionClass == confusion->second));
    return mistake.kind != MistakeKind::Ignored && kind.value_or(mistake.kind) == mistake.kind &&
           (part.isEmpty() || part == mistake.part) && clip.value_or(mistake.clip) == mistake.clip &&
           !(mistake.confidence < leastConfidence) && isConfused;
}

QString titleOf(const Settings& settings)
{
    return filled(settings.isAgreement ? Tr::tr("%1: agreement, by the rules of %2") : Tr::tr("%1, by the rules of %2"),
                  titleOf(settings.task), titleOf(settings.rules));
}

EvaluationReport reportOf(const std::vector<LayerEvaluation>& layers, const Schema& schema, const QString& curvePart)
{
    constexpr qsizetype mostHeadlines = 6;
    const Settings& settings = layers.front().evaluation->settings;
    EvaluationReport result{{.title = titleOf(settings), .tables = {overallTable(layers)}}};
    Report& report = result.report;
    for (const LayerEvaluation& layer : layers) {
        for (const Metric& metric :
             layer.evaluation->overall.mid(0, std::max<qsizetype>(1, mostHeadlines / std::ssize(layers)))) {
            report.headlines.append(
                headlineOf(cellOf(metric.value), metric.unit,
                           layers.size() > 1 ? filled("%1 · %2", metric.name, layer.name) : metric.name));
        }
        for (const QString& note : layer.evaluation->notes) {
            const bool isShared = std::ranges::all_of(
                layers, [&](const LayerEvaluation& other) { return other.evaluation->notes.contains(note); });
            report.notes.append(isShared ? note : filled("%1: %2", layer.name, note));
        }
        if (const auto least = layer.evaluation->settings.leastConfidence) {
            report.notes.append(filled(Tr::tr("%1: only predictions with a confidence of %2 or more."), layer.name,
                                       QString::number(*least, 'g', 3)));
        }
    }
    report.notes.removeDuplicates();
    addBreakdown(result, layers);
    addCurves(result, layers,
              partNamed(*layers.front().evaluation, &Evaluation::byClass, curvePart) != nullptr ? curvePart
                                                                                                : QString());
    addBars(result, layers, &Evaluation::byClass, Tr::tr("%1 by class or joint"));
    for (qsizetype place = 0; place < std::ssize(layers); ++place) {
        addConfusion(result, layers[place], place, schema);
    }
    addBars(result, layers, &Evaluation::byClip, Tr::tr("%1 of the worst clips"));
    addPartTable(result, layers, &Evaluation::byClass,
                 {"classes", Tr::tr("By class or joint"), {{"class", Tr::tr("Name")}}});
    addPartTable(result, layers, &Evaluation::byClip, {"clips", Tr::tr("By clip"), {{"clip", Tr::tr("Clip")}}});
    return result;
}

Table mistakeTable(std::span<const Mistake> mistakes, qsizetype most, const Schema& schema,
                   std::span<const EvaluatedClip> clips)
{
    std::map<ClipId, QString> names;
    for (const EvaluatedClip& each : clips) {
        names[each.clip.id] = each.clip.name;
    }
    Table table{"errors",
                Tr::tr("The worst errors"),
                {{"kind", Tr::tr("Kind")},
                 {"clip", Tr::tr("Clip")},
                 {"frame", Tr::tr("Frame")},
                 {"first_frame", Tr::tr("From")},
                 {"last_frame", Tr::tr("To")},
                 {"confidence", Tr::tr("Confidence"), Unit::Decimal},
                 {"subject", Tr::tr("What")}}};
    for (const Mistake& mistake : mistakes.first(std::min<std::size_t>(most, mistakes.size()))) {
        if (mistake.kind != MistakeKind::Ignored) {
            table.rows.append({keywordOf(mistake.kind), names[mistake.clip], cellOf(mistake.worst.index),
                               cellOf(mistake.frames.first.index), cellOf(mistake.frames.last().index),
                               cellOf(mistake.confidence), textOf(mistake, schema)});
        }
    }
    return table;
}

} // namespace kinemark
