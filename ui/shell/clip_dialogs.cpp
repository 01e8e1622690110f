#include "ui/shell/clip_dialogs.h"

#include "model/lists.h"
#include "project/clip_listing.h"
#include "ui/style/form_dialog.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace kinemark {
namespace {

QStringList tagsIn(const QString& typed)
{
    QStringList tags;
    for (const QString& part : QString(typed).replace(u'，', u',').split(u',')) {
        tags.append(part.simplified().mid(part.trimmed().startsWith(u'#') ? 1 : 0));
    }
    tags.removeAll(QString());
    return tags;
}

/// `text` takes the number of clips. With only one there is no choice, and the box is hidden.
QCheckBox* addChoiceOfAll(FormDialog& dialog, const QString& text, qsizetype count)
{
    auto* forAll = dialog.addField({}, new QCheckBox(filled(text, count)));
    forAll->setVisible(count > 1);
    return forAll;
}

/// The next one that stays, or else the one before.
std::optional<ClipId> neighbourOf(ClipId open, QList<Clip> clips, const QList<ClipId>& leaving)
{
    const std::set<ClipId> gone(std::from_range, leaving);
    clips.removeIf([&](const Clip& clip) { return clip.id != open && gone.contains(clip.id); });
    const qsizetype place = findById(clips, open) - clips.constData();
    return clips.size() > 1 ? std::optional(clips.at(place + 1 < clips.size() ? place + 1 : place - 1).id)
                            : std::nullopt;
}

} // namespace

void askForTags(Workspace& workspace, const QList<ClipId>& found, QWidget* window)
{
    const Clip clip = *workspace.clip();
    auto* dialog = new FormDialog(
        window, filled(Tr::tr("Tags of %1"), clip.name),
        Tr::tr("Such as the scene, the subject or the split, with commas between. The clip list finds clips by them."),
        Tr::tr("Save"));
    auto* typed = dialog->addField(Tr::tr("Tags"), new QLineEdit(clip.tags.join(", ")));
    auto* forAll =
        addChoiceOfAll(*dialog, Tr::tr("Add and remove the same tags on all %1 clips in the list"), found.size());
    dialog->ask([=, &workspace] {
        const QStringList tags = tagsIn(typed->text());
        QStringList removed = clip.tags;
        removed.removeIf([&](const QString& tag) { return tags.contains(tag); });
        QStringList added = tags;
        added.removeIf([&](const QString& tag) { return clip.tags.contains(tag); });
        const QList<ClipId> chosen = QList{clip.id} + (forAll->isChecked() ? found : QList<ClipId>());
        return workspace.write(Tr::tr("Saving tags…"), Duration::Long, [&](Project& project, const Progress&) {
            return project.changeTags(chosen, added, removed);
        });
    });
}

void askToRenameClip(Workspace& workspace, QWidget* window)
{
    const Clip clip = *workspace.clip();
    auto* dialog = new FormDialog(window, Tr::tr("Rename the clip"),
                                  Tr::tr("Exported files are named after the clip, and imported ones find it by its "
                                         "name. The video's file keeps its own."),
                                  Tr::tr("Rename"));
    auto* typed = dialog->addField(Tr::tr("Name"), new QLineEdit(clip.name));
    typed->selectAll();
    dialog->ask([=, &workspace] {
        const QString name = typed->text();
        return workspace
            .write(Tr::tr("Saving…"), Duration::Long,
                   [&](Project& project, const Progress&) { return renameClip(project, clip.id, name); })
            .transform([&] { workspace.noteSweepingChange(); });
    });
}

void askToRemoveClips(Workspace& workspace, const QList<ClipId>& found, QWidget* window)
{
    const Clip clip = *workspace.clip();
    auto* dialog = new FormDialog(window, Tr::tr("Remove the clip"),
                                  filled(Tr::tr("“%1” leaves the list, the review, the statistics and the exports, for "
                                                "the whole team. Its video and its labels are not deleted, and the "
                                                "File menu brings it back."),
                                         clip.name),
                                  Tr::tr("Remove"));
    const bool isSearch = found.contains(clip.id) && found.size() < workspace.view().catalog.clips.size();
    auto* forAll =
        addChoiceOfAll(*dialog, Tr::tr("Remove all %1 clips that the search has found"), isSearch ? found.size() : 0);
    dialog->ask([=, &workspace]() -> Result<> {
        const QList<ClipId> chosen = forAll->isChecked() ? found : QList{clip.id};
        const QList<Clip> before = workspace.view().catalog.clips;
        RETURN_IF_FAILED(workspace.write(Tr::tr("Removing…"), Duration::Long, [&](Project& project, const Progress&) {
            return removeClips(project, chosen).transform([](const QList<Clip>&) {});
        }));
        if (const auto neighbour = neighbourOf(clip.id, before, chosen)) {
            workspace.openClip(*neighbour);
        }
        workspace.noteSweepingChange();
        workspace.tell(Tr::tr("Removed. File > Bring back a removed clip returns it."));
        return {};
    });
}

void askToBringBackClips(Workspace& workspace, QWidget* window)
{
    const QList<Clip> removed = workspace.view().removedClips;
    if (removed.isEmpty()) {
        workspace.tell(Tr::tr("No clip has been removed from this project."));
        return;
    }
    auto* dialog = new FormDialog(window, Tr::tr("Bring back a clip"),
                                  Tr::tr("It returns with its labels, history and review."), Tr::tr("Bring back"));
    auto* choice = dialog->addField(Tr::tr("Clip"), new QComboBox);
    for (const Clip& clip : removed) {
        choice->addItem(clip.name + " · " + filled(Tr::tr("%1 frames"), clip.frameCount));
    }
    auto* forAll = addChoiceOfAll(*dialog, Tr::tr("Bring back all %1 removed clips"), removed.size());
    dialog->ask([=, &workspace]() -> Result<> {
        const ClipId one = removed.at(choice->currentIndex()).id;
        const QList<ClipId> chosen = forAll->isChecked() ? listOf(removed, &Clip::id) : QList{one};
        RETURN_IF_FAILED(workspace.write(Tr::tr("Saving…"), Duration::Long, [&](Project& project, const Progress&) {
            return bringBackClips(project, chosen).transform([](const QList<Clip>&) {});
        }));
        workspace.openClip(one);
        workspace.noteSweepingChange();
        return {};
    });
}

} // namespace kinemark
