#include "ui/viewer/playback_commands.h"

#include "ui/style/icons.h"
#include "ui/workspace/commands.h"
#include "ui/workspace/workspace.h"

namespace kinemark {
namespace {

/// The nearest frame where somebody placed a key, or where the person comes or goes.
std::optional<Frame> nearestKey(const Track& track, Frame frame, Direction direction)
{
    std::vector<Frame> stops;
    const auto isManual = [](const auto& key) { return key.origin == Origin::Manual; };
    if (const auto* key = track.boxes.findKey(frame, direction, isManual)) {
        stops.push_back(key->frame);
    }
    if (const auto* key = track.poses.findKey(frame, direction, isManual)) {
        stops.push_back(key->frame);
    }
    for (const FrameRange run : track.boxes.runs()) {
        stops.insert(stops.end(), {run.first, run.last()});
    }
    const auto distance = [&](Frame stop) { return (stop - frame) * signOf(direction); };
    std::erase_if(stops, [&](Frame stop) { return distance(stop) <= 0; });
    return stops.empty() ? std::nullopt : std::optional(std::ranges::min(stops, {}, distance));
}

void goToKey(Workspace& workspace, Direction direction)
{
    const Track* track = workspace.selectedTrack();
    if (track == nullptr) {
        workspace.tell(withKeys(Tr::tr("Click a person first; {PreviousKey} and {NextKey} then go to their keys.")));
    } else if (const auto frame = nearestKey(*track, workspace.player().playhead(), direction)) {
        workspace.player().seek(*frame);
    }
}

void stepForward(Workspace& workspace, int count)
{
    Player& player = workspace.player();
    player.pause();
    const Frame from = player.playhead();
    // The step goes first, so that the next picture is decoded while an edit is saved.
    player.step(count);
    emit workspace.steppedForward(from, player.playhead());
}

void changeSpeed(Player& player, int notches)
{
    const auto* current = std::ranges::find(Player::speeds, player.speed() == Player::steadyPace ? 1 : player.speed());
    const std::ptrdiff_t notch = current - Player::speeds.begin() + notches;
    player.setSpeed(Player::speeds.at(std::clamp<std::ptrdiff_t>(notch, 0, std::ssize(Player::speeds) - 1)));
}

void bindMarks(Workspace& workspace, Commands& commands)
{
    commands.bind(CommandId::MarkIn, [&workspace] {
        const auto out = workspace.marks().out;
        workspace.setMarks({workspace.frame(), out >= workspace.frame() ? out : std::nullopt});
    });
    commands.bind(CommandId::MarkOut, [&workspace] {
        const auto in = workspace.marks().in;
        workspace.setMarks({in <= workspace.frame() ? in : std::nullopt, workspace.frame()});
    });
    commands.bind(CommandId::Loop, [&workspace] {
        Player& player = workspace.player();
        const Action* action = workspace.actionInHand();
        const FrameRange range = workspace.markedRange().value_or(action != nullptr ? action->frames : player.frames());
        player.setLoop(player.loop() ? std::nullopt : std::optional(range));
        if (player.loop() && !player.isPlaying()) {
            player.play(Direction::Forward);
        }
    });
}

} // namespace

void bindPlaybackCommands(Workspace& workspace, Commands& commands)
{
    Player& player = workspace.player();
    commands.bind(CommandId::PlayPause, [&] { player.isPlaying() ? player.pause() : player.play(Direction::Forward); });
    commands.bind(CommandId::PlayBackward, [&] { player.shuttle(Direction::Backward); });
    commands.bind(CommandId::PlayForward, [&] { player.shuttle(Direction::Forward); });
    commands.bind(CommandId::Stop, [&] { player.pause(); });
    commands.bind(CommandId::Slower, [&] { changeSpeed(player, -1); });
    commands.bind(CommandId::Faster, [&] { changeSpeed(player, 1); });
    commands.bind(CommandId::SteadyPace,
                  [&] { player.setSpeed(player.speed() == Player::steadyPace ? 1 : Player::steadyPace); });
    commands.bind(CommandId::PreviousFrame, [&] { player.step(-1); });
    commands.bind(CommandId::NextFrame, [&] { stepForward(workspace, 1); });
    commands.bind(CommandId::StepBack, [&] { player.step(-10); });
    commands.bind(CommandId::StepForward, [&] { stepForward(workspace, 10); });
    commands.bind(CommandId::FirstFrame, [&] { player.seek(Frame{0}); });
    commands.bind(CommandId::LastFrame, [&] { player.seek(player.frames().last()); });
    commands.bind(CommandId::PreviousKey, [&] { goToKey(workspace, Direction::Backward); });
    commands.bind(CommandId::NextKey, [&] { goToKey(workspace, Direction::Forward); });
    bindMarks(workspace, commands);
    QObject::connect(&player, &Player::stateChanged, &commands, [&] {
        commands.action(CommandId::PlayPause)->setIcon(icon(player.isPlaying() ? "pause-fill" : "play-fill"));
        commands.action(CommandId::SteadyPace)->setChecked(player.speed() == Player::steadyPace);
        commands.action(CommandId::Loop)->setChecked(player.loop().has_value());
    });
}

} // namespace kinemark
