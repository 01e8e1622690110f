#include "ui/review/score_card.h"
#include "model/lists.h"
#include "ui/review/review_desk.h"
#include "ui/review/sample_rows.h"
#include "ui/style/text_field.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"
#include <QGridLayout>
#include <QTextDocument>

namespace kinemark {
namespace {

/// With its key in front.
QToolButton* makeKeyedChip(Commands& commands, CommandId id)
{
    QAction* action = commands.action(id);
    QToolButton* chip = makeToolButton(nullptr, Qt::ToolButtonTextOnly, "chip");
    chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chip->setCheckable(action->isCheckable());
    const auto refresh = [chip, action, id] {
        const QString key = id == CommandId::Correct ? QString() : keysText({id});
        chip->setText(asMenuText(filled("%1  %2", key, action->iconText()).trimmed()));
        chip->setToolTip(action->toolTip());
        chip->setChecked(action->isChecked());
    };
    refresh();
    QObject::connect(chip, &QToolButton::clicked, action, [action, refresh] {
        action->trigger();
        refresh();
    });
    QObject::connect(action, &QAction::changed, chip, refresh);
    return chip;
}

} // namespace

ScoreCard::ScoreCard(Workspace& workspace, Commands& commands, ReviewDesk& desk, const ReviewBoard& board)
    : m_workspace(workspace), m_commands(commands), m_desk(desk), m_board(board),
      m_title(makeWrappedLabel({}, "title")), m_facts(makeWrappedLabel()), m_story(makeWrappedLabel({}, "")),
      m_change(makeWrappedLabel({}, "warning")), m_remarks(makeWrappedLabel({}, "warning")),
      m_guidance(makeWrappedLabel()), m_comment(new TextField(Tr::tr("Comment"))), m_views(makeViewBar()),
      m_scores(makeScoreBar()), m_decisions(makeDecisionBar()),
      m_start(makeButton(commands.action(CommandId::NextSample), "primary"))
{
    auto* column = makeLayout<QVBoxLayout>(this, {6, 2, 6, 0}, 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_facts, m_story, m_change, m_remarks, m_views}) {
        column->addWidget(widget);
    }
    for (const SampleKind kind : {SampleKind::Person, SampleKind::Action, SampleKind::Scene}) {
        column->addWidget(m_reasons[kind] = makeReasons(kind));
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_comment, m_scores, m_decisions, m_guidance, m_start}) {
        column->addWidget(widget);
    }

    commands.bind(CommandId::Comment, [this] {
        // So that the comment is pinned to the frame that the checker means.
        if (m_workspace.player().isPlaying()) {
            m_workspace.player().pause();
        }
        m_comment->setFocus();
    });
    connect(m_comment, &QLineEdit::returnPressed, this, &ScoreCard::takeComment);
    connect(&desk, &ReviewDesk::judging, this, &ScoreCard::takeComment);
    connect(&workspace, &Workspace::interrupted, this, &ScoreCard::takeComment);
    connect(&desk, &ReviewDesk::currentChanged, this, &ScoreCard::refresh);
    connect(&desk.pad(), &RemarkPad::changed, this, &ScoreCard::refresh);
    connect(&desk.queue(), &ReviewQueue::changed, this, &ScoreCard::refresh);
}

void ScoreCard::takeComment()
{
    if (m_comment->hasFocus()) {
        window()->setFocus();
    }
    if (const QString text = m_comment->text(); !text.isEmpty()) {
        m_comment->clear();
        m_desk.pad().add(text);
    }
}

QWidget* ScoreCard::makeViewBar()
{
    auto* bar = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(bar, {}, 3);
    for (const CommandId id : {CommandId::CropGrid, CommandId::Blink, CommandId::WholeSample, CommandId::Correct}) {
        row->addWidget(m_viewButtons[id] = makeKeyedChip(m_commands, id));
    }
    return bar;
}

QWidget* ScoreCard::makeReasons(SampleKind kind)
{
    auto* chips = new QWidget;
    auto* grid = makeLayout<QGridLayout>(chips, {}, 3);
    int place = 0;
    for (const CommandId reason : reasonsFor(kind)) {
        QToolButton* chip = makeKeyedChip(m_commands, reason);
        setRole(chip, "reason");
        grid->addWidget(chip, place / 2, place % 2);
        ++place;
    }
    return chips;
}

QWidget* ScoreCard::makeScoreBar()
{
    auto* bar = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(bar, {}, 2);
    for (int value = 0; value <= Score::highest; ++value) {
        QPushButton* button = makeButton(toText(value), "fail");
        button->setMinimumWidth(20);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, value] { m_desk.score(Score{value}); });
        for (const auto signal : {&Workspace::clipChanged, &Workspace::teamChanged}) {
            connect(&m_workspace, signal, button, [this, button, value] {
                setRole(button, value >= m_workspace.view().catalog.policy.passingScore ? "pass" : "fail");
            });
        }
    }
    return bar;
}

QWidget* ScoreCard::makeDecisionBar()
{
    auto* bar = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(bar, {}, 6);
    for (const Decision decision : {Decision::Accept, Decision::Exclude}) {
        QPushButton* button = makeButton(decision == Decision::Accept ? Tr::tr("Accept") : Tr::tr("Exclude"));
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, decision] { m_desk.decide(decision); });
    }
    return bar;
}

