#include "ui/viewer/transport_bar.h"

#include "ui/style/icons.h"
#include "ui/style/text_field.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/viewer/viewer.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

#include <QFormLayout>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QSlider>
#include <QWidgetAction>

#include <cmath>

namespace kinemark {
namespace {

QString speedText(double speed)
{
    return speed == Player::steadyPace ? Tr::tr("5 fps") : QString::number(speed) + "×";
}

} // namespace

TransportBar::TransportBar(Workspace& workspace, Commands& commands, Viewer& viewer)
    : m_workspace(workspace), m_viewer(viewer), m_frame(new TextField(Tr::tr("Frame"))),
      m_range(makeLabel({}, "muted")), m_time(makeLabel({}, "muted")), m_zoom(makeLabel({}, "muted"))
{
    setRole(this, "topBar");
    setMinimumWidth(700);
    auto* row = makeLayout<QHBoxLayout>(this, {8, 4, 8, 5}, 2);
    for (const auto id : {CommandId::FirstFrame, CommandId::PreviousFrame, CommandId::PlayPause, CommandId::NextFrame,
                          CommandId::LastFrame}) {
        QToolButton* button = makeToolButton(commands.action(id));
        button->setAutoRepeat(commands.action(id)->autoRepeat());
        button->setIconSize(id == CommandId::PlayPause ? QSize(20, 20) : QSize(14, 14));
        row->addWidget(button);
    }
    m_frame->setToolTip(commands.action(CommandId::GoToFrame)->toolTip());
    m_frame->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,8}"), this));
    m_frame->setAlignment(Qt::AlignRight);
    m_frame->setFixedWidth(74);
    // Fixed, so that a changing number lays nothing out again.
    m_time->setFixedSize(86, 20);
    m_zoom->setFixedSize(48, 20);
    m_zoom->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addSpacing(10);
    row->addWidget(makeLabel(Tr::tr("Frame"), "muted"));
    row->addSpacing(4);
    row->addWidget(m_frame);
    row->addSpacing(4);
    row->addWidget(m_range);
    row->addSpacing(16);
    row->addWidget(m_time);
    row->addStretch();
    row->addWidget(makeToolButton(commands.action(CommandId::TimelineOut)));
    row->addWidget(makeToolButton(commands.action(CommandId::TimelineIn)));
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(makeSpeedButton(commands));
    row->addWidget(makeToolButton(commands.action(CommandId::Loop)));
    row->addSpacing(6);
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(m_zoom);
    row->addSpacing(4);
    row->addWidget(makeToolButton(commands.action(CommandId::ZoomToFit)));
    row->addWidget(makeToolButton(commands.action(CommandId::ZoomToPerson)));
    row->addWidget(makeToolButton(commands.action(CommandId::OnionSkin)));
    row->addWidget(makeExposureButton(commands));

    commands.bind(CommandId::GoToFrame, [this] {
        m_workspace.player().pause();
        m_frame->setFocus();
        m_frame->selectAll();
    });
    connect(m_frame, &QLineEdit::returnPressed, this, &TransportBar::goToTypedFrame);
    connect(m_frame, &QLineEdit::editingFinished, this, &TransportBar::showPosition, Qt::QueuedConnection);
    connect(&workspace.player(), &Player::shownChanged, this, &TransportBar::showPosition);
    connect(&workspace.player(), &Player::verificationAdvanced, this, &TransportBar::showPosition);
    connect(&viewer, &Viewer::zoomChanged, this, [this] {
        m_zoom->setText(filled("%1%", std::lround(m_viewer.transform().scale() * devicePixelRatio() * 100)));
    });
}

QToolButton* TransportBar::makeSpeedButton(Commands& commands)
{
    Player& player = m_workspace.player();
    QToolButton* button = makeToolButton(nullptr, Qt::ToolButtonTextOnly);
    auto* menu = new QMenu(button);
    for (const double speed : Player::speeds) {
        menu->addAction(speedText(speed), this, [&player, speed] { player.setSpeed(speed); });
    }
    menu->addSeparator();
    menu->addAction(commands.action(CommandId::SteadyPace));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolTip(withKeys(Tr::tr("Speed  ({Faster}, {Slower})")));
    connect(&player, &Player::stateChanged, button, [&player, button] {
        button->setText((player.isPlaying() && player.direction() == Direction::Backward ? "−" : "") +
                        speedText(player.speed()));
    });
    return button;
}

QToolButton* TransportBar::makeExposureButton(Commands& commands)
{
    QAction* action = commands.action(CommandId::AdjustPicture);
    QToolButton* button = makeToolButton(action);
    auto* panel = new QWidget;
    auto* form = makeLayout<QFormLayout>(panel, {10, 8, 10, 8}, 10);
    const std::array sliders{new QSlider(Qt::Horizontal), new QSlider(Qt::Horizontal)};
    form->addRow(Tr::tr("Brightness"), sliders[0]);
    form->addRow(Tr::tr("Contrast"), sliders[1]);
    QPushButton* reset = makeButton(Tr::tr("Reset"));
    form->addRow(QString(), reset);
    for (QSlider* slider : sliders) {
        slider->setRange(-100, 100);
        slider->setMinimumWidth(180);
        connect(reset, &QPushButton::clicked, slider, [slider] { slider->setValue(0); });
        connect(slider, &QSlider::valueChanged, this, [this, sliders, action] {
            const Exposure exposure{sliders[0]->value(), sliders[1]->value()};
            m_viewer.setExposure(exposure);
            action->setIcon(icon("brightness-high", exposure == Exposure{} ? QColor() : theme().accent));
        });
    }
    auto* menu = new QMenu(this);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(panel);
    menu->addAction(holder);
    commands.bind(CommandId::AdjustPicture, [button, menu] {
        menu->popup(button->mapToGlobal(QPoint(button->width() - menu->sizeHint().width(), button->height())));
    });
    return button;
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/)
{
    m_time->setVisible(width() >= 820);
    m_zoom->setVisible(width() >= 900);
}

void TransportBar::showPosition()
{
    const auto& video = m_workspace.player().video();
    if (!m_frame->hasFocus()) {
        m_frame->setText(video ? toText(m_workspace.frame()) : QString());
    }
    const QString range = video && !video->isVerified() ? Tr::tr("of about 0–%1") : Tr::tr("of 0–%1");
    m_range->setText(video ? filled(range, video->frames().last()) : QString());
    m_time->setText(video ? clockText(video->secondsAt(m_workspace.frame())) : QString());
}

void TransportBar::goToTypedFrame()
{
    const QString typed = m_frame->text();
    m_viewer.setFocus();
    if (!typed.isEmpty()) {
        emit m_workspace.interrupted();
        m_workspace.player().seek(Frame{typed.toInt()});
    }
}

QString clockText(double seconds)
{
    const long long total = std::llround(std::abs(seconds) * 1000);
    const QString hours = total >= 3'600'000 ? toText(total / 3'600'000) + u':' : QString();
    return (seconds < -0.0005 ? "−" : "") + hours +
           QTime::fromMSecsSinceStartOfDay(static_cast<int>(total % 3'600'000)).toString("mm:ss.zzz");
}

} // namespace kinemark
