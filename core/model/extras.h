#pragma once

#include <QList>

#include <cstdint>
#include <optional>

namespace kinemark {

/// The values are stored in project files.
enum class ExtraName : std::uint8_t {
    MotFlag = 1,
    MotClass,
    MotVisibility,
    WorldX,
    WorldY,
    WorldZ,
    AnnotationId,
    Area,
    IsCrowd,
    JointCount,
    HeadX,
    HeadY,
    HeadWidth,
    HeadHeight,
    Seconds, ///< Where the file gave a time and not a frame.
    CrowdIndex,
    IsLabelled,
    ImageNumber,
    Doubt,  ///< The tracker's.
    Hidden, ///< The tracker, and no person, took the box to be invisible.
};

/// What a file format knows about a shape and Kinemark does not edit. Kept for export.
class Extras {
public:
    struct Entry {
        ExtraName name;
        double value;

        bool operator==(const Entry&) const = default;
    };

    const QList<Entry>& entries() const { return m_entries; }
    std::optional<double> value(ExtraName name) const
    {
        for (const Entry& entry : m_entries) {
            if (entry.name == name) {
                return entry.value;
            }
        }
        return std::nullopt;
    }
    /// Those that hold for the person, and so for shapes that are made from this one.
    Extras lasting() const
    {
        Extras kept = *this;
        kept.m_entries.removeIf([](const Entry& entry) { return entry.name > ExtraName::WorldZ; });
        return kept;
    }
    void reserve(qsizetype count) { m_entries.reserve(count); }
    void add(ExtraName name, double value) { m_entries.append({name, value}); }

    bool operator==(const Extras&) const = default;

private:
    QList<Entry> m_entries;
};

} // namespace kinemark
