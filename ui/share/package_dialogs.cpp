#include "ui/share/package_dialogs.h"
#include "project/clips.h"
#include "project/merging.h"
#include "project/packing.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/form_dialog.h"
#include "ui/style/row_list.h"
#include "ui/style/theme.h"
#include "ui/style/tick_list.h"
#include "ui/style/widgets.h"

#include "ui/workspace/workspace.h"
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace kinemark {
namespace {

QList<Loan> loansIn(Workspace& workspace)
{
    const auto loans = workspace.read<QList<Loan>>({}, Duration::Short,
                                                   [](Project& project, const Progress&) { return loansOf(project); });
    return workspace.succeeded(loans) ? *loans : QList<Loan>();
}

QString holderText(const Loan& loan)
{
    return loan.holder.isEmpty() ? loan.fileName : loan.holder;
}

/// Users, and then groups.
QList<Assignee> holdersIn(const Catalog& catalog)
{
    QList<Assignee> holders;
    std::ranges::transform(catalog.users, std::back_inserter(holders),
                           [](const User& user) { return Assignee{user.id}; });
    for (const User& user : catalog.users) {
        if (const Assignee group{.group = user.group}; !holders.contains(group)) {
            holders.append(group);
        }
    }
    return holders;
}

} // namespace

void askToPack(Workspace& workspace, QWidget* parent)
{
    const Catalog catalog = workspace.view().catalog;
    auto* dialog = new FormDialog(
        parent, Tr::tr("Pack clips"),
        Tr::tr("A work package is a project of its own, with these clips' labels and review. Work can go on here "
               "meanwhile; merge the package when it comes back."),
        Tr::tr("Choose where…"));
    auto* holder = dialog->addField(Tr::tr("For"), new QComboBox);
    holder->setAccessibleName(Tr::tr("For"));
    holder->addItem(Tr::tr("Anybody"));
    const QList<Assignee> holders = holdersIn(catalog);
    std::ranges::for_each(holders, [&](const Assignee& each) { holder->addItem(catalog.nameOf(each)); });
    std::map<ClipId, QString> out;
    for (const Loan& loan : loansIn(workspace)) {
        std::ranges::for_each(loan.returned ? QList<ClipId>() : loan.clips,
                              [&](ClipId clip) { out[clip] = holderText(loan); });
    }
    auto* list = new ClipTickList(*dialog, Tr::tr("Clips"));
    for (const Clip& clip : catalog.clips) {
        list->add(clip.id,
                  out.contains(clip.id) ? filled(Tr::tr("%1  (out with %2)"), clip.name, out[clip.id]) : clip.name,
                  workspace.clip() != nullptr && workspace.clip()->id == clip.id);
    }
    auto* all = dialog->addField({}, new QCheckBox(Tr::tr("All clips")));
    QObject::connect(all, &QCheckBox::clicked, list,
                     [list](bool isOn) { list->tickOnly([isOn](ClipId) { return isOn; }); });
    auto* withVideos = dialog->addField({}, new QCheckBox(Tr::tr("Copy the videos into a folder beside it")));
    QObject::connect(holder, &QComboBox::currentIndexChanged, list, [=](int index) {
        const auto isTheirs = [&](ClipId clip) { return index > 0 && isAssignedTo(holders[index - 1], clip, catalog); };
        if (std::ranges::any_of(catalog.clips, isTheirs, &Clip::id)) {
            list->tickOnly(isTheirs);
        }
    });
    dialog->ask([=, &workspace]() -> Result<> {
        PackRequest request{{},
                            list->ticked(),
                            holder->currentIndex() > 0 ? std::optional(holders[holder->currentIndex() - 1])
                                                       : std::nullopt,
                            withVideos->isChecked()};
        if (request.clips.isEmpty()) {
            return fail(Tr::tr("Tick at least one clip."));
        }
        const QFileInfo own(workspace.view().path);
        const QString name =
            filled("%1-%2", stemOf(own),
                   request.holder ? holder->currentText().replace(u' ', u'-').remove(u'/') : Tr::tr("package"));
        request.path = askWhereToMakeProject(dialog, Tr::tr("Pack clips"), own.dir().filePath(name + projectSuffix));
        if (request.path.isEmpty()) {
            return {};
        }
        return workspace
            .write(Tr::tr("Packing…"), Duration::Long,
                   [&](Project& project, const Progress& progress) {
                       return pack(project, request, progress).transform([](const Loan&) {});
                   })
            .transform([&] { workspace.tellWritten(request.path); });
    });
}

void askToMerge(Workspace& workspace, const QString& path, QWidget* parent)
{
    const auto run = [&workspace, path](Merging merging) {
        return workspace.write<MergeSummary>(
            merging == Merging::Preview ? Tr::tr("Comparing…") : Tr::tr("Merging…"), Duration::Long,
            [&](Project& project, const Progress& progress) { return mergePackage(project, path, merging, progress); });
    };
    const QString name = QFileInfo(path).fileName();
    const auto preview = run(Merging::Preview);
    if (!preview || preview->isEmpty()) {
        preview ? workspace.tell((QStringList{filled(Tr::tr("\"%1\" has nothing that this project lacks."), name)} +
                                  preview->notes)
                                     .join(u'\n'))
                : showProblem(parent, Tr::tr("Merge"), preview.error().message);
        return;
    }
    auto* dialog = new FormDialog(
        parent, filled(Tr::tr("Merge %1"), name),
        filled(Tr::tr("It brings %1. Nothing changes until you merge, and Undo takes it back."), describe(*preview)),
        Tr::tr("Merge"));
    QStringList lines = preview->changes + preview->notes;
    if (preview->conflicts > 0) {
        lines.append(Tr::tr("In a conflict both versions are kept, and you choose between them afterwards."));
    }
    if (!lines.isEmpty()) {
        auto* details = dialog->addField({}, new QPlainTextEdit(lines.join(u'\n')));
        details->setReadOnly(true);
        details->setAccessibleName(Tr::tr("What the merge changes"));
        details->setFocusPolicy(Qt::ClickFocus);
        details->setFixedSize(560, std::clamp(40 + 24 * static_cast<int>(lines.size()), 80, 240));
    }
    dialog->ask([run, &workspace] {
        return run(Merging::ForReal).transform([&](const MergeSummary& summary) {
            workspace.noteSweepingChange();
            workspace.tell(filled(summary.conflicts > 0 ? Tr::tr("Merged: %1. Share > Conflicts shows both versions.")
                                                        : Tr::tr("Merged: %1."),
                                  describe(summary)));
        });
    });
}

void showPackages(Workspace& workspace, QWidget* parent)
{
    QList<Loan> loans = loansIn(workspace);
    std::ranges::reverse(loans);
    std::stable_partition(loans.begin(), loans.end(), [](const Loan& loan) { return !loan.returned; });
    const auto dayOf = [](const QDateTime& time) {
        return QLocale().toString(time.toLocalTime(), Tr::tr("d MMM, hh:mm"));
    };
    QList<ListRow> rows;
    for (const Loan& loan : std::as_const(loans)) {
        QStringList clips;
        for (const Clip& clip : workspace.view().catalog.clips + workspace.view().removedClips) {
            clips += loan.clips.contains(clip.id) ? QStringList{clip.name} : QStringList();
        }
        rows.append(
            {.title = loan.holder.isEmpty() ? loan.fileName : filled(Tr::tr("%1, for %2"), loan.fileName, loan.holder),
             .detail = listed(clips, 8),
             .status = loan.returned ? filled(Tr::tr("merged %1"), dayOf(*loan.returned))
                                     : filled(Tr::tr("out since %1"), dayOf(loan.packed)),
             .statusColour = loan.returned ? theme().good : theme().warning});
    }
    auto* dialog = new FormDialog(
        parent, Tr::tr("Work packages"),
        Tr::tr("What has been handed out. A package can be merged as often as it comes back."), Tr::tr("Done"));
    auto* list = dialog->addField(
        {}, new RowList(Tr::tr("Packages"), RowList::Lines::Two, Tr::tr("None yet. Share > Pack clips makes one.")));
    list->setRows(rows);
    list->setFixedSize(620, 300);
    list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    dialog->inform();
}

} // namespace kinemark
