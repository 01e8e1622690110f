#include "ui/review/review_panel.h"

#include "ui/review/review_desk.h"
#include "ui/review/sample_list.h"
#include "ui/style/text_field.h"
#include "ui/style/widgets.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {

ReviewPanel::ReviewPanel(Workspace& workspace, Commands& commands, ReviewDesk& desk)
    : m_workspace(workspace), m_desk(desk), m_tally(makeWrappedLabel()), m_title(makeWrappedLabel({}, "title")),
      m_facts(makeWrappedLabel()), m_guidance(makeWrappedLabel()), m_comment(new TextField(Tr::tr("Comment"))),
      m_scores(makeScoreBar()), m_decisions(makeDecisionBar()),
      m_start(makeButton(commands.action(CommandId::NextSample), "primary"))
{
    setRole(this, "panel");
    m_tally->setIndent(6);
    auto* column = makeLayout<QVBoxLayout>(this, {8, 12, 8, 12}, 8);
    column->addWidget(makeHeading(Tr::tr("Samples")));
    column->addWidget(m_tally);
    column->addWidget(new SampleList(Tr::tr("Samples"), workspace, desk, SampleList::Which::All), 1);
    column->addWidget(makeRule());
    auto* card = makeLayout<QVBoxLayout>(nullptr, {6, 2, 6, 0}, 8);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_title, m_facts, m_comment, m_scores, m_decisions, m_guidance, m_start}) {
        card->addWidget(widget);
    }
    column->addLayout(card);

    commands.bind(CommandId::Comment, [this] { m_comment->setFocus(); });
    connect(m_comment, &QLineEdit::textEdited, &desk, &ReviewDesk::setComment);
    connect(m_comment, &QLineEdit::returnPressed, this, &ReviewPanel::commentTyped);
    connect(&desk, &ReviewDesk::currentChanged, this, &ReviewPanel::commentTyped);
    connect(&desk, &ReviewDesk::currentChanged, this, &ReviewPanel::refresh);
    connect(&desk.board(), &ReviewBoard::changed, this, &ReviewPanel::refresh);
    connect(&workspace, &Workspace::projectChanged, this, &ReviewPanel::refresh);
    connect(&workspace, &Workspace::modeChanged, this, &ReviewPanel::refresh);
}

QWidget* ReviewPanel::makeScoreBar()
{
    auto* bar = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(bar, {}, 2);
    for (int value = 0; value <= Score::highest; ++value) {
        QPushButton* button = makeButton(toText(value), "fail");
        button->setMinimumWidth(20);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, value] { m_desk.score(Score{value}); });
        connect(&m_workspace, &Workspace::clipChanged, button, [this, button, value] {
            setRole(button, value >= m_workspace.view().catalog.policy.passingScore ? "pass" : "fail");
        });
    }
    return bar;
}

QWidget* ReviewPanel::makeDecisionBar()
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

void ReviewPanel::showNoSample()
{
    const auto& items = m_desk.board().items();
    const auto waiting = std::ranges::count_if(items, std::bind_front(&ReviewDesk::awaitsScore, &m_desk));
    const bool anySubmitted = std::ranges::any_of(
        items, [](const ReviewItem& item) { return item.standing.state == ReviewState::Submitted; });
    m_title->setText(waiting > 0
                         ? counted(waiting, Tr::tr("%1 sample waits for you"), Tr::tr("%1 samples wait for you"))
                         : Tr::tr("Nothing waits for you"));
    if (waiting > 0) {
        m_guidance->setText(Tr::tr("Each one loops. One key scores it and opens the next."));
    } else if (anySubmitted) {
        m_guidance->setText(Tr::tr(
            "Nobody scores their own group's work. At the top right, add or switch to a user of another group."));
    } else {
        m_guidance->setText(Tr::tr("Label in Annotate, then press Submit for review."));
    }
    m_start->setVisible(waiting > 0);
}

void ReviewPanel::refresh()
{
    if (m_workspace.mode() != Mode::Review) {
        return;
    }
    const Catalog& catalog = m_workspace.view().catalog;
    const ReviewItem* item = m_desk.current();
    const User* user = m_workspace.user();
    const bool canDecide = item != nullptr && user != nullptr && mayDecide(item->standing, *user, catalog.users);
    const Result<> canScore = item != nullptr && user != nullptr ? mayScore(item->standing, *user)
                                                                 : fail(Tr::tr("Choose who you are at the top right."));
    m_tally->setText(tallyText(m_desk.board().survey()));
    m_facts->setVisible(item != nullptr);
    m_comment->setVisible(canScore || canDecide);
    m_scores->setVisible(canScore.has_value());
    m_decisions->setVisible(canDecide);
    if (item == nullptr) {
        showNoSample();
        return;
    }
    m_start->hide();
    m_title->setText(titleOf(item->sample, m_workspace.labels(), m_workspace.schema()));
    QString facts = filled(Tr::tr("Frames %1 · round %2 of %3"), item->sample.frames, item->standing.round,
                           catalog.policy.maximumRounds);
    if (item->standing.verdict) {
        facts += filled("\n%1 %2", catalog.nameOf(item->standing.verdict->user), verdictText(item->standing));
    }
    m_facts->setText(facts);
    m_comment->setPlaceholderText(
        withKeys(canDecide ? Tr::tr("Reason ({Comment})") : Tr::tr("Comment, before the score ({Comment})")));
    if (m_comment->text() != m_desk.comment()) {
        m_comment->setText(m_desk.comment());
    }
    if (canDecide) {
        m_guidance->setText(Tr::tr("This one is for a lead. Give a reason, then decide."));
    } else {
        m_guidance->setText(
            canScore ? filled(withKeys(Tr::tr(
                                  "Press {ScoreDigit}, or {ScoreTen} for 10. %1 or more accepts; less returns it.")),
                              catalog.policy.passingScore)
                     : canScore.error().message);
    }
}

} // namespace kinemark
