#pragma once

#include <QKeySequence>
#include <QObject>
#include <QString>

#include <vector>

namespace kinemark {

Q_NAMESPACE

/// Users' own keys are stored under these names.
enum class CommandId {
    Open,
    OpenFolder,
    OpenRecent,
    NewProject,
    OpenDemo,
    AddVideos,
    AddFolder,
    Relink,
    PreviousClip,
    NextClip,
    FindClip,
    EditTags,
    RenameClip,
    RemoveClip,
    BringBackClip,
    Import,
    ImportFolder,
    Export,
    Render,
    EditSchema,
    BackUp,
    RestoreBackup,
    Preferences,
    Quit,
    Undo,
    Redo,
    History,
    Copy,
    Paste,
    PasteAsNew,
    Delete,
    SelectAll,
    NextPerson,
    PreviousPerson,
    NextUnderPointer,
    Cancel,
    NudgeLeft,
    NudgeRight,
    NudgeUp,
    NudgeDown,
    Narrower,
    Wider,
    Shorter,
    Taller,
    AnnotateMode,
    ReviewMode,
    InspectMode,
    OverviewMode,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    ZoomToPerson,
    TimelineIn,
    TimelineOut,
    FilterTimeline,
    Hide,
    Lock,
    ShowEveryone,
    DimOthers,
    OnionSkin,
    Trail,
    ShowLabels,
    ShowPredictions,
    AdjustPicture,
    ShowClips,
    LightTheme,
    NextPanel,
    PreviousPanel,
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
    DrawRegion,
    TrackForward,
    TrackBackward,
    NextDoubt,
    InheritOnce,
    InheritMode,
    ToggleKey,
    ToggleInvisible,
    ToggleGone,
    SwapPeople,
    MergePeople,
    SplitPerson,
    Renumber,
    ThinKeys,
    PlaceJoints,
    BackOneJoint,
    DropTemplate,
    BorrowPose,
    SelectJoints,
    SwapSides,
    TogglePoseless,
    ClassDigit,
    FindClass,
    NextClassGroup,
    MakeInterval,
    PreviousAction,
    NextAction,
    NextWithoutAction,
    NextTubeToFill,
    FillTubes,
    StartHere,
    EndHere,
    StartEarlier,
    StartLater,
    EndEarlier,
    EndLater,
    SplitAction,
    JoinActions,
    Snap,
    NextView,
    PreviousView,
    SideBySide,
    EnlargeView,
    ChoosePanes,
    MatchMoment,
    MatchFurther,
    EditOffsets,
    CopyToViews,
    MakeViewsAgree,
    ShowBodies,
    EditProjection,
    EditShading,
    EditRecording,
    GroupByName,
    EditStreams,
    Submit,
    NextFinding,
    DismissFinding,
    PreviousSample,
    NextSample,
    ScoreDigit,
    ScoreTen,
    Comment,
    DropRemark,
    CropGrid,
    Blink,
    WholeSample,
    Correct,
    Reply,
    ReasonBox,
    ReasonJoint,
    ReasonSides,
    ReasonIdentity,
    ReasonVisibility,
    ReasonTiming,
    ReasonClass,
    ReasonMissing,
    ReasonSurplus,
    AddUser,
    EditTeam,
    ReviewReport,
    AddPredictions,
    AddPredictionFolder,
    BlinkLayers,
    Charts,
    DoubtLabel,
    AcceptShape,
    AcceptWhole,
    AcceptAll,
    LinkDetections,
    RemoveLayer,
    EvaluationReport,
    Pack,
    MergePackage,
    UndoMerge,
    ShowPackages,
    ShowConflicts,
    JoinTeam,
    ConnectRelay,
    FindCommand,
    ShortcutSheet,
    ChangeKeys,
    Tour,
    About,
};
Q_ENUM_NS(CommandId)

enum class Menu { File, Edit, View, Play, Label, Joints, Actions, Cameras, Review, Inspect, Share, Help };

/// When a command is available.
enum class Scope { Always, Project, Clip, Video, Annotate, Review, Inspect };

enum class Trait {
    None = 0,
    StartsGroup = 1 << 0,
    Checkable = 1 << 1,
    KeepsGesture = 1 << 2, ///< Does not end a drag, the placing of joints or a tracker run.
    Repeats = 1 << 3,      ///< While its key is held.
    Digits = 1 << 4,       ///< Stands for the ten keys 0 to 9.
    NotInMenu = 1 << 5,
    StartsOn = 1 << 6,
    Remembered = 1 << 7, ///< Stays on or off until the next start.
};
Q_DECLARE_FLAGS(Traits, Trait)
Q_DECLARE_OPERATORS_FOR_FLAGS(Traits)

struct CommandSpec {
    CommandId id;
    Menu menu;
    Scope scope;
    QString title;
    QString keys; ///< By default. As QKeySequence reads them, with "; " between alternatives.
    Traits traits;
    QString icon;
    QString shortTitle; ///< For buttons.
};

/// The one table behind menus, buttons, shortcuts and the shortcut sheet, in menu order.
const std::vector<CommandSpec>& commandTable();
const CommandSpec& specOf(CommandId id);
QString titleOf(Menu menu);
/// Without its access key.
QString plainTitleOf(Menu menu);
/// As it is spelt in `CommandId`.
QString nameOf(CommandId id);

} // namespace kinemark
