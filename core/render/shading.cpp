#include "render/shading.h"
#include <cmath>

namespace kinemark {
namespace {

std::span<const quint16> lineOf(const QImage& values, int line)
{
    return {reinterpret_cast<const quint16*>(values.constScanLine(line)), static_cast<std::size_t>(values.width())};
}

} // namespace

ValueRange rangeFor(const QImage& values, StreamKind kind, std::optional<ValueRange> present)
{
    const int stride = std::max(1, values.width() / 64);
    std::vector<int> sample;
    for (int line = 0; line < values.height(); line += stride) {
        for (int column = 0; column < values.width(); column += stride) {
            if (const int value = lineOf(values, line)[column]; isMeasured(value, kind)) {
                sample.push_back(value);
            }
        }
    }
    if (sample.empty()) {
        return present.value_or(ValueRange());
    }
    const auto atPercent = [&](std::ptrdiff_t percent) {
        const auto place = sample.begin() + std::ssize(sample) * percent / 100;
        std::ranges::nth_element(sample, place);
        return *place;
    };
    const ValueRange seen{atPercent(1), atPercent(99)};
    if (const int span = present ? present->most - present->least : 0;
        present && seen.least >= present->least - span / 8 && seen.most <= present->most + span / 8 &&
        seen.most - seen.least > span / 3) {
        return *present;
    }
    const int step = seen.most - seen.least > 500 ? 100 : 10;
    return {seen.least / step * step, (seen.most / step + 1) * step};
}

QRgb colourAlong(ColourMap map, double share)
{
    // Near is warm or light.
    static const std::array<std::vector<QRgb>, 3> maps{
        {{0xc2281c, 0xf5821f, 0xf2e34a, 0x58d06a, 0x27b5d6, 0x3768d8, 0x452a8c},
         {0xfdf0b0, 0xf9a257, 0xdc5468, 0x8f3090, 0x33246e},
         {0x000000, 0xffffff}}};
    const std::vector<QRgb>& stops = maps.at(static_cast<std::size_t>(map));
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mixed = [&](int (*part)(QRgb)) {
        return qRound(
            std::lerp(1.0 * part(stops[stop]), 1.0 * part(stops[stop + 1]), place - static_cast<double>(stop)));
    };
    return qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
}

QImage shaded(const QImage& values, StreamKind kind, ColourMap map, ValueRange range)
{
    constexpr int levels = 512;
    std::array<QRgb, levels> palette{};
    for (int level = 0; level < levels; ++level) {
        const double share = level / (levels - 1.0);
        // Infrared light falls off with the square of the distance.
        palette[level] = colourAlong(map, kind == StreamKind::Infrared ? std::sqrt(share) : share);
    }
    const float scale = (levels - 1.0F) / static_cast<float>(std::max(1, range.most - range.least));
    const int stripe = std::max(2, values.width() / 128);
    QImage image(values.size(), QImage::Format_RGB32);
    for (int line = 0; line < values.height(); ++line) {
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(line));
        int diagonal = line;
        for (const int value : lineOf(values, line)) {
            if (isMeasured(value, kind)) {
                *pixel = palette[std::clamp(static_cast<int>(static_cast<float>(value - range.least) * scale), 0,
                                            levels - 1)];
            } else {
                *pixel = diagonal / stripe % 2 == 0 ? 0xff0b0b0d : 0xff34363c;
            }
            ++pixel;
            ++diagonal;
        }
    }
    return image;
}

} // namespace kinemark
