#pragma once

#include "ui/style/row_list.h"
#include "ui/workspace/review_board.h"

namespace kinemark {

/// The clip is named unless it is the open one.
ListRow rowOf(const ReviewItem& item, const Workspace& workspace);
/// "checker scored 8: feet cut off (frame 40)".
QString textOf(const ReviewEvent& event, const Catalog& catalog);
/// "3 accepted · 1 returned".
QString tallyText(const Survey& survey);

} // namespace kinemark
