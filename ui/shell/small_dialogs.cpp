#include "ui/shell/small_dialogs.h"

#include "ui/style/form_dialog.h"
#include "ui/style/icons.h"
#include "ui/style/widgets.h"
#include "ui/workspace/preferences.h"

#include <QComboBox>
#include <QMessageBox>
#include <QSpinBox>

namespace kinemark {

void showPreferences(QWidget* window)
{
    auto* dialog = new FormDialog(
        window, Tr::tr("Preferences"),
        Tr::tr("More memory keeps more frames ready for going back. The disk cache holds each video's index "
               "and previews; the least used go first. Both apply from the next clip that you open."),
        Tr::tr("Save"));
    auto* memory = dialog->addField(Tr::tr("Memory for video"), new QSpinBox);
    memory->setRange(384, 65'536);
    memory->setSingleStep(128);
    memory->setSuffix(Tr::tr(" MB"));
    memory->setValue(static_cast<int>(preferences::memoryLimit() >> 20));
    auto* disk = dialog->addField(Tr::tr("Disk cache"), new QSpinBox);
    disk->setRange(1, 1000);
    disk->setSuffix(Tr::tr(" GB"));
    disk->setValue(static_cast<int>(preferences::diskCache().limit() >> 30));
    auto* language = dialog->addField(Tr::tr("Language, from the next start"), new QComboBox);
    language->addItem(Tr::tr("That of the system"), QString());
    language->addItem("English", "en_GB");
    language->addItem("简体中文（模型翻译）", "zh_CN");
    language->setCurrentIndex(std::max(0, language->findData(preferences::language())));
    dialog->ask([=] {
        preferences::setLanguage(language->currentData().toString());
        preferences::setMemoryLimit(std::int64_t{memory->value()} << 20);
        preferences::setDiskCacheLimit(std::int64_t{disk->value()} << 30);
        preferences::diskCache().trim();
        return Result<>();
    });
}

void showAbout(QWidget* window)
{
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, Tr::tr("About Kinemark"),
        filled(
            Tr::tr("Kinemark %1\nLabel and review people in video.\n\nThe source is under the MIT licence. A program "
                   "linked with Debian's FFmpeg falls under the GPL.\nIcons: Bootstrap Icons (MIT).\nThe Chinese texts "
                   "were translated by a language model."),
            QString(KINEMARK_VERSION)),
        QMessageBox::Ok, window);
    box->setIconPixmap(applicationIcon().pixmap(QSize(64, 64), window->devicePixelRatio()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace kinemark
