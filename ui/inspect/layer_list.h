#pragma once

#include "ui/inspect/inspection.h"
#include <QWidget>

namespace kinemark {

class Commands;

/// A row for each layer: its switch, its confidence slider and its headline figures.
class LayerList : public QWidget {
    Q_OBJECT

public:
    LayerList(const Commands& commands, LayerSet& layers, const Inspection& inspection);

protected:
    bool eventFilter(QObject* row, QEvent* event) override;

private:
    void rebuild();
    QWidget* makeRow(const QString& name);
    void popUp(const QString& name);

    const Commands& m_commands;
    LayerSet& m_layers;
    const Inspection& m_inspection;
    QStringList m_names;
};

} // namespace kinemark
