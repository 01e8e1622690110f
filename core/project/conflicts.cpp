#include "project/conflicts.h"
#include "team/label_merge.h"
#include <ranges>

namespace kinemark {
namespace {

/// With the person of a tube, and the tubes of a person.
Annotations subjectIn(const Annotations& labels, MergeUnit unit)
{
    Annotations subject = piecesOf(labels, touchesOf(unit));
    const auto person = subject.actions.isEmpty() ? std::nullopt : subject.actions.constFirst().actor;
    if (const Track* actor = person ? labels.find(*person) : nullptr) {
        subject.tracks = {*actor};
    }
    std::ranges::copy_if(labels.actions, std::back_inserter(subject.actions), [&](const Action& tube) {
        return unit.kind == UnitKind::Track && tube.actor == TrackId{unit.id};
    });
    return subject;
}

/// Where the one who was deleted on one side was last edited on the other.
std::optional<Frame> lastEditOf(const std::vector<Entry>& entries, const Conflict& conflict)
{
    for (const Entry& entry : entries | std::views::reverse) {
        for (const Touch& touch : entry.touches) {
            if (touch.unit() == conflict.touches.front().unit() && touch.frames != FrameRange::everything()) {
                return touch.frames.first;
            }
        }
    }
    return std::nullopt;
}

QString detailsOf(const Track& track, const Schema& schema)
{
    QStringList parts{schema.label(track.header.label).name};
    for (const AttributeValue& value : track.header.attributes) {
        if (const Attribute* attribute = findById(schema.attributes, value.attribute)) {
            parts.append(filled("%1 = %2", attribute->name, attribute->shown(value.text)));
        }
    }
    return listed(parts);
}

QString describeVersion(const Annotations& labels, const Conflict& conflict, FrameRange frames, const Schema& schema,
                        const QString& names)
{
    const MergeUnit unit = conflict.touches.front().unit();
    QString what = framesText(frames);
    if (!hasUnit(labels, unit)) {
        what = Tr::tr("deleted");
    } else if (const Action* action = labels.find(ActionId{unit.id})) {
        what = filled(Tr::tr("“%1” on %2"), schema.nameOf(action->actionClass), framesText(action->frames));
    } else if (const Track* track = labels.find(TrackId{unit.id})) {
        const auto box = track->boxes.at(frames.first);
        const QString place =
            box ? filled(Tr::tr("on frame %1 at %2, %3"), frames.first, qRound(box->x), qRound(box->y))
                : filled(Tr::tr("no box on frame %1"), frames.first);
        what = conflict.other.isEmpty()                                                ? Tr::tr("edited")
               : std::ranges::count(conflict.touches, Part::Details, &Touch::part) > 0 ? detailsOf(*track, schema)
                                                                                       : place;
    }
    return names.isEmpty() ? what : filled(Tr::tr("%1, by %2"), what, names);
}

} // namespace

Result<std::vector<Conflict>> openConflictsOf(Project& project)
{
    ASSIGN_OR_RETURN(auto conflicts, project.read<std::vector<Conflict>>(
                                         [&](Store::Session& session) { return session.team().openConflicts(); }));
    std::erase_if(conflicts, [&](const Conflict& conflict) {
        return conflict.touches.empty() || project.catalog().find(conflict.clip) == nullptr;
    });
    return conflicts;
}

Result<ConflictView> viewOf(Project& project, const Conflict& conflict)
{
    const Schema& schema = project.catalog().schema;
    ConflictView view{conflict, *project.catalog().find(conflict.clip)};
    ASSIGN_OR_RETURN(const Annotations labels, project.annotations(view.clip.labels));
    const MergeUnit unit = conflict.touches.front().unit();
    view.keptLabels = subjectIn(labels, unit);
    view.otherLabels = subjectIn(withOtherVersion(labels, conflict), unit);
    view.rest.tracks = labels.tracks;
    view.rest.tracks.removeIf([&](const Track& track) { return view.keptLabels.find(track.id) != nullptr; });
    const Annotations& either = hasUnit(labels, unit) ? view.keptLabels : view.otherLabels;
    const FrameRange whole =
        unit.kind == UnitKind::Action ? Annotations{.actions = either.actions}.span() : either.span();
    for (const Touch& touch : conflict.touches) {
        view.frames = view.frames.united(touch.frames == FrameRange::everything() ? whole : touch.frames);
    }
    view.start = view.frames.first;
    RETURN_IF_FAILED(!conflict.other.isEmpty() ? Result<>() : project.read([&](Store::Session& session) -> Result<> {
        view.start = lastEditOf(session.team().records(&view.clip).entries, conflict).value_or(view.start);
        return {};
    }));
    const QString person = either.tracks.isEmpty()
                               ? QString()
                               : schema.nameOf(either.tracks.first().header.label, either.tracks.first().header.number);
    const QString action = person.isEmpty() ? Tr::tr("An interval") : filled(Tr::tr("An action of %1"), person);
    view.subject = std::array{person.isEmpty() ? Tr::tr("A person") : person, action, Tr::tr("An ignore region"),
                              Tr::tr("Detections")}
                       .at(static_cast<std::size_t>(unit.kind));
    view.kept = describeVersion(view.keptLabels, conflict, view.frames, schema, conflict.keptBy);
    view.other = describeVersion(view.otherLabels, conflict, view.frames, schema, conflict.otherBy);
    return view;
}

Result<> resolveConflict(Project& project, const Conflict& conflict, Version chosen)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    ASSIGN_OR_RETURN(const ConflictView view, viewOf(project, conflict));
    ASSIGN_OR_RETURN(const Annotations labels, project.annotations(view.clip.labels));
    const QString title = filled(Tr::tr("Resolve a conflict over %1 in %2: %3"), view.subject, view.clip.name,
                                 chosen == Version::Kept ? view.kept : view.other);
    const Change change =
        chosen == Version::Other ? difference(labels, withOtherVersion(labels, conflict), title) : Change();
    const auto close = [&](Store::Session& session) -> Result<> {
        if (findById(session.team().openConflicts(), conflict.id) == nullptr) {
            return fail(Tr::tr("Somebody has just resolved this conflict."));
        }
        session.team().append({.resolutions = {{EventId::random(), conflict.id, user.id,
                                                QDateTime::currentDateTimeUtc(), chosen == Version::Other}}});
        if (change.isEmpty()) {
            session.note(user.id, title);
        }
        return {};
    };
    return change.isEmpty() ? project.write(close)
                            : project.submit(view.clip.labels, change, Project::Step::Own, close);
}

} // namespace kinemark
