#include "ui/style/tick_list.h"
#include "model/text.h"
#include "ui/style/form_dialog.h"
#include "ui/style/widgets.h"
#include <QLineEdit>

namespace kinemark {
namespace {

ClipId clipIn(const QListWidgetItem* item)
{
    return {item->data(Qt::UserRole).toLongLong()};
}

} // namespace

ClipTickList::ClipTickList(FormDialog& dialog, const QString& title)
{
    setAccessibleName(title);
    setUniformItemSizes(true);
    setSpacing(2);
    auto* search = dialog.addField(title, new QLineEdit);
    dressAsSearch(*search, Tr::tr("Find a clip"));
    dialog.addField({}, this);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int row = 0; row < count(); ++row) {
            item(row)->setHidden(item(row)->checkState() != Qt::Checked &&
                                 !item(row)->text().contains(text, Qt::CaseInsensitive));
        }
    });
}

void ClipTickList::add(ClipId clip, const QString& text, bool isTicked)
{
    auto* added = new QListWidgetItem(text, this);
    added->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    added->setData(Qt::UserRole, qint64{clip.value});
}

QList<ClipId> ClipTickList::ticked() const
{
    QList<ClipId> clips;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked) {
            clips.append(clipIn(item(row)));
        }
    }
    return clips;
}

void ClipTickList::tickOnly(const std::function<bool(ClipId)>& isWanted)
{
    for (int row = 0; row < count(); ++row) {
        item(row)->setCheckState(isWanted(clipIn(item(row))) ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace kinemark
