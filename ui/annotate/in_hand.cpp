#include "ui/annotate/in_hand.h"

#include "edit/editing.h"
#include "ui/workspace/key_map.h"

#include <QApplication>
#include <QWidget>

namespace kinemark {

const Track* editablePerson(Workspace& workspace)
{
    if (!workspace.checkEditable()) {
        return nullptr;
    }
    const Track* track = workspace.selectedTrack();
    if (track == nullptr) {
        workspace.tell(withKeys(Tr::tr("Click a person first, or press {NewPerson} to draw one.")));
        return nullptr;
    }
    return workspace.succeeded(workspace.setAside().allows(*track)) ? track : nullptr;
}

bool editSelected(Workspace& workspace, const PersonEdit& edit)
{
    return editablePerson(workspace) != nullptr &&
           workspace.submit(editEach(workspace.labels(), workspace.selection().people(), edit));
}

bool editMarked(Workspace& workspace, const PersonEdit& edit)
{
    const bool isSaved = editSelected(workspace, edit);
    if (isSaved) {
        workspace.setMarks({});
    }
    return isSaved;
}

void pauseWhileTypingIn(QWidget* form, Workspace& workspace)
{
    QObject::connect(qApp, &QApplication::focusChanged, form, [form, &workspace](QWidget*, QWidget* now) {
        if (now != nullptr && form->isAncestorOf(now)) {
            workspace.player().pause();
        }
    });
}

} // namespace kinemark
