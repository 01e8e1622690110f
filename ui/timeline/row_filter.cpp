#include "ui/timeline/row_filter.h"

#include "ui/style/picker.h"

#include <QRegularExpression>

namespace kinemark {

RowSieve::RowSieve(const RowFilter& filter, const Schema& schema, Frame frame)
    : m_filter(filter), m_schema(schema), m_frame(frame)
{
    static const QRegularExpression numbers(R"(^(\d+)(?:[-–](\d+))?$)");
    for (const QString& word :
         QString(filter.text).replace(u'，', u' ').replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
        if (const QRegularExpressionMatch range = numbers.match(word); range.hasMatch()) {
            m_numbers.append(
                {{range.captured(1).toLongLong()}, {range.captured(range.lastCapturedIndex()).toLongLong()}});
        } else {
            m_words += word + u' ';
        }
    }
    for (const ActionClass& entry : m_words.isEmpty() ? QList<ActionClass>() : schema.classes) {
        if (hasAllWords(entry.fullName(), m_words)) {
            m_classes.append(entry.id);
        }
    }
}

bool RowSieve::isInScope(const Track& track, const QList<Action>& tubes) const
{
    bool found = false;
    switch (m_filter.scope) {
    case RowScope::Everyone:
        return true;
    case RowScope::OnThisFrame:
        return track.isOn(m_frame);
    case RowScope::Selected:
        return false;
    case RowScope::WithGaps:
        return track.runs().size() > 1;
    case RowScope::WithInvisible:
        track.boxes.forEachStretch(FrameRange::everything(),
                                   [&](const Key<Box>& key, FrameRange) { found = found || !key.shape.visible; });
        return found;
    case RowScope::WithoutAction:
        return std::ranges::any_of(track.runs(), [&](FrameRange run) {
            int covered = 0;
            for (const Action& tube : tubes) {
                covered += std::max(0, tube.frames.intersected(run).length());
            }
            return covered < run.length();
        });
    case RowScope::WithoutPose:
        break;
    }
    return std::ranges::any_of(track.runs(), [&](FrameRange run) { return track.poses.runs(run) != std::vector{run}; });
}

bool RowSieve::passes(const Track& track, const QList<Action>& tubes) const
{
    const auto holdsNumber = [number = track.header.number](const auto& range) {
        return range.first <= number && number <= range.second;
    };
    const bool hasWords = m_words.isEmpty() || hasAllWords(m_schema.label(track.header.label).name, m_words) ||
                          std::ranges::any_of(tubes, [this](const Action& tube) { return passes(tube); });
    return hasWords && (m_numbers.isEmpty() || std::ranges::any_of(m_numbers, holdsNumber)) && isInScope(track, tubes);
}

void RowSieve::sort(std::vector<const Track*>& tracks) const
{
    std::ranges::stable_sort(tracks, {}, [order = static_cast<std::size_t>(m_filter.order)](const Track* track) {
        const FrameRange span = track->span();
        return std::array<std::int64_t, 4>{track->header.number.value, span.first.index, span.end.index, span.length()}
            .at(order);
    });
}

} // namespace kinemark
