#include "ui/transfer/no_video_page.h"

#include "ui/style/widgets.h"
#include "ui/transfer/label_preview.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

QWidget* makeNoVideoPage(Workspace& workspace, Commands& commands, LabelPreview* preview)
{
    auto* page = new QWidget;

    QPushButton* attach = makeButton(Tr::tr("Attach the video…"), "primary");
    auto* top = makeLayout<QHBoxLayout>(nullptr, {}, 12);
    top->addWidget(
        makeWrappedLabel(Tr::tr(
            "These labels came without their video. You can look at them and export them; to edit them, attach it.")),
        1);
    top->addWidget(attach);
    auto* column = makeLayout<QVBoxLayout>(page, {12, 10, 12, 6}, 10);
    column->addLayout(top);
    column->addWidget(preview, 1);
    QObject::connect(attach, &QPushButton::clicked, commands.action(CommandId::Relink), &QAction::trigger);
    QObject::connect(&workspace, &Workspace::labelsChanged, page, [&workspace, preview] {
        if (const Clip* clip = workspace.clip(); clip != nullptr && !clip->hasVideo()) {
            const auto& predictions = workspace.view().predictions;
            preview->setScene({*clip, workspace.schema(),
                               workspace.labels().isEmpty() && !predictions.empty() ? predictions.front().second
                                                                                    : workspace.labels()});
        }
    });
    return page;
}

} // namespace kinemark
