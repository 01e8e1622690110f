#pragma once

#include "render/layers.h"
#include <QObject>

namespace kinemark {

class Workspace;

enum class Arrangement { Overlaid, SideBySide, Blinked };

/// The project's layers of predictions, with what each has in the open clip, and how they are shown.
class LayerSet : public QObject {
    Q_OBJECT

public:
    struct Entry : ShownLayer {
        bool isShown = true;
        bool isAgreement = false; ///< It is a second person's labels.
        bool isInClip = false;
        Annotations stored;
        std::pair<double, double> confidences{0, 1}; ///< The least and the most that a slider needs.
    };

    explicit LayerSet(Workspace& workspace);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Those that are switched on, with the active one first if `startsWithActive`.
    std::vector<ShownLayer> shown(bool startsWithActive = false) const;
    /// The one whose errors are listed, and that commands mean. Null if there are no layers.
    const Entry* active() const { return m_active < m_entries.size() ? &m_entries[m_active] : nullptr; }
    Arrangement arrangement() const { return m_arrangement; }
    Colouring colouring() const { return m_colouring; }

    void activate(const QString& name);
    void setShown(const QString& name, bool isShown);
    void setLeastConfidence(const QString& name, std::optional<double> least);
    void setAgreement(const QString& name, bool isAgreement);
    void setOutcomes(const QString& name, std::shared_ptr<const Outcomes> outcomes);
    void setArrangement(Arrangement arrangement);
    void setColouring(Colouring colouring);

signals:
    /// Which there are, what they hold, or which are shown.
    void changed();
    void activeChanged();
    /// What is to be evaluated.
    void settingsChanged();
    /// Any of these, or anything else that is drawn.
    void lookChanged();

private:
    void takeLayers();
    Entry* find(const QString& name);

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    QList<Clip> m_clips; ///< That the names were taken from.
    QStringList m_names;
    std::size_t m_active = 0;
    Arrangement m_arrangement = Arrangement::Overlaid;
    Colouring m_colouring = Colouring::Layer;
};

} // namespace kinemark
