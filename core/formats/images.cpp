#include "formats/images.h"

#include "formats/numbers.h"

#include <QRegularExpression>

#include <set>

namespace kinemark {
namespace {

QString fileNameOf(const Image& image)
{
    return image.name.section(u'/', -1).section(u'\\', -1);
}

std::optional<Frame> numberIn(const Image& image)
{
    static const QRegularExpression digits(R"((\d+)\D*$)");
    const QString name = fileNameOf(image);
    const QRegularExpressionMatch match = digits.match(name.contains(u'.') ? name.section(u'.', 0, -2) : name);
    // MOTChallenge's folder counts from 1.
    const double number = match.captured(1).toDouble() - (image.name.section(u'/', -2, -2) == "img1" ? 1 : 0);
    return match.hasMatch() && number >= 0 && number < frameLimit.index ? std::optional(Frame{static_cast<int>(number)})
                                                                        : std::nullopt;
}

/// The frames that a clip already has for images.
class KnownImages {
public:
    explicit KnownImages(const ReadContext& context) : m_frameCount(context.frameCount.value_or(0))
    {
        for (const Image& known : context.images) {
            m_byName.insert(fileNameOf(known), known.frame);
            if (known.id) {
                m_byId.insert(*known.id, known.frame);
            }
        }
    }

    std::optional<Frame> operator()(const Image& image) const
    {
        // Results for a COCO file that was written from this video, whose ids are the frames from 1.
        if (image.name.isEmpty() && m_byId.isEmpty() && image.id >= 1 && image.id <= m_frameCount) {
            return Frame{static_cast<int>(*image.id) - 1};
        }
        if (image.name.isEmpty()) {
            return image.id && m_byId.contains(*image.id) ? std::optional(m_byId[*image.id]) : std::nullopt;
        }
        return m_byName.contains(fileNameOf(image)) ? std::optional(m_byName[fileNameOf(image)]) : std::nullopt;
    }

private:
    int m_frameCount;
    QHash<QString, Frame> m_byName;
    QHash<qint64, Frame> m_byId;
};

} // namespace

void placeImages(QList<Image>& images, const ReadContext& context, bool areNumbered)
{
    const KnownImages knownFrame(context);
    const auto all = [&](const auto& frameOf) {
        return std::ranges::all_of(std::as_const(images),
                                   [&](const Image& image) { return frameOf(image).has_value(); });
    };
    const bool areKnown =
        std::ranges::any_of(std::as_const(images), [&](const Image& image) { return knownFrame(image).has_value(); });
    const bool goByNumber = !areKnown && (areNumbered || context.frameCount) && all(numberIn);
    Frame next = context.images.isEmpty() ? Frame{0} : context.images.last().frame + 1;
    std::set<Frame> taken;
    for (Image& image : images) {
        const auto frame = goByNumber ? numberIn(image) : knownFrame(image);
        if (!frame && context.frameCount) {
            refuse(Tr::tr("it is not clear which frame of \"%1\" the image \"%2\" is. An image's name must be that of "
                          "a file in the clip's folder, or end in its frame number."),
                   context.videoName, image.name.isEmpty() ? toText(image.id.value_or(0)) : image.name);
        }
        image.frame = frame ? *frame : checkedFrame(std::exchange(next, next + 1).index);
        if (!taken.insert(image.frame).second) {
            refuse(
                Tr::tr("\"%1\" is the second image for frame %2. If the file holds several videos, split it by video."),
                image.name, image.frame);
        }
    }
}

QList<Image> imagesToWrite(const FileClip& clip, std::span<const Instance> instances, const QString& pattern,
                           bool isEveryFrame)
{
    std::map<Frame, Image> images;
    for (const Image& image : clip.labels.images) {
        images.emplace_hint(images.end(), image.frame, image);
    }
    const auto add = [&](Frame frame) { images.try_emplace(frame, Image{frame}); };
    for (const Instance& instance : instances) {
        add(instance.frame());
    }
    const int count = isEveryFrame && clip.labels.images.isEmpty() ? clip.length() : 0;
    for (Frame frame; frame.index < count; ++frame) {
        add(frame);
    }
    QList<Image> listed;
    for (auto& [frame, image] : images) {
        image.name = image.name.isEmpty()
                         ? clip.imageNames.value(frame.index, pattern.arg(frame.index, 6, 10, QChar(u'0')))
                         : image.name;
        image.size = image.size.isEmpty() ? clip.size : image.size;
        listed.append(std::move(image));
    }
    return listed;
}

std::span<const Instance> instancesOn(std::span<const Instance> instances, Frame frame)
{
    return {std::ranges::lower_bound(instances, frame, {}, &Instance::frame),
            std::ranges::upper_bound(instances, frame, {}, &Instance::frame)};
}

void addRegion(QList<IgnoreRegion>& regions, Frame frame, const QList<QPointF>& corners)
{
    constexpr qsizetype mostRecent = 64;
    for (qsizetype place = std::max<qsizetype>(0, regions.size() - mostRecent); place < regions.size(); ++place) {
        if (regions[place].frames.end == frame && regions[place].corners == corners) {
            regions[place].frames.end = frame + 1;
            return;
        }
    }
    regions.append(
        {{regions.isEmpty() ? firstRisingId() : regions.last().id.value + 1}, FrameRange::only(frame), corners});
}

std::multimap<Frame, const IgnoreRegion*> regionsByFrame(const Annotations& labels)
{
    std::multimap<Frame, const IgnoreRegion*> regions;
    for (const IgnoreRegion& region : labels.regions) {
        for (Frame frame = region.frames.first; frame < region.frames.end; ++frame) {
            regions.emplace(frame, &region);
        }
    }
    return regions;
}

} // namespace kinemark
