#pragma once

#include "project/opening.h"
#include "ui/workspace/player.h"
#include "ui/workspace/project_access.h"
#include "ui/workspace/project_view.h"
#include "ui/workspace/selection.h"

namespace kinemark {

enum class Mode { Annotate, Review, Inspect, Overview };
enum class ToolKind { Select, NewPerson, RedrawBox, PlaceJoints, DrawRegion, PickPartner };
enum class Tone { Quiet, Plain, Problem };

struct Marks {
    std::optional<Frame> in;
    std::optional<Frame> out;
};

/// The open project, clip, frame, selection and tool. Panels watch this and know nothing of each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Dialogs for long work belong to `window`.
    explicit Workspace(QWidget* window);

    void adopt(Opening opening);
    void openClip(ClipId id, std::shared_ptr<Video> video = nullptr);
    bool hasProject() const { return m_access.isOpen(); }
    const ProjectView& view() const { return m_view; }
    const Schema& schema() const { return m_view.catalog.schema; }
    const Clip* clip() const { return m_clip ? m_view.catalog.find(*m_clip) : nullptr; }
    const User* user() const { return m_view.catalog.findUser(m_view.userName); }
    /// Why the clip has no video.
    const QString& videoProblem() const { return m_videoProblem; }

    Player& player() { return m_player; }
    const Player& player() const { return m_player; }
    /// Of the picture on screen.
    Frame frame() const { return m_player.shown() ? m_player.shown()->frame : Frame{}; }
    FrameRange frames() const;

    const Annotations& labels() const { return m_view.labels; }
    /// The labels with the gesture or tracker run that is under way.
    const Annotations& shownLabels() const { return m_preview ? *m_preview : m_view.labels; }
    void preview(const Result<Change>& change);
    /// Adds `change`, which is to `shownLabels()`.
    void extendPreview(const Change& change);
    void endPreview();
    /// The project is lent to a worker, or a gesture is under way: no time for a timer to use it.
    bool isBusy() const { return m_access.isLent() || hasPreview(); }
    bool isLent() const { return m_access.isLent(); }
    bool hasPreview() const { return m_preview.has_value(); }

    /// Says why not, and returns false, unless this user may label the frame on screen.
    bool checkMayLabel();
    /// The same, but it pauses first, so that the frame holds still.
    bool checkEditable();
    /// Saves a change, or tells the user why not.
    bool submit(const Result<Change>& change, Project::Step step = Project::Step::Own);
    /// What goes on unasked, for the status line. Empty if nothing does.
    const QString& backgroundWork() const { return m_backgroundWork; }
    void setBackgroundWork(const QString& title);
    void undo();
    void redo();
    /// For work other than edits. Afterwards the panels see what it did.
    Result<> read(const QString& title, Duration duration, const ProjectAccess::Work& work);
    Result<> write(const QString& title, Duration duration, const ProjectAccess::Work& work);
    /// The same, for work that gives a value.
    template <class Value> using Work = std::function<Result<Value>(Project&, const Progress&)>;
    template <class Value> Result<Value> read(const QString& title, Duration duration, const Work<Value>& work)
    {
        Value value{};
        const auto keep = [&](Project& project, const Progress& progress) -> Result<> {
            ASSIGN_OR_RETURN(value, work(project, progress));
            return {};
        };
        return read(title, duration, keep).transform([&] { return std::move(value); });
    }
    template <class Value> Result<Value> write(const QString& title, Duration duration, const Work<Value>& work)
    {
        return m_access.ensureFile().and_then([&] { return read<Value>(title, duration, work); });
    }
    void tellWritten(const QString& path);

    void switchUser(const QString& name);
    /// Takes in what other programs have written, unless it is busy. It also does so by itself, every second.
    void followOutsideChanges();
    /// After work that may have reached any clip, or taken the open one away.
    void noteSweepingChange();

    const Selection& selection() const { return m_selection; }
    const Track* selectedTrack() const
    {
        return m_selection.person ? shownLabels().find(*m_selection.person) : nullptr;
    }
    const Action* selectedAction() const { return m_selection.action ? labels().find(*m_selection.action) : nullptr; }
    /// The selected one; else what the selected person is doing on this frame.
    const Action* actionInHand() const;
    const IgnoreRegion* selectedRegion() const
    {
        return m_selection.region ? shownLabels().find(*m_selection.region) : nullptr;
    }
    const Skeleton& selectedSkeleton() const
    {
        return schema().skeletonOf(selectedTrack() != nullptr ? selectedTrack()->header.label : LabelId());
    }
    void select(const Selection& selection);
    const SetAside& setAside() const { return m_setAside; }
    void putAside(const SetAside& people);
    /// Makes a selection and goes to `frame`, finishing whatever is under way.
    void goTo(const Selection& selection, Frame frame);
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    ToolKind tool() const { return m_tool; }
    void setTool(ToolKind tool);
    const Marks& marks() const { return m_marks; }
    void setMarks(const Marks& marks);
    /// Between the marks; with only one, between it and the frame on screen.
    std::optional<FrameRange> markedRange() const;

    void tell(const QString& message, Tone tone = Tone::Plain) { emit told(message, tone); }
    /// Tells the error if there is one, and says whether there was none.
    template <class Value> bool succeeded(const Result<Value>& result)
    {
        if (!result) {
            tellFailure(result.error());
        }
        return result.has_value();
    }

signals:
    /// The clip is about to close, or the window.
    void leavingClip();
    void leavingUser();
    /// Another project has been opened, or the same one afresh.
    void projectOpened();
    void foundDamage(const kinemark::Error& error);
    void clipChanged();
    /// After `clipChanged`, once all panels show the new clip.
    void clipOpened();
    void schemaChanged();
    void setAsideChanged();
    void steppedForward(kinemark::Frame from, kinemark::Frame to);
    /// Users, clips, the path, or what can be undone.
    void projectChanged();
    /// The user, the users or the policy.
    void teamChanged();
    /// Another program has written to the project.
    void changedOutside();
    void labelsChanged();
    void shownLabelsChanged();
    /// The user has made this edit, as a step of its own.
    void edited(const kinemark::Change& change);
    void undoingOrRedoing();
    void backgroundWorkChanged();
    void reviewRowsChanged();
    void selectionChanged();
    void modeChanged();
    void toolChanged();
    void marksChanged();
    void told(const QString& message, kinemark::Tone tone);
    /// The user is about to do something else: whatever is under way must finish now, and keep its work.
    void interrupted();
    void focusRequested(const QRectF& pictureArea);

private:
    void tellFailure(const Error& error);
    void publish(ProjectView view);
    Result<Change> allowed(const Result<Change>& change) const;
    void travel(std::optional<NextStep> (Project::*peek)(LayerId), Result<> (Project::*step)(LayerId),
                const QString& report);
    /// After the open one has gone with its import.
    void openAnyClip();

    /// The open clip has gained or lost its video, or the streams that stand in for one.
    bool hasOtherFootage() const;
    void recordLength();

    ProjectAccess m_access;
    ProjectView m_view;
    std::optional<ClipId> m_clip;
    std::pair<bool, int> m_openedAs; ///< Whether it had a video, and else how long its streams were.
    QString m_videoProblem;
    QString m_backgroundWork;
    bool m_hasRecordedLength = false;
    Player m_player;
    std::optional<Annotations> m_preview;
    Selection m_selection;
    SetAside m_setAside;
    Mode m_mode = Mode::Annotate;
    ToolKind m_tool = ToolKind::Select;
    Marks m_marks;
    QTimer m_poll;
};

} // namespace kinemark
