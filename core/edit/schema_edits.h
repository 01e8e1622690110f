#pragma once

#include "model/annotations.h"
#include "model/schema.h"

namespace kinemark {

/// Fails, naming the entry, if a name is empty or stands twice, or if there is no label.
Result<> checkSchema(const Schema& schema);

/// Whether labels made under `before` may be wrong under `after`. Renaming and adding never make them so.
bool affectsLabels(const Schema& before, const Schema& after);

/// How many there are of each thing that would go, by a description such as "actions of the class “riding”".
using Removals = std::map<QString, std::int64_t>;

/// `clip` as it is to be under `after`. What has no place there is counted in `removals`.
Annotations conformed(Annotations clip, const Schema& before, const Schema& after, Removals& removals);

/// Rearranges the joints of all keys. Gives the number of placed joints that `to` has no place for, by their name.
Removals moveToSkeleton(Channel<Pose>& poses, const Skeleton& from, const Skeleton& to);

/// "renamed the class “a” to “b”; added the joint “tail”", for the history.
QString describeChanges(const Schema& before, const Schema& after);

} // namespace kinemark
