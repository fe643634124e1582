#include "game/view/battle_sounds.hpp"

#include <ranges>
#include <set>

#include "engine/core/text.hpp"

namespace ww {

void play_battle_sounds(Mixer& mixer, const Session& session, const Events& events) {
    constexpr std::int32_t finale_waves = 4;
    const Match& match = session.match();
    mixer.play_music(session.board().waves.number() > match.stage->wave_count() - finale_waves &&
                             session.board().waves.begun
                         ? "finale"
                         : "battle");

    const bool hurried = session.is_running() && session.speed() > 8 * normal_speed;
    std::set<std::pair<EventKind, std::uint16_t>> heard;
    // Newest first, so that it is not always the oldest towers that get the voices.
    for (const Event& event : std::views::reverse(events)) {
        const bool of_all_boards = event.kind == EventKind::eliminated;
        const bool by_subject = event.kind == EventKind::fire;
        if ((event.board != 0 && !of_all_boards) ||
            !heard.emplace(event.kind, by_subject ? event.subject * 16 + event.level : 0).second)
            continue;
        switch (event.kind) {
            case EventKind::fire:
                mixer.play("fire_" + event.attacker().weapon(match.tables()).sound, Mixer::Role::background);
                break;
            case EventKind::boom:
                if (event.attacker().weapon(match.tables()).range_millicells > 0)
                    mixer.play("blast", Mixer::Role::background);
                break;
            case EventKind::hit:
                if (event.source == Source::soldier) mixer.play("clash", Mixer::Role::background);
                break;
            case EventKind::kill:
            case EventKind::split:
            case EventKind::heal:
            case EventKind::warp:
            case EventKind::send:
            case EventKind::hero_strike:
            case EventKind::soldier_dead: mixer.play(name_in(event_names, event.kind), Mixer::Role::background); break;
            case EventKind::victory:
            case EventKind::defeat: mixer.play(name_in(event_names, event.kind)); break;
            default:
                mixer.play(name_in(event_names, event.kind), hurried ? Mixer::Role::background : Mixer::Role::signal);
        }
    }
}

}  // namespace ww
