#include "formats/class_numbers.h"
#include "formats/multisports.h"
#include "formats/numbers.h"
#include "formats/pickle_writer.h"

namespace kinemark {
namespace {

class TubeWriter {
public:
    TubeWriter(const DataSet& data, QStringList& notes)
        : m_data(data), m_notes(notes), m_numbers(classNumbersOf(data, 0, notes))
    {
    }

    QByteArray write()
    {
        std::int64_t tubes = 0;
        std::int64_t scored = 0;
        std::int64_t detections = 0;
        for (const FileClip& clip : m_data.clips) {
            tubes += std::ranges::count_if(clip.labels.actions,
                                           [](const Action& action) { return action.actor.has_value(); });
            scored += std::ranges::count_if(clip.labels.actions,
                                            [](const Action& action) { return action.actor && action.confidence; });
            detections += clip.labels.detections.size();
            m_peopleParted += std::ranges::count_if(clip.labels.actionsByActor(),
                                                    [](const auto& own) { return own.first && own.second.size() > 1; });
            for (const Track& track : clip.labels.tracks) {
                for (const FrameRange run : track.boxes.runs()) {
                    m_boxesLeft += run.length();
                }
            }
        }
        m_boxesLeft += detections;
        if (tubes == 0 && detections > 0) {
            writeFrameDetections();
        } else {
            tubes > 0 && scored == tubes ? writeTubeDetections() : writeTruth();
        }
        if (m_boxesLeft > 0) {
            m_notes.append(
                filled(Tr::tr("MultiSports holds only the boxes of actions: %1 others left out."), m_boxesLeft));
        }
        if (m_peopleParted > 0) {
            m_notes.append(
                filled(Tr::tr("MultiSports does not say that two tubes are one person's. People with several: %1."),
                       m_peopleParted));
        }
        if (m_brokenTubes > 0) {
            m_notes.append(
                filled(Tr::tr("Tubes with frames that lack a box were written as the parts that have boxes: %1."),
                       m_brokenTubes));
        }
        if (scored > 0 && scored < tubes) {
            m_notes.append(
                filled(Tr::tr("Ground truth holds no confidences: those of %1 tubes were left out."), scored));
        }
        return m_pickle.take();
    }

private:
    /// Numbers start again where an import has added its classes. Only such lists as are in use are written.
    QStringList classNames() const
    {
        const QList<ActionClass>& classes = m_data.schema.classes;
        std::map<int, QString> names;
        for (auto first = classes.begin(); first != classes.end();) {
            const auto end = std::is_sorted_until(
                first, classes.end(), [](const ActionClass& a, const ActionClass& b) { return a.number < b.number; });
            const bool isInUse = m_numbers.empty() || std::any_of(first, end, [this](const ActionClass& entry) {
                                     return m_numbers.contains(entry.id);
                                 });
            for (; first != end; ++first) {
                if (m_numbers.contains(first->id)) {
                    names[m_numbers.at(first->id)] = first->fullName();
                } else if (isInUse) {
                    names.emplace(first->number, first->fullName());
                }
            }
        }
        QStringList listed;
        for (int number = 0; !names.empty() && number <= names.rbegin()->first; ++number) {
            listed.append(names.contains(number) ? names[number] : filled("unused %1", number));
        }
        return listed;
    }

    std::vector<const FileClip*> clipsTagged(const QString& tag) const
    {
        std::vector<const FileClip*> clips;
        for (const FileClip& clip : m_data.clips) {
            if (clip.tags.contains(tag) || tag == "test") {
                clips.push_back(&clip);
            }
        }
        return tag == "test" ? testSplitOf(clips) : clips;
    }

    /// One table for each unbroken part, since the evaluator needs consecutive frames.
    std::vector<std::vector<double>> tablesOf(const FileClip& clip, const Action& tube, bool withConfidences)
    {
        const Channel<Box>& boxes = clip.labels.find(*tube.actor)->boxes;
        const auto runs = boxes.runs(tube.frames);
        m_brokenTubes += runs == std::vector{tube.frames} ? 0 : 1;
        std::vector<std::vector<double>> tables;
        for (const FrameRange run : runs) {
            m_boxesLeft -= run.length();
            std::vector<double>& rows = tables.emplace_back();
            boxes.forEachShape(run, [&](Frame frame, const Box& box, const Key<Box>& key) {
                rows.push_back(frame.index + 1);
                for (const double edge : cornersOf(box)) {
                    rows.push_back(key.frame == frame ? edge : rounded(edge, 3));
                }
                if (withConfidences) {
                    rows.push_back(key.confidence.value_or(*tube.confidence));
                }
            });
        }
        return tables;
    }

    void writeSplits(const QString& tag)
    {
        m_pickle.text(tag + "_videos");
        m_pickle.list([&] {
            for (int split = 1; split == 1 || !clipsTagged(filled("%1-%2", tag, split)).empty(); ++split) {
                m_pickle.list([&] {
                    for (const FileClip* clip : clipsTagged(split == 1 ? tag : filled("%1-%2", tag, split))) {
                        m_pickle.text(clip->name);
                    }
                });
            }
        });
    }

