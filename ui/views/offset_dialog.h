#pragma once

#include "ui/style/form_dialog.h"
#include "views/timed_view.h"

class QDoubleSpinBox;
class QSpinBox;

namespace kinemark {

class Workspace;

/// The offsets of a recording's views, to type or to have estimated. It shows itself.
class OffsetDialog : public FormDialog {
    Q_OBJECT

public:
    OffsetDialog(Workspace& workspace, Recording views, QWidget* parent);

private:
    struct Row {
        std::size_t view = 0;
        QSpinBox* frames = nullptr;
        QDoubleSpinBox* speed = nullptr;
        QLabel* source = nullptr;
    };

    void addRow(std::size_t view);
    void takeTyped(const Row& row);
    void showOffsets();
    void estimate(AlignedBy source);

    Workspace& m_workspace;
    Recording m_views;
    std::vector<Row> m_rows;
    QLabel* m_outcome;
};

} // namespace kinemark
