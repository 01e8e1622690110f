#include "ui/transfer/import_dialog.h"
#include "project/label_search.h"

#include "model/lists.h"
#include "ui/style/row_list.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/transfer/label_preview.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace kinemark {
namespace {

enum class Target { Usual, OpenClip, ByName };
enum class Use { Add, Replace, Predictions, Fill };

QComboBox* makeChoice(const QString& name)
{
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return choice;
}

ListRow rowOf(const PreparedImport::Part& part)
{
    const QString kind = part.clip.hasFootage() ? Tr::tr("new") : Tr::tr("no video");
    QStringList has(part.incoming.isEmpty() && part.clip.hasFootage() ? 0 : 1, describe(countsOf(part.incoming)));
    std::ranges::for_each(part.clip.view.streams, [&](const Stream& stream) { has.append(titleOf(stream.kind)); });
    return {.title = part.layer.isEmpty() ? part.clip.name : filled("%1 · %2", part.clip.name, part.layer),
            .detail = part.incoming.isEmpty() && !part.clip.tags.isEmpty() ? u'#' + part.clip.tags.join(" #")
                                                                           : has.join(", "),
            .status = part.isNew || !part.clip.hasFootage() ? kind : QString(),
            .statusColour = part.clip.hasFootage() ? theme().good : theme().warning};
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, QStringList paths, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_paths(std::move(paths)),
      m_parts(new RowList(Tr::tr("Clips of the import"), RowList::Lines::Two, {})), m_preview(new LabelPreview),
      m_format(makeChoice(Tr::tr("Format"))), m_target(makeChoice(Tr::tr("Into"))), m_mode(makeChoice(Tr::tr("Use"))),
      m_summary(makeWrappedLabel({}, "title")), m_problem(makeWrappedLabel({}, "problem")), m_notes(new QPlainTextEdit),
      m_confirm(new QPushButton(Tr::tr("Import")))
{
    setWindowTitle(Tr::tr("Import labels"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_parts->setFixedWidth(250);
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    cancel->setAutoDefault(false);
    m_confirm->setDefault(true);
    m_confirm->setMinimumWidth(110);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    buttons->addWidget(makeLabel(Tr::tr("Nothing changes until you import, and one Undo takes it back."), "muted"), 1);
    buttons->addWidget(cancel);
    buttons->addWidget(m_confirm);
    auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 16);
    row->addWidget(m_parts);
    row->addWidget(m_preview, 1);
    row->addLayout(makeOptions());
    auto* column = makeLayout<QVBoxLayout>(this, {20, 18, 20, 16}, 12);
    column->addWidget(m_summary);
    column->addLayout(row, 1);
    column->addLayout(buttons);
    resize(QSize(1280, 720).boundedTo(parent->size() * 0.92));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &ImportDialog::accept);
    connect(m_parts, &RowList::rowClicked, this, &ImportDialog::showPart);
    for (QComboBox* choice : {m_format, m_target, m_mode}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ImportDialog::prepare, Qt::QueuedConnection);
    }
    prepare();
}

QLayout* ImportDialog::makeOptions()
{
    m_format->addItem(Tr::tr("Recognise it"));
    for (const QString& id : formatIds()) {
        m_format->addItem((*formatNamed(id))->title, id);
    }
    m_target->addItem(Tr::tr("Match them by name"), static_cast<int>(Target::Usual));
    if (const Clip* open = m_workspace.clip()) {
        m_target->addItem(filled(Tr::tr("The open clip, “%1”"), open->name), static_cast<int>(Target::OpenClip));
        m_target->addItem(Tr::tr("By name alone; make new clips"), static_cast<int>(Target::ByName));
    }
    m_mode->addItems({Tr::tr("Add to the labels"), Tr::tr("Replace the labels"),
                      Tr::tr("Show as read-only predictions"), Tr::tr("Only for clips without labels")});
    // A data set's folder that comes a second time must not bring back what has been corrected.
    if (m_workspace.clip() != nullptr && isFolderOfClips(m_paths.first()) &&
        std::ranges::any_of(m_workspace.view().catalog.clips, isViewName, &Clip::name)) {
        m_mode->setCurrentIndex(static_cast<int>(Use::Fill));
    } else if (m_workspace.mode() == Mode::Inspect && !m_workspace.labels().isEmpty()) {
        // What is brought to labels under inspection is a model's, and must not be mixed into them.
        m_mode->setCurrentIndex(static_cast<int>(Use::Predictions));
    }
    m_notes->setReadOnly(true);
    m_notes->setAccessibleName(Tr::tr("Notes"));

    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = makeLayout<QVBoxLayout>(nullptr, {}, 6);
    for (QWidget* field : std::initializer_list<QWidget*>{m_format, m_target, m_mode, m_notes}) {
        field->setFixedWidth(290);
        column->addWidget(makeHeading(field->accessibleName()));
        column->addWidget(field);
        column->addSpacing(field == m_notes ? 0 : 6);
    }
    m_problem->setFixedWidth(290);
    column->addWidget(m_problem);
    return column;
}

ImportRequest ImportDialog::request() const
{
    const auto target = static_cast<Target>(m_target->currentData().toInt());
    const auto use = static_cast<Use>(m_mode->currentIndex());
    const Clip* open = m_workspace.clip();
    const bool isOneFile = m_paths.size() == 1 && QFileInfo(m_paths.first()).isFile();
    return {.files = m_paths,
            .clip = target == Target::OpenClip ? std::optional(open->id) : std::nullopt,
            .format = m_format->currentData().toString(),
            .predictions = use == Use::Predictions ? layerNameFor(m_paths.first()) : QString(),
            .mode = std::array{ImportMode::Add, ImportMode::Replace, ImportMode::Add, ImportMode::Fill}.at(
                static_cast<std::size_t>(use)),
            .usualClip = target == Target::Usual && isOneFile && open != nullptr && open->hasVideo()
                             ? std::optional(open->id)
                             : std::nullopt,
            .isByNameAlone = target == Target::ByName || m_paths.size() > 1 ||
                             (isOneFile && (open == nullptr || !open->hasVideo()))};
}

void ImportDialog::prepare()
{
    if (m_workspace.isLent()) {
        return;
    }
    m_parts->setRows({});
    m_prepared = PreparedImport();
    m_prepared = prepareInWindow(m_workspace, request());
    if (m_prepared && m_format->currentIndex() == 0) {
        QStringList titles = listOf(m_prepared->formats, &Format::title);
        m_format->setItemText(0, filled(Tr::tr("%1 (recognised)"), titles.join(", ")));
    }
    showOutcome();
}

void ImportDialog::showOutcome()
{
    const qsizetype count = m_prepared ? std::ssize(m_prepared->parts) : 0;
    m_summary->setText(m_prepared ? m_prepared->headline() : Tr::tr("These labels cannot be imported"));
    m_problem->setText(m_prepared ? QString() : m_prepared.error().message);
    m_problem->setVisible(!m_prepared);
    QStringList notes = m_prepared ? m_prepared->summary.notes : QStringList();
    m_notes->setPlainText(notes.replaceInStrings(QFileInfo(m_paths.first()).path() + u'/', QString()).join("\n\n"));
    m_notes->setEnabled(m_prepared.has_value());
    m_notes->setPlaceholderText(m_prepared ? Tr::tr("Nothing was assumed or left out.") : QString());
    m_confirm->setEnabled(m_prepared && !m_prepared->intake.isEmpty());
    m_parts->setRows(count, [this](qsizetype row) { return rowOf(m_prepared->parts.at(row)); });
    m_parts->setVisible(count > 1);
    count > 0 ? showPart(0) : m_preview->setScene({});
}

void ImportDialog::showPart(qsizetype part)
{
    const PreparedImport::Part& shown = m_prepared->parts.at(part);
    const bool isOpen = m_workspace.clip() != nullptr && m_workspace.clip()->id == shown.clip.id;
    const bool keeps = static_cast<Use>(m_mode->currentIndex()) == Use::Add && shown.layer.isEmpty();
    m_parts->setMarkedRow(part);
    // People whose numbers are in use get others.
    Annotations incoming = shown.incoming;
    const std::vector<LayerChange>& changes = m_prepared->intake.changes;
    if (const auto change = std::ranges::find(changes, shown.clip.labels, &LayerChange::layer);
        keeps && change != changes.end()) {
        for (Track& track : incoming.tracks) {
            const Track* added = change->after.find(track.id);
            track.header.number = added != nullptr ? added->header.number : track.header.number;
        }
    }
    m_preview->setScene({shown.clip, m_prepared->intake.schema, incoming, keeps ? shown.before : Annotations(),
                         isOpen ? m_workspace.player().video() : nullptr});
}

void ImportDialog::accept()
{
    if (!m_prepared || m_workspace.isLent()) {
        return;
    }
    if (const Result<> taken = takeInWindow(m_workspace, *m_prepared); !taken) {
        m_problem->setText(taken.error().message);
        m_problem->show();
        return;
    }
    QDialog::accept();
}

Result<PreparedImport> prepareInWindow(Workspace& workspace, const ImportRequest& request)
{
    return workspace.read<PreparedImport>(
        Tr::tr("Reading labels…"), Duration::Long, [&](Project& project, const Progress& progress) {
            auto prepared = prepareImport(project, request, progress);
            return progress.isCancelled() ? fail(Tr::tr("Cancelled. Nothing was imported.")) : std::move(prepared);
        });
}

Result<> takeInWindow(Workspace& workspace, const PreparedImport& prepared)
{
    RETURN_IF_FAILED(workspace.write(Tr::tr("Saving labels…"), Duration::Long,
                                     [&](Project& project, const Progress&) { return project.take(prepared.intake); }));
    const auto isOpen = [&](const PreparedImport::Part& part) {
        return workspace.clip() != nullptr && workspace.clip()->id == part.clip.id;
    };
    if (!prepared.parts.empty() && std::ranges::none_of(prepared.parts, isOpen)) {
        workspace.openClip(prepared.parts.front().clip.id);
    }
    workspace.tell(prepared.receipt());
    return {};
}

QString layerNameFor(const QString& path)
{
    const QString name = stemOf(QFileInfo(QDir::cleanPath(path)));
    return name.isEmpty() ? Tr::tr("predictions") : name;
}

} // namespace kinemark
