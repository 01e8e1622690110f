#include "formats/instances.h"
#include "formats/mot.h"
#include "formats/numbers.h"

namespace kinemark {

QByteArray writeMot(const Annotations& annotations, int firstFrame, bool hasTenColumns, QStringList& notes)
{
    std::vector<Instance> rows = instancesOf(annotations);
    std::erase_if(rows, [](const Instance& row) { return !row.hasBox; });
    // One layout for the whole file: that of MOT15 and of results if any row came in it, else that of MOT17.
    const bool hasWorld = hasTenColumns || std::ranges::any_of(rows, [](const Instance& row) {
                              return row.key.extras.value(ExtraName::WorldX).has_value();
                          });
    // MOT17's detections end with the confidence.
    const bool areBare = std::ranges::all_of(rows, [](const Instance& row) {
        return !row.number && row.key.confidence && row.key.extras.entries().isEmpty();
    });
    QByteArray bytes;
    const auto append = [&](std::initializer_list<double> values) {
        for (const double value : values) {
            appendNumber(bytes, value);
            bytes.append(',');
        }
    };
    bool losesClasses = false;
    for (const Instance& row : rows) {
        const Extras& extras = row.key.extras;
        const Box& box = row.key.shape;
        const double seventh =
            box.visible ? row.key.confidence.value_or(extras.value(ExtraName::MotFlag).value_or(1)) : 0;
        append({static_cast<double>(row.frame().index + firstFrame),
                static_cast<double>(row.number.value_or(PersonNumber{-1}).value), box.x, box.y, box.width, box.height,
                seventh});
        if (hasWorld) {
            append({extras.value(ExtraName::WorldX).value_or(-1), extras.value(ExtraName::WorldY).value_or(-1),
                    extras.value(ExtraName::WorldZ).value_or(-1)});
            losesClasses = losesClasses || extras.value(ExtraName::MotClass) || extras.value(ExtraName::MotVisibility);
        } else if (!areBare) {
            append({extras.value(ExtraName::MotClass).value_or(1),
                    extras.value(ExtraName::MotVisibility).value_or(box.visible ? 1 : 0)});
        }
        bytes.back() = '\n';
    }
    if (losesClasses) {
        notes.append(Tr::tr("The rows are written with 10 columns, so MOT's class and visibility were left out."));
    }
    return bytes;
}

} // namespace kinemark
