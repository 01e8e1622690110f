#include "ui/review/remark_bar.h"
#include "ui/review/corrector.h"
#include "ui/review/inbox.h"
#include "ui/review/sample_rows.h"
#include "ui/style/icons.h"
#include "ui/style/text_field.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

QString storyOf(const Inbox::Entry& entry, const Catalog& catalog)
{
    const Standing& standing = entry.item.standing;
    ReviewEvent verdict = *standing.verdict();
    verdict.remarks = verdict.remarks.mid(entry.place, 1);
    const QString said = filled(Tr::tr("%1 (round %2 of %3). %4"), titleOf(entry.item.sample, catalog.schema),
                                standing.round, catalog.policy.maximumRounds, textOf(verdict, catalog));
    return standing.isAnswered() ? said + u'\n' + textOf(standing.events.last(), catalog) : said;
}

} // namespace

RemarkBar::RemarkBar(Workspace& workspace, Commands& commands, Inbox& inbox, Corrector& corrector)
{
    setRole(this, "warningBanner");
    QLabel* text = makeWrappedLabel({}, "");
    text->setMaximumHeight(72);
    auto* reply = new TextField(Tr::tr("Reply"));
    reply->setFixedWidth(230);
    QPushButton* done = makeButton(Tr::tr("Done"), "primary");
    QToolButton* close = makeIconButton("x-lg", Tr::tr("Hide this message"));
    close->setIconSize({12, 12});
    auto* row = makeLayout<QHBoxLayout>(this, {14, 4, 6, 4}, 8);
    row->addWidget(text, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{reply, done, close}) {
        row->addWidget(widget);
    }
    hide();

    const auto send = [reply, &inbox, &workspace] {
        if (reply->hasFocus()) {
            reply->window()->setFocus();
        }
        if (const QString typed = reply->text();
            !typed.trimmed().isEmpty() && inbox.openEntry() != nullptr && workspace.succeeded(inbox.reply(typed))) {
            reply->clear();
        }
    };
    const auto refresh = [=, this, &workspace, &inbox, &corrector] {
        const Inbox::Entry* entry = corrector.item() == nullptr ? inbox.openEntry() : nullptr;
        if (corrector.item() != nullptr) {
            text->setText(filled(
                withKeys(Tr::tr("You are correcting %1. Your edits go on record. {Submit} leads back to Review.")),
                titleOf(corrector.item()->sample, workspace.schema())));
        } else if (entry != nullptr) {
            text->setText(storyOf(*entry, workspace.view().catalog));
        }
        reply->setPlaceholderText(withKeys(Tr::tr("Reply ({Reply})")));
        reply->setVisible(entry != nullptr);
        close->setVisible(entry != nullptr);
        done->setVisible(corrector.item() != nullptr);
        setVisible(entry != nullptr || corrector.item() != nullptr);
    };
    commands.bind(CommandId::Reply, [reply, &workspace] {
        reply->isVisible()
            ? reply->setFocus()
            : workspace.tell(withKeys(Tr::tr("Go to a returned sample first, with the “{NextSample}” key.")));
    });
    commands.bind(CommandId::Submit,
                  [&inbox, &corrector] { corrector.item() != nullptr ? corrector.goBack() : inbox.submit(); });
    connect(reply, &QLineEdit::returnPressed, this, send);
    // Words that are left in the field would otherwise go to the next sample.
    connect(&inbox, &Inbox::leavingEntry, this, send);
    connect(done, &QPushButton::clicked, commands.action(CommandId::Submit), &QAction::trigger);
    connect(close, &QToolButton::clicked, &inbox, &Inbox::close);
    connect(&inbox, &Inbox::changed, this, refresh);
    connect(&corrector, &Corrector::changed, this, refresh);
}

} // namespace kinemark
