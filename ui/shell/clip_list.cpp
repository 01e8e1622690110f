#include "ui/shell/clip_list.h"

#include "ui/style/row_list.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

ClipList::ClipList(Workspace& workspace)
{
    setRole(this, "panel");
    setMinimumWidth(170);
    auto* list = new RowList(Tr::tr("Clips"), RowList::Lines::Two, {});
    auto* column = makeLayout<QVBoxLayout>(this, {8, 12, 8, 8}, 8);
    column->addWidget(makeHeading(list->accessibleName()));
    column->addWidget(list, 1);
    connect(list, &RowList::rowClicked, this,
            [&workspace](qsizetype row) { workspace.openClip(workspace.view().catalog.clips[row].id); });
    connect(&workspace, &Workspace::projectChanged, this, [this, &workspace, list, listed = QList<Clip>()]() mutable {
        const QList<Clip>& clips = workspace.view().catalog.clips;
        if (!clips.isSharedWith(std::exchange(listed, clips))) {
            QList<ListRow> rows;
            for (const Clip& clip : clips) {
                rows.append({.title = clip.name,
                             .detail = filled(Tr::tr("%1 frames · %2×%3"), clip.frameCount, clip.size.width(),
                                              clip.size.height())});
            }
            list->setRows(rows);
        }
        list->setMarkedRow(workspace.clip() != nullptr ? workspace.clip() - clips.constData() : -1);
        setVisible(clips.size() > 1);
    });
}

} // namespace kinemark
