#include "render/layers.h"
#include "render/colours.h"
#include <array>

namespace kinemark {
namespace {

std::int64_t keyOf(const Figure& figure)
{
    return Subject{.track = figure.track, .detection = figure.detection}.key();
}

/// The word too, so that the meaning never rests on colour alone.
void showOutcome(Figure& figure, Outcome outcome)
{
    figure.colour = colourOf(outcome);
    figure.emphasis = outcome == Outcome::Ignored ? Emphasis::Dimmed : figure.emphasis;
    if (outcome > Outcome::Ignored) {
        figure.caption = (figure.caption + "  " + titleOf(outcome)).trimmed();
    }
}

} // namespace

QColor colourOnPicture(Ink ink)
{
    const std::map<Ink, QRgb> colours{{Ink::Blue, 0x5cb8ff},   {Ink::Amber, 0xffc247}, {Ink::Green, 0x3ddc97},
                                      {Ink::Violet, 0xc9a0ff}, {Ink::Red, 0xff6b6b},   {Ink::Teal, 0x7ee8e0}};
    return {colours.contains(ink) ? colours.at(ink) : 0xb9bfc9};
}

QColor colourOf(Outcome outcome)
{
    return colourOnPicture(
        std::array{Ink::Green, Ink::Grey, Ink::Amber, Ink::Red, Ink::Violet}.at(static_cast<std::size_t>(outcome)));
}

QString titleOf(Outcome outcome)
{
    return std::array{Tr::tr("hit"), Tr::tr("ignored"), Tr::tr("missed"), Tr::tr("false"), Tr::tr("switched")}.at(
        static_cast<std::size_t>(outcome));
}

std::vector<Figure> figuresAt(const ShownLayer& layer, Colouring colouring, const Schema& schema, Frame frame)
{
    std::vector<Figure> figures = figuresAt(layer.predicted, schema, frame);
    std::erase_if(figures, [&](const Figure& figure) {
        return !layer.shows(confidenceOf({.shape = figure.box.value_or(Box()), .confidence = figure.confidence}));
    });
    for (Figure& figure : figures) {
        figure.isOutline = true;
        figure.hasPlainBones = true;
        if (colouring == Colouring::Outcome && layer.outcomes) {
            showOutcome(figure, layer.outcomes->of(keyOf(figure), frame));
        } else if (colouring != Colouring::Identity) {
            figure.colour = colourOnPicture(layer.ink);
        }
    }
    return figures;
}

void dressAsTruth(std::vector<Figure>& figures, Colouring colouring, const ShownLayer* judged, Frame frame)
{
    for (Figure& figure : figures) {
        figure.hasPlainBones = true;
        figure.colour = colouring == Colouring::Identity ? figure.colour : colourOf(Side::Centre);
        const Outcome outcome = colouring == Colouring::Outcome && judged != nullptr && judged->outcomes
                                    ? judged->outcomes->of(keyOf(figure), frame)
                                    : Outcome::Hit;
        if (outcome != Outcome::Hit) {
            showOutcome(figure, outcome);
        }
    }
}

std::vector<Figure> sceneAt(const Annotations& labels, std::span<const ShownLayer> layers, Colouring colouring,
                            const Schema& schema, Frame frame)
{
    std::vector<Figure> figures = figuresAt(labels, schema, frame);
    if (!layers.empty()) {
        dressAsTruth(figures, colouring, layers.data(), frame);
    }
    for (const ShownLayer& layer : layers) {
        std::ranges::move(figuresAt(layer, colouring, schema, frame), std::back_inserter(figures));
    }
    return figures;
}

void singleOut(std::vector<Figure>& figures, const Mistake& mistake)
{
    for (Figure& figure : mistake.area.isEmpty() ? std::span<Figure>() : figures) {
        const Subject& subject = figure.isOutline ? mistake.predicted : mistake.truth;
        const bool isMeant =
            (figure.track && figure.track == subject.track) ||
            (figure.isOutline && figure.number && figure.number == mistake.earlier) ||
            (figure.isOutline && !subject.exists() && subject.actionClass &&
             figure.actionClass == subject.actionClass && figure.area().intersects(mistake.area)) ||
            (figure.detection && (figure.detection == subject.detection || mistake.others.contains(*figure.detection)));
        if (!isMeant) {
            figure.emphasis = Emphasis::Dimmed;
            figure.caption.clear();
        }
    }
}

QRectF areaOf(const Mistake& mistake, const Annotations& labels, Frame frame)
{
    const Track* track = mistake.truth.track ? labels.find(*mistake.truth.track) : nullptr;
    const auto box =
        track != nullptr && (frame != mistake.worst || mistake.truth.action) ? track->nearestBox(frame) : std::nullopt;
    QRectF area = mistake.area;
    if (box) {
        area.moveCenter(box->rect().center());
    }
    return area;
}

} // namespace kinemark
