#include "game/ui/battle/spawn_panel.hpp"

#include "game/run/figures.hpp"
#include "game/ui/unit_facts.hpp"

namespace ww {
namespace {

constexpr std::size_t creeps_per_row = 8;
constexpr float creep_row_height = 31;
/// How many come, and how many ticks apart.
constexpr std::array<std::pair<std::int32_t, Ticks>, 3> batches{{{1, 1}, {10, 12}, {100, 3}}};

}  // namespace

float SpawnPanel::height(const Battle& battle) {
    return 50 + std::ceil(to_float(battle.tables().creeps.size()) / creeps_per_row) * creep_row_height +
           (battle.match().options.test_play ? 36.0F : 0);
}

void SpawnPanel::draw(Battle& battle, Rect box) {
    Client& client = battle.client;
    Ui& ui = client.ui;
    box = framed(ui, box);
    Rect header = box.cut_top(26, 4);
    std::vector<Choice> sizes(batches.size());
    std::ranges::transform(batches, sizes.begin(),
                           [](const auto& batch) { return Choice{"×" + std::to_string(batch.first)}; });
    batch_ = segmented(ui, "spawn.batch", header.cut_right(132), sizes, batch_).value_or(batch_);
    caption(ui, header, client.text("spawn.title"));

    if (battle.match().options.test_play) {
        Rect jump = box.cut_bottom(30);
        number_field(ui, "spawn.wave", jump.cut_right(56, 6), wave_, 1, battle.match().stage->wave_count());
        if (client.text_button(jump, "spawn.start_at", "restart")) battle.restart(static_cast<std::int32_t>(wave_ - 1));
    }
    Rect row;
    for (RowId kind = 0; kind < battle.tables().creep_count(); ++kind) {
        if (kind % creeps_per_row == 0) row = box.cut_top(creep_row_height);
        const CreepRow& creep = battle.tables().creeps[kind];
        const Rect cell = row.column(kind % creeps_per_row, creeps_per_row);
        const Tooltip tip = creep_tip(client, battle.tables(), creep, creep.health);
        if (button(ui, cell, {.id = "spawn." + creep.id, .look = Look::quiet, .tip = tip}))
            battle.act({Spawn{kind, batches[batch_].first, batches[batch_].second}});
        ui.icon(cell.inset(1), creep_sprite(creep));
    }
}

}  // namespace ww
