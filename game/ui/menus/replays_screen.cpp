#include "game/ui/menus/replays_screen.hpp"

#include "engine/core/text.hpp"
#include "game/run/figures.hpp"
#include "game/ui/menus/file_picker.hpp"
#include "game/ui/opening.hpp"

namespace ww {

void ReplaysScreen::list() {
    rows_.clear();
    for (const Path& file : list_files_newest_first(client_.game.user.replays())) rows_.push_back({file});
}

void ReplaysScreen::read(Row& row) const {
    const Catalogue& text = client_.text;
    Diagnostics problems;
    const auto replay = read_replay(row.file, problems);
    if (!replay) {
        row.title = to_utf8(row.file.filename());
        row.details = text.say(problems.first_error().message);
        return;
    }
    const Summary& result = replay->result;
    std::vector<std::string> parts{
        describe_end(client_, result, replay->options.is_versus()), describe_terms(client_, replay->options),
        replay->options.may_spawn() ? text("replay.practice") : client_.name_of(replay->log.category),
        calendar_date(replay->log.date), run_code(replay->log.id, replay->stage->map_hash)};
    row = {
        row.file, replay->stage->map->name + " ", join(parts, "  ·  "),
        clock_time(
            replay->log.category == Category::real_time ? replay->log.real_ms : milliseconds_of(result.game_time), 2),
        true};
}

void ReplaysScreen::draw() {
    Ui& ui = client_.ui;
    auto [bar, room] = client_.page(*this, client_.text("title.replays"));
    if (client_.text_button(bar.cut_right(170, 8), "replay.folder", "folder"))
        client_.show_folder(client_.game.user.replays());
    if (client_.text_button(bar.cut_right(150), "replay.open", "film"))
        client_.open<FilePicker>(Message("replay.open"), std::vector{std::string(replay_ending)},
                                 [&client = client_](const Path& file) { open_replay(client, file); });
    if (rows_.empty()) ui.label(room, client_.text("replay.none"), Font::body, palette::dim, Align::centre);

    scrolling_rows(ui, "replays", room.middle(std::min(room.width, 1000.0F), room.height), rows_.size(), 66,
                   [&](std::size_t index, Rect box) {
                       Row& row = rows_[index];
                       if (row.title.empty()) read(row);
                       box = card(ui, box.cut_top(60), 10).inset(6, 0);
                       const std::string number = "." + std::to_string(index);
                       if (row.readable) {
                           if (button(ui, box.cut_right(104, 8).inset(0, 3),
                                      {.id = "race" + number,
                                       .label = client_.text("replay.race"),
                                       .icon = "ghost",
                                       .tip = {{}, client_.text("replay.race.help")}}))
                               race_replay(client_, row.file);
                           if (button(ui, box.cut_right(112, 18).inset(0, 3),
                                      {.id = "watch" + number, .label = client_.text("replay.watch"), .icon = "play"}))
                               open_replay(client_, row.file);
                       }
                       ui.label(box.cut_right(110), row.time, Font::bold, palette::text, Align::right);
                       ui.label(box.cut_top(22), row.title, Font::bold);
                       ui.label(box, row.details, Font::small, row.readable ? palette::dim : client_.ui.signals().bad);
                   });
}

}  // namespace ww
