#pragma once

#include "model/schema.h"
#include "ui/style/row_list.h"
#include "ui/workspace/selection.h"

namespace kinemark {

class Commands;
class Workspace;

/// Gives action classes by digit, click or typing. The digits stand for the first ten classes of one group.
class ClassKeys : public QObject {
    Q_OBJECT

public:
    /// The list to type into opens over `over`.
    ClassKeys(Workspace& workspace, Commands& commands, QWidget* over);

    /// The parent of the classes that the digits stand for.
    QString group() const;
    void setGroup(const QString& group);
    /// With its key, or with the number that finds it when typed.
    ListRow rowOf(const ActionClass& entry) const;

    /// To what is in hand: the marked range, the selected action, or the selected people from this frame on.
    void give(ClassId actionClass);
    void askForInterval();

signals:
    void groupChanged();

private:
    /// What was in hand when the key was pressed; the video may play on while a class is typed.
    struct Target {
        Selection selection;
        Frame frame;
        std::optional<FrameRange> marked;
    };

    /// Tells the user why, if there is none.
    std::optional<Target> target(const Selection& selection);
    void give(const Target& target, ClassId actionClass);
    void ask(const Target& target);

    Workspace& m_workspace;
    QWidget* m_over;
    QString m_group;
};

} // namespace kinemark
