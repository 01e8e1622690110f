#pragma once

#include "model/schema.h"

class QWidget;

namespace kinemark {

// Each edits `schema`, which must outlive it.

QWidget* makeClassPage(Schema& schema);
QWidget* makeLabelPage(Schema& schema);
QWidget* makeAttributePage(Schema& schema);
QWidget* makeSkeletonPage(Schema& schema);

/// `list` on the left; on the right `parts` from the top down, the last taking the spare room.
QWidget* makePage(QWidget* list, const QList<QWidget*>& parts);

} // namespace kinemark
