#pragma once

#include "model/result.h"
#include "model/stored_time.h"
#include "model/team_records.h"
#include <QtEndian>
#include <bit>
#include <cmath>

namespace kinemark {

// Values as bytes that every machine reads alike: little-endian, with the fields in the order that `fieldsOf` gives.
// Project files and relays store them, so a released layout never changes.

template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

auto fieldsOf(Is<FrameRange> auto& it)
{
    return std::tie(it.first, it.end);
}
auto fieldsOf(Is<Box> auto& it)
{
    return std::tie(it.x, it.y, it.width, it.height, it.visible);
}
auto fieldsOf(Is<Keypoint> auto& it)
{
    return std::tie(it.x, it.y, it.visibility);
}
auto fieldsOf(Is<Pose> auto& it)
{
    return std::tie(it.joints, it.confidences);
}
auto fieldsOf(Is<Extras::Entry> auto& it)
{
    return std::tie(it.name, it.value);
}
auto fieldsOf(Is<Key<Box>> auto& it)
{
    return std::tie(it.frame, it.shape, it.origin, it.next, it.confidence, it.extras);
}
auto fieldsOf(Is<Key<Pose>> auto& it)
{
    return std::tie(it.frame, it.shape, it.origin, it.next, it.confidence, it.extras);
}
auto fieldsOf(Is<AttributeValue> auto& it)
{
    return std::tie(it.attribute, it.from, it.text);
}
auto fieldsOf(Is<Track> auto& it)
{
    return std::tie(it.id, it.header.number, it.header.label, it.header.attributes, it.header.ancestors, it.boxes,
                    it.poses);
}
auto fieldsOf(Is<ExactSeconds> auto& it)
{
    return std::tie(it.start, it.end, it.frames);
}
auto fieldsOf(Is<Action> auto& it)
{
    return std::tie(it.id, it.actionClass, it.frames, it.actor, it.attributes, it.confidence, it.seconds);
}
auto fieldsOf(Is<Detection> auto& it)
{
    return std::tie(it.id, it.key, it.pose, it.label, it.actionClass, it.hasBox);
}
auto fieldsOf(Is<IgnoreRegion> auto& it)
{
    return std::tie(it.id, it.frames, it.corners);
}
auto fieldsOf(Is<Image> auto& it)
{
    return std::tie(it.frame, it.name, it.id, it.size, it.extras);
}
auto fieldsOf(Is<Annotations> auto& it)
{
    return std::tie(it.tracks, it.actions, it.detections, it.regions, it.images);
}
auto fieldsOf(Is<Touch> auto& it)
{
    return std::tie(it.part, it.id, it.frames);
}
auto fieldsOf(Is<Authorship> auto& it)
{
    return std::tie(it.group, it.track, it.action, it.frames, it.isCorrection);
}
auto fieldsOf(Is<Entry> auto& it)
{
    return std::tie(it.id, it.layer, it.user, it.time, it.title, it.undoes, it.revision, it.authorship, it.touches);
}
auto fieldsOf(Is<Setting> auto& it)
{
    return std::tie(it.id, it.topic, it.subject, it.depth, it.user, it.time, it.value);
}
auto fieldsOf(Is<Conflict> auto& it)
{
    return std::tie(it.id, it.clip, it.user, it.time, it.touches, it.other, it.keptBy, it.otherBy);
}
auto fieldsOf(Is<Resolution> auto& it)
{
    return std::tie(it.id, it.conflict, it.user, it.time, it.tookOther);
}
auto fieldsOf(Is<Remark> auto& it)
{
    return std::tie(it.text, it.frames, it.person, it.joint, it.spot);
}
auto fieldsOf(Is<Sample> auto& it)
{
    return std::tie(it.id, it.kind, it.track, it.action, it.frames, it.digest, it.ancestors, it.person, it.actionClass,
                    it.area, it.path);
}
auto fieldsOf(Is<ReviewEvent> auto& it)
{
    return std::tie(it.id, it.sample, it.step, it.user, it.time, it.score, it.isPassed, it.remarks, it.authorGroups,
                    it.risk, it.predecessors);
}
auto fieldsOf(Is<ClipEvent> auto& it)
{
    return std::tie(it.clip, it.event);
}
auto fieldsOf(Is<ClipDismissal> auto& it)
{
    return std::tie(it.id, it.clip, it.dismissal.finding, it.dismissal.user, it.dismissal.time, it.dismissal.reason);
}
auto fieldsOf(Is<User> auto& it)
{
    return std::tie(it.id, it.name, it.group, it.isLead);
}
auto fieldsOf(Is<Loan> auto& it)
{
    return std::tie(it.id, it.fileName, it.holder, it.user, it.clips, it.packed, it.returned);
}
auto fieldsOf(Is<Tie> auto& it)
{
    return std::tie(it.seconds, it.moment);
}
auto fieldsOf(Is<Alignment> auto& it)
{
    return std::tie(it.ties, it.pace, it.source);
}
auto fieldsOf(Is<Lens> auto& it)
{
    return std::tie(it.width, it.focalLength, it.centreX, it.centreY, it.shift, it.isMirrored);
}
auto fieldsOf(Is<Stream> auto& it)
{
    return std::tie(it.kind, it.path, it.frameCount, it.pace, it.poseCount);
}

// The highest value that each enumeration may have.
constexpr auto lastOf(Visibility /*any*/)
{
    return Visibility::Visible;
}
constexpr auto lastOf(Origin /*any*/)
{
    return Origin::Imported;
}
constexpr auto lastOf(Link /*any*/)
{
    return Link::Gap;
}
constexpr auto lastOf(ExtraName /*any*/)
{
    return ExtraName::Hidden;
}
constexpr auto lastOf(Part /*any*/)
{
    return Part::Loose;
}
constexpr auto lastOf(Topic /*any*/)
{
    return Topic::Loan;
}
constexpr auto lastOf(SampleKind /*any*/)
{
    return SampleKind::Scene;
}
constexpr auto lastOf(ReviewStep /*any*/)
{
    return ReviewStep::Doubt;
}
constexpr auto lastOf(AlignedBy /*any*/)
{
    return AlignedBy::Motion;
}
constexpr auto lastOf(StreamKind /*any*/)
{
    return StreamKind::Skeleton;
}
constexpr auto lastOf(Duty /*any*/)
{
    return Duty::Check;
}

class WireWriter {
public:
    template <class... Values> void operator()(const Values&... values) { (put(values), ...); }
    QByteArray bytes() const { return m_bytes.first(m_used); }

private:
    char* room(qsizetype count)
    {
        if (m_used + count > m_bytes.size()) {
            m_bytes.resize(2 * (m_used + count));
            m_start = m_bytes.data();
        }
        return m_start + std::exchange(m_used, m_used + count);
    }

