#include "game/workshop/test_play.hpp"

#include "game/sim/wave_strength.hpp"

namespace ww {

namespace {

std::vector<std::uint8_t> choices_up_to(const TowerRow& row, LevelId level) {
    std::vector<std::uint8_t> choices;
    for (; level > 0; level = row.levels[level].before)
        choices.insert(choices.begin(), row.levels[row.levels[level].before].upgrades.front() == level ? 0 : 1);
    return choices;
}

}  // namespace

Session carry_over(const Session& old, const SharedStage& stage) {
    if (stage->tables != old.match().stage->tables) return {stage, old.match().options, Category::casual};
    const Board& board = old.board();
    MatchOptions options = old.match().options;
    options.test_play |= board.waves.begun && !options.sandbox;
    options.skipped_waves = std::min(board.waves.cleared(), stage->wave_count() - 1);
    Gold fortune = board.gold;
    for (const Tower& tower : board.towers) add_to_total(fortune, tower.spent);
    options.extra_gold = std::max<Gold>(0, fortune - gold_before_wave(*stage, options.skipped_waves + 1));

    Session session(stage, options, Category::casual);
    for (const Tower& tower : board.towers) {
        if (session.submit({Build{tower.cell, tower.kind}})) continue;
        for (const std::uint8_t choice : choices_up_to(stage->tables->towers[tower.kind], tower.level))
            session.submit({Upgrade{tower.cell, choice}});
        if (tower.rally != Point{}) session.submit({Rally{tower.cell, tower.rally}});
        session.submit({SetAim{tower.cell, tower.aim}});
        session.submit({SetLock{tower.cell, tower.locked}});
    }
    session.events().clear();
    session.set_speed(old.speed());
    if (old.bot() != nullptr) session.start_bot(old.bot()->style());
    return session;
}

}  // namespace ww
