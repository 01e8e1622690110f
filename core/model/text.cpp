#include "model/text.h"

namespace kinemark {

QString toText(Frame frame)
{
    return toText(frame.index);
}

QString toText(PersonNumber number)
{
    return toText(number.value);
}

QString toText(FrameRange range)
{
    return range.length() == 1 ? toText(range.first) : filled("%1–%2", range.first, range.last());
}

QString framesText(FrameRange range)
{
    return filled(range.length() == 1 ? Tr::tr("frame %1") : Tr::tr("frames %1"), range);
}

} // namespace kinemark
