#include "team/score_rules.h"
#include <map>

namespace kinemark {
namespace {

/// Empty if it stands. `authors` is null for a sample that nobody has submitted.
QString objectionTo(const ClipEvent& row, const User& user, const QStringList* authors, const Catalog& catalog,
                    int lowestPass)
{
    const ReviewEvent& event = row.event;
    if (authors == nullptr) {
        return Tr::tr("the sample was never submitted");
    }
    if (event.step != ReviewStep::Score) {
        return user.isLead ? QString() : Tr::tr("only a lead decides");
    }
    if (authors->contains(user.group, Qt::CaseInsensitive)) {
        return filled(Tr::tr("it is the work of their own group %1"), user.group);
    }
    if (event.score.value < 0 || event.score.value > Score::highest ||
        (event.isPassed && event.score.value < lowestPass)) {
        return filled(Tr::tr("%1 is no passing score"), event.score.value);
    }
    const auto assignee = catalog.policy.assigneeOf(Duty::Check, row.clip, event.sample.actionClass);
    return user.isLead || !assignee || assignee->includes(user)
               ? QString()
               : filled(Tr::tr("checking it is assigned to %1"), catalog.nameOf(*assignee));
}

} // namespace

QStringList refuseVerdicts(std::vector<ClipEvent>& arriving, std::span<const ReviewEvent> known, const Catalog& catalog,
                           int lowestPass)
{
    std::map<SampleId, QStringList> authors;
    const auto takeRequest = [&](const ReviewEvent& event) {
        if (const User* user = event.isRequest() ? catalog.find(event.user) : nullptr) {
            QStringList& groups = authors[event.sample.id];
            groups +=
                event.authorGroups + (event.step == ReviewStep::Submit ? QStringList{user->group} : QStringList());
            groups.removeDuplicates();
        }
    };
    std::ranges::for_each(known, takeRequest);
    QStringList causes;
    std::erase_if(arriving, [&](const ClipEvent& row) {
        takeRequest(row.event);
        const User* user = row.event.isVerdict() ? catalog.find(row.event.user) : nullptr;
        const auto groups = authors.find(row.event.sample.id);
        const QString cause =
            user != nullptr
                ? objectionTo(row, *user, groups != authors.end() ? &groups->second : nullptr, catalog, lowestPass)
                : QString();
        if (!cause.isEmpty()) {
            causes.append(filled(Tr::tr("by %1: %2"), user->name, cause));
        }
        return !cause.isEmpty();
    });
    return causes;
}

} // namespace kinemark
