#include "ui/workspace/layer_set.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

/// Detectors' scores can have any range.
std::pair<double, double> confidencesIn(const Annotations& predicted)
{
    std::pair<double, double> range{0, 1};
    const auto take = [&](std::optional<double> confidence) {
        range = {std::min(range.first, confidence.value_or(0)), std::max(range.second, confidence.value_or(0))};
    };
    for (const Track& track : predicted.tracks) {
        std::for_each(track.boxes.keys().begin(), track.boxes.keys().end(),
                      [&](const Key<Box>& key) { take(key.confidence); });
        std::for_each(track.poses.keys().begin(), track.poses.keys().end(),
                      [&](const Key<Pose>& key) { take(key.confidence); });
    }
    std::ranges::for_each(predicted.detections, [&](const Detection& each) { take(each.key.confidence); });
    std::ranges::for_each(predicted.actions, take, &Action::confidence);
    return range;
}

} // namespace

LayerSet::LayerSet(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::projectChanged, this, &LayerSet::takeLayers);
    for (const auto signal : {&LayerSet::changed, &LayerSet::activeChanged, &LayerSet::settingsChanged}) {
        connect(this, signal, this, &LayerSet::lookChanged);
    }
}

void LayerSet::takeLayers()
{
    const ProjectView& view = m_workspace.view();
    if (!view.catalog.clips.isSharedWith(std::exchange(m_clips, view.catalog.clips))) {
        m_names.clear();
        for (const Clip& clip : view.catalog.clips) {
            std::ranges::transform(clip.predictions, std::back_inserter(m_names), &Layer::name);
        }
        m_names.removeDuplicates();
    }
    bool differs = !std::ranges::equal(m_names, m_entries, {}, {}, &Entry::name);
    const QString wasActive = active() != nullptr ? active()->name : QString();
    std::vector<Entry> entries;
    for (const QString& name : std::as_const(m_names)) {
        Entry& entry = entries.emplace_back(find(name) != nullptr ? *find(name) : Entry{{name}});
        const auto own = std::ranges::find(view.predictions, name, &std::pair<QString, Annotations>::first);
        const Annotations stored = own != view.predictions.end() ? own->second : Annotations();
        entry.ink = inkNumber(std::ssize(entries) - 1);
        if (std::exchange(entry.isInClip, own != view.predictions.end()) != (own != view.predictions.end()) ||
            entry.stored != stored) {
            differs = true;
            entry.predicted = entry.isAgreement ? stored : keysOnly(stored);
            entry.confidences = confidencesIn(stored);
            entry.outcomes.reset();
        }
        entry.stored = stored;
    }
    if (differs) {
        m_entries = std::move(entries);
        m_active = std::max<qsizetype>(0, m_names.indexOf(wasActive));
        emit changed();
    }
}

LayerSet::Entry* LayerSet::find(const QString& name)
{
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    return found != m_entries.end() ? &*found : nullptr;
}

std::vector<ShownLayer> LayerSet::shown(bool startsWithActive) const
{
    std::vector<ShownLayer> layers;
    for (const Entry& entry : m_entries) {
        if (entry.isShown && entry.isInClip) {
            layers.insert(startsWithActive && &entry == active() ? layers.begin() : layers.end(), entry);
        }
    }
    return layers;
}

void LayerSet::activate(const QString& name)
{
    if (const Entry* entry = find(name); entry != nullptr && entry != active()) {
        m_active = entry - m_entries.data();
        emit activeChanged();
    }
}

void LayerSet::setShown(const QString& name, bool isShown)
{
    if (Entry* entry = find(name)) {
        entry->isShown = isShown;
        emit changed();
    }
}

void LayerSet::setLeastConfidence(const QString& name, std::optional<double> least)
{
    if (Entry* entry = find(name)) {
        entry->leastConfidence = least;
        emit settingsChanged();
    }
}

void LayerSet::setAgreement(const QString& name, bool isAgreement)
{
    if (Entry* entry = find(name)) {
        entry->isAgreement = isAgreement;
        entry->predicted = isAgreement ? entry->stored : keysOnly(entry->stored);
        emit changed();
    }
}

void LayerSet::setOutcomes(const QString& name, std::shared_ptr<const Outcomes> outcomes)
{
    if (Entry* entry = find(name)) {
        entry->outcomes = std::move(outcomes);
        emit lookChanged();
    }
}

void LayerSet::setArrangement(Arrangement arrangement)
{
    m_arrangement = arrangement;
    emit lookChanged();
}

void LayerSet::setColouring(Colouring colouring)
{
    m_colouring = colouring;
    emit lookChanged();
}

} // namespace kinemark
