#pragma once

#include <QWidget>

#include <array>

namespace kinemark {

class ValueField;
class Workspace;

/// The selected box's place and size, or the selected joint's place, as numbers that can be typed.
class ExactValues : public QWidget {
    Q_OBJECT

public:
    explicit ExactValues(Workspace& workspace);

private:
    /// Two for a joint, four for a box, none if neither is on this frame.
    QList<double> values() const;
    void refresh();
    void take(qsizetype which, const QString& typed);

    Workspace& m_workspace;
    std::array<ValueField*, 4> m_fields;
};

} // namespace kinemark
