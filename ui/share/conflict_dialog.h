#pragma once

#include "project/conflicts.h"
#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;
class QSlider;

namespace kinemark {

class LabelPicture;
class RowList;
class Workspace;

/// The open conflicts, each with its two versions side by side on the picture.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    ConflictDialog(Workspace& workspace, QWidget* parent);

private:
    struct Side {
        QLabel* caption = nullptr;
        LabelPicture* picture = nullptr;
        QPushButton* button = nullptr;
    };

    QLayout* makeSide(Version version);
    void list();
    void showConflict(qsizetype row);
    void showFrame();
    void choose(Version version);

    Workspace& m_workspace;
    RowList* m_list;
    QLabel* m_title;
    QSlider* m_slider;
    QLabel* m_frame;
    QCheckBox* m_whole;
    QLabel* m_problem;
    std::array<Side, 2> m_sides;
    std::vector<Conflict> m_conflicts;
    qsizetype m_row = 0;
};

} // namespace kinemark
