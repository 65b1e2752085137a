#include "ui/common/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace bouncelab {
namespace {

constexpr auto folderKey = "files/folder";

QFileDialog* makeFileDialog(QWidget* parent, const FileRequest& request, const PathTaker& take) {
    auto* dialog =
        new QFileDialog(parent, request.title,
                        QSettings().value(folderKey, QDir::homePath()).toString(), request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, take] {
        const QString path = dialog->selectedFiles().value(0);
        QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
        take(path);
    });
    return dialog;
}

} // namespace

void askWhatToOpen(QWidget* parent, const FileRequest& request, const PathTaker& take) {
    QFileDialog* dialog = makeFileDialog(parent, request, take);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askWhereToSave(QWidget* parent, const FileRequest& request, const PathTaker& take) {
    QFileDialog* dialog = makeFileDialog(parent, request, take);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(request.name).suffix());
    dialog->selectFile(request.name);
    dialog->open();
}

} // namespace bouncelab
