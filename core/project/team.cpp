#include "project/project.h"
#include <set>

namespace kinemark {
namespace {

QString spellingOf(const QString& group, const QList<User>& users)
{
    // Group "a" must not get to check group "A".
    const auto known = std::ranges::find_if(
        users, [&](const User& user) { return user.group.compare(group.simplified(), Qt::CaseInsensitive) == 0; });
    return known != users.end() ? known->group : group.simplified();
}

Result<> tidyUsers(QList<User>& users, const QList<User>& before)
{
    std::set<QString> names;
    QList<User> spelled = before;
    for (User& user : users) {
        user.name = user.name.simplified();
        user.group = spellingOf(user.group, spelled);
        spelled.append(user);
        if (user.name.isEmpty() || user.group.isEmpty()) {
            return fail(Tr::tr("A user needs a name and a group."));
        }
        if (!names.insert(user.name.toCaseFolded()).second) {
            return fail(Tr::tr("Two users are named %1."), user.name);
        }
    }
    if (std::ranges::none_of(users, &User::isLead)) {
        return fail(Tr::tr("A project needs at least one lead."));
    }
    return {};
}

QString groupOf(const Assignee& assignee, const Catalog& catalog)
{
    const User* user = assignee.user ? catalog.find(*assignee.user) : nullptr;
    return user != nullptr ? user->group : assignee.group;
}

QString titleOf(const Assignable& work, const Catalog& catalog)
{
    const Clip* clip = std::holds_alternative<ClipId>(work) ? catalog.find(std::get<ClipId>(work)) : nullptr;
    if (const auto* actionClass = std::get_if<ClassId>(&work);
        actionClass != nullptr && findById(catalog.schema.classes, *actionClass) != nullptr) {
        return catalog.schema.nameOf(*actionClass);
    }
    return clip != nullptr ? clip->name : QString();
}

Result<> tidyPolicy(Catalog& catalog)
{

    Policy& policy = catalog.policy;
    if (policy.passingScore < 1 || policy.passingScore > Score::highest) {
        return fail(Tr::tr("The passing score is from 1 to 10, not %1."), policy.passingScore);
    }
    if (policy.maximumRounds < 1 || policy.maximumRounds > Policy::mostRounds) {
        return fail(Tr::tr("There can be 1 to %1 rounds, not %2."), Policy::mostRounds, policy.maximumRounds);
    }
    if (policy.sampleLength < Policy::fewestFrames || policy.sampleLength > frameLimit.index) {
        return fail(Tr::tr("A sample has %1 to %2 frames, not %3."), Policy::fewestFrames, frameLimit,
                    policy.sampleLength);
    }
    if (policy.viewTolerance < 0 || policy.viewTolerance > frameLimit.index) {
        return fail(Tr::tr("The tolerance between views is 0 to %1 frames, not %2."), frameLimit, policy.viewTolerance);
    }
    const auto asked = std::exchange(policy.assignments, {});
    for (auto entry = asked.begin(); entry != asked.end(); ++entry) {
        const Assignable& work = entry.key().second;
        const QString group = spellingOf(groupOf(*entry, catalog), catalog.users);
        // It goes with its user, group, clip or class.
        if (std::ranges::count(catalog.users, group, &User::group) == 0 || titleOf(work, catalog).isEmpty()) {
            continue;
        }
        if (const auto labeller = policy.assignments.constFind({Duty::Label, work});
            labeller != policy.assignments.cend() && groupOf(*labeller, catalog) == group) {
            return fail(Tr::tr("Group %1 cannot both label and check “%2”."), group, titleOf(work, catalog));
        }
        policy.assignments.insert(entry.key(), entry->user ? Assignee{entry->user} : Assignee{.group = group});
    }
    return {};
}

/// Adds what it did to `deeds`.
Result<> storeUsers(Store::Session& session, const QList<User>& before, const QList<User>& after, QStringList& deeds)
{
    for (const User& old : before) {
        const User* now = findById(after, old.id);
        if (now == nullptr && session.team().isShared()) {
            return fail(Tr::tr("%1 may have worked in another copy of the project, and stays on record."), old.name);
        }
        if (now == nullptr && session.isOnRecord(old.id)) {
            return fail(Tr::tr("%1 has worked on the project, and stays on record."), old.name);
        }
        if (now != nullptr && now->group != old.group && session.hasWorked(old.id)) {
            return fail(Tr::tr("%1 has already worked in group %2, and could score their own work from another."),
                        old.name, old.group);
        }
        if (now == nullptr) {
            session.remove(old.id);
            deeds.append(filled(Tr::tr("remove %1"), old.name));
        } else if (now->name != old.name) {
            // Frees the name, which another user may be about to take.
            session.put(User{old.id, toText(old.id.value), old.group});
            deeds.append(filled(Tr::tr("rename %1"), old.name));
        }
    }
    for (const User& user : after) {
        if (!before.contains(user)) {
            session.put(user);
            deeds.append(
                filled(user.isLead ? Tr::tr("%1 in group %2, lead") : Tr::tr("%1 in group %2"), user.name, user.group));
        }
    }
    return {};
}

Result<> storePolicy(Store::Session& session, const Catalog& before, const Policy& after, QStringList& deeds)
{
    const Policy& old = before.policy;
    if (old.sampleLength != after.sampleLength &&
        std::ranges::any_of(before.clips, [&](const Clip& clip) { return session.reviewEventCount(clip.id) > 0; })) {
        return fail(Tr::tr(
            "The length of a sample is fixed once work has been submitted: another would void every score and round."));
    }
    const auto note = [&](auto Policy::* part, const QString& deed) {
        if (old.*part != after.*part) {
            deeds.append(deed);
        }
    };
    note(&Policy::passingScore, filled(Tr::tr("passing score %1"), after.passingScore));
    note(&Policy::maximumRounds, filled(Tr::tr("%1 rounds"), after.maximumRounds));
    note(&Policy::sampleLength, filled(Tr::tr("samples of %1 frames"), after.sampleLength));
    note(&Policy::viewTolerance, filled(Tr::tr("views may differ by %1 frames"), after.viewTolerance));
    note(&Policy::letsCheckersCorrect,
         after.letsCheckersCorrect ? Tr::tr("checkers may correct") : Tr::tr("checkers may not correct"));
    note(&Policy::assignments, Tr::tr("assignments"));
    session.put(after);
    return {};
}

} // namespace

Result<> Project::addUser(const QString& name, const QString& group, bool isLead)
{
    RETURN_IF_FAILED(refresh());
    QList<User> users = m_catalog.users;
    if (const User* known = m_catalog.findUser(name.simplified())) {
        users[known - m_catalog.users.constData()] = {known->id, known->name, group, isLead || known->isLead};
    } else {
        users.append({UserId::random(), name, group, isLead});
    }
    return changeTeam(Catalog(m_catalog), users, m_catalog.policy);
}

Result<> Project::changeTeam(const Catalog& before, QList<User> users, Policy policy)
{
    ASSIGN_OR_RETURN(const User lead, user());
    if (!lead.isLead) {
        return fail(Tr::tr("Only a lead can change users, assignments and the policy, and %1 is not one."), lead.name);
    }
    if (findById(users, lead.id) == nullptr) {
        return fail(Tr::tr("You cannot remove yourself."));
    }
    RETURN_IF_FAILED(writeCatalogRows([&](Store::Session& session) -> Result<> {
        const Catalog stored = session.catalog();
        if (stored.users != before.users || stored.policy != before.policy) {
            return fail(Tr::tr(
                "Another program has changed the users or the policy meanwhile. Nothing was changed. Try again."));
        }
        Catalog after = stored;
        after.users = std::move(users);
        after.policy = std::move(policy);
        RETURN_IF_FAILED(tidyUsers(after.users, stored.users));
        RETURN_IF_FAILED(tidyPolicy(after));
        QStringList deeds;
        RETURN_IF_FAILED(storeUsers(session, stored.users, after.users, deeds));
        RETURN_IF_FAILED(storePolicy(session, stored, after.policy, deeds));
        if (!deeds.isEmpty()) {
            session.note(lead.id, filled(Tr::tr("Team: %1"), deeds.join("; ")));
        }
        return {};
    }));
    m_userName = m_catalog.nameOf(lead.id);
    return {};
}

} // namespace kinemark
