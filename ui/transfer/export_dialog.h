#pragma once

#include "ui/style/form_dialog.h"

class QCheckBox;
class QComboBox;

namespace kinemark {

class Workspace;
struct Format;

/// Asks for the format and the clips, says beforehand what the format cannot hold, and then asks where to.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, QString folder, QWidget* parent);

private:
    const Format& format() const;
    void showLosses();
    Result<> write();

    Workspace& m_workspace;
    QString m_folder;
    QComboBox* m_format;
    QComboBox* m_clips;
    QComboBox* m_layer;
    QCheckBox* m_acceptedOnly;
    QLabel* m_holds;
    QLabel* m_losses;
};

} // namespace kinemark
