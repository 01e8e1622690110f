#include "ui/views/style_dialogs.h"
#include "project/streams.h"
#include "ui/style/form_dialog.h"
#include "ui/style/widgets.h"
#include "ui/views/stream_style.h"
#include "ui/workspace/preferences.h"
#include "ui/workspace/workspace.h"
#include "views/view_names.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace kinemark {
namespace {

QWidget* inOneRow(const QList<QWidget*>& parts)
{
    auto* whole = new QWidget;
    auto* row = makeLayout<QHBoxLayout>(whole, {}, 8);
    std::ranges::for_each(parts, [row](QWidget* part) { row->addWidget(part, 1); });
    whole->setFocusProxy(parts.first());
    return whole;
}

/// In the window's corner, so that the pictures stay in view.
void putAside(QWidget* dialog, const QWidget* window)
{
    dialog->adjustSize();
    dialog->move(window->geometry().bottomRight() - QPoint(dialog->width() + 12, dialog->height() + 48));
}

void addShadingRow(FormDialog& dialog, StreamStyle& style, StreamKind kind)
{
    const Shading before = preferences::shading(kind);
    const bool isDepth = kind == StreamKind::Depth;
    const QString title = isDepth ? Tr::tr("Depth") : Tr::tr("Infrared");
    auto* map = new QComboBox;
    map->addItems({Tr::tr("Spectrum"), Tr::tr("Dusk"), Tr::tr("Grey")});
    map->setCurrentIndex(static_cast<int>(before.map));
    map->setAccessibleName(filled(Tr::tr("%1 colours"), title));
    auto* isAutomatic = new QCheckBox(Tr::tr("Automatic"));
    isAutomatic->setChecked(!before.range);
    isAutomatic->setAccessibleName(filled(Tr::tr("%1 range is automatic"), title));
    const ValueRange range = before.range.value_or(isDepth ? ValueRange{500, 4500} : ValueRange{0, 20'000});
    const std::array ends{new QSpinBox, new QSpinBox};
    const auto apply = [=, &style] {
        const ValueRange typed{ends[0]->value(), std::max(ends[0]->value() + 1, ends[1]->value())};
        preferences::setShading(kind, {static_cast<ColourMap>(map->currentIndex()),
                                       isAutomatic->isChecked() ? std::nullopt : std::optional(typed)});
        emit style.shadingChanged();
    };
    for (QSpinBox* end : ends) {
        end->setRange(0, 0xffff);
        end->setSingleStep(100);
        end->setSuffix(isDepth ? Tr::tr(" mm") : QString());
        end->setValue(end == ends[0] ? range.least : range.most);
        end->setAccessibleName(filled(end == ends[0] ? Tr::tr("%1 from") : Tr::tr("%1 to"), title));
        end->setEnabled(before.range.has_value());
        QObject::connect(isAutomatic, &QCheckBox::toggled, end, &QWidget::setDisabled);
        QObject::connect(end, &QSpinBox::valueChanged, &dialog, apply);
    }
    QObject::connect(map, &QComboBox::currentIndexChanged, &dialog, apply);
    QObject::connect(isAutomatic, &QCheckBox::toggled, &dialog, apply);
    QObject::connect(&dialog, &QDialog::rejected, &style, [=, &style] {
        preferences::setShading(kind, before);
        emit style.shadingChanged();
    });
    dialog.addField(title, inOneRow({map, isAutomatic, ends[0], ends[1]}));
}

/// The fields show `style.triedProjection` whenever it changes, and change it.
void addLensRows(FormDialog& dialog, StreamStyle& style)
{
    const std::array sensors{std::pair(Tr::tr("Colour"), &Projection::colour),
                             std::pair(Tr::tr("Depth"), &Projection::depth)};
    const auto addRow = [&](const QString& title, const auto& makeField) {
        QList<QWidget*> fields;
        for (const auto& [sensor, lens] : sensors) {
            fields.append(makeField(lens));
            fields.last()->setAccessibleName(filled("%1, %2", title, sensor));
        }
        dialog.addField(title, inOneRow(fields));
    };
    const auto numberFor = [&style](double Lens::* part, double scale, const QString& unit) {
        return [=, &style](Lens Projection::* lens) {
            auto* field = new QDoubleSpinBox;
            field->setRange(-20'000, 20'000);
            field->setSingleStep(2);
            field->setSuffix(unit);
            QObject::connect(&style, &StreamStyle::changed, field, [=, &style] {
                if (style.triedProjection && !field->hasFocus()) {
                    const QSignalBlocker quiet(field);
                    field->setValue(*style.triedProjection.*lens.*part * scale);
                }
            });
            QObject::connect(field, &QDoubleSpinBox::valueChanged, &style, [=, &style](double value) {
                if (style.triedProjection) {
                    *style.triedProjection.*lens.*part = value / scale;
                    emit style.changed();
                }
            });
            return field;
        };
    };
    dialog.addField(
        {}, inOneRow({makeLabel(Tr::tr("Colour, 1920 wide"), "muted"), makeLabel(Tr::tr("Depth, 512 wide"), "muted")}));
    addRow(Tr::tr("Focal length"), numberFor(&Lens::focalLength, 1, Tr::tr(" px")));
    addRow(Tr::tr("Centre, across"), numberFor(&Lens::centreX, 1, Tr::tr(" px")));
    addRow(Tr::tr("Centre, down"), numberFor(&Lens::centreY, 1, Tr::tr(" px")));
    addRow(Tr::tr("Sideways shift"), numberFor(&Lens::shift, 1000, Tr::tr(" mm")));
    addRow(Tr::tr("Mirror"), [&style](Lens Projection::* lens) {
        auto* field = new QCheckBox(Tr::tr("Left to right"));
        QObject::connect(&style, &StreamStyle::changed, field, [=, &style] {
            field->setChecked((style.triedProjection.value_or(Projection()).*lens).isMirrored);
        });
        QObject::connect(field, &QCheckBox::clicked, &style, [=, &style](bool isOn) {
            if (style.triedProjection) {
                (*style.triedProjection.*lens).isMirrored = isOn;
                emit style.changed();
            }
        });
        return field;
    });
}

} // namespace

void askForShading(StreamStyle& style, QWidget* parent)
{
    auto* dialog = new FormDialog(
        parent, Tr::tr("Colour maps"),
        Tr::tr("For 16-bit pictures, on this computer. An automatic range holds nearly all of the picture's values. "
               "Where no depth was measured, the picture is hatched."),
        Tr::tr("Keep"));
    addShadingRow(*dialog, style, StreamKind::Depth);
    addShadingRow(*dialog, style, StreamKind::Infrared);
    putAside(dialog, parent);
    dialog->ask([] { return Result<>(); });
}

void askForProjection(Workspace& workspace, StreamStyle& style, QWidget* parent)
{
    if (workspace.clip() == nullptr) {
        return;
    }
    const Clip clip = *workspace.clip();
    auto* dialog = new FormDialog(
        parent, filled(Tr::tr("Projection of %1"), clip.name),
        Tr::tr("Where its 3-D skeletons land on the pictures. The defaults are those of a typical Kinect v2, and not a "
               "calibration of this camera."),
        Tr::tr("Save"));
    addLensRows(*dialog, style);
    QList<ClipId> sameCamera;
    for (const Clip& other : workspace.view().catalog.clips) {
        if (other.id == clip.id || (other.view.find(StreamKind::Skeleton) != nullptr &&
                                    !other.view.recording.isEmpty() && cameraOf(other) == cameraOf(clip))) {
            sameCamera.append(other.id);
        }
    }
    auto* reset = new QPushButton(Tr::tr("Back to the defaults"));
    reset->setAutoDefault(false);
    dialog->addField({}, reset);
    auto* forAll = dialog->addField({}, new QCheckBox(asMenuText(filled(Tr::tr("For all %1 clips of camera %2"),
                                                                        sameCamera.size(), cameraOf(clip)))));
    forAll->setVisible(sameCamera.size() > 1);
    const auto tryOut = [&style](std::optional<Projection> projection) {
        style.triedProjection = projection;
        emit style.changed();
    };
    tryOut(clip.view.projection);
    QObject::connect(reset, &QPushButton::clicked, &style, [tryOut] { tryOut(Projection()); });
    QObject::connect(dialog, &QDialog::finished, &style, [tryOut] { tryOut(std::nullopt); });
    putAside(dialog, parent);
    dialog->ask([=, &workspace, &style] {
        const QList<ClipId> clips = forAll->isChecked() ? sameCamera : QList{clip.id};
        return workspace.write(
            Tr::tr("Saving the projection…"), Duration::Long,
            [&, projection = style.triedProjection.value_or(Projection())](Project& project, const Progress&) {
                return setProjection(project, clips, projection);
            });
    });
}

} // namespace kinemark