void ScoreCard::showNoSample()
{
    const qsizetype waiting = m_desk.queue().waitingCount();
    m_title->setText(waiting > 0
                         ? counted(waiting, Tr::tr("%1 sample waits for you"), Tr::tr("%1 samples wait for you"))
                         : Tr::tr("Nothing waits for you"));
    m_facts->setText(filled(Tr::tr("This clip: %1"), tallyText(m_board.survey())));
    if (waiting > 0) {
        m_guidance->setText(Tr::tr("The likeliest faults come first. One key scores a sample and opens the next."));
    } else if (m_board.survey().tally.contains(ReviewState::Submitted)) {
        m_guidance->setText(Tr::tr("Nobody scores their own group's work, or work that is assigned to others. At the "
                                   "top right, add or switch to another user."));
    } else {
        m_guidance->setText(Tr::tr("Label in Annotate, then press Submit for review."));
    }
}

void ScoreCard::showStory(const SampleView& view)
{
    const qsizetype mostLines = view.item.standing.state == ReviewState::Escalated ? 5 : 2;
    constexpr qsizetype mostLetters = 160;
    const Catalog& catalog = m_workspace.view().catalog;
    const Standing& standing = view.item.standing;
    QStringList lines;
    QStringList dated;
    for (const ReviewEvent& event : standing.events) {
        const QString line = textOf(event, catalog);
        dated.append(filled("%1  %2", event.time.toLocalTime().toString("yyyy-MM-dd hh:mm"), line));
        const bool isReplaced =
            event.isVerdict() && &event != &standing.events.last() && std::next(&event)->step == event.step;
        if (event.step != ReviewStep::Submit && !isReplaced) {
            lines.append(line.size() > mostLetters ? line.left(mostLetters) + u'…' : line);
        }
    }
    m_title->setText(titleOf(view.item.sample, catalog.schema));
    m_facts->setText(filled(Tr::tr("Frames %1 · round %2 of %3"), view.item.sample.frames, standing.round,
                            std::max(standing.round, catalog.policy.maximumRounds)));
    m_story->setText(lines.mid(std::max<qsizetype>(0, lines.size() - mostLines)).join(u'\n'));
    for (QLabel* label : {m_facts, m_story}) {
        label->setToolTip(dated.isEmpty() ? QString()
                                          : Qt::convertFromPlainText(dated.join(u'\n'), Qt::WhiteSpaceNormal));
    }
    QStringList causes =
        listOf(view.suspicions, [](const Suspicion& each) { return filled("%1 (%2)", each.cause, each.frames.first); });
    const QString change = view.changeText();
    m_change->setText(change.isEmpty() && !causes.isEmpty() ? filled(Tr::tr("Suspect: %1"), listed(causes, 2))
                                                            : change);
    const QList<Remark> remarks = m_desk.pad().remarks();
    const bool isSent = standing.isVerdictLatest && standing.verdict()->remarks == remarks;
    m_remarks->setText(remarks.isEmpty() || isSent
                           ? QString()
                           : filled(Tr::tr("Your reasons: %1"),
                                    remarksOf({.remarks = remarks}, catalog.schema).left(2 * mostLetters)));
}

void ScoreCard::refresh()
{
    if (m_workspace.mode() != Mode::Review) {
        return;
    }
    const Catalog& catalog = m_workspace.view().catalog;
    const SampleView* view = m_desk.current();
    const User* user = view != nullptr ? m_workspace.user() : nullptr;
    const bool canDecide = user != nullptr && mayDecide(view->item.standing, *user, catalog.users);
    const Result<> canScore =
        user != nullptr ? mayScore(view->item, *user, catalog) : fail(Tr::tr("Choose who you are at the top right."));
    if (view == nullptr) {
        showNoSample();
    } else {
        showStory(*view);
        const QString scoring =
            filled(withKeys(Tr::tr("{ScoreDigit}, or {ScoreTen} for 10. Under %1 returns it. Reasons go first.")),
                   catalog.policy.passingScore);
        m_guidance->setText(canScore ? scoring : canScore.error().message);
    }
    if (canDecide) {
        const ReviewState state = view->item.standing.state;
        m_guidance->setText(state == ReviewState::Accepted || state == ReviewState::Excluded
                                ? Tr::tr("This one is decided. To change that, give a reason and decide again.")
                                : Tr::tr("This one is for a lead. Correct it if you wish, give a reason, and decide."));
    }
    for (QLabel* label : {m_story, m_change, m_remarks}) {
        label->setVisible(view != nullptr && !label->text().isEmpty());
    }
    for (const auto& [kind, chips] : m_reasons) {
        chips->setVisible(canScore && !canDecide && view->item.sample.kind == kind);
    }
    m_views->setVisible(view != nullptr);
    m_viewButtons[CommandId::Blink]->setVisible(view != nullptr && view->comparison() != nullptr);
    m_viewButtons[CommandId::WholeSample]->setVisible(view != nullptr &&
                                                      (view->isPart || m_commands.isOn(CommandId::WholeSample)));
    m_viewButtons[CommandId::Correct]->setVisible(canDecide || (canScore && catalog.policy.letsCheckersCorrect));
    m_comment->setVisible(canScore || canDecide);
    m_comment->setPlaceholderText(
        withKeys(canDecide ? Tr::tr("Reason ({Comment})") : Tr::tr("A reason in words ({Comment})")));
    m_scores->setVisible(canScore.has_value());
    m_decisions->setVisible(canDecide);
    m_start->setVisible(view == nullptr && m_desk.queue().waitingCount() > 0);
}

} // namespace kinemark
