#pragma once

#include "ui/inspect/mistake_tour.h"
#include <QToolButton>
#include <QWidget>

namespace kinemark {

class ChoiceField;
class CropView;
class RowList;

/// The ranked errors with their filters, and the open one's pair of crops.
class MistakeList : public QWidget {
    Q_OBJECT

public:
    MistakeList(Workspace& workspace, LayerSet& layers, MistakeTour& tour);

private:
    void fillChoices();
    void refresh();
    void showCrops();

    Workspace& m_workspace;
    LayerSet& m_layers;
    MistakeTour& m_tour;
    ChoiceField* m_whose;
    ChoiceField* m_kind;
    QToolButton* m_narrowing;
    RowList* m_list;
    QWidget* m_crops;
    QList<CropView*> m_cropViews;
    QList<std::pair<QString, QString>> m_contests; ///< Whose errors, and where who is right.
    QList<std::optional<MistakeKind>> m_kinds;
};

} // namespace kinemark
