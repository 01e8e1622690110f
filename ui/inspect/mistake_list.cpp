#include "ui/inspect/mistake_list.h"
#include "ui/annotate/crop_view.h"
#include "ui/style/choice_field.h"
#include "ui/style/row_list.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

Outcome outcomeOf(MistakeKind kind)
{
    if (kind == MistakeKind::Switch || kind == MistakeKind::Missed) {
        return kind == MistakeKind::Switch ? Outcome::Switched : Outcome::Missed;
    }
    return Outcome::False;
}

ListRow rowOf(const Mistake& mistake, const Workspace& workspace)
{
    const Clip* clip = workspace.view().catalog.find(mistake.clip);
    QStringList details{framesText(mistake.frames)};
    if (clip != nullptr && clip != workspace.clip()) {
        details.prepend(clip->name);
    }
    if (mistake.confidence && mistake.kind >= MistakeKind::False) {
        details.append(QString::number(*mistake.confidence, 'f', 2));
    }
    details.prepend(titleOf(mistake.kind));
    return {.colour = colourOf(outcomeOf(mistake.kind)),
            .title = textOf(mistake, workspace.schema()),
            .detail = details.join(" · ")};
}

/// What a click on a chart has narrowed the list to. Empty if nothing.
QString narrowingOf(const MistakeFilter& filter, const Catalog& catalog)
{
    QStringList parts{filter.part};
    if (const Clip* clip = filter.clip ? catalog.find(*filter.clip) : nullptr) {
        parts.append(clip->name);
    }
    if (filter.leastConfidence) {
        parts.append(filled(Tr::tr("confidence from %1"), QString::number(*filter.leastConfidence, 'f', 2)));
    }
    if (const auto& cell = filter.confusion) {
        const QString other = cell->second ? catalog.schema.nameOf(*cell->second) : Tr::tr("nothing");
        parts.append(cell->second == cell->first
                         ? other
                         : filled(Tr::tr("%1 taken for %2"), catalog.schema.nameOf(cell->first), other));
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

MistakeList::MistakeList(Workspace& workspace, LayerSet& layers, MistakeTour& tour)
    : m_workspace(workspace), m_layers(layers), m_tour(tour), m_whose(new ChoiceField(Tr::tr("Whose errors"))),
      m_kind(new ChoiceField(Tr::tr("Kind of error"))),
      m_narrowing(makeToolButton(nullptr, Qt::ToolButtonTextOnly, "chip")),
      m_list(new RowList(Tr::tr("Errors"), RowList::Lines::Two, Tr::tr("No errors to list."))), m_crops(new QWidget)
{
    auto* choices = makeLayout<QHBoxLayout>(nullptr, {}, 4);
    for (ChoiceField* field : {m_whose, m_kind}) {
        setRole(field, "compact");
        field->view()->setMinimumWidth(270);
        choices->addWidget(field, field == m_whose ? 4 : 3);
    }
    m_narrowing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_narrowing->setToolTip(Tr::tr("Show all errors again"));
    m_narrowing->hide();
    m_kind->addItem(filled(Tr::tr("All: %1"), 0));
    m_kinds = {std::nullopt};
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(86);
    makeLayout<QHBoxLayout>(m_crops, {}, 4);
    m_crops->hide();
    auto* column = makeLayout<QVBoxLayout>(this, {}, 5);
    column->addLayout(choices);
    column->addWidget(m_narrowing);
    column->addWidget(m_list, 1);
    column->addWidget(m_crops);

    connect(m_whose, &QComboBox::activated, this, [this](int index) {
        const auto contest = m_contests.at(index);
        m_tour.close();
        m_tour.setRival(contest.second);
        m_layers.activate(contest.first);
    });
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        MistakeFilter filter = m_tour.filter();
        filter.kind = m_kinds.at(index);
        m_tour.setFilter(filter);
    });
    connect(m_narrowing, &QToolButton::clicked, this, [this] { m_tour.setFilter({}); });
    connect(m_list, &RowList::rowClicked, &tour, &MistakeTour::open);
    connect(&tour, &MistakeTour::listChanged, this, &MistakeList::refresh);
    connect(&layers, &LayerSet::changed, this, &MistakeList::fillChoices);
    connect(&layers, &LayerSet::activeChanged, this, &MistakeList::fillChoices);
    connect(&tour, &MistakeTour::currentChanged, this, &MistakeList::showCrops);
    connect(&layers, &LayerSet::activeChanged, this, &MistakeList::showCrops);
    connect(&layers, &LayerSet::lookChanged, this, &MistakeList::showCrops);
    connect(&workspace, &Workspace::clipChanged, this, [this] { qDeleteAll(std::exchange(m_cropViews, {})); });
}

