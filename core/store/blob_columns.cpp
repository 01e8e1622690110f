#include "store/blob_columns.h"

#include "store/database.h"

#include <QtEndian>

#include <bit>

namespace kinemark {
namespace {

// Blobs hold little-endian doubles. A joint is x, y and a visibility byte; an extra is a name byte and its value.
constexpr qsizetype jointBytes = 17;
constexpr qsizetype extraBytes = 9;

void putDouble(char* place, double value)
{
    qToLittleEndian(std::bit_cast<quint64>(value), place);
}

double doubleAt(const char* place)
{
    return std::bit_cast<double>(qFromLittleEndian<quint64>(place));
}

} // namespace

QByteArray blobOf(const Pose& pose)
{
    QByteArray blob(pose.joints.size() * jointBytes, Qt::Uninitialized);
    char* place = blob.data();
    for (const Keypoint& joint : pose.joints) {
        putDouble(place, joint.x);
        putDouble(place + 8, joint.y);
        place[16] = static_cast<char>(joint.visibility);
        place += jointBytes;
    }
    return blob;
}

Pose poseFrom(QByteArrayView blob, QByteArrayView confidences)
{
    Pose pose{QList<Keypoint>(blob.size() / jointBytes)};
    const char* place = blob.data();
    bool isSound = blob.size() % jointBytes == 0;
    for (Keypoint& joint : pose.joints) {
        joint = {doubleAt(place), doubleAt(place + 8), static_cast<Visibility>(place[16])};
        isSound = isSound && joint.visibility <= Visibility::Visible;
        place += jointBytes;
    }
    pose.confidences = numbersFrom(confidences);
    if (!isSound) {
        throw DamagedRow{Tr::tr("a pose cannot be read")};
    }
    return pose;
}

QByteArray blobOf(const Extras& extras)
{
    QByteArray blob(extras.entries().size() * extraBytes, Qt::Uninitialized);
    qsizetype offset = 0;
    for (const Extras::Entry& entry : extras.entries()) {
        blob[offset] = static_cast<char>(entry.name);
        putDouble(blob.data() + offset + 1, entry.value);
        offset += extraBytes;
    }
    return blob;
}

Extras extrasFrom(QByteArrayView blob)
{
    Extras extras;
    for (; blob.size() >= extraBytes; blob = blob.sliced(extraBytes)) {
        const auto name = static_cast<ExtraName>(blob[0]);
        if (name < ExtraName::MotFlag || name > ExtraName::Hidden) {
            throw DamagedRow{Tr::tr("a label has a value of an unknown kind")};
        }
        extras.add(name, doubleAt(blob.data() + 1));
    }
    return extras;
}

QByteArray blobOf(const QList<double>& numbers)
{
    QByteArray blob(numbers.size() * 8, Qt::Uninitialized);
    for (qsizetype place = 0; place < numbers.size(); ++place) {
        putDouble(blob.data() + 8 * place, numbers[place]);
    }
    return blob;
}

QList<double> numbersFrom(QByteArrayView blob)
{
    QList<double> numbers;
    numbers.reserve(blob.size() / 8);
    for (; blob.size() >= 8; blob = blob.sliced(8)) {
        numbers.append(doubleAt(blob.data()));
    }
    return numbers;
}

} // namespace kinemark
