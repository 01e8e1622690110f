#pragma once

#include "model/result.h"

namespace kinemark::cli {

/// So that a slip cannot put a report over a label file. An empty `path` asks for none.
inline Result<> checkReportName(const QString& path)
{
    return path.isEmpty() || path.endsWith(".html", Qt::CaseInsensitive)
               ? Result<>()
               : fail(Tr::tr("The report \"%1\" must end in .html."), path);
}

} // namespace kinemark::cli