    template <class List> void putList(const List& list)
    {
        put(static_cast<int>(list.size()));
        std::for_each(list.begin(), list.end(), [this](const auto& item) { this->put(item); });
    }

    template <class Value> void put(const Value& value)
    {
        if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, bool>) {
            *room(1) = static_cast<char>(value);
        } else if constexpr (std::is_integral_v<Value>) {
            qToLittleEndian(value, room(sizeof(value)));
        } else if constexpr (requires { fieldsOf(value); }) {
            std::apply(*this, fieldsOf(value));
        } else {
            put(value.value);
        }
    }
    template <class Item> void put(const QList<Item>& items) { putList(items); }
    template <class Item> void put(const std::vector<Item>& items) { putList(items); }
    template <class Shape> void put(const Channel<Shape>& channel) { putList(channel.keys()); }
    template <class... Items> void put(const std::tuple<Items...>& items) { std::apply(*this, items); }
    template <class Item> void put(const std::optional<Item>& item) { item ? (*this)(true, *item) : put(false); }
    void put(double number) { put(std::bit_cast<std::int64_t>(number)); }
    void put(Frame frame) { put(frame.index); }
    void put(const Extras& extras) { putList(extras.entries()); }
    void put(const QString& text) { put(text.toUtf8()); }
    void put(const QDateTime& time) { put(std::int64_t{time.toMSecsSinceEpoch()}); }
    void put(const QPointF& point) { (*this)(point.x(), point.y()); }
    void put(const QSize& size) { (*this)(size.width(), size.height()); }
    void put(const QRectF& area) { (*this)(area.x(), area.y(), area.width(), area.height()); }
    void put(const QByteArray& bytes)
    {
        put(static_cast<int>(bytes.size()));
        std::ranges::copy(bytes, room(bytes.size()));
    }

    QByteArray m_bytes;
    char* m_start = nullptr;
    qsizetype m_used = 0;
};

