#include "project/illustrated_report.h"
#include "project/output_file.h"
#include "render/overlay_painter.h"
#include "video/crops.h"
#include <QFileInfo>
#include <QPainter>

namespace kinemark {
namespace {

/// The frame before and the worst one, side by side. Without a video, the shapes alone.
QImage pictureOf(const Mistake& mistake, const EvaluatedClip& clip, const ShownLayer& layer, const Video* video,
                 const Schema& schema)
{
    constexpr QSize half{260, 260};
    QImage image(2 * half.width() + 4, half.height(), QImage::Format_RGB32);
    image.fill(0xff2b2e34);
    QPainter painter(&image);
    OverlayPainter overlay(overlayFont());
    Converter converter;
    QRect place({}, half);
    for (const Frame frame : {std::max(Frame{0}, mistake.before), mistake.worst}) {
        const QRectF area = mistake.area.isEmpty() ? QRectF({}, clip.clip.size) : areaOf(mistake, clip.truth, frame);
        const double unit = clip.clip.size == unitSize ? 1000 : 1;
        const Crop crop = Crop::around(frame, QTransform::fromScale(unit, unit).mapRect(area), half,
                                       video != nullptr ? video->facts().geometry.pixelAspect() : 1);
        painter.setClipRect(place);
        if (const auto picture = video != nullptr && video->verifiedFrames().contains(frame)
                                     ? video->reader()->picture(frame)
                                     : fail({})) {
            painter.drawImage(place, crop.from(*picture, converter));
        }
        std::vector<Figure> figures = sceneAt(clip.truth, {&layer, 1}, Colouring::Outcome, schema, frame);
        singleOut(figures, mistake);
        overlay.paint(painter, crop.toView(place).scale(unit, unit), figures);
        place.translate(half.width() + 4, 0);
    }
    return image;
}

void illustrate(Report& report, const IllustratedLayer& layer, const Schema& schema, const Progress& progress)
{
    constexpr std::size_t mostPictures = 9;
    const Evaluation& evaluation = *layer.result.evaluation;
    for (const Mistake& mistake :
         std::span(evaluation.mistakes).first(std::min(mostPictures, evaluation.mistakes.size()))) {
        const auto clip =
            std::ranges::find(layer.clips, mistake.clip, [](const EvaluatedClip& each) { return each.clip.id; });
        if (mistake.kind == MistakeKind::Ignored || clip == layer.clips.end() ||
            (mistake.area.isEmpty() && !clip->clip.hasVideo())) {
            continue;
        }
        const auto video = clip->clip.hasVideo() ? Video::open(clip->clip.videoPath) : fail({});
        const bool isShown = video && (*video)->facts().fingerprint == clip->clip.fingerprint &&
                             (*video)->verifyThrough(std::max(mistake.before, mistake.worst), {progress.stop});
        const Annotations predicted = clip->predicted.value_or(Annotations());
        const ShownLayer shown{layer.result.name, evaluation.settings.isAgreement ? predicted : keysOnly(predicted),
                               layer.result.ink, evaluation.settings.leastConfidence,
                               std::make_shared<Outcomes>(evaluation.mistakes, mistake.clip)};
        report.illustrations.append(
            {filled(Tr::tr("%1 · %2. %3. %4, frames %5 and %6."), layer.result.name, titleOf(mistake.kind),
                    textOf(mistake, schema), clip->clip.name, std::max(Frame{0}, mistake.before), mistake.worst),
             "image/jpeg", encoded(pictureOf(mistake, *clip, shown, isShown ? video->get() : nullptr, schema), "jpg")});
    }
}

} // namespace

Result<> writeEvaluationReport(const std::vector<IllustratedLayer>& layers, const Schema& schema,
                               const QStringList& notes, const QString& path, const Progress& progress)
{
    constexpr qsizetype mostRows = 50;
    std::vector<LayerEvaluation> results;
    std::ranges::transform(layers, std::back_inserter(results), &IllustratedLayer::result);
    Report report = reportOf(results, schema).report;
    report.notes = notes + report.notes;
    for (const IllustratedLayer& layer : layers) {
        illustrate(report, layer, schema, progress);
        Table& table =
            report.tables.emplaceBack(mistakeTable(layer.result.evaluation->mistakes, mostRows, schema, layer.clips));
        table.title = filled("%1: %2", layer.result.name, table.title);
    }
    return progress.isCancelled() ? fail(Tr::tr("Cancelled.")) : writeOutput(path, asHtml(report));
}

} // namespace kinemark
