#include "model/view.h"
#include "model/text.h"

namespace kinemark {

QString keywordOf(StreamKind kind)
{
    return std::array{"depth", "infrared", "skeleton"}.at(static_cast<std::size_t>(kind));
}

QString titleOf(StreamKind kind)
{
    return std::array{Tr::tr("depth"), Tr::tr("infrared"), Tr::tr("skeleton")}.at(static_cast<std::size_t>(kind));
}

const Stream* View::find(StreamKind kind) const
{
    const auto found = std::ranges::find(streams, kind, &Stream::kind);
    return found != streams.end() ? &*found : nullptr;
}

void View::put(const Stream& stream)
{
    streams.removeIf([&](const Stream& other) { return other.kind == stream.kind; });
    streams.append(stream);
    std::ranges::sort(streams, {}, &Stream::kind);
}

std::int64_t poseCountOf(const QList<Stream>& streams)
{
    std::int64_t count = 0;
    for (const Stream& stream : streams) {
        count += stream.poseCount;
    }
    return count;
}

} // namespace kinemark
