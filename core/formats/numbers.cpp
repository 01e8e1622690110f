#include "formats/numbers.h"

#include "formats/source.h"

#include <charconv>
#include <cmath>

namespace kinemark {
namespace {

constexpr int writtenDecimals = 9;

double sumOf(double first, double second)
{
    const bool areShort = rounded(first, writtenDecimals) == first && rounded(second, writtenDecimals) == second;
    return areShort ? rounded(first + second, writtenDecimals) : first + second;
}

double checkedWhole(double value, double least, double most, const char* what)
{
    if (value != std::floor(value) || value < least || value > most) {
        refuse(Tr::tr("%1 is %2. It must be a whole number from %3 to %4."), Tr::tr(what),
               QString::number(value, 'g', 16), qRound64(least), qRound64(most));
    }
    return value;
}

} // namespace

void appendNumber(QByteArray& text, double number)
{
    std::array<char, 400> digits;
    // Whole numbers are common, and several times quicker as such.
    const bool isWhole = std::abs(number) < 1e15 && number == std::trunc(number);
    const char* end = isWhole ? std::to_chars(digits.begin(), digits.end(), static_cast<std::int64_t>(number)).ptr
                              : std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed).ptr;
    text.append(digits.data(), end - digits.data());
}

double rounded(double value, int decimals)
{
    const double scale = std::array{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}.at(decimals);
    return std::round(value * scale) / scale + 0.0;
}

double asWritten(float value)
{
    std::array<char, 32> digits;
    double written = value;
    if (value != std::floor(value)) {
        std::from_chars(digits.begin(), std::to_chars(digits.begin(), digits.end(), value).ptr, written);
    }
    return written;
}

Box boxFromCorners(double left, double top, double right, double bottom)
{
    return {checkedCoordinate(left), checkedCoordinate(top), sumOf(checkedCoordinate(right), -left),
            sumOf(checkedCoordinate(bottom), -top)};
}

std::array<double, 4> cornersOf(const Box& box)
{
    return {box.x, box.y, sumOf(box.x, box.width), sumOf(box.y, box.height)};
}

double checkedCoordinate(double value)
{
    if (!(std::abs(value) <= 1e9)) {
        refuse(Tr::tr("a coordinate is %1, which is beyond the limit of a billion pixels."), QString::number(value));
    }
    return value;
}

Frame checkedFrame(double value, int first)
{
    return {static_cast<int>(checkedWhole(value, first, frameLimit.index - 1, QT_TRANSLATE_NOOP("Tr", "a frame"))) -
            first};
}

// Larger ones would not survive the doubles that other tools read them as.
PersonNumber checkedNumber(double value)
{
    return {static_cast<std::int64_t>(checkedWhole(value, 0, 1e15 - 1, QT_TRANSLATE_NOOP("Tr", "an ID")))};
}

int checkedClassNumber(double value)
{
    return static_cast<int>(checkedWhole(value, 0, 999'999, QT_TRANSLATE_NOOP("Tr", "a class number")));
}

} // namespace kinemark