/// Takes no more memory than a small multiple of its input, and nothing that a project could not hold.
class WireReader {
public:
    explicit WireReader(QByteArrayView bytes) : m_rest(bytes) {}
    template <class... Values> void operator()(Values&... values) { (take(values), ...); }
    bool isWhole() const { return m_isSound && m_rest.isEmpty(); }

private:
    void require(bool holds)
    {
        m_isSound = m_isSound && holds;
        m_rest = m_isSound ? m_rest : QByteArrayView();
    }

    template <class Value> Value next()
    {
        Value value{}; // NOLINT(bugprone-invalid-enum-default-initialization): it is read next.
        take(value);
        return value;
    }

    template <class Item, class Adder> void takeList(Adder add)
    {
        const int count = next<int>();
        require(count >= 0 && count <= m_rest.size());
        for (int item = 0; item < count && m_isSound; ++item) {
            add(next<Item>(), count);
        }
    }

    template <class Value> void take(Value& value)
    {
        if constexpr (std::is_enum_v<Value>) {
            const auto number = next<std::uint8_t>();
            require(number <= static_cast<std::uint8_t>(lastOf(value)));
            value = static_cast<Value>(m_isSound ? number : 0);
        } else if constexpr (std::is_integral_v<Value>) {
            require(m_rest.size() >= qsizetype{sizeof(Value)});
            value = m_isSound ? qFromLittleEndian<Value>(m_rest.data()) : 0;
            m_rest = m_rest.sliced(m_isSound ? sizeof(Value) : 0);
        } else if constexpr (requires { fieldsOf(value); }) {
            std::apply(*this, fieldsOf(value));
        } else {
            take(value.value);
        }
    }

    template <class Item> void take(QList<Item>& items)
    {
        items.clear();
        takeList<Item>([&](Item item, int count) {
            if constexpr (requires { item.identity(); }) {
                require(items.isEmpty() || items.constLast().identity() < item.identity());
            }
            constexpr int mostReserved = 1000;
            if (items.isEmpty()) {
                items.reserve(std::min(count, mostReserved));
            }
            items.append(std::move(item));
        });
    }
    template <class Item> void take(std::vector<Item>& items)
    {
        takeList<Item>([&](Item item, int) { items.push_back(std::move(item)); });
    }
    template <class Shape> void take(Channel<Shape>& channel)
    {
        takeList<Key<Shape>>([&](Key<Shape> key, int) {
            require(key.frame < frameLimit && (channel.isEmpty() || channel.span().end <= key.frame));
            channel.append(std::move(key));
        });
    }
    template <class... Items> void take(std::tuple<Items...>& items) { std::apply(*this, items); }
    template <class Item> void take(std::optional<Item>& item)
    {
        item = next<bool>() ? std::optional(next<Item>()) : std::nullopt;
    }
    void take(bool& flag) { flag = next<std::uint8_t>() != 0; }
    void take(double& number)
    {
        number = std::bit_cast<double>(next<std::int64_t>());
        require(std::isfinite(number));
    }
    void take(Frame& frame)
    {
        take(frame.index);
        require(frame >= Frame{0} && frame <= frameLimit);
    }
    void take(Extras& extras)
    {
        takeList<Extras::Entry>([&](Extras::Entry entry, int) {
            require(entry.name >= ExtraName::MotFlag);
            extras.add(entry.name, entry.value);
        });
    }
    void take(QString& text) { text = QString::fromUtf8(next<QByteArray>()); }
    void take(QDateTime& time) { time = storedTime(next<std::int64_t>()); }
    void take(QPointF& point) { (*this)(point.rx(), point.ry()); }
    void take(QSize& size) { (*this)(size.rwidth(), size.rheight()); }
    void take(QRectF& area) { area = {next<double>(), next<double>(), next<double>(), next<double>()}; }
    void take(QByteArray& bytes)
    {
        const int count = next<int>();
        require(count >= 0 && count <= m_rest.size());
        bytes = m_rest.first(m_isSound ? count : 0).toByteArray();
        m_rest = m_rest.sliced(bytes.size());
    }

    QByteArrayView m_rest;
    bool m_isSound = true;
};

template <class... Values> QByteArray toWire(const Values&... values)
{
    WireWriter writer;
    writer(values...);
    return writer.bytes();
}

/// False unless `bytes` are exactly such values.
template <class... Values> bool fromWire(QByteArrayView bytes, Values&... values)
{
    WireReader reader(bytes);
    reader(values...);
    return reader.isWhole();
}

} // namespace kinemark
