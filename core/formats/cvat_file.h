#pragma once

#include "formats/data_set.h"
#include "formats/source.h"

namespace kinemark {

template <class Shape> struct CvatShape {
    Shape shape;
    bool isKey = true;
    bool isOutside = false;
};

struct CvatTrack {
    std::optional<PersonNumber> number;
    QString label;
    std::size_t task = 0;
    int group = 0;
    std::map<Frame, CvatShape<Box>> boxes;
    std::map<Frame, CvatShape<Pose>> poses; ///< Joints that are outside are absent, and keep their place.
    std::map<QString, std::map<Frame, QString>> attributes;
};

struct CvatTask {
    QString id;
    QString name;
    QString source; ///< The video's file name.
    QString subset;
    QSize size;
    int length = 0; ///< In steps.
    int start = 0;
    int step = 1;
    std::optional<int> stop;
    int offset = 0; ///< A project counts frames on through the tasks of a subset.
};

struct CvatLabel {
    QStringList joints;
    QList<Bone> bones;
    QHash<JointIndex, QPointF> places; ///< In its drawing.
};

struct CvatAttribute {
    QString name;
    bool isMutable = false;
    QString type;
    QStringList values;
};

/// What a "CVAT for video" file says, in CVAT's terms.
struct CvatFile {
    std::map<QString, CvatLabel> labels;
    std::vector<CvatAttribute> attributes;
    std::vector<CvatTask> tasks;
    std::vector<CvatTrack> tracks;
};

/// `builder` counts what is left out.
Result<CvatFile> parseCvat(const Source& source, DataSetBuilder& builder);

} // namespace kinemark
