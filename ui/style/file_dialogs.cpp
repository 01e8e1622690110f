#include "ui/style/file_dialogs.h"

#include "model/text.h"

#include <QFileDialog>
#include <QHeaderView>

namespace kinemark {
namespace {

QStringList answerOf(QFileDialog& dialog, QFileDialog::FileMode mode)
{
    dialog.setFileMode(mode);
    // For desktops without a dialog of their own: Qt's is small, and cuts its columns short.
    if (auto* columns = dialog.findChild<QHeaderView*>()) {
        dialog.resize(860, 520);
        columns->setStretchLastSection(false);
        columns->setSectionResizeMode(QHeaderView::ResizeToContents);
        columns->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

QString placeToSave(QFileDialog& dialog, const QString& suggestion)
{
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return answerOf(dialog, QFileDialog::AnyFile).value(0);
}

} // namespace

QStringList askForFiles(QWidget* parent, const QString& title, const QString& folder, const QString& filters)
{
    QFileDialog dialog(parent, title, folder, filters);
    return answerOf(dialog, QFileDialog::ExistingFiles);
}

QString askForFile(QWidget* parent, const QString& title, const QString& folder, const QString& filters)
{
    QFileDialog dialog(parent, title, folder, filters);
    return answerOf(dialog, QFileDialog::ExistingFile).value(0);
}

QString askForFolder(QWidget* parent, const QString& title, const QString& folder)
{
    QFileDialog dialog(parent, title, folder);
    return answerOf(dialog, QFileDialog::Directory).value(0);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filters)
{
    QFileDialog dialog(parent, title, suggestion, filters);
    return placeToSave(dialog, suggestion);
}

QString askWhereToMakeProject(QWidget* parent, const QString& title, const QString& suggestion)
{
    QFileDialog dialog(parent, title, suggestion, Tr::tr("Kinemark projects (*.kinemark)"));
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    return placeToSave(dialog, suggestion);
}

} // namespace kinemark
