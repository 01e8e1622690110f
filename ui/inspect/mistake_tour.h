#pragma once

#include "ui/inspect/inspection.h"

namespace kinemark {

class Commands;

/// The active layer's mistakes, worst first, and the one that is being looked at.
class MistakeTour : public QObject {
    Q_OBJECT

public:
    MistakeTour(Workspace& workspace, Commands& commands, LayerSet& layers, const Inspection& inspection);

    const std::vector<const Mistake*>& mistakes() const { return m_listed; }
    /// Of all kinds, before the filter picks one.
    const std::map<MistakeKind, int>& countsByKind() const { return m_counts; }
    const MistakeFilter& filter() const { return m_filter; }
    void setFilter(const MistakeFilter& filter);
    /// If not empty, only where this other layer is right.
    const QString& rival() const { return m_rival; }
    void setRival(const QString& layer);

    /// It stays when the list changes.
    const std::optional<Mistake>& current() const { return m_current; }
    /// Negative if it is not in the list.
    qsizetype currentRow() const { return m_row; }
    /// Goes to its clip and frame, zoomed.
    void open(qsizetype row);
    void close();

signals:
    void listChanged();
    void currentChanged();

private:
    void takeResults();
    void applyFilter();
    void step(Direction direction);

    Workspace& m_workspace;
    LayerSet& m_layers;
    const Inspection& m_inspection;
    MistakeFilter m_filter;
    QString m_rival;
    std::optional<Task> m_task; ///< Of the last results.
    std::shared_ptr<const Evaluation> m_own;
    std::shared_ptr<const Evaluation> m_rivals;
    std::vector<Mistake> m_unshared;
    std::vector<const Mistake*> m_listed;
    std::map<MistakeKind, int> m_counts;
    std::optional<Mistake> m_current;
    qsizetype m_row = -1;
    qsizetype m_next = 0; ///< Where to go on if the current one has left the list.
};

} // namespace kinemark
