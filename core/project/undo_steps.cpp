#include "project/undo_steps.h"

namespace kinemark {
namespace {

template <class Step> Step* lastOf(std::vector<Step>& steps)
{
    return steps.empty() ? nullptr : &steps.back();
}

template <class Step> void moveStep(Step* step, std::vector<Step>& from, std::vector<Step>& to)
{
    to.push_back(std::move(*step));
    from.erase(from.begin() + (step - from.data()));
}

/// The last step of `edits`: one, and its sequels.
std::span<UndoSteps::Edit> lastStepOf(std::vector<UndoSteps::Edit>& edits)
{
    const auto own =
        std::find_if(edits.rbegin(), edits.rend(), [](const UndoSteps::Edit& edit) { return !edit.isSequel; });
    return {own == edits.rend() ? edits.begin() : std::prev(own.base()), edits.end()};
}

void moveStep(std::span<UndoSteps::Edit> step, std::vector<UndoSteps::Edit>& from, std::vector<UndoSteps::Edit>& to)
{
    std::ranges::move(step, std::back_inserter(to));
    from.resize(from.size() - step.size());
}

} // namespace

std::optional<NextStep> UndoSteps::Next::described() const
{
    if (import == nullptr) {
        qsizetype shapes = 0;
        std::ranges::for_each(edits, [&](const Edit& edit) { shapes += edit.change.shapeCount(); });
        return edits.empty() ? std::nullopt : std::optional(NextStep{edits.front().change.title, shapes});
    }
    return NextStep{import->intake.title, NextStep::sweeping};
}

void UndoSteps::add(LayerId layer, Edit edit)
{
    constexpr std::size_t mostSteps = 1000;
    Stacks<Edit>& edits = m_edits[layer];
    // What followed an undone import may rest on what it brought.
    if (!m_imports.undone.empty()) {
        m_imports.undone.clear();
        std::ranges::for_each(m_edits, [](auto& each) { each.second.undone.clear(); });
    }
    edits.undone.clear();
    edit.time = ++m_clock;
    edits.done.push_back(std::move(edit));
    if (edits.done.size() > mostSteps) {
        edits.done.erase(edits.done.begin());
    }
}

void UndoSteps::add(Import import)
{
    for (const LayerChange& each : import.intake.changes) {
        import.reach.insert(each.layer);
    }
    for (const Clip& clip : std::as_const(import.intake.clips)) {
        import.reach.insert(clip.labels);
    }
    std::ranges::for_each(m_edits, [](auto& each) { each.second.undone.clear(); });
    m_imports.undone.clear();
    import.time = ++m_clock;
    m_imports.done.push_back(std::move(import));
}

UndoSteps::Next UndoSteps::nextUndo(LayerId layer)
{
    const auto edits = m_edits.find(layer);
    const std::span<Edit> step = edits != m_edits.end() ? lastStepOf(edits->second.done) : std::span<Edit>();
    for (auto import = m_imports.done.rbegin();
         import != m_imports.done.rend() && (step.empty() || import->time > step.back().time); ++import) {
        if (import->reach.contains(layer) || isLatest(*import)) {
            return {.import = &*import};
        }
    }
    return {.edits = step};
}

UndoSteps::Next UndoSteps::nextRedo(LayerId layer)
{
    const auto edits = m_edits.find(layer);
    const std::span<Edit> step = edits != m_edits.end() ? lastStepOf(edits->second.undone) : std::span<Edit>();
    Import* import = lastOf(m_imports.undone);
    return import != nullptr && (step.empty() || import->time < step.back().time) ? Next{.import = import}
                                                                                  : Next{.edits = step};
}

void UndoSteps::noteUndone(LayerId layer, Next step)
{
    step.import != nullptr ? moveStep(step.import, m_imports.done, m_imports.undone)
                           : moveStep(step.edits, m_edits[layer].done, m_edits[layer].undone);
}

void UndoSteps::noteRedone(LayerId layer, Next step)
{
    step.import != nullptr ? moveStep(step.import, m_imports.undone, m_imports.done)
                           : moveStep(step.edits, m_edits[layer].undone, m_edits[layer].done);
    std::ranges::sort(m_imports.done, {}, &Import::time);
}

std::optional<LayerId> UndoSteps::laterChangeTo(const Import& import) const
{
    for (const LayerId layer : import.reach) {
        const auto edits = m_edits.find(layer);
        const auto cameLater = [&](const Import& other) {
            return other.time > import.time && other.reach.contains(layer);
        };
        if ((edits != m_edits.end() && !edits->second.done.empty() && edits->second.done.back().time > import.time) ||
            std::ranges::any_of(m_imports.done, cameLater)) {
            return layer;
        }
    }
    return std::nullopt;
}

bool UndoSteps::isLatest(const Import& import) const
{
    return &import == &m_imports.done.back() && std::ranges::none_of(m_edits, [&](const auto& each) {
        return !each.second.done.empty() && each.second.done.back().time > import.time;
    });
}

} // namespace kinemark
