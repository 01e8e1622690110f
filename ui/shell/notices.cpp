#include "ui/shell/notices.h"
#include "project/streams.h"

#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QFileInfo>
#include <QTextDocument>

namespace kinemark {

Toast::Toast(Workspace& workspace, QWidget* over) : QWidget(over), m_icon(makeLabel()), m_text(makeWrappedLabel({}, ""))
{
    setRole(this, "toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = makeLayout<QHBoxLayout>(this, {14, 10, 14, 10}, 10);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    connect(&workspace, &Workspace::told, this, &Toast::announce);
    connect(&workspace, &Workspace::modeChanged, this, &QWidget::hide);
}

void Toast::announce(const QString& message, Tone tone)
{
    // Something newer has happened, so the old message no longer holds.
    if (tone == Tone::Quiet) {
        hide();
        return;
    }
    m_icon->setPixmap(
        (tone == Tone::Problem ? icon("exclamation-triangle", theme().warning) : icon("info-circle", theme().accent))
            .pixmap(QSize(16, 16), devicePixelRatio()));
    m_text->setText(message);
    const QRect room = parentWidget()->rect();
    const int width = std::min({m_text->fontMetrics().size(0, message).width() + 60, room.width() - 32, 720});
    resize(width, layout()->heightForWidth(width));
    move(room.center().x() - width / 2, room.bottom() - height() - 18);
    show();
    // Time enough to read it.
    m_timer.start(2500 + 45 * static_cast<int>(message.size()));
}

Banner::Banner(Workspace& workspace) : m_workspace(workspace), m_text(makeWrappedLabel({}, ""))
{
    QToolButton* close = makeIconButton("x-lg", Tr::tr("Hide this message"));
    close->setIconSize({12, 12});
    auto* row = makeLayout<QHBoxLayout>(this, {14, 3, 6, 3}, 8);
    row->addWidget(m_text, 1);
    row->addWidget(close);
    connect(close, &QToolButton::clicked, this, [this] {
        m_dismissed.append(m_text->text());
        refresh();
    });
    connect(&workspace, &Workspace::clipChanged, this, &Banner::refresh);
    connect(&workspace, &Workspace::projectChanged, this, &Banner::refresh);
    connect(&workspace.player(), &Player::verificationAdvanced, this, &Banner::refresh);
}

void Banner::refresh()
{
    const auto& video = m_workspace.player().video();
    QStringList warnings = m_workspace.clip() != nullptr ? shortfallsOf(*m_workspace.clip()) : QStringList();
    warnings.prepend(video ? video->warning() : QString());
    const QString warning = warnings.join(u' ').trimmed();
    m_text->setText(warning.isEmpty() ? m_workspace.view().catalog.notice : warning);
    setRole(this, warning.isEmpty() ? "banner" : "warningBanner");
    setVisible(!m_text->text().isEmpty() && !m_dismissed.contains(m_text->text()));
}

StatusLine::StatusLine(Workspace& workspace, QWidget* teamStatus) : m_hint(makeClippedLabel("muted"))
{
    setRole(this, "bottomBar");
    QLabel* latest = makeLabel();
    QLabel* tick = makeLabel();
    QLabel* saved = makeLabel({}, "muted");
    latest->setMaximumWidth(420);
    tick->setPixmap(icon("check2", theme().good).pixmap(QSize(14, 14), devicePixelRatio()));
    auto* row = makeLayout<QHBoxLayout>(this, {14, 5, 14, 5}, 5);
    row->addWidget(m_hint, 1);
    row->addWidget(latest);
    row->addSpacing(12);
    row->addWidget(teamStatus);
    row->addWidget(tick);
    row->addWidget(saved);
    connect(&workspace, &Workspace::told, this, [latest](const QString& message, Tone tone) {
        latest->setText(tone == Tone::Quiet ? message : QString());
    });
    for (const auto signal : {&Workspace::clipChanged, &Workspace::modeChanged, &Workspace::leavingUser}) {
        connect(&workspace, signal, latest, &QLabel::clear);
    }
    const auto showSaved = [=, &workspace] {
        const QString& path = workspace.view().path;
        // Not looked up while a gesture is under way, which calls this for every move.
        const bool isWritable = workspace.hasPreview() || QFileInfo(path).isWritable();
        const QString resting = path.isEmpty() ? Tr::tr("Saves itself from the first edit")
                                : isWritable   ? Tr::tr("Saved")
                                               : Tr::tr("Read-only: edits cannot be saved");
        tick->setEnabled(isWritable && !workspace.hasPreview());
        setRole(saved, isWritable || path.isEmpty() ? "muted" : "warning");
        const QString& working = workspace.backgroundWork();
        saved->setText(workspace.hasPreview() ? Tr::tr("Saves when done")
                                              : resting + (working.isEmpty() ? QString() : "  ·  " + working));
        saved->setToolTip(path.isEmpty() ? QString() : Qt::convertFromPlainText(path));
    };
    connect(&workspace, &Workspace::projectChanged, this, showSaved);
    connect(&workspace, &Workspace::backgroundWorkChanged, this, showSaved);
    connect(&workspace, &Workspace::shownLabelsChanged, this, showSaved);
}

void StatusLine::setHint(const QString& hint)
{
    m_hint->setText(hint);
}

} // namespace kinemark
