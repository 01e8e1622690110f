#include "ui/setup/schema_editor.h"
#include "ui/setup/editor_frame.h"

#include "project/setup.h"
#include "ui/setup/schema_pages.h"
#include "ui/style/form_dialog.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

#include <QTabWidget>

namespace kinemark {

SchemaEditor::SchemaEditor(Workspace& workspace, QWidget* window)
    : QDialog(window), m_workspace(workspace), m_before(workspace.schema()), m_schema(m_before),
      m_problem(makeWrappedLabel({}, "problem"))
{
    setWindowTitle(Tr::tr("Schema"));

    resize(900, 620);
    auto* tabs = new QTabWidget;
    m_pages = tabs;
    tabs->addTab(makeClassPage(m_schema), Tr::tr("Action classes"));
    tabs->addTab(makeLabelPage(m_schema), Tr::tr("Labels"));
    tabs->addTab(makeAttributePage(m_schema), Tr::tr("Attributes"));
    tabs->addTab(makeSkeletonPage(m_schema), Tr::tr("Skeletons"));

    frameEditor(*this, tabs, m_problem, workspace.user() != nullptr && workspace.user()->isLead);
}

SchemaEditor::~SchemaEditor()
{
    // They refer to the copy, which would otherwise go first.
    delete m_pages;
}

Result<> SchemaEditor::save()
{
    RETURN_IF_FAILED(m_workspace.write(Tr::tr("Saving the schema…"), Duration::Long,
                                       [this](Project& project, const Progress& progress) {
                                           return project.changeSchema(m_before, m_schema, progress);
                                       }));
    QDialog::accept();
    return {};
}

void SchemaEditor::accept()
{
    for (ObjectLabel& label : m_schema.labels) {
        label.skeleton = findById(m_schema.skeletons, label.skeleton) != nullptr ? label.skeleton : std::nullopt;
    }
    if (m_schema == m_before) {
        QDialog::accept();
        return;
    }
    const auto removals = m_workspace.read<QStringList>(
        Tr::tr("Looking through the labels…"), Duration::Long,
        [this](Project& project, const Progress& progress) { return removalsUnder(project, m_schema, progress); });
    const Result<> outcome =
        removals.and_then([this](const QStringList& lost) { return lost.isEmpty() ? save() : Result<>(); });
    if (removals && !removals->isEmpty()) {
        const QString warning = filled(Tr::tr("Saving would remove these for good; Undo cannot bring them back.\n\n%1"),
                                       removals->join(u'\n'));
        auto* question = new FormDialog(this, Tr::tr("This removes labelled work"), warning, Tr::tr("Remove and save"));
        question->warn();
        question->ask([this] { return save(); });
    }
    m_problem->setText(outcome ? QString() : outcome.error().message);
}

void SchemaEditor::reject()
{
    closeEditor(*this, m_schema != m_before);
}

} // namespace kinemark
