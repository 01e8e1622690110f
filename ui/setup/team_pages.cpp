#include "ui/setup/team_pages.h"
#include "model/review_records.h"
#include "ui/style/icons.h"
#include "ui/style/widgets.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace kinemark {
namespace {

QWidget* makeUserRow(Catalog& catalog, const User& user)
{
    auto* whole = new QWidget;
    auto* name = new QLineEdit(user.name);
    auto* group = new QComboBox;
    auto* isLead = new QCheckBox(Tr::tr("Lead"));
    QToolButton* remove = makeIconButton("trash3", Tr::tr("Remove; only somebody who has not worked yet"));
    name->setPlaceholderText(Tr::tr("Name"));
    name->setAccessibleName(Tr::tr("Name"));
    group->setAccessibleName(Tr::tr("Group"));
    group->setEditable(true);
    group->addItems(groupChoices(catalog.users));
    group->setCurrentText(user.group);
    group->setFixedWidth(150);
    isLead->setChecked(user.isLead);
    auto* row = makeLayout<QHBoxLayout>(whole, {}, 10);
    row->addWidget(name, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeLabel(Tr::tr("Group"), "muted"), group, isLead, remove}) {
        row->addWidget(widget);
    }
    whole->setFocusProxy(name);
    const auto take = [=, &catalog, id = user.id] {
        *std::ranges::find(catalog.users, id, &User::id) = {id, name->text(), group->currentText(),
                                                            isLead->isChecked()};
    };
    QObject::connect(name, &QLineEdit::textChanged, whole, take);
    QObject::connect(group, &QComboBox::currentTextChanged, whole, take);
    QObject::connect(isLead, &QCheckBox::toggled, whole, take);
    QObject::connect(remove, &QToolButton::clicked, whole, [whole, &catalog, id = user.id] {
        catalog.users.removeIf([id](const User& other) { return other.id == id; });
        whole->hide();
        whole->deleteLater();
    });
    return whole;
}

void addNumber(QFormLayout& form, const QString& title, const QString& explanation, int& value, int least, int most)
{
    auto* field = new QSpinBox;
    field->setAccessibleName(title);
    field->setRange(least, most);
    field->setValue(value);
    field->setFixedWidth(120);
    QObject::connect(field, &QSpinBox::valueChanged, [&value](int chosen) { value = chosen; });
    form.addRow(title, field);
    form.addRow(QString(), makeLabel(explanation, "muted"));
}

} // namespace

QStringList groupChoices(const QList<User>& users)
{
    QStringList groups{"A", "B"};
    std::ranges::transform(users, std::back_inserter(groups), &User::group);
    groups.removeDuplicates();
    return groups;
}

QWidget* makeUserPage(Catalog& catalog)
{
    auto* page = new QWidget;
    auto* rows = makeLayout<QVBoxLayout>(nullptr, {}, 6);
    for (const User& user : std::as_const(catalog.users)) {
        rows->addWidget(makeUserRow(catalog, user));
    }
    QPushButton* add = makeButton(Tr::tr("Add a user"));
    add->setAutoDefault(false);
    QObject::connect(add, &QPushButton::clicked, page, [rows, &catalog] {
        catalog.users.append({UserId::random(),
                              {},
                              catalog.users.size() == 1 ? "B" : catalog.users.value(catalog.users.size() - 1).group});
        QWidget* row = makeUserRow(catalog, catalog.users.last());
        rows->addWidget(row);
        row->setFocus();
    });
    auto* column = makeLayout<QVBoxLayout>(page, {0, 12, 8, 0}, 10);
    column->addWidget(makeWrappedLabel(
        Tr::tr("Nobody scores their own group's work. Type a new name to start a group. Whoever has worked stays in "
               "their group. Leads change these settings and decide escalated samples.")));
    column->addLayout(rows);
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addStretch();
    return scrolling(page);
}

QWidget* makePolicyPage(Policy& policy)
{
    auto* page = new QWidget;
    auto* form = makeLayout<QFormLayout>(nullptr, {}, 8);
    auto* column = makeLayout<QVBoxLayout>(page, {0, 16, 0, 0});
    column->addLayout(form);
    column->addStretch();
    addNumber(*form, Tr::tr("Passing score"),
              Tr::tr("A lower score returns the sample. Scores that have been given keep their outcome."),
              policy.passingScore, 1, Score::highest);
    addNumber(
        *form, Tr::tr("Rounds"),
        Tr::tr(
            "A sample that fails this often goes to a lead. A change also applies to those that have failed so far."),
        policy.maximumRounds, 1, Policy::mostRounds);
    addNumber(*form, Tr::tr("Frames in a sample"), Tr::tr("Fixed once work has been submitted."), policy.sampleLength,
              Policy::fewestFrames, frameLimit.index);
    addNumber(*form, Tr::tr("Tolerance between views"),
              Tr::tr("Frames by which an interval's ends may differ before the checks report it."),
              policy.viewTolerance, 0, frameLimit.index);
    auto* corrects = new QCheckBox(Tr::tr("Checkers may correct labels themselves"));
    corrects->setChecked(policy.letsCheckersCorrect);
    QObject::connect(corrects, &QCheckBox::toggled, [&policy](bool isOn) { policy.letsCheckersCorrect = isOn; });
    form->addRow(Tr::tr("Corrections"), corrects);
    form->addRow(QString(),
                 makeLabel(Tr::tr("Each correction is on record, and the sample still needs its score."), "muted"));
    return page;
}

