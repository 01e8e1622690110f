#pragma once

#include "model/catalog.h"
#include "model/review_records.h"
#include "model/touch.h"

namespace kinemark {

// What copies of a project exchange. All of it is append-only and has an id, so uniting it twice adds nothing.

/// A row of the history.
struct Entry {
    EventId id;
    std::optional<LayerId> layer; ///< Empty for a change to the whole project.
    UserId user;
    QDateTime time;
    QString title;
    std::optional<EventId> undoes;
    std::optional<std::int64_t> revision; ///< That it gave its layer. Empty in any copy but the one where it was made.
    std::vector<Authorship> authorship;
    Touches touches;
};

/// The values are stored in project files.
enum class Topic : std::uint8_t { Schema, Policy, User, Clip, Files, Tags, View, Loan, Listing };

/// One version of something in the catalog.
struct Setting {
    EventId id;
    Topic topic = Topic::Schema;
    std::int64_t subject = 0; ///< The id of the user, clip or loan.
    int depth = 0;            ///< How many versions its author had seen.
    UserId user;
    QDateTime time;
    QByteArray value;

    auto key() const { return std::pair(topic, subject); }
    /// The highest is in force, on every machine.
    auto rank() const { return std::tuple(depth, time, id); }
};

/// Two changes that cannot both hold. One is in the labels, and the other is kept here until somebody chooses.
struct Conflict {
    EventId id;
    ClipId clip;
    UserId user; ///< Who merged.
    QDateTime time;
    Touches touches;   ///< Of one unit: where the two differ.
    Annotations other; ///< The version that is not in the labels, there. Empty for a deletion.
    QString keptBy;    ///< The names of those who made each.
    QString otherBy;
};

struct Resolution {
    EventId id;
    EventId conflict;
    UserId user;
    QDateTime time;
    bool tookOther = false;
};

struct ClipEvent {
    ClipId clip;
    ReviewEvent event;
};

struct ClipDismissal {
    EventId id;
    ClipId clip;
    Dismissal dismissal;
};

struct Records {
    std::vector<Setting> settings;
    std::vector<Entry> entries;
    std::vector<ClipEvent> events;
    std::vector<ClipDismissal> dismissals;
    std::vector<Conflict> conflicts;
    std::vector<Resolution> resolutions;

    /// Calls `visit` with each of the lists.
    template <class Self, class Visitor> static void forEachList(Self& records, Visitor visit)
    {
        visit(records.settings);
        visit(records.entries);
        visit(records.events);
        visit(records.dismissals);
        visit(records.conflicts);
        visit(records.resolutions);
    }

    template <class Record> static EventId idOf(const Record& record) { return record.id; }
    static EventId idOf(const ClipEvent& record) { return record.event.id; }

    std::vector<EventId> ids() const
    {
        std::vector<EventId> all;
        forEachList(*this, [&](const auto& list) {
            std::ranges::transform(list, std::back_inserter(all), [](const auto& record) { return idOf(record); });
        });
        return all;
    }
};

using LoanId = Id<struct LoanTag>;

/// A work package that was handed out.
struct Loan {
    LoanId id;
    QString fileName;
    QString holder; ///< A user's name, or "group B". May be empty.
    std::optional<UserId> user;
    QList<ClipId> clips;
    QDateTime packed;
    std::optional<QDateTime> returned;
};

/// A copy's place on a relay. It holds no password.
struct RelayLink {
    QString url;
    UserId user;             ///< Whose login it is. Nobody else works in this copy.
    QString videos;          ///< The folder in which the videos of arriving clips are looked for.
    std::int64_t cursor = 0; ///< Of the last record that was pulled,
    EventId lastRecord;      ///< and its id, which tells whether the server still has the same past.

    bool operator==(const RelayLink&) const = default;
};

} // namespace kinemark
