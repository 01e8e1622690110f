#include "ui/annotate/details_form.h"

#include "edit/action_edits.h"
#include "edit/detail_edits.h"
#include "model/lists.h"
#include "ui/annotate/in_hand.h"
#include "ui/style/choice_field.h"
#include "ui/style/value_field.h"
#include "ui/style/widgets.h"

#include <QFormLayout>

namespace kinemark {

DetailsForm::DetailsForm(Workspace& workspace)
    : m_workspace(workspace), m_form(makeLayout<QFormLayout>(this, {6, 8, 4, 4}, 6))
{
    connect(&workspace, &Workspace::schemaChanged, this, &DetailsForm::rebuild);
    connect(&workspace, &Workspace::selectionChanged, this, &DetailsForm::refresh);
    connect(&workspace, &Workspace::labelsChanged, this, &DetailsForm::refresh);
    connect(&workspace.player(), &Player::shownChanged, this, &DetailsForm::refresh);
    pauseWhileTypingIn(this, workspace);
}

void DetailsForm::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void DetailsForm::refresh()
{
    if (isVisible()) {
        std::ranges::for_each(m_refreshers, [](const auto& refresher) { refresher(); });
    }
}

void DetailsForm::rebuild()
{
    m_refreshers.clear();
    while (m_form->rowCount() > 0) {
        // Later, since the change of schema may have come to light through an edit in one of them.
        const QFormLayout::TakeRowResult row = m_form->takeRow(0);
        for (QLayoutItem* item : {row.labelItem, row.fieldItem}) {
            if (const std::unique_ptr<QLayoutItem> owned(item); owned) {
                owned->widget()->hide();
                owned->widget()->deleteLater();
            }
        }
    }
    const QList<Attribute>& attributes = m_workspace.schema().attributes;
    for (const bool isOfAction : {false, true}) {
        QLabel* heading = makeHeading(isOfAction ? Tr::tr("Action") : Tr::tr("Person"));
        heading->setIndent(0);
        m_form->addRow(heading);
        if (isOfAction) {
            addEndRow(Direction::Backward);
            addEndRow(Direction::Forward);
        } else {
            addLabelRow();
        }
        for (const Attribute& attribute : attributes) {
            if ((attribute.owner == AttributeOwner::Action) == isOfAction) {
                addAttributeRow(attribute);
            }
        }
    }
    if (attributes.isEmpty()) {
        m_form->addRow(makeWrappedLabel(Tr::tr("A lead adds attributes under File > Schema.")));
    }
    refresh();
}

void DetailsForm::addLabelRow()
{
    const QList<ObjectLabel> labels = m_workspace.schema().labels;
    QStringList names = listOf(labels, &ObjectLabel::name);
    const auto read = [this]() -> std::optional<QString> {
        const Track* track = m_workspace.selectedTrack();
        return track != nullptr ? std::optional(m_workspace.schema().label(track->header.label).name) : std::nullopt;
    };
    addChosenRow(Tr::tr("Label"), names, read, [this, labels, names](const QString& name) {
        editSelected(m_workspace, [&](const Track& track) {
            return setLabel(m_workspace.labels(), m_workspace.schema(), track.id, labels[names.indexOf(name)].id);
        });
    });
}

void DetailsForm::addEndRow(Direction end)
{
    const bool isFirst = end == Direction::Backward;
    const auto read = [this, isFirst]() -> std::optional<QString> {
        const Action* action = m_workspace.actionInHand();
        return action != nullptr ? std::optional(toText(isFirst ? action->frames.first : action->frames.last()))
                                 : std::nullopt;
    };
    addTypedRow(isFirst ? Tr::tr("First frame") : Tr::tr("Last frame"), read, [this, isFirst](const QString& typed) {
        if (m_workspace.actionInHand() == nullptr || !m_workspace.checkEditable()) {
            return;
        }
        bool isNumber = false;
        const Frame frame{typed.toInt(&isNumber)};
        if (const FrameRange known = m_workspace.player().video()->verifiedFrames();
            !isNumber || !known.contains(frame)) {
            m_workspace.tell(filled(Tr::tr("“%1” is not one of the %2."), typed, framesText(known)), Tone::Problem);
            return;
        }
        const Action action = *m_workspace.actionInHand();
        const FrameRange frames =
            isFirst ? FrameRange{frame, action.frames.end} : FrameRange::through(action.frames.first, frame);
        if (m_workspace.submit(moveAction(m_workspace.labels(), m_workspace.schema(), action.id, frames))) {
            m_workspace.select({.person = action.actor, .action = action.id});
        }
    });
}

void DetailsForm::addAttributeRow(const Attribute& attribute)
{
    const auto read = [this, attribute]() -> std::optional<QString> {
        const auto shown = [&](const AttributeValues& values) {
            return attribute.shown(valueAt(values, attribute.id, m_workspace.frame()));
        };
        if (attribute.owner == AttributeOwner::Action) {
            const Action* action = m_workspace.actionInHand();
            return action != nullptr ? std::optional(shown(action->attributes)) : std::nullopt;
        }
        const Track* track = m_workspace.selectedTrack();
        return track != nullptr ? std::optional(shown(track->header.attributes)) : std::nullopt;
    };
    const auto write = [this, attribute](const QString& value) {
        if (attribute.owner != AttributeOwner::Action) {
            editMarked(m_workspace, [&](const Track& track) {
                return setAttributeValue(
                    m_workspace.labels(), track.id, attribute, value,
                    m_workspace.markedRange().value_or(attributeReach(track, attribute.id, m_workspace.frame())));
            });
        } else if (m_workspace.checkEditable() && m_workspace.actionInHand() != nullptr) {
            m_workspace.submit(setAttributeValue(*m_workspace.actionInHand(), attribute, value));
        }
    };
    QStringList choices{QString()};
    std::ranges::transform(attribute.choices, std::back_inserter(choices), &Choice::name);
    const QString name = attribute.owner == AttributeOwner::PersonByFrame
                             ? filled(Tr::tr("%1, from here"), attribute.name)
                             : attribute.name;
    if (attribute.kind == AttributeKind::Text || attribute.kind == AttributeKind::Number) {
        addTypedRow(name, read, write);
    } else {
        addChosenRow(name, attribute.kind == AttributeKind::Flag ? QStringList{{}, "true", "false"} : choices, read,
                     write);
    }
}

void DetailsForm::addTypedRow(const QString& name, const Reader& read, const Writer& write)
{
    auto* field = new ValueField(name);
    connect(field, &ValueField::committed, this, write);
    addRow(name, field, read, [field](const QString& value) { field->showValue(value); });
}

void DetailsForm::addChosenRow(const QString& name, const QStringList& choices, const Reader& read, const Writer& write)
{
    auto* field = new ChoiceField(name);
    field->addItems(choices);
    connect(field, &QComboBox::textActivated, this, [this, write](const QString& value) {
        emit m_workspace.interrupted();
        write(value);
        refresh();
    });
    addRow(name, field, read, [field](const QString& value) { field->setCurrentIndex(field->findText(value)); });
}

void DetailsForm::addRow(const QString& name, QWidget* field, const Reader& read,
                         const std::function<void(const QString&)>& show)
{
    m_form->addRow(makeLabel(fontMetrics().elidedText(name, Qt::ElideRight, 130), "muted"), field);
    m_refreshers.emplace_back([field, read, show] {
        const auto value = read();
        show(value.value_or(QString()));
        field->setEnabled(value.has_value());
    });
}

} // namespace kinemark