AssignmentPage::AssignmentPage(Catalog& catalog)
    : m_catalog(catalog), m_kind(new QComboBox), m_table(new TableView({.title = Tr::tr("Work")}))
{
    auto* search = new QLineEdit;
    dressAsSearch(*search, Tr::tr("Name or tag"));
    m_kind->setAccessibleName(Tr::tr("Assign by"));
    m_kind->addItems({Tr::tr("By clip"), Tr::tr("By action class")});
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setFocusPolicy(Qt::StrongFocus);
    m_table->setTabKeyNavigation(false);
    auto* top = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    top->addWidget(m_kind);
    top->addWidget(search, 1);
    auto* bottom = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    for (const Duty duty : {Duty::Label, Duty::Check}) {
        QComboBox* choice = m_choices[duty] = new QComboBox;
        choice->setAccessibleName(duty == Duty::Label ? Tr::tr("Labelled by") : Tr::tr("Checked by"));
        choice->setEnabled(false);
        bottom->addWidget(makeLabel(choice->accessibleName()));
        bottom->addWidget(choice, 1);
        connect(choice, &QComboBox::activated, this, [this, duty](int index) { assign(duty, index); });
    }
    auto* column = makeLayout<QVBoxLayout>(this, {0, 12, 0, 0}, 10);
    column->addWidget(makeWrappedLabel(Tr::tr("Select rows (Ctrl+A for all), then choose below. Only the assigned, and "
                                              "leads, can submit or score that work. A class goes before its clip.")));
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addLayout(bottom);
    connect(search, &QLineEdit::textChanged, m_table, &TableView::setFilter);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &AssignmentPage::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        for (const auto& entry : m_choices) {
            entry.second->setEnabled(!m_table->chosenRows().isEmpty());
            entry.second->setCurrentIndex(-1);
        }
    });
}

void AssignmentPage::showEvent(QShowEvent* /*event*/)
{
    m_assignees = {std::nullopt};
    for (const User& user : std::as_const(m_catalog.users)) {
        if (!m_assignees.contains(Assignee{.group = user.group})) {
            m_assignees.append(Assignee{.group = user.group});
        }
    }
    std::ranges::transform(std::as_const(m_catalog.users), std::back_inserter(m_assignees),
                           [](const User& user) { return Assignee{user.id}; });
    for (const auto& entry : m_choices) {
        entry.second->clear();
        for (const std::optional<Assignee>& assignee : std::as_const(m_assignees)) {
            entry.second->addItem(assignee ? m_catalog.nameOf(*assignee) : Tr::tr("anybody"));
        }
        entry.second->setCurrentIndex(-1);
    }
    refresh();
}

void AssignmentPage::refresh()
{
    const bool isByClip = m_kind->currentIndex() == 0;
    Table table{.keyword = m_kind->currentText(),
                .columns = {{.title = isByClip ? Tr::tr("Clip") : Tr::tr("Action class")},
                            {.title = Tr::tr("Labelled by")},
                            {.title = Tr::tr("Checked by")},
                            {.title = isByClip ? Tr::tr("Tags") : QString()}}};
    m_work.clear();
    const auto addRow = [&](const Assignable& work, const QString& name, const QString& tags) {
        const auto nameFor = [&](Duty duty) {
            const auto& assignments = std::as_const(m_catalog.policy.assignments);
            return assignments.contains({duty, work}) ? m_catalog.nameOf(assignments[{duty, work}]) : Tr::tr("anybody");
        };
        m_work.append(work);
        table.rows.append({name, nameFor(Duty::Label), nameFor(Duty::Check), tags});
    };
    for (const Clip& clip : isByClip ? m_catalog.clips : QList<Clip>()) {
        addRow(clip.id, clip.name, clip.tags.join(", "));
    }
    for (const ActionClass& each : isByClip ? QList<ActionClass>() : m_catalog.schema.classes) {
        addRow(each.id, each.fullName(), {});
    }
    m_table->setTable(table);
}

void AssignmentPage::assign(Duty duty, int choice)
{
    for (const qsizetype row : m_table->chosenRows()) {
        m_catalog.policy.assign(duty, m_work.at(row), m_assignees.at(choice));
    }
    refresh();
}

} // namespace kinemark
