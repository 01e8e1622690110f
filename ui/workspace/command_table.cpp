#include "ui/workspace/command_table.h"

#include "model/text.h"

#include <array>

namespace kinemark {

const std::vector<CommandSpec>& commandTable()
{
    using enum CommandId;
    using enum Trait;
    // clang-format off
    static const std::vector<CommandSpec> table{
        {Open, Menu::File, Scope::Always, Tr::tr("Open a video or project…"), "Ctrl+O", {}, "folder2-open"},
        {OpenFolder, Menu::File, Scope::Always, Tr::tr("Open a folder of images…"), "Ctrl+Shift+O", {}, "images"},
        {NewProject, Menu::File, Scope::Always, Tr::tr("New project…"), "Ctrl+N"},
        {OpenDemo, Menu::File, Scope::Always, Tr::tr("Open the demo")},
        {AddVideos, Menu::File, Scope::Project, Tr::tr("Add videos…"), "", StartsGroup, "plus-lg"},
        {AddFolder, Menu::File, Scope::Project, Tr::tr("Add a folder of images…")},
        {Relink, Menu::File, Scope::Clip, Tr::tr("Relink the video…"), "", {}, "link-45deg"},
        {Import, Menu::File, Scope::Clip, Tr::tr("Import labels…"), "Ctrl+I", StartsGroup},
        {Export, Menu::File, Scope::Clip, Tr::tr("Export labels…"), "Ctrl+E"},
        {Preferences, Menu::File, Scope::Always, Tr::tr("Preferences…"), "", StartsGroup},
        {Quit, Menu::File, Scope::Always, Tr::tr("Quit"), "Ctrl+Q"},

        {Undo, Menu::Edit, Scope::Annotate, Tr::tr("Undo"), "Ctrl+Z", Repeats, "arrow-counterclockwise"},
        {Redo, Menu::Edit, Scope::Annotate, Tr::tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", Repeats, "arrow-clockwise"},
        {Delete, Menu::Edit, Scope::Annotate, Tr::tr("Delete the joint, action or person"), "Del",
         StartsGroup | KeepsGesture, "trash3"},
        {Cancel, Menu::Edit, Scope::Video, Tr::tr("Cancel, clear the marks, deselect"), "Esc", KeepsGesture},

        {AnnotateMode, Menu::View, Scope::Clip, Tr::tr("Annotate"), "Ctrl+1", Checkable},
        {ReviewMode, Menu::View, Scope::Clip, Tr::tr("Review"), "Ctrl+2", Checkable},
        {ZoomIn, Menu::View, Scope::Video, Tr::tr("Zoom in"), "+; =", StartsGroup | KeepsGesture | Repeats},
        {ZoomOut, Menu::View, Scope::Video, Tr::tr("Zoom out"), "-", KeepsGesture | Repeats},
        {ZoomToFit, Menu::View, Scope::Video, Tr::tr("Fit the picture"), "Ctrl+0", KeepsGesture, "arrows-fullscreen"},
        {ZoomToPerson, Menu::View, Scope::Video, Tr::tr("Follow the selected person"), "Z", Checkable | KeepsGesture,
         "person-bounding-box"},
        {ShowLabels, Menu::View, Scope::Video, Tr::tr("Show labels"), "Shift+H", StartsGroup | Checkable},
        {ShowPredictions, Menu::View, Scope::Video, Tr::tr("Show predictions"), "", Checkable},
        {AdjustPicture, Menu::View, Scope::Video, Tr::tr("Brightness and contrast…"), "", KeepsGesture,
         "brightness-high"},

        {PlayPause, Menu::Play, Scope::Video, Tr::tr("Play or pause"), "Space", {}, "play-fill"},
        {PlayBackward, Menu::Play, Scope::Video, Tr::tr("Play backward; again for faster"), "Shift+J"},
        {Stop, Menu::Play, Scope::Video, Tr::tr("Stop"), "Shift+K"},
        {PlayForward, Menu::Play, Scope::Video, Tr::tr("Play forward; again for faster"), "Shift+L"},
        {Slower, Menu::Play, Scope::Video, Tr::tr("Slower"), "Ctrl+Down"},
        {Faster, Menu::Play, Scope::Video, Tr::tr("Faster"), "Ctrl+Up"},
        {SteadyPace, Menu::Play, Scope::Video, Tr::tr("5 frames a second, none skipped"), "Shift+P", Checkable},
        {Loop, Menu::Play, Scope::Video, Tr::tr("Loop the marked range"), "Ctrl+L", Checkable, "repeat"},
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
        {PlaceJoints, Menu::Label, Scope::Annotate, Tr::tr("Place joints"), "S", Checkable | KeepsGesture, "skeleton",
         Tr::tr("Joints")},
        {BackOneJoint, Menu::Label, Scope::Annotate, Tr::tr("Back one joint"), "Backspace", KeepsGesture | NotInMenu},
        {NextPerson, Menu::Label, Scope::Video, Tr::tr("Next person"), "Tab", Repeats},
        {PreviousPerson, Menu::Label, Scope::Video, Tr::tr("Previous person"), "Shift+Tab", Repeats},
        {TrackForward, Menu::Label, Scope::Annotate, Tr::tr("Track forward"), "W", StartsGroup | KeepsGesture, "magic",
         Tr::tr("Track")},
        {TrackBackward, Menu::Label, Scope::Annotate, Tr::tr("Track backward"), "Shift+W", KeepsGesture},
        {ToggleKey, Menu::Label, Scope::Annotate, Tr::tr("Key on or off"), "K", StartsGroup, "diamond", Tr::tr("Key")},
        {ToggleInvisible, Menu::Label, Scope::Annotate, Tr::tr("Invisible or visible from here"), "Q", {}, "eye-slash",
         Tr::tr("Invisible")},
        {ToggleGone, Menu::Label, Scope::Annotate, Tr::tr("Gone from here, or back again"), "O", {}, "box-arrow-right",
         Tr::tr("Gone")},
        {ClassDigit, Menu::Label, Scope::Annotate, Tr::tr("Action from this frame on"), "", Digits | NotInMenu},
        {FindClass, Menu::Label, Scope::Annotate, Tr::tr("Find an action…"), "Shift+A", StartsGroup, "tag",
         Tr::tr("Action")},
        {MakeInterval, Menu::Label, Scope::Annotate, Tr::tr("Make an interval of the marks…"), "Return; Enter",
         KeepsGesture, "distribute-horizontal", Tr::tr("Interval")},

        {Submit, Menu::Review, Scope::Clip, Tr::tr("Submit for review"), "Ctrl+Return", {}, "send"},
        {PreviousSample, Menu::Review, Scope::Clip, Tr::tr("Previous sample"), ",", StartsGroup},
        {NextSample, Menu::Review, Scope::Clip, Tr::tr("Next sample"), "."},
        {ScoreDigit, Menu::Review, Scope::Review, Tr::tr("Score, and go on"), "", Digits | NotInMenu},
        {ScoreTen, Menu::Review, Scope::Review, Tr::tr("Score 10, and go on"), "A"},
        {Comment, Menu::Review, Scope::Review, Tr::tr("Comment"), "N"},
        {AddUser, Menu::Review, Scope::Project, Tr::tr("Add a user…"), "", StartsGroup},
        {ReviewReport, Menu::Review, Scope::Project, Tr::tr("Save a report…")},

        {ShortcutSheet, Menu::Help, Scope::Always, Tr::tr("Keys"), "F1"},
        {About, Menu::Help, Scope::Always, Tr::tr("About Kinemark")},
    };
    // clang-format on
    return table;
}

QString titleOf(Menu menu)
{
    return std::array{Tr::tr("&File"),  Tr::tr("&Edit"),   Tr::tr("&View"), Tr::tr("&Play"),
                      Tr::tr("&Label"), Tr::tr("&Review"), Tr::tr("&Help")}
        .at(static_cast<std::size_t>(menu));
}

QString keysText(const CommandSpec& command)
{
    if (command.traits.testFlag(Trait::Digits)) {
        return "0–9";
    }
    return QKeySequence::listToString(QKeySequence::listFromString(command.keys), QKeySequence::NativeText)
        .replace("; ", Tr::tr(" or "));
}

} // namespace kinemark
