#include "checks/checks.h"
#include "views/counterparts.h"
#include "views/label_alignment.h"

namespace kinemark {
namespace {

/// Compares one view with the others that have intervals. A difference is laid at the door of the view that most of
/// the others disagree with; between two views, at both.
class ViewComparison {
public:
    ViewComparison(const CheckedClip& clip, const TimedView& own, const Recording& views) : m_clip(clip), m_own(own)
    {
        for (const TimedView& view : views) {
            if (&view != &own && !view.intervals.isEmpty()) {
                m_others.push_back({&view, counterpartsOf(own, view, farReach)});
            }
        }
    }

    void report(std::vector<Finding>& findings) const
    {
        if (m_own.intervals.isEmpty() && !m_others.empty()) {
            const TimedView& other = *m_others.front().view;
            findings.push_back({Rule::ViewMissing, FrameRange::only(Frame{0}),
                                filled(Tr::tr("This view has no intervals, and %1 has %2."), other.clip.name,
                                       other.intervals.size())});
            return;
        }
        for (const Action& action : m_own.intervals) {
            checkPresence(action, findings);
            checkClass(action, findings);
            checkEnds(action, findings);
        }
        for (const Other& other : m_others) {
            findMissing(other, findings);
        }
    }

private:
    struct Other {
        const TimedView* view = nullptr;
        Counterparts pairs;

        const Action* counterpartOf(const Action& own) const
        {
            const auto found = pairs.ofFirst.find(own.id);
            return found != pairs.ofFirst.end() ? found->second : nullptr;
        }
    };

    static bool hasFilmed(const TimedView& view, const TimedView& source, const Action& action)
    {
        return view.filmed().contains(view.frameFor(source, action.frames.first + action.frames.length() / 2));
    }

    QString nameOf(const Action& action) const { return m_clip.schema.nameOf(action.actionClass); }

    /// What one view has and several lack is likelier a fault in that one.
    void checkPresence(const Action& action, std::vector<Finding>& findings) const
    {
        QStringList lacking;
        for (const Other& other : m_others) {
            if (other.counterpartOf(action) != nullptr) {
                return;
            }
            if (hasFilmed(*other.view, m_own, action)) {
                lacking.append(other.view->clip.name);
            }
        }
        if (lacking.size() > 1) {
            findings.push_back(
                {Rule::ViewMissing, action.frames,
                 filled(Tr::tr("“%1” is only in this view, and missing in %2."), nameOf(action), listed(lacking)),
                 std::nullopt, action.id});
        }
    }

    void checkClass(const Action& action, std::vector<Finding>& findings) const
    {
        QStringList differing;
        qsizetype agreeing = 0;
        for (const Other& other : m_others) {
            if (const Action* theirs = other.counterpartOf(action);
                theirs != nullptr && theirs->actionClass == action.actionClass) {
                ++agreeing;
            } else if (theirs != nullptr) {
                differing.append(filled(Tr::tr("“%1” in %2"), nameOf(*theirs), other.view->clip.name));
            }
        }
        if (differing.size() > agreeing) {
            findings.push_back({Rule::ViewClass, action.frames,
                                filled(Tr::tr("“%1” here is %2."), nameOf(action), listed(differing)), std::nullopt,
                                action.id});
        }
    }

    /// How `end` differs from the others'. Empty if most agree.
    QStringList distancesOf(const Action& action, Frame FrameRange::* end) const
    {
        QStringList differing;
        qsizetype agreeing = 0;
        for (const Other& other : m_others) {
            const Action* theirs = other.counterpartOf(action);
            if (theirs == nullptr || theirs->actionClass != action.actionClass) {
                continue;
            }
            // An action that one view filmed only in part has its end there where the film has.
            const FrameRange shared = m_own.filmed().intersected(m_own.framesFor(*other.view, other.view->filmed()));
            const auto within = [&](Frame frame) { return std::max(shared.first, std::min(frame, shared.end)); };
            const int late = within(action.frames.*end) - within(m_own.frameFor(*other.view, theirs->frames.*end));
            if (std::abs(late) <= m_clip.viewTolerance) {
                ++agreeing;
            } else {
                differing.append(filled(late > 0 ? Tr::tr("%1 later than in %2") : Tr::tr("%1 earlier than in %2"),
                                        counted(std::abs(late), Tr::tr("%1 frame"), Tr::tr("%1 frames")),
                                        other.view->clip.name));
            }
        }
        return differing.size() > agreeing ? differing : QStringList();
    }

    void checkEnds(const Action& action, std::vector<Finding>& findings) const
    {
        QStringList parts;
        if (const QStringList start = distancesOf(action, &FrameRange::first); !start.isEmpty()) {
            parts.append(filled(Tr::tr("starts %1"), listed(start)));
        }
        if (const QStringList end = distancesOf(action, &FrameRange::end); !end.isEmpty()) {
            parts.append(filled(Tr::tr("ends %1"), listed(end)));
        }
        if (!parts.isEmpty()) {
            findings.push_back({Rule::ViewBoundary, action.frames, filled("“%1” %2.", nameOf(action), parts.join("; ")),
                                std::nullopt, action.id});
        }
    }

    /// Reports what `source` has and this view lacks, unless an earlier view has it too and so has reported it.
    void findMissing(const Other& source, std::vector<Finding>& findings) const
    {
        std::vector<Other> thirds;
        for (const Other& other : m_others) {
            if (&other != &source &&
                source.pairs.ofSecond.size() < static_cast<std::size_t>(source.view->intervals.size())) {
                thirds.push_back({other.view, counterpartsOf(*source.view, *other.view, farReach)});
            }
        }
        for (const Action& action : source.view->intervals) {
            if (source.pairs.ofSecond.contains(action.id) || !hasFilmed(m_own, *source.view, action)) {
                continue;
            }
            if (const QStringList having = viewsWith(action, *source.view, thirds); !having.isEmpty()) {
                findings.push_back(
                    {Rule::ViewMissing, m_own.framesFor(*source.view, action.frames).intersected(m_own.filmed()),
                     filled(Tr::tr("“%1” is missing here, and labelled in %2."), nameOf(action), listed(having))});
            }
        }
    }

    /// Empty if it is for another to report.
    static QStringList viewsWith(const Action& action, const TimedView& source, const std::vector<Other>& thirds)
    {
        QStringList having{source.clip.name};
        bool isLackingElsewhere = false;
        for (const Other& third : thirds) {
            if (third.counterpartOf(action) == nullptr) {
                isLackingElsewhere = isLackingElsewhere || hasFilmed(*third.view, source, action);
            } else if (third.view < &source) {
                return {};
            } else {
                having.append(third.view->clip.name);
            }
        }
        return having.size() == 1 && isLackingElsewhere ? QStringList() : having;
    }

    const CheckedClip& m_clip;
    const TimedView& m_own;
    std::vector<Other> m_others;
};

} // namespace

void checkViews(const CheckedClip& clip, std::vector<Finding>& findings)
{
    Recording views = clip.views;
    if (const std::size_t own = placeAmong(clip.id, views); own < views.size()) {
        // A stream that is labelled as a view shares its camera's intervals.
        const auto hasIt = [&](const TimedView& view) {
            return std::ranges::count(view.clip.view.streams, views[own].clip.videoPath, &Stream::path) > 0;
        };
        if (views[own].intervals.isEmpty() && std::ranges::any_of(views, hasIt)) {
            return;
        }
        alignTheRestByLabels(views);
        ViewComparison(clip, views[own], views).report(findings);
    }
}

} // namespace kinemark