    void writeByClip(const QString& key, const std::function<void(const FileClip&)>& value)
    {
        m_pickle.text(key);
        m_pickle.dictionary([&] {
            for (const FileClip& clip : m_data.clips) {
                m_pickle.text(clip.name);
                value(clip);
            }
        });
    }

    void writeTubesOf(const FileClip& clip)
    {
        std::map<int, std::vector<std::vector<double>>> byClass;
        for (const Action& tube : clip.labels.actions) {
            if (tube.actor) {
                std::ranges::move(tablesOf(clip, tube, false),
                                  std::back_inserter(byClass[m_numbers.at(tube.actionClass)]));
            }
        }
        m_pickle.dictionary([&] {
            for (const auto& entry : byClass) {
                m_pickle.whole(entry.first);
                m_pickle.list([&] {
                    std::ranges::for_each(entry.second, [this](const auto& rows) {
                        std::vector<double> stored = rows;
                        if (std::ranges::all_of(rows, [](double value) {
                                return std::abs(value) < 1e9 && asWritten(static_cast<float>(value)) == value;
                            })) {
                            std::ranges::for_each(stored, [](double& value) { value = static_cast<float>(value); });
                        }
                        m_pickle.array(stored, 5);
                    });
                });
            }
        });
    }

    void writeTruth()
    {
        m_pickle.dictionary([this] {
            m_pickle.text("labels");
            m_pickle.list(
                [this] { std::ranges::for_each(classNames(), [this](const QString& name) { m_pickle.text(name); }); });
            writeSplits("train");
            writeSplits("test");
            writeByClip("nframes", [this](const FileClip& clip) { m_pickle.whole(clip.length()); });
            writeByClip("resolution", [this](const FileClip& clip) {
                m_pickle.tuple([&] {
                    m_pickle.whole(std::max(0, clip.size.height()));
                    m_pickle.whole(std::max(0, clip.size.width()));
                });
            });
            writeByClip("gttubes", [this](const FileClip& clip) { writeTubesOf(clip); });
        });
    }

    void writeTubeDetection(const FileClip& clip, const Action& tube)
    {
        for (const auto& rows : tablesOf(clip, tube, true)) {
            m_pickle.tuple([&] {
                m_pickle.text(clip.name);
                m_pickle.real(*tube.confidence);
                m_pickle.array(rows, 6);
            });
        }
    }

    void writeTubeDetections()
    {
        // The evaluator wants a key for each of MultiSports' classes.
        constexpr qsizetype fewestClasses = 66;
        std::vector<std::vector<std::pair<const FileClip*, const Action*>>> byClass(
            std::max(fewestClasses, classNames().size()));
        for (const FileClip& clip : m_data.clips) {
            for (const Action& tube : clip.labels.actions) {
                if (tube.actor) {
                    byClass.at(m_numbers.at(tube.actionClass)).emplace_back(&clip, &tube);
                }
            }
        }
        m_pickle.dictionary([&] {
            for (std::size_t number = 0; number < byClass.size(); ++number) {
                m_pickle.whole(static_cast<int>(number));
                m_pickle.list([&] {
                    std::ranges::for_each(byClass[number], [this](const auto& entry) {
                        writeTubeDetection(*entry.first, *entry.second);
                    });
                });
            }
        });
    }

    void writeFrameDetections()
    {
        const std::vector<const FileClip*> clips = clipsTagged("test");
        std::vector<double> rows;
        for (std::size_t place = 0; place < clips.size(); ++place) {
            // A clip that only a number named keeps that number.
            bool isNumbered = false;
            const int named = clips[place]->name.mid(6).toInt(&isNumbered);
            const double video =
                isNumbered && clips[place]->name.startsWith("video ") ? named : static_cast<double>(place);
            for (const Detection& detection : clips[place]->labels.detections) {
                if (detection.actionClass && detection.hasBox) {
                    rows.insert(rows.end(), {video, detection.key.frame.index + 1.0,
                                             static_cast<double>(m_numbers.at(*detection.actionClass)),
                                             detection.key.confidence.value_or(1)});
                    std::ranges::copy(cornersOf(detection.key.shape), std::back_inserter(rows));
                    --m_boxesLeft;
                }
            }
        }
        m_pickle.array(rows, 8);
    }

    const DataSet& m_data;
    QStringList& m_notes;
    std::map<ClassId, int> m_numbers;
    PickleWriter m_pickle;
    std::int64_t m_boxesLeft = 0;
    std::int64_t m_brokenTubes = 0;
    std::int64_t m_peopleParted = 0;
};

} // namespace

QByteArray writeMultiSports(const DataSet& data, QStringList& notes)
{
    return TubeWriter(data, notes).write();
}

} // namespace kinemark
