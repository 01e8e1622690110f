#pragma once

#include "project/importing.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace kinemark {

class LabelPreview;
class RowList;
class Workspace;

/// Shows what label files would bring, over the picture, and lets the user say where they go before they are taken.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when closed.
    ImportDialog(Workspace& workspace, QStringList paths, QWidget* parent);

    void accept() override;

private:
    QLayout* makeOptions();
    ImportRequest request() const;
    void prepare();
    void showPart(qsizetype part);
    void showOutcome();

    Workspace& m_workspace;
    QStringList m_paths;
    Result<PreparedImport> m_prepared;
    RowList* m_parts;
    LabelPreview* m_preview;
    QComboBox* m_format;
    QComboBox* m_target;
    QComboBox* m_mode;
    QLabel* m_summary;
    QLabel* m_problem;
    QPlainTextEdit* m_notes;
    QPushButton* m_confirm;
};

/// On a worker, with progress.
Result<PreparedImport> prepareInWindow(Workspace& workspace, const ImportRequest& request);
/// Stores it, says what came, and opens a clip that it reached.
Result<> takeInWindow(Workspace& workspace, const PreparedImport& prepared);
/// The name for a layer of predictions out of this file.
QString layerNameFor(const QString& path);

} // namespace kinemark
