#pragma once

#include "ui/review/clip_parts.h"
#include "ui/workspace/review_board.h"

namespace kinemark {

class Commands;

/// The annotator's side of the cross-check: what has come back, in all clips, and sending work off.
class Inbox : public QObject {
    Q_OBJECT

public:
    /// One for each of a checker's remarks, or one for a sample that came back with none.
    struct Entry {
        ReviewItem item;
        qsizetype place = 0; ///< Among the remarks.

        Remark remark() const { return item.standing.verdict()->remarks.value(place); }
    };

    Inbox(Workspace& workspace, Commands& commands, const ReviewBoard& board);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Negative if none is open.
    qsizetype openRow() const;
    const Entry* openEntry() const { return openRow() >= 0 ? &m_entries[openRow()] : nullptr; }
    /// Goes to its clip, frame and joint.
    void open(qsizetype row);
    void close();
    /// Whether there was an edit or a reply while it was open, since the program started.
    bool wasTended(const Entry& entry) const
    {
        return m_tended.contains({entry.item.standing.verdict()->id, entry.place});
    }
    Result<> reply(const QString& text);
    void submit();

signals:
    void changed();
    /// A reply that is still being typed must be sent now.
    void leavingEntry();

private:
    void refresh();
    void noteTended();
    void openNeighbour(Direction direction);

    Workspace& m_workspace;
    const ReviewBoard& m_board;
    ClipParts<std::vector<const ReviewItem*>> m_returned; ///< To anybody.
    std::vector<Entry> m_entries;
    std::optional<std::pair<SampleId, qsizetype>> m_open;
    std::set<std::pair<EventId, qsizetype>> m_tended; ///< By verdict and remark.
    qsizetype m_lastRow = -1;                         ///< Where to go on if the open one has left the list.
};

} // namespace kinemark
