#include "review/listing.h"
#include <array>

namespace kinemark {
namespace {

Cell scoreOf(const ReviewEvent* event)
{
    return event != nullptr && event->step == ReviewStep::Score ? cellOf(event->score.value) : Cell();
}

QList<Column> subjectColumns()
{
    return {{"sample", Tr::tr("Sample")},   {"clip", Tr::tr("Clip")},        {"kind", Tr::tr("Kind")},
            {"subject", Tr::tr("Subject")}, {"first_frame", Tr::tr("From")}, {"last_frame", Tr::tr("To")}};
}

QList<Cell> subjectCells(const Sample& sample, const Clip& clip, const Schema& schema)
{
    if (sample.frames.isEmpty()) {
        return {toText(sample.id.value), clip.name, QString(), QString(), {}, {}};
    }
    return {toText(sample.id.value),
            clip.name,
            keywordOf(sample.kind),
            titleOf(sample, schema),
            cellOf(sample.frames.first.index),
            cellOf(sample.frames.last().index)};
}

} // namespace

QString keywordOf(ReviewStep step)
{
    return std::array{"submit", "score", "accept", "exclude", "reply", "correct", "doubt"}.at(
        static_cast<std::size_t>(step));
}

QString deedOf(const ReviewEvent& event)
{
    return std::array{Tr::tr("submitted"), filled(Tr::tr("scored %1"), event.score.value),
                      Tr::tr("accepted"),  Tr::tr("excluded"),
                      Tr::tr("replied"),   Tr::tr("corrected"),
                      Tr::tr("doubted")}
        .at(static_cast<std::size_t>(event.step));
}

std::optional<JointIndex> jointOf(const Remark& remark, const Skeleton& skeleton)
{
    const Joint* joint = findById(skeleton.joints, remark.joint);
    return joint != nullptr ? std::optional(joint - skeleton.joints.constData()) : std::nullopt;
}

QString textOf(const Remark& remark, const Schema& schema)
{
    QStringList place;
    for (const Skeleton& skeleton : schema.skeletons) {
        if (const Joint* joint = findById(skeleton.joints, remark.joint); joint != nullptr && place.isEmpty()) {
            place.append(joint->name);
        }
    }
    if (!remark.frames.isEmpty()) {
        place.append(framesText(remark.frames));
    }
    return place.isEmpty() ? remark.text : filled("%1 (%2)", remark.text, place.join(", "));
}

QString remarksOf(const ReviewEvent& event, const Schema& schema)
{
    QStringList texts;
    for (const Remark& remark : event.remarks) {
        texts.append(textOf(remark, schema));
    }
    return texts.join("; ");
}

Table sampleTable(const ClipReviews& reviews, const Catalog& catalog)
{
    Table table{"samples", Tr::tr("Samples"),
                subjectColumns() + QList<Column>{{"state", Tr::tr("State")},
                                                 {"round", Tr::tr("Round")},
                                                 {"score", Tr::tr("Score")},
                                                 {"checker", Tr::tr("Checker")},
                                                 {"comment", Tr::tr("Comment")}}};
    for (const auto& [clip, review] : reviews) {
        for (const ReviewItem& item : review->items) {
            const ReviewEvent* verdict = item.standing.verdict();
            table.rows.append(subjectCells(item.sample, *clip, catalog.schema)
                              << keywordOf(item.standing.state) << cellOf(item.standing.round) << scoreOf(verdict)
                              << (verdict != nullptr ? catalog.nameOf(verdict->user) : QString())
                              << (verdict != nullptr ? verdict->comment() : QString()));
        }
    }
    return table;
}

Table logTable(const ClipReviews& reviews, const Catalog& catalog)
{
    Table table{"log", Tr::tr("Log"),
                subjectColumns() + QList<Column>{{"time", Tr::tr("Time")},
                                                 {"user", Tr::tr("User")},
                                                 {"step", Tr::tr("Step")},
                                                 {"score", Tr::tr("Score")},
                                                 {"comment", Tr::tr("Comment")}}};
    for (const auto& [clip, review] : reviews) {
        for (const ReviewEvent& event : review->events) {
            table.rows.append(subjectCells(event.sample, *clip, catalog.schema)
                              << event.time.toString(Qt::ISODate) << catalog.nameOf(event.user) << keywordOf(event.step)
                              << scoreOf(&event) << remarksOf(event, catalog.schema));
        }
    }
    return table;
}

} // namespace kinemark