void MistakeList::fillChoices()
{
    m_whose->clear();
    m_contests.clear();
    for (const LayerSet::Entry& entry : m_layers.entries()) {
        m_contests.append({entry.name, {}});
        m_whose->addItem(filled(Tr::tr("Errors of %1"), entry.name));
    }
    for (const LayerSet::Entry& entry : m_layers.entries()) {
        for (const LayerSet::Entry& rival : m_layers.entries()) {
            if (&rival != &entry) {
                m_contests.append({entry.name, rival.name});
                m_whose->addItem(filled(Tr::tr("%1 wrong, %2 right"), entry.name, rival.name));
            }
        }
    }
    if (const LayerSet::Entry* active = m_layers.active()) {
        const qsizetype contest = m_contests.indexOf(std::pair(active->name, m_tour.rival()));
        m_whose->setCurrentIndex(static_cast<int>(contest >= 0 ? contest : active - m_layers.entries().data()));
    }
}

void MistakeList::refresh()
{
    int all = 0;
    m_kind->clear();
    m_kinds = {std::nullopt};
    for (const auto& [kind, count] : m_tour.countsByKind()) {
        all += count;
        m_kinds.append(kind);
        m_kind->addItem(filled("%1: %2", titleOf(kind), count));
    }
    m_kind->insertItem(0, filled(Tr::tr("All: %1"), all));
    m_kind->setCurrentIndex(static_cast<int>(m_kinds.indexOf(m_tour.filter().kind)));
    const QString narrowing = narrowingOf(m_tour.filter(), m_workspace.view().catalog);
    m_narrowing->setText(asMenuText(filled("×  %1", narrowing)));
    m_narrowing->setVisible(!narrowing.isEmpty());
    m_list->setRows(std::ssize(m_tour.mistakes()),
                    [this](qsizetype row) { return rowOf(*m_tour.mistakes().at(row), m_workspace); });
    showCrops();
    fillChoices();
}

void MistakeList::showCrops()
{
    const auto& mistake = m_tour.current();
    const auto& video = m_workspace.player().video();
    m_list->setMarkedRow(m_tour.currentRow());
    const bool isListed = mistake && m_tour.currentRow() >= 0;
    m_crops->setVisible(isListed && video);
    if (!isListed || !video || m_layers.active() == nullptr) {
        return;
    }
    while (m_cropViews.size() < 2) {
        m_crops->layout()->addWidget(m_cropViews.emplaceBack(new CropView(video)));
        m_cropViews.last()->setFixedHeight(150);
    }
    const bool isBoundary = mistake->kind == MistakeKind::Time;
    std::array frames{m_workspace.frames().clamped(mistake->before), mistake->worst};
    std::array captions{isBoundary ? Tr::tr("Labelled: %1") : Tr::tr("Before: %1"),
                        isBoundary ? Tr::tr("Predicted: %1") : Tr::tr("Frame %1")};
    if (frames[0] == frames[1]) {
        frames[1] = m_workspace.frames().clamped(mistake->frames.end);
        captions = {Tr::tr("Frame %1"), Tr::tr("After: %1")};
    }
    const ShownLayer& layer = *m_layers.active();
    for (int side = 0; side < 2; ++side) {
        const Frame frame = frames.at(side);
        std::vector<Figure> figures =
            sceneAt(m_workspace.labels(), {&layer, 1}, Colouring::Outcome, m_workspace.schema(), frame);
        singleOut(figures, *mistake);
        std::erase_if(figures, [](const Figure& figure) { return figure.emphasis == Emphasis::Dimmed; });
        for (Figure& figure : figures) {
            figure.caption = figure.number && !mistake->area.isEmpty() ? toText(*figure.number) : QString();
        }
        m_cropViews[side]->showFigures(frame, areaOf(*mistake, m_workspace.labels(), frame), std::move(figures),
                                       filled(captions.at(side), frame));
    }
    QTimer::singleShot(0, m_list, [this] { m_list->setMarkedRow(m_tour.currentRow()); });
}

} // namespace kinemark
