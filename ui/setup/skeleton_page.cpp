#include "formats/presets.h"
#include "render/colours.h"
#include "ui/setup/item_form.h"
#include "ui/setup/schema_pages.h"
#include "ui/setup/skeleton_canvas.h"

namespace kinemark {
namespace {

/// The pairing is chosen as one number: twice the other joint's place, plus one if this joint is the right one.
void showPairing(QComboBox& field, const Skeleton* skeleton, const Joint& joint)
{
    field.clear();
    field.addItem(Tr::tr("In the middle"), -1);
    for (JointIndex other = 0; skeleton != nullptr && other < skeleton->joints.size(); ++other) {
        if (const Joint& partner = skeleton->joints[other]; partner.id != joint.id) {
            field.addItem(filled(Tr::tr("Left; the right one is “%1”"), partner.name), qint64{2 * other});
            field.addItem(filled(Tr::tr("Right; the left one is “%1”"), partner.name), qint64{2 * other + 1});
        }
    }
    field.setCurrentIndex(joint.mirror ? field.findData(qint64{2 * *joint.mirror + (joint.side == Side::Right ? 1 : 0)})
                                       : 0);
}

void takePairing(Skeleton& skeleton, JointIndex joint, qint64 chosen)
{
    const JointIndex other = chosen >= 0 ? chosen / 2 : joint;
    for (Joint& each : skeleton.joints) {
        const JointIndex place = &each - skeleton.joints.data();
        if (place == joint || place == other || each.mirror == joint || each.mirror == other) {
            each.mirror.reset();
            each.side = Side::Centre;
        }
    }
    if (chosen >= 0) {
        const bool isRight = chosen % 2 == 1;
        skeleton.joints[joint].mirror = other;
        skeleton.joints[joint].side = isRight ? Side::Right : Side::Left;
        skeleton.joints[other].mirror = joint;
        skeleton.joints[other].side = isRight ? Side::Left : Side::Right;
    }
}

QWidget* makeJointEditor(ListPane* skeletons, const std::function<Skeleton*()>& skeleton)
{
    auto* pane = new ListPane(Tr::tr("Joints"), Tr::tr("Add the joints in the order in which they are clicked."));
    auto* canvas = new SkeletonCanvas(skeleton);
    auto* form = makeForm<Joint>(
        pane, [skeleton] { return skeleton() != nullptr ? &skeleton()->joints : nullptr; },
        [skeleton] {
            return Joint{.id = JointId::random(),
                         .name = Tr::tr("new joint"),
                         .restingPlace = Skeleton::gridPlace(skeleton()->joints.size())};
        },
        [](const Joint& joint) {
            return ListRow{.colour = colourOf(joint.side).darker(joint.side == Side::Centre ? 140 : 100),
                           .title = joint.name};
        });
    pane->rearrangeWith([skeleton](const JointMap& places) { *skeleton() = skeleton()->rearranged(places); });
    form->addField(
            Tr::tr("Side"), new QComboBox, &QComboBox::currentIndexChanged,
            [skeleton](QComboBox& field, const Joint& joint) { showPairing(field, skeleton(), joint); },
            [skeleton, pane, canvas](Joint&, const QComboBox& field) {
                takePairing(*skeleton(), pane->current(), field.currentData().toLongLong());
                canvas->update();
            })
        ->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form->addNote(Tr::tr(
        "Drag a joint to its place in the template. Right-click another to add or remove the bone between them."));
    QObject::connect(skeletons, &ListPane::currentChanged, pane, [pane] { pane->setCurrent(0); });
    QObject::connect(pane, &ListPane::currentChanged, canvas, [pane, canvas] { canvas->setCurrent(pane->current()); });
    QObject::connect(canvas, &SkeletonCanvas::jointClicked, pane, &ListPane::setCurrent);
    QWidget* page = makePage(pane, {form, canvas});
    pane->setFixedWidth(200);
    return page;
}

} // namespace

QWidget* makeSkeletonPage(Schema& schema)
{
    auto* pane = new ListPane(Tr::tr("Skeletons"), Tr::tr("No skeletons. Add one, then give it to a label."));
    const auto model = std::make_shared<Skeleton>();
    const auto makeSkeleton = [model] {
        Skeleton made = *model;
        made.id = SkeletonId::random();
        return made;
    };
    auto* form = makeForm<Skeleton>(
        pane, [&schema] { return &schema.skeletons; }, makeSkeleton,
        [&schema](const Skeleton& skeleton) {
            const bool isUsed =
                std::ranges::count(schema.labels, std::optional(skeleton.id), &ObjectLabel::skeleton) > 0;
            return ListRow{.title = skeleton.name, .status = isUsed ? QString() : Tr::tr("no label has it")};
        });
    for (const Skeleton& standard : standardSkeletons() + QList{Skeleton{.name = Tr::tr("New skeleton")}}) {
        pane->offerToAdd(standard.name, [model, standard] { *model = standard; });
    }
    return makePage(pane, {form, makeJointEditor(pane, [form] { return form->item(); })});
}

} // namespace kinemark
