#include "ui/share/relay_dialogs.h"
#include "project/clips.h"
#include "project/syncing.h"
#include "ui/share/team_link.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/form_dialog.h"
#include "ui/style/widgets.h"
#include "ui/workspace/task.h"
#include "ui/workspace/workspace.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace kinemark {
namespace {

struct RelayFields {
    QLineEdit* url = nullptr;
    QLineEdit* password = nullptr;
    QLineEdit* videos = nullptr;
};

RelayFields addFields(FormDialog* dialog, const RelayLink& link)
{
    const RelayFields fields{new QLineEdit(link.url), new QLineEdit, new QLineEdit(link.videos)};
    fields.url->setPlaceholderText("postgresql://LOGIN@HOST/DATABASE");
    fields.url->setMinimumWidth(380);
    fields.password->setEchoMode(QLineEdit::Password);
    fields.password->setPlaceholderText(Tr::tr("Kept only until you close Kinemark"));
    fields.videos->setPlaceholderText(Tr::tr("Beside the project"));
    auto* folder = new QWidget;
    auto* browse = new QPushButton(Tr::tr("Choose…"));
    browse->setAutoDefault(false);
    auto* row = makeLayout<QHBoxLayout>(folder, {}, 8);
    row->addWidget(fields.videos, 1);
    row->addWidget(browse);
    QObject::connect(browse, &QPushButton::clicked, dialog, [=] {
        const QString path = askForFolder(dialog, Tr::tr("The folder of the videos"), fields.videos->text());
        fields.videos->setText(path.isEmpty() ? fields.videos->text() : path);
    });
    dialog->addField(Tr::tr("Address"), fields.url)->setAccessibleName(Tr::tr("Address"));
    dialog->addField(Tr::tr("Password"), fields.password)->setAccessibleName(Tr::tr("Password"));
    dialog->addField(Tr::tr("Videos"), folder);
    fields.videos->setAccessibleName(Tr::tr("Videos"));
    (link.url.isEmpty() ? fields.url : fields.password)->setFocus();
    return fields;
}

} // namespace

void askToJoin(TeamLink& link, const std::function<bool(const QString&)>& open, QWidget* parent)
{
    auto* dialog = new FormDialog(
        parent, Tr::tr("Join a team"),
        Tr::tr("Your lead gives you the address and your password. You get a copy of the project to work in, also when "
               "offline. The videos do not travel: say where they are on this computer."),
        Tr::tr("Choose where…"));
    const RelayFields fields = addFields(dialog, {});
    dialog->ask([=, &link]() -> Result<> {
        ASSIGN_OR_RETURN(const ServerAddress address, ServerAddress::parse(fields.url->text()));
        const QString password = fields.password->text();
        const QString videos = fields.videos->text();
        RETURN_IF_FAILED(runTask(dialog, Tr::tr("Connecting…"), [&](const Progress&) {
            return Relay::connect(address, password).transform([](const auto&) {});
        }));
        const QString path = askWhereToMakeProject(
            dialog, Tr::tr("Your copy of the project"),
            QDir(videos.isEmpty() ? QDir::homePath() : videos).filePath(address.database + projectSuffix));
        if (path.isEmpty()) {
            return {};
        }
        RETURN_IF_FAILED(runTask(dialog, Tr::tr("Fetching the project…"), [&](const Progress& progress) -> Result<> {
            ASSIGN_OR_RETURN(const auto relay, Relay::connect(address, password));
            return joinRelay(path, *relay, address.url, videos, progress).transform([](const auto&) {});
        }));
        open(path);
        link.signIn(address.url, password);
        return {};
    });
}

void askToConnect(Workspace& workspace, TeamLink& link, QWidget* parent)
{
    const std::optional<RelayLink> known = link.link();
    const QString purpose = known ? Tr::tr("This copy exchanges its work with the team through this relay.")
                                  : Tr::tr("This project then exchanges its work with the team, as your own copy. A "
                                           "lead's connects first, and fills the relay.");
    auto* dialog = new FormDialog(parent, Tr::tr("The team's relay"),
                                  QStringList{purpose, link.status().problem}.join(u'\n').trimmed(), Tr::tr("Connect"));
    const RelayFields fields = addFields(dialog, known.value_or(RelayLink()));
    if (known) {
        auto* leave = dialog->addField({}, new QPushButton(Tr::tr("Leave the relay, and keep the work here")));
        leave->setAutoDefault(false);
        QObject::connect(leave, &QPushButton::clicked, dialog, [&, dialog] {
            workspace.succeeded(workspace.write(
                {}, Duration::Short, [](Project& project, const Progress&) { return unlinkFromRelay(project); }));
            link.refresh();
            dialog->reject();
        });
    }
    dialog->ask([fields, &workspace, &link]() -> Result<> {
        ASSIGN_OR_RETURN(const ServerAddress address, ServerAddress::parse(fields.url->text()));
        const QString password = fields.password->text();
        RETURN_IF_FAILED(
            workspace.write(Tr::tr("Connecting…"), Duration::Long,
                            [&, videos = fields.videos->text()](Project& project, const Progress&) -> Result<> {
                                ASSIGN_OR_RETURN(const auto relay, Relay::connect(address, password));
                                return linkToRelay(project, *relay, address.url, videos);
                            }));
        link.signIn(address.url, password);
        if (workspace.clip() != nullptr && !workspace.player().video()) {
            workspace.openClip(workspace.clip()->id);
        }
        return {};
    });
}

} // namespace kinemark
