#pragma once

#include "eval/mistakes.h"
#include "render/figures.h"
#include "report/report.h"

namespace kinemark {

enum class Colouring { Layer, Identity, Outcome };

/// A layer of predictions, as it is to be drawn.
struct ShownLayer {
    QString name;
    Annotations predicted;
    Ink ink = Ink::Blue;
    std::optional<double> leastConfidence;
    std::shared_ptr<const Outcomes> outcomes; ///< Null until it has been evaluated.

    bool shows(std::optional<double> confidence) const
    {
        return !(std::optional(confidence.value_or(1)) < leastConfidence);
    }
};

/// Bright enough for the picture.
QColor colourOnPicture(Ink ink);
QColor colourOf(Outcome outcome);
QString titleOf(Outcome outcome);

/// Dotted, with their captions below.
std::vector<Figure> figuresAt(const ShownLayer& layer, Colouring colouring, const Schema& schema, Frame frame);
/// The labels' figures, for lying under predictions. `judged` is the layer whose misses are marked; it may be null.
void dressAsTruth(std::vector<Figure>& figures, Colouring colouring, const ShownLayer* judged, Frame frame);
/// The labels under all of `layers`. Misses are those of the first.
std::vector<Figure> sceneAt(const Annotations& labels, std::span<const ShownLayer> layers, Colouring colouring,
                            const Schema& schema, Frame frame);
/// Dims all that `mistake` is not about.
void singleOut(std::vector<Figure>& figures, const Mistake& mistake);
/// The area to cut out for the frame before a mistake, and for its worst.
QRectF areaOf(const Mistake& mistake, const Annotations& labels, Frame frame);

} // namespace kinemark
