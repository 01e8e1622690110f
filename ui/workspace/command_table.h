#pragma once

#include <QKeySequence>
#include <QString>

#include <vector>

namespace kinemark {

enum class CommandId {
    Open,
    OpenFolder,
    NewProject,
    AddVideos,
    AddFolder,
    Relink,
    OpenDemo,
    Import,
    Export,
    ReviewReport,
    Preferences,
    Quit,
    Undo,
    Redo,
    Cancel,
    BackOneJoint,
    Delete,
    AnnotateMode,
    ReviewMode,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    ZoomToPerson,
    ShowLabels,
    ShowPredictions,
    AdjustPicture,
    PlayPause,
    PlayBackward,
    Stop,
    PlayForward,
    Slower,
    Faster,
    SteadyPace,
    Loop,
    PreviousFrame,
    NextFrame,
    StepBack,
    StepForward,
    PreviousKey,
    NextKey,
    FirstFrame,
    LastFrame,
    GoToFrame,
    MarkIn,
    MarkOut,
    SelectTool,
    NewPerson,
    RedrawBox,
    PlaceJoints,
    NextPerson,
    PreviousPerson,
    TrackForward,
    TrackBackward,
    ToggleKey,
    ToggleInvisible,
    ToggleGone,
    ClassDigit,
    FindClass,
    MakeInterval,
    Submit,
    PreviousSample,
    NextSample,
    ScoreDigit,
    ScoreTen,
    Comment,
    AddUser,
    ShortcutSheet,
    About,
};

enum class Menu { File, Edit, View, Play, Label, Review, Help };

/// When a command is available.
enum class Scope { Always, Project, Clip, Video, Annotate, Review };

enum class Trait {
    None = 0,
    StartsGroup = 1 << 0,
    Checkable = 1 << 1,
    KeepsGesture = 1 << 2, ///< Does not end a drag, the placing of joints or a tracker run.
    Repeats = 1 << 3,      ///< While its key is held.
    Digits = 1 << 4,       ///< Stands for the ten keys 0 to 9.
    NotInMenu = 1 << 5,
};
Q_DECLARE_FLAGS(Traits, Trait)
Q_DECLARE_OPERATORS_FOR_FLAGS(Traits)

struct CommandSpec {
    CommandId id;
    Menu menu;
    Scope scope;
    QString title;
    QString keys; ///< As QKeySequence reads them, with "; " between alternatives.
    Traits traits;
    QString icon;
    QString shortTitle; ///< For buttons.
};

/// The one table behind menus, buttons, shortcuts and the shortcut sheet, in menu order.
const std::vector<CommandSpec>& commandTable();
QString titleOf(Menu menu);
/// As the user's system writes them.
QString keysText(const CommandSpec& command);

} // namespace kinemark
