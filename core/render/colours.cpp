#include "render/colours.h"

#include <array>

namespace kinemark {

QColor colourOf(PersonNumber number)
{
    constexpr std::array<QRgb, 11> colours{0xc9a0ff, 0x3ddc97, 0xff8a5c, 0x5cb8ff, 0xf5dd4b, 0xf472b6,
                                           0x7ee8e0, 0xff6b6b, 0xb5e04c, 0x8f9bff, 0xffc48a};
    return {colours.at(static_cast<std::uint64_t>(number.value) % colours.size())};
}

QColor colourOf(const Schema& schema, ClassId actionClass)
{
    constexpr std::array<QRgb, 9> colours{0x3f7fbf, 0x2f8f7a, 0xb5702f, 0x8465c2, 0x6f8f35,
                                          0xb8557f, 0x3a8fa3, 0xb5524a, 0x7a7f99};
    // By its number, which stays when other classes come and go.
    const ActionClass* entry = findById(schema.classes, actionClass);
    return {colours.at(static_cast<std::size_t>(entry != nullptr ? entry->number + 8 : 0) % colours.size())};
}

QColor colourOf(Side side)
{
    constexpr std::array<QRgb, 3> colours{0xf2f4f7, 0x4cc9ff, 0xffa630};
    return {colours.at(static_cast<std::size_t>(side))};
}

QColor inkOn(const QColor& background)
{
    return qGray(background.rgb()) > 140 ? QColor(0x14161a) : QColor(Qt::white);
}

} // namespace kinemark
