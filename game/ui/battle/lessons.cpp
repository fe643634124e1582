#include "game/ui/battle/lessons.hpp"

#include "engine/core/text.hpp"

namespace ww {
namespace {

template <class Kind>
bool has_given(const Battle& battle) {
    return std::ranges::any_of(battle.session.playthrough().commands(), [](const TimedCommand& timed) {
        return timed.command.board == 0 && std::holds_alternative<Kind>(timed.command.action);
    });
}

template <std::int32_t Count>
bool has_cleared(const Battle& battle) {
    return battle.session.board().waves.cleared() >= Count;
}

template <std::size_t Count>
bool has_towers(const Battle& battle) {
    return battle.session.board().towers.size() >= Count;
}

bool has_picked(const Battle& battle) { return battle.building || has_given<Build>(battle); }
bool has_begun(const Battle& battle) { return battle.session.board().waves.begun; }
bool has_hurried(const Battle& battle) { return battle.session.speed() > normal_speed || has_cleared<1>(battle); }
bool has_spent_enough(const Battle& battle) {
    return has_towers<3>(battle) || battle.session.board().gold < battle.tables().towers.front().levels.front().price;
}

bool has_selected(const Battle& battle) { return !battle.selection.empty(); }

std::vector<Cell> guide_sites(const Map& /*first_steps*/) { return {{5, 4}, {5, 7}, {3, 9}}; }
std::vector<Cell> build_spots(const Map& map) { return map.free_cells(); }

constexpr std::array<LessonStep, 10> guide_steps{{
    {"welcome", {Action::confirm, Action::next_control}, {}, has_picked},
    {"pick", {Action::build_1}, "shop.basic", has_picked},
    {"place", {}, {}, has_towers<1>, guide_sites},
    {"more", {}, "shop.basic", has_spent_enough, guide_sites},
    {"start", {Action::call_wave}, "call_wave", has_begun},
    {"speed", {Action::speed_2, Action::pause}, "speed_2", has_hurried},
    {"select", {}, {}, has_selected},
    {"upgrade", {Action::upgrade}, "upgrade", has_given<Upgrade>},
    {"hold", {Action::call_wave}, "call_wave", has_cleared<3>},
    {"undo", {Action::undo}, "undo"},
}};

constexpr std::array<LessonStep, 3> classic_steps{{
    {"classic_build", {Action::call_wave}, {}, has_begun},
    {"classic_waves"},
    {"classic_many", {Action::upgrade_to_top, Action::undo}},
}};

constexpr std::array<LessonStep, 3> maze_steps{{
    {"maze_walls", {}, "shop.wall", has_towers<6>},
    {"maze_towers", {Action::call_wave}, {}, has_begun},
    {"maze_air"},
}};

constexpr std::array<LessonStep, 4> road_steps{{
    {"road_spot", {}, {}, has_given<Build>, build_spots},
    {"road_hero", {Action::hero}, "hero", has_given<MoveHero>},
    {"road_start", {Action::call_wave}, "marker.0", has_begun},
    {"road_spells", {Action::spell_1, Action::spell_2}, "spell.meteor"},
}};

constexpr std::array<LessonStep, 3> versus_steps{{
    {"versus_build", {Action::call_wave}, "call_wave", has_begun},
    {"versus_send", {Action::send_1}, "send.mite", has_given<Send>},
    {"versus_view", {Action::own_board}, "own_board"},
}};

}  // namespace

std::optional<Lesson> lesson_for(const Battle& battle) {
    const Session& session = battle.session;
    const std::string& saved_lesson = session.log().lesson.name;
    if (saved_lesson == guide_lesson && !session.is_watching()) return Lesson{guide_lesson, guide_steps};
    if (!battle.client.services.keeps_user_data || session.is_watching() || session.log().assisted ||
        session.log().category != Category::casual || battle.match().options.may_spawn())
        return std::nullopt;
    constexpr std::array<std::span<const LessonStep>, mode_names.size()> by_mode{classic_steps, maze_steps, road_steps};
    const Mode mode = battle.tables().mode;
    const Lesson lesson = battle.match().options.is_versus()
                              ? Lesson{"versus", versus_steps}
                              : Lesson{name_in(mode_names, mode), by_mode[static_cast<std::size_t>(mode)]};
    if (saved_lesson != lesson.name && std::ranges::count(battle.client.settings.lessons_done, lesson.name) > 0)
        return std::nullopt;
    return lesson;
}

void note_lesson_done(Settings& settings, std::string_view name) {
    if (std::ranges::count(settings.lessons_done, name) == 0) settings.lessons_done.emplace_back(name);
}

}  // namespace ww
