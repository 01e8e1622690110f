#pragma once

#include "eval/evaluation_report.h"
#include "ui/workspace/layer_set.h"
#include <QFutureWatcher>
#include <QTimer>

namespace kinemark {

/// Evaluates each layer against the labels, off the window's thread, while Inspect is open.
class Inspection : public QObject {
    Q_OBJECT

public:
    using Method = std::pair<Task, Rules>;

    Inspection(Workspace& workspace, LayerSet& layers);
    ~Inspection() override;

    /// Those that the labels and the layers allow.
    const QList<Method>& methods() const { return m_methods; }
    /// Empty if there are none.
    std::optional<Method> method() const { return m_method; }
    void setMethod(Method method);
    bool coversAllClips() const { return m_coversAllClips; }
    void setCoversAllClips(bool coversAll);
    const HieveParameters& parameters() const { return m_parameters; }
    void setParameters(const HieveParameters& parameters);

    /// Of the layers that have been evaluated. They may be outdated while others are under way.
    std::vector<LayerEvaluation> results() const;
    std::shared_ptr<const Evaluation> resultOf(const QString& layer) const;
    std::span<const EvaluatedClip> clipsOf(const QString& layer) const;
    bool isCurrent() const { return !m_rest.isActive() && !m_isWorking; }

signals:
    void changed();

private:
    struct Job {
        std::shared_ptr<const std::vector<EvaluatedClip>> clips;
        std::shared_ptr<const Evaluation> result;
        bool isOutdated = true; ///< The clips have changed since the result.
    };

    void schedule();
    void work();
    Result<> gather();
    void chooseMethod();
    Settings settingsOf(const LayerSet::Entry& entry) const;
    void take();
    void passOnOutcomes();

    Workspace& m_workspace;
    LayerSet& m_layers;
    QList<Method> m_methods;
    std::optional<Method> m_method;
    bool m_isMethodChosen = false; ///< By the user.
    bool m_coversAllClips = false;
    HieveParameters m_parameters;
    std::map<QString, Job> m_jobs;
    QList<Clip> m_gatheredClips; ///< The project's, when all were read.
    QTimer m_rest;
    std::stop_source m_stop;
    bool m_isWorking = false;
    QFutureWatcher<std::pair<QString, std::shared_ptr<const Evaluation>>> m_watcher;
};

} // namespace kinemark
