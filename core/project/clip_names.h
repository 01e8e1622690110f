#pragma once

#include "model/catalog.h"

#include <QHash>

namespace kinemark {

/// Finds clips by the names that data sets and files give them.
class ClipNames {
public:
    ClipNames() = default;
    explicit ClipNames(const QList<Clip>& clips);

    /// Its place is the next.
    void add(const Clip& clip);
    std::optional<qsizetype> exactly(const QString& name) const;
    /// Also in another letter case, with a video's suffix, and with a folder in front of one of the two names, as in
    /// "volleyball/v_c004". Empty unless there is just one.
    std::optional<qsizetype> find(const QString& name) const;

private:
    QStringList m_names;
    QHash<QString, qsizetype> m_exact;
    QMultiHash<QString, qsizetype> m_byLastPart;
};

} // namespace kinemark
