#pragma once

#include "model/view.h"
#include <QObject>

namespace kinemark {

/// How the panes and the viewer show streams. A dialog changes it as the user types, and saves it afterwards.
class StreamStyle : public QObject {
    Q_OBJECT

public:
    bool showsBodies = true;
    bool showsLabels = true;
    /// Stands in for the open clip's.
    std::optional<Projection> triedProjection;

signals:
    void changed();
    /// In the user's settings.
    void shadingChanged();
};

} // namespace kinemark
