#pragma once

#include "model/ids.h"
#include <QListWidget>

namespace kinemark {

class FormDialog;

/// Clips to tick, under a field that finds them.
class ClipTickList : public QListWidget {
public:
    /// It adds itself to `dialog`.
    ClipTickList(FormDialog& dialog, const QString& title);

    void add(ClipId clip, const QString& text, bool isTicked);
    QList<ClipId> ticked() const;
    void tickOnly(const std::function<bool(ClipId)>& isWanted);
};

} // namespace kinemark
