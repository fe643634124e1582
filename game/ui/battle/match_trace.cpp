#include "game/ui/battle/match_trace.hpp"

#include "engine/core/text.hpp"

namespace ww {

Json describe_match(const Battle& battle) {
    const Session& session = battle.session;
    Json towers = Json::list();
    for (const Tower& tower : session.board().towers)
        towers.push(Json::object({{"x", tower.cell.x},
                                  {"y", tower.cell.y},
                                  {"kind", battle.tables().towers[tower.kind].id},
                                  {"level", tower.level + 1},
                                  {"id", battle.match().level_of(tower).id}}));
    Json match = write_summary(summarise(battle.match()));
    match.set("map", battle.match().stage->map->name);
    match.set("segments", battle.match().stage->map->segments.size());
    match.set("category", name_in(category_names, session.log().category));
    match.set("speed", session.speed());
    match.set("paused", session.paused());
    match.set("watching", session.is_watching());
    match.set("ghost", battle.ghost.has_value());
    match.set("map_problem", battle.map_problem);
    match.set("towers", towers);
    match.set("advice", battle.advice);
    match.set("last_command", session.playthrough().commands().empty()
                                  ? ""
                                  : write_command(session.playthrough().commands().back().command, battle.tables()));
    match.set("income", session.board().income);
    match.set("console", Json::list_of(battle.scripts.lines()));
    return match;
}

}  // namespace ww
