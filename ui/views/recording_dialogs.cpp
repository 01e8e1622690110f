#include "ui/views/recording_dialogs.h"
#include "project/recordings.h"
#include "project/streams.h"
#include "ui/style/file_dialogs.h"
#include "ui/style/form_dialog.h"
#include "ui/style/tick_list.h"
#include "ui/style/widgets.h"
#include "ui/workspace/workspace.h"
#include "views/view_names.h"
#include <QBoxLayout>

#include <QLabel>
#include <QLineEdit>

#include <QPushButton>

namespace kinemark {
namespace {

/// The clip's own views first.
void listClips(ClipTickList& list, const Clip& open, QList<Clip> clips)
{
    const auto isIn = [&](const Clip& clip) {
        return clip.id == open.id || (!open.view.recording.isEmpty() && clip.view.recording == open.view.recording);
    };
    std::stable_partition(clips.begin(), clips.end(), isIn);
    for (const Clip& clip : std::as_const(clips)) {
        const bool isElsewhere = !isIn(clip) && !clip.view.recording.isEmpty();
        list.add(clip.id, isElsewhere ? filled(Tr::tr("%1  (in %2)"), clip.name, clip.view.recording) : clip.name,
                 isIn(clip));
    }
}

class StreamRows : public QDialog {
public:
    StreamRows(Workspace& workspace, const Clip& clip, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_clip(clip.id), m_problem(makeWrappedLabel({}, "problem"))
    {
        setWindowTitle(filled(Tr::tr("Streams of %1"), clip.name));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* column = makeLayout<QVBoxLayout>(this, {20, 18, 20, 16}, 12);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addStrut(620);
        column->addWidget(makeLabel(windowTitle(), "title"));
        column->addWidget(
            makeWrappedLabel(Tr::tr("What this camera's other sensors recorded, from the same first frame. The files "
                                    "stay where they are. For a folder of images, choose any one of them.")));
        for (const StreamKind kind : streamKinds) {
            column->addLayout(makeRow(kind));
        }
        auto* done = new QPushButton(Tr::tr("Done"));
        done->setDefault(true);
        connect(done, &QPushButton::clicked, this, &QDialog::accept);
        column->addWidget(m_problem);
        column->addWidget(done, 0, Qt::AlignRight);
        m_problem->setText(shortfallsOf(clip).join(u'\n'));
        m_problem->setVisible(!m_problem->text().isEmpty());
    }

private:
    using Deed = std::function<Result<>(Project&, const Clip&)>;

    QLayout* makeRow(StreamKind kind)
    {
        auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 8);
        QLabel* title = makeLabel(std::array{Tr::tr("Depth"), Tr::tr("Infrared"), Tr::tr("3-D skeletons")}.at(
            static_cast<std::size_t>(kind)));
        QLabel* file = makeClippedLabel("muted");
        title->setFixedWidth(100);
        row->addWidget(title);
        row->addWidget(file, 1);
        const auto addButton = [&](const QString& text, const std::function<void()>& act) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            button->setAccessibleName(filled("%1 %2", title->text(), text));
            connect(button, &QPushButton::clicked, this, act);
            row->addWidget(button);
            return button;
        };
        QPushButton* label = addButton(Tr::tr("Label as a view"), [this, kind] { labelAsView(kind); });
        addButton(Tr::tr("Choose…"), [this, kind] { choose(kind); });
        QPushButton* remove = addButton(Tr::tr("Remove"), [this, kind] {
            change([kind](Project& project, const Clip& clip) { return removeStream(project, clip, kind); });
        });
        const auto refresh = [=, this] {
            const Clip* clip = m_workspace.view().catalog.find(m_clip);
            const Stream* stream = clip != nullptr ? clip->view.find(kind) : nullptr;
            file->setText(stream != nullptr
                              ? filled(Tr::tr("%1, %2 frames"), QFileInfo(stream->path).fileName(), stream->frameCount)
                              : Tr::tr("None"));
            label->setVisible(stream != nullptr && kind != StreamKind::Skeleton);
            remove->setEnabled(stream != nullptr);
        };
        connect(&m_workspace, &Workspace::projectChanged, this, refresh);
        QMetaObject::invokeMethod(this, refresh, Qt::QueuedConnection);
        return row;
    }

    bool change(const Deed& deed)
    {
        const Result<> outcome =
            m_workspace.write(Tr::tr("Reading the stream…"), Duration::Long, [&](Project& project, const Progress&) {
                const Clip* clip = project.catalog().find(m_clip);
                return clip != nullptr ? deed(project, Clip(*clip)) : Result<>();
            });
        const Clip* clip = m_workspace.view().catalog.find(m_clip);
        m_problem->setText(outcome ? shortfallsOf(clip != nullptr ? *clip : Clip()).join(u'\n')
                                   : outcome.error().message);
        m_problem->setVisible(!m_problem->text().isEmpty());
        return outcome.has_value();
    }

    void choose(StreamKind kind)
    {
        const QString path = askForFile(this, filled(Tr::tr("Choose the %1 stream"), titleOf(kind)),
                                        QFileInfo(m_workspace.view().path).absolutePath());
        if (!path.isEmpty()) {
            change([&](Project& project, const Clip& clip) {
                return attachStream(project, clip, path, kind).transform([](const auto&) {});
            });
        }
    }

    void labelAsView(StreamKind kind)
    {
        ClipId added;
        if (change([&](Project& project, const Clip& clip) {
                return addStreamAsView(project, clip, kind).transform([&](ClipId id) { added = id; });
            })) {
            accept();
            m_workspace.openClip(added);
        }
    }

    Workspace& m_workspace;
    ClipId m_clip;
    QLabel* m_problem;
};

} // namespace

void askForRecording(Workspace& workspace, QWidget* parent)
{
    if (workspace.clip() == nullptr) {
        return;
    }
    const Clip clip = *workspace.clip();
    auto* dialog = new FormDialog(
        parent, filled(Tr::tr("The recording of %1"), clip.name),
        Tr::tr("Tick the clips that were filmed together. They play side by side, and their intervals are compared."),
        Tr::tr("Save"));
    QStringList names{clip.view.recording, recordingNamedIn(clip.name, Naming::Likely), clip.name};
    names.removeAll(QString());
    auto* name = dialog->addField(Tr::tr("Name"), new QLineEdit(names.first()));
    auto* list = new ClipTickList(*dialog, Tr::tr("Views"));
    listClips(*list, clip, workspace.view().catalog.clips);
    dialog->ask([=, &workspace] {
        const QList<ClipId> chosen = list->ticked();
        return workspace.write(Tr::tr("Grouping clips…"), Duration::Long,
                               [&, typed = name->text()](Project& project, const Progress&) {
                                   return regroupClips(project, clip.view.recording, typed, chosen);
                               });
    });
}

void showStreams(Workspace& workspace, QWidget* parent)
{
    if (const Clip* clip = workspace.clip()) {
        (new StreamRows(workspace, *clip, parent))->open();
    }
}

} // namespace kinemark
