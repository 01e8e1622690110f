#include "eval/evaluation.h"
#include <QtConcurrentMap>
#include <set>

namespace kinemark {
namespace {

Scorer scorerFor(const Settings& settings)
{
    const bool goesBySimilarity = settings.rules == Rules::Coco || settings.rules == Rules::CrowdPose;
    // In the order of `Task`.
    return std::array{trackingScorer(), goesBySimilarity ? similarityScorer() : jointScorer(),
                      jointScorer(),    frameActionScorer(),
                      tubeScorer(),     intervalScorer()}
        .at(static_cast<std::size_t>(settings.task));
}

QString splitOf(const Clip& clip)
{
    for (const char* split : {"test", "testing", "val", "validation", "train", "training"}) {
        if (clip.tags.contains(split, Qt::CaseInsensitive)) {
            return split;
        }
    }
    return {};
}

void noteNames(QStringList& notes, const QString& pattern, const QStringList& names)
{
    if (!names.isEmpty()) {
        notes.append(filled(pattern, names.size(), listed(names)));
    }
}

/// The clips that count. `notes` names the others, and those whose predictions look misplaced.
std::vector<const EvaluatedClip*> chosenAmong(std::span<const EvaluatedClip> clips, const Settings& settings,
                                              QStringList& notes)
{
    std::set<QString> predictedSplits;
    for (const EvaluatedClip& each : clips) {
        if (each.predicted) {
            predictedSplits.insert(splitOf(each.clip));
        }
    }
    std::vector<const EvaluatedClip*> chosen;
    QStringList otherSplits;
    QStringList unpredicted;
    QStringList astray;
    for (const EvaluatedClip& each : clips) {
        const bool hasNone = !each.predicted || each.predicted->isEmpty();
        if (!splitOf(each.clip).isEmpty() && !predictedSplits.empty() &&
            !predictedSplits.contains(splitOf(each.clip))) {
            otherSplits.append(each.clip.name);
            continue;
        }
        if (hasNone && !each.truth.isEmpty()) {
            unpredicted.append(each.clip.name);
        } else if (!hasNone && !each.predicted->span().overlaps(each.truth.span())) {
            astray.append(each.clip.name);
        }
        if (each.predicted || settings.rules != Rules::PkuMmd) {
            chosen.push_back(&each);
        }
    }
    noteNames(notes, Tr::tr("Clips left out, since nothing is predicted for their split: %1 (%2)."), otherSplits);
    noteNames(notes,
              settings.rules == Rules::PkuMmd
                  ? Tr::tr("Clips without predictions: %1 (%2). These rules leave out those that have no file.")
                  : Tr::tr("Clips without predictions, where all counts as missed: %1 (%2)."),
              unpredicted);
    noteNames(notes, Tr::tr("Clips whose predictions are for none of their labelled frames: %1 (%2)."), astray);
    return chosen;
}

std::vector<const Tally*> pointersTo(const std::map<QString, Tally>& parts)
{
    std::vector<const Tally*> tallies;
    std::ranges::transform(parts, std::back_inserter(tallies), [](const auto& entry) { return &entry.second; });
    return tallies;
}

/// In the schema's order.
std::vector<std::pair<const QString, Tally>*> ordered(std::map<QString, Tally>& parts, const Schema& schema)
{
    QHash<QString, qsizetype> places;
    for (const ActionClass& each : schema.classes) {
        places.insert(each.fullName(), places.size());
    }
    for (const Skeleton& skeleton : schema.skeletons) {
        std::ranges::for_each(skeleton.joints, [&](const Joint& joint) {
            places.insert(joint.name, places.value(joint.name, places.size()));
        });
    }
    std::vector<std::pair<const QString, Tally>*> entries;
    std::ranges::transform(parts, std::back_inserter(entries), [](auto& entry) { return &entry; });
    std::ranges::stable_sort(entries, {}, [&](const auto* entry) { return places.value(entry->first); });
    return entries;
}

void noteUnpublished(Evaluation& evaluation)
{
    const Settings& settings = evaluation.settings;
    const auto number = [](double value) { return QString::number(value); };
    evaluation.isComparable = settings.rules != Rules::Hieve;
    if (settings.task == Task::Tracking) {
        evaluation.notes.append(filled(Tr::tr("w-MOTA takes gamma as %1. HiEve has not published its own, so that one "
                                              "figure is not comparable with HiEve's leaderboard."),
                                       number(settings.hieve.gamma)));
    } else if (settings.rules == Rules::Hieve && settings.task == Task::FrameActions) {
        evaluation.notes.append(
            filled(Tr::tr("wf-mAP weighs a frame by its number of people to the power of %1. HiEve has not published "
                          "its weights, so this is not comparable with its leaderboard."),
                   number(settings.hieve.crowdExponent)));
    } else if (settings.rules == Rules::Hieve) {
        evaluation.notes.append(filled(Tr::tr("The head size is %1 of a person's diagonal. HiEve has not published its "
                                              "own, so this is not comparable with its leaderboard."),
                                       number(settings.hieve.headShare)));
    }
}

void addClasses(Evaluation& evaluation, std::map<QString, Tally>& parts, const Scorer& scorer, const Schema& schema)
{
    const auto entries = ordered(parts, schema);
    const auto measure = [&](std::pair<const QString, Tally>* entry) {
        Tally& tally = entry->second;
        tally.rank();
        Evaluation::Part part{entry->first,
                              scorer.metrics(std::array<const Tally*, 1>{&tally}, false, schema, evaluation.settings)};
        part.curve = scorer.curveBit && tally.truths[0] > 0
                         ? Curve(tally.guesses, tally.truths[0], {*scorer.curveBit}).outline()
                         : part.curve;
        return part;
    };
    evaluation.byClass = QtConcurrent::blockingMapped<std::vector<Evaluation::Part>>(entries, measure);
    QStringList unlabelled;
    Tally pooled;
    for (const auto* entry : entries) {
        unlabelled += entry->second.truths[0] == 0 ? QStringList{entry->first} : QStringList();
        if (evaluation.settings.listsMistakes && scorer.curveBit) {
            const auto ranked = std::ssize(pooled.guesses);
            pooled += entry->second;
            std::ranges::inplace_merge(pooled.guesses, pooled.guesses.begin() + ranked, std::greater(),
                                       &Guess::confidence);
        }
    }
    evaluation.curve = pooled.truths[0] > 0
                           ? Curve(pooled.guesses, pooled.truths[0], {scorer.curveBit.value_or(0)}).outline()
                           : evaluation.curve;
    noteNames(evaluation.notes,
              Tr::tr("Predicted, but nowhere in the labels that are scored, and so in no mean over classes: %1 (%2)."),
              unlabelled);
    if (unlabelled.size() == std::ssize(entries)) {
        evaluation.notes.append(
            filled(Tr::tr("The labels have nothing that the task “%1” scores."), keywordOf(evaluation.settings.task)));
    } else if (std::ranges::all_of(parts, [](const auto& entry) {
                   return entry.second.guesses.empty() && entry.second.tracking.predictions == 0;
               })) {
        evaluation.notes.append(filled(
            evaluation.settings.leastConfidence
                ? Tr::tr("At or above the least confidence, the predictions have nothing that the task “%1” scores.")
                : Tr::tr("The predictions have nothing that the task “%1” scores."),
            keywordOf(evaluation.settings.task)));
    }
}

} // namespace

std::optional<double> Evaluation::value(const QString& metric) const
{
    const auto found = std::ranges::find(overall, metric, &Metric::name);
    return found != overall.end() ? found->value : std::nullopt;
}

Evaluation evaluate(std::span<const EvaluatedClip> clips, const Schema& schema, const Settings& settings,
                    const std::stop_token& stop)
{
    Evaluation evaluation{settings};
    const Scorer scorer = scorerFor(settings);
    const std::vector<const EvaluatedClip*> chosen = chosenAmong(clips, settings, evaluation.notes);
    std::vector<ClipTally> tallies(chosen.size());
    evaluation.byClip.resize(chosen.size());
    QtConcurrent::blockingMap(tallies, [&](ClipTally& own) {
        if (const auto place = &own - tallies.data(); !stop.stop_requested()) {
            own = scorer.tally(*chosen[place], static_cast<int>(place), schema, settings);
            std::ranges::for_each(own.parts, [](auto& entry) { entry.second.rank(); });
            evaluation.byClip[place] = {chosen[place]->clip.name,
                                        scorer.metrics(pointersTo(own.parts), false, schema, settings),
                                        {},
                                        chosen[place]->clip.id};
        }
    });
    if (stop.stop_requested()) {
        return {settings};
    }
    std::map<QString, Tally> parts;
    for (ClipTally& own : tallies) {
        for (const auto& [name, tally] : own.parts) {
            parts[name] += tally;
        }
        for (const auto& [cell, count] : own.confusion) {
            evaluation.confusion[cell] += count;
        }
        std::ranges::move(own.mistakes, std::back_inserter(evaluation.mistakes));
        evaluation.notes += own.notes;
        own = {};
    }
    addClasses(evaluation, parts, scorer, schema);
    evaluation.overall = scorer.metrics(pointersTo(parts), true, schema, settings);
    std::ranges::stable_sort(evaluation.mistakes, std::greater(), [](const Mistake& mistake) {
        return mistake.kind == MistakeKind::Ignored ? 0 : mistake.weight;
    });
    noteUnpublished(evaluation);
    evaluation.notes.removeDuplicates();
    return evaluation;
}

} // namespace kinemark
