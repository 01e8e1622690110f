#include "ui/workspace/command_table.h"

#include "model/text.h"

#include <QMetaEnum>

namespace kinemark {

const std::vector<CommandSpec>& commandTable()
{
    using enum CommandId;
    using enum Trait;
    // clang-format off
    static const std::vector<CommandSpec> table{
        {Open, Menu::File, Scope::Always, Tr::tr("Open a video or project…"), "Ctrl+O", {}, "folder2-open"},
        {OpenFolder, Menu::File, Scope::Always, Tr::tr("Open a folder of images…"), "Ctrl+Shift+O", {}, "images"},
        {OpenRecent, Menu::File, Scope::Always, Tr::tr("Open a recent project…"), "Ctrl+R", {}, "clock-history"},
        {NewProject, Menu::File, Scope::Always, Tr::tr("New project…"), "Ctrl+N"},
        {OpenDemo, Menu::File, Scope::Always, Tr::tr("Open the demo")},
        {AddVideos, Menu::File, Scope::Project, Tr::tr("Add videos…"), "", StartsGroup, "plus-lg"},
        {AddFolder, Menu::File, Scope::Project, Tr::tr("Add a folder of images…")},
        {Relink, Menu::File, Scope::Clip, Tr::tr("Relink or attach the video…"), "", {}, "link-45deg"},
        {PreviousClip, Menu::File, Scope::Clip, Tr::tr("Previous clip"), "PgUp", StartsGroup},
        {NextClip, Menu::File, Scope::Clip, Tr::tr("Next clip"), "PgDown"},
        {FindClip, Menu::File, Scope::Clip, Tr::tr("Find a clip"), "Ctrl+F", {}, "search"},
        {EditTags, Menu::File, Scope::Clip, Tr::tr("Tags…"), "", {}, "tags"},
        {Import, Menu::File, Scope::Always, Tr::tr("Import labels…"), "Ctrl+I", StartsGroup},
        {ImportFolder, Menu::File, Scope::Always, Tr::tr("Import a data set's folder…"), "Ctrl+Shift+I"},
        {Export, Menu::File, Scope::Clip, Tr::tr("Export labels…"), "Ctrl+E"},
        {EditSchema, Menu::File, Scope::Project, Tr::tr("Schema: labels, classes, attributes, skeletons…"), "",
         StartsGroup},
        {Preferences, Menu::File, Scope::Always, Tr::tr("Preferences…")},
        {Quit, Menu::File, Scope::Always, Tr::tr("Quit"), "Ctrl+Q"},

        {Undo, Menu::Edit, Scope::Project, Tr::tr("Undo"), "Ctrl+Z", Repeats | KeepsGesture, "arrow-counterclockwise"},
        {Redo, Menu::Edit, Scope::Project, Tr::tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", Repeats, "arrow-clockwise"},
        {History, Menu::Edit, Scope::Project, Tr::tr("History…"), "Ctrl+H", {}, "clock-history"},
        {Copy, Menu::Edit, Scope::Annotate, Tr::tr("Copy boxes and joints"), "Ctrl+C", StartsGroup},
        {Paste, Menu::Edit, Scope::Annotate, Tr::tr("Paste"), "Ctrl+V"},
        {PasteAsNew, Menu::Edit, Scope::Annotate, Tr::tr("Paste as new people"), "Ctrl+Shift+V"},
        {Delete, Menu::Edit, Scope::Annotate, Tr::tr("Delete the selection, or its marked range"), "Del", KeepsGesture,
         "trash3"},
        {SelectAll, Menu::Edit, Scope::Annotate, Tr::tr("Select everyone on this frame"), "Ctrl+A", StartsGroup},
        {NextPerson, Menu::Edit, Scope::Video, Tr::tr("Next person"), "Tab", Repeats},
        {PreviousPerson, Menu::Edit, Scope::Video, Tr::tr("Previous person"), "Shift+Tab", Repeats},
        {NextUnderPointer, Menu::Edit, Scope::Annotate, Tr::tr("Next person under the pointer"), "Y"},
        {Cancel, Menu::Edit, Scope::Video, Tr::tr("Cancel, clear the marks, deselect"), "Esc", KeepsGesture},
        {NudgeLeft, Menu::Edit, Scope::Annotate, Tr::tr("Nudge left"), "Shift+Left",
         StartsGroup | KeepsGesture | Repeats},
        {NudgeRight, Menu::Edit, Scope::Annotate, Tr::tr("Nudge right"), "Shift+Right", KeepsGesture | Repeats},
        {NudgeUp, Menu::Edit, Scope::Annotate, Tr::tr("Nudge up"), "Shift+Up", KeepsGesture | Repeats},
        {NudgeDown, Menu::Edit, Scope::Annotate, Tr::tr("Nudge down"), "Shift+Down", KeepsGesture | Repeats},
        {Narrower, Menu::Edit, Scope::Annotate, Tr::tr("Make the box narrower"), "Alt+Left", KeepsGesture | Repeats},
        {Wider, Menu::Edit, Scope::Annotate, Tr::tr("Make the box wider"), "Alt+Right", KeepsGesture | Repeats},
        {Shorter, Menu::Edit, Scope::Annotate, Tr::tr("Make the box shorter"), "Alt+Up", KeepsGesture | Repeats},
        {Taller, Menu::Edit, Scope::Annotate, Tr::tr("Make the box taller"), "Alt+Down", KeepsGesture | Repeats},

        {AnnotateMode, Menu::View, Scope::Clip, Tr::tr("Annotate"), "Ctrl+1", Checkable},
        {ReviewMode, Menu::View, Scope::Clip, Tr::tr("Review"), "Ctrl+2", Checkable},
        {OverviewMode, Menu::View, Scope::Clip, Tr::tr("Overview"), "Ctrl+4", Checkable},
        {ZoomIn, Menu::View, Scope::Video, Tr::tr("Zoom in"), "+; =", StartsGroup | KeepsGesture | Repeats},
        {ZoomOut, Menu::View, Scope::Video, Tr::tr("Zoom out"), "-", KeepsGesture | Repeats},
        {ZoomToFit, Menu::View, Scope::Video, Tr::tr("Fit the picture"), "Ctrl+0", KeepsGesture, "arrows-fullscreen"},
        {ZoomToPerson, Menu::View, Scope::Video, Tr::tr("Follow the selected person"), "Z", Checkable | KeepsGesture,
         "person-bounding-box"},
        {TimelineIn, Menu::View, Scope::Clip, Tr::tr("Zoom the timeline in"), "Ctrl+=; Ctrl++",
         StartsGroup | KeepsGesture | Repeats, "zoom-in"},
        {TimelineOut, Menu::View, Scope::Clip, Tr::tr("Zoom the timeline out"), "Ctrl+-", KeepsGesture | Repeats,
         "zoom-out"},
        {FilterTimeline, Menu::View, Scope::Clip, Tr::tr("Filter the timeline"), "/", {}, "funnel"},
        {Hide, Menu::View, Scope::Video, Tr::tr("Hide or show the selected people"), "H", StartsGroup},
        {Lock, Menu::View, Scope::Video, Tr::tr("Lock or unlock the selected people"), "L", {}, "lock"},
        {ShowEveryone, Menu::View, Scope::Video, Tr::tr("Show and unlock everyone"), "Ctrl+Shift+H"},
        {DimOthers, Menu::View, Scope::Video, Tr::tr("Dim all but the selection"), "Shift+D",
         Checkable | KeepsGesture | Remembered},
        {OnionSkin, Menu::View, Scope::Video, Tr::tr("Onion skin"), "Shift+O", Checkable | KeepsGesture | Remembered,
         "layers"},
        {Trail, Menu::View, Scope::Video, Tr::tr("Trail of the selection"), "P", Checkable | KeepsGesture | Remembered},
        {ShowLabels, Menu::View, Scope::Video, Tr::tr("Show labels"), "Shift+H", StartsGroup | Checkable | StartsOn},
        {ShowPredictions, Menu::View, Scope::Video, Tr::tr("Show predictions"), "", Checkable | StartsOn},
        {AdjustPicture, Menu::View, Scope::Video, Tr::tr("Brightness and contrast…"), "", KeepsGesture,
         "brightness-high"},
        {ShowClips, Menu::View, Scope::Project, Tr::tr("Show the clip list"), "",
         StartsGroup | Checkable | StartsOn | Remembered},
        {LightTheme, Menu::View, Scope::Always, Tr::tr("Light theme"), "", Checkable},

        {PlayPause, Menu::Play, Scope::Video, Tr::tr("Play or pause"), "Space", {}, "play-fill"},
        {PlayBackward, Menu::Play, Scope::Video, Tr::tr("Play backward; again for faster"), "Shift+J"},
        {Stop, Menu::Play, Scope::Video, Tr::tr("Stop"), "Shift+K"},
        {PlayForward, Menu::Play, Scope::Video, Tr::tr("Play forward; again for faster"), "Shift+L"},
        {Slower, Menu::Play, Scope::Video, Tr::tr("Slower"), "Ctrl+Down"},
        {Faster, Menu::Play, Scope::Video, Tr::tr("Faster"), "Ctrl+Up"},
        {SteadyPace, Menu::Play, Scope::Video, Tr::tr("5 frames a second, none skipped"), "Shift+P", Checkable},
        {Loop, Menu::Play, Scope::Video, Tr::tr("Loop the marked range or the action"), "Ctrl+L", Checkable, "repeat"},
        {PreviousFrame, Menu::Play, Scope::Video, Tr::tr("Previous frame"), "D; Left", StartsGroup | Repeats,
         "chevron-left"},
        {NextFrame, Menu::Play, Scope::Video, Tr::tr("Next frame"), "F; Right", Repeats, "chevron-right"},
        {StepBack, Menu::Play, Scope::Video, Tr::tr("Back 10 frames"), "C", Repeats},
        {StepForward, Menu::Play, Scope::Video, Tr::tr("Forward 10 frames"), "V", Repeats},
        {PreviousKey, Menu::Play, Scope::Video, Tr::tr("Previous key"), "E", Repeats},
        {NextKey, Menu::Play, Scope::Video, Tr::tr("Next key"), "R", Repeats},
        {FirstFrame, Menu::Play, Scope::Video, Tr::tr("First frame"), "Home", {}, "skip-start-fill"},
        {LastFrame, Menu::Play, Scope::Video, Tr::tr("Last frame"), "End", {}, "skip-end-fill"},
        {GoToFrame, Menu::Play, Scope::Video, Tr::tr("Go to frame"), "Ctrl+G"},
        {MarkIn, Menu::Play, Scope::Video, Tr::tr("Mark in"), "[", StartsGroup},
        {MarkOut, Menu::Play, Scope::Video, Tr::tr("Mark out"), "]"},

        {SelectTool, Menu::Label, Scope::Annotate, Tr::tr("Select and move"), "", Checkable, "cursor",
         Tr::tr("Select")},
        {NewPerson, Menu::Label, Scope::Annotate, Tr::tr("New person"), "N", Checkable, "bounding-box"},
        {RedrawBox, Menu::Label, Scope::Annotate, Tr::tr("Redraw the box"), "Shift+N"},
        {DrawRegion, Menu::Label, Scope::Annotate, Tr::tr("Draw an ignore region"), "I", Checkable, "slash-square",
         Tr::tr("Ignore")},
        {TrackForward, Menu::Label, Scope::Annotate, Tr::tr("Track forward"), "W", StartsGroup | KeepsGesture, "magic",
         Tr::tr("Track")},
        {TrackBackward, Menu::Label, Scope::Annotate, Tr::tr("Track backward"), "Shift+W", KeepsGesture},
        {NextDoubt, Menu::Label, Scope::Annotate, Tr::tr("Go to the most doubtful frame"), "A"},
        {InheritOnce, Menu::Label, Scope::Annotate, Tr::tr("Inherit into the next frame"), "Ctrl+B", Repeats},
        {InheritMode, Menu::Label, Scope::Annotate, Tr::tr("Inherit on every step forward"), "Shift+B", Checkable,
         "forward", Tr::tr("Inherit")},
        {ToggleKey, Menu::Label, Scope::Annotate, Tr::tr("Key on or off"), "K", StartsGroup, "diamond", Tr::tr("Key")},
        {ToggleInvisible, Menu::Label, Scope::Annotate, Tr::tr("Invisible or visible from here"), "Q", {}, "eye-slash",
         Tr::tr("Invisible")},
        {ToggleGone, Menu::Label, Scope::Annotate, Tr::tr("Gone from here, or back again"), "O", {}, "box-arrow-right",
         Tr::tr("Gone")},
        {SwapPeople, Menu::Label, Scope::Annotate, Tr::tr("Swap with another person from here on"), "X", StartsGroup,
         "shuffle"},
        {MergePeople, Menu::Label, Scope::Annotate, Tr::tr("Merge with another person…"), "M", {}, "sign-merge-left"},
        {SplitPerson, Menu::Label, Scope::Annotate, Tr::tr("Split the person here"), "Alt+M", {}, "scissors"},
        {Renumber, Menu::Label, Scope::Annotate, Tr::tr("Renumber the person…"), "F2"},
        {ThinKeys, Menu::Label, Scope::Annotate, Tr::tr("Thin to fewer keys…")},

        {PlaceJoints, Menu::Joints, Scope::Annotate, Tr::tr("Place joints"), "S", Checkable | KeepsGesture, "skeleton",
         Tr::tr("Joints")},
        {BackOneJoint, Menu::Joints, Scope::Annotate, Tr::tr("Back one joint or corner"), "Backspace",
         KeepsGesture | NotInMenu},
        {DropTemplate, Menu::Joints, Scope::Annotate, Tr::tr("Drop the template into the box"), "T", {},
         "universal-access", Tr::tr("Template")},
        {BorrowPose, Menu::Joints, Scope::Annotate, Tr::tr("Take the joints of the nearest key"), "Shift+T"},
        {SelectJoints, Menu::Joints, Scope::Annotate, Tr::tr("Select all joints"), "Ctrl+Shift+A"},
        {SwapSides, Menu::Joints, Scope::Annotate, Tr::tr("Swap left and right"), "Shift+X", StartsGroup,
         "arrow-left-right"},
        {TogglePoseless, Menu::Joints, Scope::Annotate, Tr::tr("No pose from here, or a pose again"), "Shift+Q"},

        {ClassDigit, Menu::Actions, Scope::Annotate, Tr::tr("Action from this frame on"), "", Digits | NotInMenu},
        {FindClass, Menu::Actions, Scope::Annotate, Tr::tr("Find an action…"), "Shift+A", {}, "tag", Tr::tr("Action")},
        {NextClassGroup, Menu::Actions, Scope::Annotate, Tr::tr("Next group of classes"), "Shift+G"},
        {MakeInterval, Menu::Actions, Scope::Annotate, Tr::tr("Make an interval of the marks…"), "Return; Enter",
         KeepsGesture, "distribute-horizontal", Tr::tr("Interval")},
        {PreviousAction, Menu::Actions, Scope::Video, Tr::tr("Previous action"), "Shift+E", StartsGroup | Repeats},
        {NextAction, Menu::Actions, Scope::Video, Tr::tr("Next action"), "Shift+R", Repeats},
        {NextWithoutAction, Menu::Actions, Scope::Annotate, Tr::tr("Next person without an action"), "U"},
        {NextTubeToFill, Menu::Actions, Scope::Annotate, Tr::tr("Next tube to fill"), "Shift+U"},
        {FillTubes, Menu::Actions, Scope::Annotate, Tr::tr("Fill all tubes…"), ""},
        {StartHere, Menu::Actions, Scope::Annotate, Tr::tr("Start on this frame"), "{", StartsGroup},
        {EndHere, Menu::Actions, Scope::Annotate, Tr::tr("End on this frame"), "}"},
        {StartEarlier, Menu::Actions, Scope::Annotate, Tr::tr("Start one frame earlier"), "Ctrl+Left", Repeats},
        {StartLater, Menu::Actions, Scope::Annotate, Tr::tr("Start one frame later"), "Ctrl+Right", Repeats},
        {EndEarlier, Menu::Actions, Scope::Annotate, Tr::tr("End one frame earlier"), "Ctrl+Shift+Left", Repeats},
        {EndLater, Menu::Actions, Scope::Annotate, Tr::tr("End one frame later"), "Ctrl+Shift+Right", Repeats},
        {SplitAction, Menu::Actions, Scope::Annotate, Tr::tr("Split the action here"), "Ctrl+T", StartsGroup},
        {JoinActions, Menu::Actions, Scope::Annotate, Tr::tr("Join the action with the next"), "Ctrl+J"},
        {Snap, Menu::Actions, Scope::Annotate, Tr::tr("Snap dragged ends"), "", Checkable | StartsOn | Remembered},

        {Submit, Menu::Review, Scope::Clip, Tr::tr("Submit for review"), "Ctrl+Return", {}, "send"},
        {NextFinding, Menu::Review, Scope::Annotate, Tr::tr("Next finding of the automatic checks"), "J"},
        {DismissFinding, Menu::Review, Scope::Annotate, Tr::tr("Dismiss the finding…"), "Ctrl+D"},
        {PreviousSample, Menu::Review, Scope::Clip, Tr::tr("Previous sample"), ",", StartsGroup},
        {NextSample, Menu::Review, Scope::Clip, Tr::tr("Next sample"), "."},
        {ScoreDigit, Menu::Review, Scope::Review, Tr::tr("Score, and go on"), "", Digits | NotInMenu},
        {ScoreTen, Menu::Review, Scope::Review, Tr::tr("Score 10, and go on"), "A"},
        {Comment, Menu::Review, Scope::Review, Tr::tr("Comment"), "N"},
        {DropRemark, Menu::Review, Scope::Review, Tr::tr("Take back the last reason"), "Backspace"},
        {CropGrid, Menu::Review, Scope::Review, Tr::tr("Crop grid"), "G", StartsGroup | Checkable | Remembered, {},
         Tr::tr("Grid")},
        {Blink, Menu::Review, Scope::Review, Tr::tr("Before or after"), "B", Checkable, {}, Tr::tr("Before")},
        {WholeSample, Menu::Review, Scope::Review, Tr::tr("The whole sample, and not only what changed"), "W", Checkable,
         {}, Tr::tr("Whole")},
        {Correct, Menu::Review, Scope::Review, Tr::tr("Correct the labels myself"), "Shift+C", {}, {}, Tr::tr("Correct")},
        {Reply, Menu::Review, Scope::Annotate, Tr::tr("Reply to the checker"), "Ctrl+Shift+R"},
        {ReasonBox, Menu::Review, Scope::Review, Tr::tr("Box is off"), "K", StartsGroup},
        {ReasonJoint, Menu::Review, Scope::Review, Tr::tr("Joint is off"), "S"},
        {ReasonSides, Menu::Review, Scope::Review, Tr::tr("Sides swapped"), "Y"},
        {ReasonIdentity, Menu::Review, Scope::Review, Tr::tr("Wrong person"), "X"},
        {ReasonVisibility, Menu::Review, Scope::Review, Tr::tr("Wrong visibility"), "Q"},
        {ReasonTiming, Menu::Review, Scope::Review, Tr::tr("Wrong start or end"), "O"},
        {ReasonClass, Menu::Review, Scope::Review, Tr::tr("Wrong action"), "T"},
        {ReasonMissing, Menu::Review, Scope::Review, Tr::tr("Label is missing"), "M"},
        {ReasonSurplus, Menu::Review, Scope::Review, Tr::tr("Should be deleted"), "U"},
        {AddUser, Menu::Review, Scope::Project, Tr::tr("Add a user…"), "", StartsGroup},
        {EditTeam, Menu::Review, Scope::Project, Tr::tr("Team: users, assignments, policy…")},
        {ReviewReport, Menu::Review, Scope::Project, Tr::tr("Save a report…")},

        {FindCommand, Menu::Help, Scope::Always, Tr::tr("Find a command…"), "Ctrl+K", {}, "search"},
        {ShortcutSheet, Menu::Help, Scope::Always, Tr::tr("Keys"), "F1"},
        {ChangeKeys, Menu::Help, Scope::Always, Tr::tr("Change keys…")},
        {About, Menu::Help, Scope::Always, Tr::tr("About Kinemark")},
    };
    // clang-format on
    return table;
}

const CommandSpec& specOf(CommandId id)
{
    return *findById(commandTable(), id);
}

QString titleOf(Menu menu)
{
    return std::array{Tr::tr("&File"),   Tr::tr("&Edit"),    Tr::tr("&View"),   Tr::tr("&Play"), Tr::tr("&Label"),
                      Tr::tr("&Joints"), Tr::tr("&Actions"), Tr::tr("&Review"), Tr::tr("&Help")}
        .at(static_cast<std::size_t>(menu));
}

QString nameOf(CommandId id)
{
    return QMetaEnum::fromType<CommandId>().valueToKey(static_cast<int>(id));
}

} // namespace kinemark
