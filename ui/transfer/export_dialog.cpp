#include "ui/transfer/export_dialog.h"

#include "formats/losses.h"
#include "project/exporting.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/widgets.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMessageBox>

namespace kinemark {
namespace {

void tellOutcome(Workspace& workspace, QWidget* window, const QString& headline, const QStringList& notes)
{
    constexpr qsizetype mostInPassing = 4;
    if (notes.size() <= mostInPassing) {
        workspace.tell((QStringList{headline} + notes).join(u'\n'));
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, Tr::tr("Export labels"),
                        (QStringList{headline} + notes.first(mostInPassing)).join("\n\n"), QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(notes.join(u'\n'));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, QString folder, QWidget* parent)
    : FormDialog(parent, Tr::tr("Export labels"), Tr::tr("The project keeps everything, whatever a format leaves out."),
                 Tr::tr("Choose where…")),
      m_workspace(workspace), m_folder(std::move(folder)), m_format(addField(Tr::tr("Format"), new QComboBox)),
      m_clips(new QComboBox), m_layer(new QComboBox),
      m_acceptedOnly(new QCheckBox(Tr::tr("Only what the cross-check has accepted"))), m_holds(makeWrappedLabel()),
      m_losses(makeWrappedLabel({}, "warning"))
{
    for (const QString& id : writableFormatIds()) {
        m_format->addItem((*formatNamed(id))->title, id);
    }
    m_format->setMaxVisibleItems(m_format->count());
    m_format->setCurrentIndex(std::max(0, m_format->findData(preferences::exportFormat())));
    const qsizetype clipCount = workspace.view().catalog.clips.size();
    m_clips->addItem(filled(Tr::tr("This clip, “%1”"), workspace.clip()->name));
    if (clipCount > 1) {
        m_clips->addItem(filled(Tr::tr("All %1 clips"), clipCount));
    }
    m_layer->addItem(Tr::tr("The labels"));
    for (const Layer& layer : workspace.clip()->predictions) {
        m_layer->addItem(filled(Tr::tr("The predictions “%1”"), layer.name), layer.name);
    }
    for (const auto& [name, choice] : {std::pair(Tr::tr("Clips"), m_clips), std::pair(Tr::tr("Layer"), m_layer)}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setAccessibleName(name);
        addField(name, choice)->setEnabled(choice->count() > 1);
    }
    m_format->setAccessibleName(Tr::tr("Format"));
    addField({}, m_acceptedOnly);
    addField(Tr::tr("It holds"), m_holds);
    addField(Tr::tr("In this clip"), m_losses);
    for (QComboBox* choice : {m_format, m_layer}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::showLosses);
    }
    showLosses();
    ask([this] { return write(); });
}

const Format& ExportDialog::format() const
{
    return **formatNamed(m_format->currentData().toString());
}

void ExportDialog::showLosses()
{
    const int layer = m_layer->currentIndex();
    const Annotations& labels = layer > 0 ? m_workspace.view().predictions.at(layer - 1).second : m_workspace.labels();
    const QStringList losses = lossesOf({m_workspace.schema(), {FileClip{.labels = labels}}}, format());
    m_holds->setText(namesOf(format().holds).join(", "));
    m_losses->setText(losses.isEmpty() ? Tr::tr("The format holds all that is labelled.") : losses.join(u'\n'));
    setRole(m_losses, losses.isEmpty() ? "muted" : "warning");
    m_acceptedOnly->setEnabled(layer == 0);
}

Result<> ExportDialog::write()
{
    const Clip clip = *m_workspace.clip();
    const bool isAll = m_clips->currentIndex() == 1;
    const QString name = (isAll ? QFileInfo(m_workspace.view().path).completeBaseName() : plainFileName(clip.name)) +
                         "-labels." + format().suffix;
    const QString path =
        makesFolder(format(), isAll ? 2 : 1)
            ? askForFolder(this, Tr::tr("Export into a folder. Its files of the same names are replaced"), m_folder)
            : askWhereToSave(this, Tr::tr("Export labels"), QDir(m_folder).filePath(name),
                             filled("%1 (*.%2)", format().title, format().suffix));
    if (path.isEmpty()) {
        return {};
    }
    preferences::setExportFormat(format().id);
    const ExportRequest request{path, format().id, isAll ? std::nullopt : std::optional(clip.id),
                                m_layer->currentData().toString(),
                                m_acceptedOnly->isEnabled() && m_acceptedOnly->isChecked()};
    ASSIGN_OR_RETURN(const TransferSummary summary,
                     m_workspace.read<TransferSummary>(Tr::tr("Exporting…"), Duration::Long,
                                                       [&](Project& project, const Progress& progress) {
                                                           return exportClips(project, request, progress);
                                                       }));
    tellOutcome(m_workspace, parentWidget(),
                filled(Tr::tr("Wrote %1 to \"%2\"."), describe(summary.counts), QFileInfo(path).fileName()),
                summary.notes);
    return {};
}

} // namespace kinemark
