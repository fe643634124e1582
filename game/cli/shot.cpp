#include "engine/io/image_codec.hpp"
#include "game/cli/match_setup.hpp"
#include "game/run/verify.hpp"
#include "game/ui/app.hpp"
#include "game/ui/battle/battle_screen.hpp"

namespace ww {
namespace {

/// The last ticks are played in frames, so that shots and blasts are in the air as they would be in the window.
constexpr Ticks ticks_in_frames = 4;

/// A screenshot is a PNG with this tag, so that one may replace another but no other image.
constexpr std::string_view screenshot_tag = "Waveward screenshot";
constexpr FileFormat screenshot_format{
    .probe_version =
        [](std::string_view bytes) { return has_png_tag(bytes, screenshot_tag) ? std::optional(1) : std::nullopt; },
    .size_limit = SIZE_MAX};

Overwrite choose_overwrite(const ShotArguments& arguments, const Map& map) {
    if (arguments.force) return Overwrite::always;
    // An earlier screenshot may since have become the map's image.
    const Path path = path_from_utf8(arguments.out);
    std::error_code missing_error;
    const bool is_map_image = map.picture && std::filesystem::is_regular_file(path, missing_error) &&
                              read_file(path, picture_file_limit) == *map.picture;
    return is_map_image ? Overwrite::never : Overwrite::same_format;
}

std::optional<Session> play_up_to(Console& console, const ShotArguments& arguments, Diagnostics& diagnostics) {
    const Path file = path_from_utf8(arguments.match.map);
    if (is_replay_file(file) && !arguments.match.bot && arguments.match.commands.empty() &&
        arguments.match.script.empty()) {
        const auto replay = read_replay(file, diagnostics);
        if (!replay) return std::nullopt;
        Session session = Session::watch(verify(*replay, Playthrough::Keep::history).playthrough, replay->log);
        session.seek(arguments.tick);
        return session;
    }
    auto setup = set_up_match(console, arguments.match, Playthrough::Keep::history, diagnostics);
    if (!setup) return std::nullopt;
    setup->run.ticks = arguments.tick;
    setup->run.on_progress = [&](const Match& match) {
        console.show_progress(Message("cli.progress_of", match.tick, arguments.tick));
    };
    setup->run.play(setup->session);
    console.end_progress();
    if (setup->status() != ExitStatus::done) return std::nullopt;
    return std::move(setup->session);
}

}  // namespace

ExitStatus run_shot(Console& console, const ShotArguments& arguments) {
    Diagnostics diagnostics;
    std::optional<Session> session = play_up_to(console, arguments, diagnostics);
    if (!session) return console.fail(diagnostics);
    console.report(diagnostics);
    const auto display = Display::open_in_memory(arguments.width, arguments.height);
    if (!display) return console.fail(display.error());

    App app(console.game, **display, {.keeps_user_data = false});
    auto screen = std::make_unique<BattleScreen>(app.client(), std::move(*session), BattleExtras{});
    Battle& battle = screen->battle();
    app.client().opening.push_back(std::move(screen));
    const Ticks tick = battle.match().tick;
    battle.session.seek(tick - ticks_in_frames);
    while (battle.match().tick < tick) {
        battle.session.step();
        battle.view.update(battle.session, std::exchange(battle.session.events(), {}), 1.0F / ticks_per_second);
    }
    app.frame(0);

    const std::string png = tag_png(encode_png((*display)->capture()), screenshot_tag);
    if (const Result<> written = write_file(path_from_utf8(arguments.out), png, screenshot_format,
                                            choose_overwrite(arguments, *battle.match().stage->map));
        !written)
        return console.fail_output(written.error());
    if (console.json)
        console.print_fields(Json::object(
            {{"file", arguments.out}, {"tick", tick}, {"width", arguments.width}, {"height", arguments.height}}));
    return ExitStatus::done;
}

}  // namespace ww
