#include "ui/shell/tour.h"

#include "model/text.h"
#include "ui/shell/panels.h"
#include "ui/style/outline.h"
#include "ui/style/widgets.h"
#include "ui/workspace/key_map.h"
#include "ui/workspace/preferences.h"

#include <QEvent>

namespace kinemark {
namespace {

struct TourStop {
    Panel panel;
    QString title;
    QString text;
};

const std::vector<TourStop>& tourStops()
{
    static const std::vector<TourStop> stops{
        {Panel::Picture, Tr::tr("Draw, then track"),
         Tr::tr("Press {NewPerson} and drag a box around a person. {TrackForward} follows them through the video; drag "
                "the box where it strays. {PlaceJoints} places their joints.")},
        {Panel::Time, Tr::tr("Move through time"),
         Tr::tr("{PlayPause} plays, and {PreviousFrame} and {NextFrame} step. Each person has a row here, with their "
                "keys and actions.")},
        {Panel::Side, Tr::tr("Say what they do"),
         Tr::tr("A digit gives the selected person an action from this frame on. When the clip is done, submit it for "
                "review.")},
        {Panel::Top, Tr::tr("Four workspaces"),
         Tr::tr("Annotate is for labelling, Review for scoring another group's work, Inspect for a model's "
                "predictions, and Overview for progress.")},
        {Panel::Status, Tr::tr("Nothing to save"),
         Tr::tr("Each edit is saved at once, and {Undo} takes it back. This line says what you can do next. "
                "{FindCommand} finds any command, and {ShortcutSheet} lists the keys.")}};
    return stops;
}

} // namespace

Tour::Tour(QWidget* window)
    : QWidget(window), m_outline(new Outline(window)), m_title(makeLabel({}, "title")),
      m_text(makeWrappedLabel({}, "")), m_count(makeLabel({}, "muted")), m_skip(makeButton(Tr::tr("Skip the tour"))),
      m_next(makeButton(QString(), "primary"))
{
    markAs(Panel::Tour, this);
    setRole(this, "toast");
    setAttribute(Qt::WA_NoMousePropagation);
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, {0, 4, 0, 0}, 8);
    buttons->addWidget(m_count, 1);
    buttons->addWidget(m_skip);
    buttons->addWidget(m_next);
    auto* column = makeLayout<QVBoxLayout>(this, {16, 14, 16, 14}, 8);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addLayout(buttons);
    connect(m_next, &QPushButton::clicked, this, [this] { showStop(m_stop + 1); });
    connect(m_skip, &QPushButton::clicked, this, [this] { showStop(tourStops().size()); });
    m_outline->installEventFilter(this);
    hide();
}

void Tour::start()
{
    preferences::setOn(CommandId::Tour, false);
    showStop(0);
}

void Tour::showStop(std::size_t stop)
{
    m_stop = stop;
    setVisible(stop < tourStops().size());
    if (isHidden()) {
        m_outline->surround(nullptr);
        window()->setFocus();
        return;
    }
    const bool isLast = stop + 1 == tourStops().size();
    m_title->setText(tourStops()[stop].title);
    m_text->setText(withKeys(tourStops()[stop].text));
    m_count->setText(filled(Tr::tr("%1 of %2"), stop + 1, tourStops().size()));
    m_next->setToolTip(withKeys(Tr::tr("{NextPanel} and Tab reach these buttons")));
    m_next->setText(isLast ? Tr::tr("Done") : Tr::tr("Next"));
    m_skip->setVisible(!isLast);
    m_outline->surround(findPanel(window(), tourStops()[stop].panel));
    place();
    raise();
}

void Tour::place()
{
    constexpr int wide = 360;
    constexpr int gap = 12;
    resize(wide, layout()->heightForWidth(wide));
    // Beside the panel, on the side that has the most room.
    const QRect panel = m_outline->geometry();
    const QRect room = window()->rect().adjusted(gap, gap, -gap, -gap);
    const std::array places{std::pair(room.bottom() - panel.bottom() - height(),
                                      QPoint(panel.center().x() - wide / 2, panel.bottom() + gap)),
                            std::pair(panel.top() - room.top() - height(),
                                      QPoint(panel.center().x() - wide / 2, panel.top() - gap - height())),
                            std::pair(panel.left() - room.left() - wide,
                                      QPoint(panel.left() - gap - wide, panel.center().y() - height() / 2))};
    const QPoint best = std::ranges::max(places, {}, [](const auto& each) { return each.first; }).second;
    move(std::max(room.left(), std::min(best.x(), room.right() - wide)),
         std::max(room.top(), std::min(best.y(), room.bottom() - height())));
}

bool Tour::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace kinemark
