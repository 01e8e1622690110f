#include "cli/application.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/project_access.h"
#include "model/lists.h"
#include "project/clips.h"
#include "project/relinking.h"
#include "project/rendering.h"

namespace kinemark::cli {
namespace {

struct RenderArguments {
    QString project;
    QString output;
    QString clip;
    QStringList layers;
    QString range;
    QString colouring;
    std::optional<double> leastConfidence;
};

Result<ClipScene> sceneOf(Project& project, const Clip& clip, const RenderArguments& arguments)
{
    ClipScene scene{project.catalog().schema};
    scene.colouring = static_cast<Colouring>(
        std::max<qsizetype>(0, QStringList{"layer", "identity", "outcome"}.indexOf(arguments.colouring)));
    ASSIGN_OR_RETURN(scene.labels, project.annotations(clip.labels));
    for (const QString& name : arguments.layers) {
        const auto layer = name.isEmpty() ? std::nullopt : clip.layerNamed(name);
        if (!layer) {
            QStringList names = listOf(clip.predictions, &Layer::name);
            return fail(Tr::tr("The clip \"%1\" has no predictions named \"%2\". It has: %3."), clip.name, name,
                        names.isEmpty() ? Tr::tr("none") : listed(names));
        }
        ASSIGN_OR_RETURN(const Annotations predicted, project.annotations(*layer));
        ShownLayer& shown = scene.layers.emplace_back(
            ShownLayer{name, keysOnly(predicted), inkNumber(std::ssize(scene.layers)), arguments.leastConfidence});
        const std::array one{EvaluatedClip{clip, scene.labels, predicted}};
        if (const QList<Task> tasks =
                scene.colouring == Colouring::Outcome ? tasksFor(one, scene.schema) : QList<Task>();
            !tasks.isEmpty()) {
            const Settings settings{.task = tasks.first(),
                                    .rules = usualRules(tasks.first(), one, scene.schema, scene.schema.isFrom("hieve")),
                                    .leastConfidence = arguments.leastConfidence,
                                    .listsMistakes = true};
            shown.outcomes = std::make_shared<Outcomes>(evaluate(one, scene.schema, settings).mistakes, clip.id);
        }
    }
    return scene;
}

Result<> renderClip(const RenderArguments& arguments)
{
    Application::prepareToDraw();
    ASSIGN_OR_RETURN(const auto project, openAsActingUser(arguments.project));
    const QList<Clip> clips = project->catalog().clips;
    if (arguments.clip.isEmpty() && clips.size() != 1) {
        return fail(Tr::tr("The project has %1 clips. Name one with --clip."), clips.size());
    }
    ASSIGN_OR_RETURN(const Clip clip,
                     arguments.clip.isEmpty() ? clips.first() : project->catalog().clipNamed(arguments.clip));
    ASSIGN_OR_RETURN(const FrameRange frames,
                     arguments.range.isEmpty() ? FrameRange::everything() : framesIn(arguments.range));
    ASSIGN_OR_RETURN(const ClipScene scene, sceneOf(*project, clip, arguments));
    ASSIGN_OR_RETURN(const auto video, openVideoOf(*project, clip));
    ASSIGN_OR_RETURN(const int count,
                     renderFrames(*video, scene, frames, arguments.output, terminalProgress(Tr::tr("Rendering"))));
    printLine(filled(count == 1 ? Tr::tr("Wrote %1 frame to \"%2\".") : Tr::tr("Wrote %1 frames to \"%2\"."), count,
                     arguments.output));
    return {};
}

} // namespace

void declareRender(Command root)
{
    const auto arguments = std::make_shared<RenderArguments>();
    root.subcommand("render", "Write a clip as a video or as pictures, with its labels and predictions drawn in")
        .text("PROJECT", arguments->project, "The project file", Need::Required)
        .text("OUT", arguments->output, "An .mp4 file, a folder, or for one frame a .png or .jpg file", Need::Required)
        .text("--clip", arguments->clip, "Which clip, if there are several")
        .texts("--layer", arguments->layers, "Also these predictions")
        .text("--range", arguments->range, "A frame, or FIRST:LAST with both included")
        .text("--colour", arguments->colouring, "What predictions are coloured by", Need::Optional,
              {"layer", "identity", "outcome"})
        .number("--least-confidence", arguments->leastConfidence, "Leave out predictions under this")
        .runs(arguments, renderClip);
}

} // namespace kinemark::cli
