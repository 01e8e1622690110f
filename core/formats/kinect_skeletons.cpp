#include "formats/kinect_skeletons.h"
#include "formats/number_table.h"
#include <QDir>
#include <QFileInfo>

namespace kinemark {
namespace {

constexpr std::size_t valuesInBody = 3 * std::tuple_size_v<TrackedBody>;
constexpr std::size_t valuesInLine = valuesInBody * std::tuple_size_v<BodyFrame>;

float metresAt(const NumberTable& table, std::size_t column)
{
    constexpr double farthest = 1000;
    const auto value = table.number(column);
    if (!value || std::abs(*value) > farthest) {
        refuse(Tr::tr("value %1 is \"%2\". It must be a number of metres, up to 1000."), column + 1,
               table.text(column));
    }
    return static_cast<float>(*value);
}

/// An absent body is all zeros.
std::optional<TrackedBody> bodyAt(const NumberTable& table, std::size_t column)
{
    TrackedBody body;
    for (SpacePoint& joint : body) {
        joint = {metresAt(table, column), metresAt(table, column + 1), metresAt(table, column + 2)};
        column += 3;
    }
    return body != TrackedBody() ? std::optional(body) : std::nullopt;
}

} // namespace

bool looksLikeSkeletons(const Source& source)
{
    NumberTable table(source, valuesInLine);
    for (int row = 0; row < 3 && table.hasRows() && table.next(); ++row) {
        if (table.size() >= valuesInBody && table.size() <= 2 * valuesInLine) {
            return true;
        }
    }
    return false;
}

Result<Bodies> readSkeletons(const Source& source)
{
    NumberTable table(source, valuesInLine);
    Bodies bodies;
    RETURN_IF_FAILED(table.forEachRow([&] {
        if (table.size() != valuesInLine) {
            refuse(Tr::tr("the line has %1. A skeleton line has %2: x, y and z of 25 joints, for two people."),
                   counted(table.size(), Tr::tr("%1 value"), Tr::tr("%1 values")), valuesInLine);
        }
        bodies.push_back({bodyAt(table, 0), bodyAt(table, valuesInBody)});
    }));
    return bodies;
}

Result<Bodies> loadSkeletons(const QString& path)
{
    return loadSource(path).and_then(readSkeletons);
}

Stream streamOf(const Bodies& bodies, const QString& path)
{
    const QFileInfo file(path);
    Stream stream{StreamKind::Skeleton, QDir(file.dir().canonicalPath()).filePath(file.fileName()),
                  static_cast<int>(bodies.size())};
    for (const BodyFrame& frame : bodies) {
        stream.poseCount += std::ranges::count_if(frame, [](const auto& body) { return body.has_value(); });
    }
    return stream;
}

} // namespace kinemark
