#include "game/ui/client.hpp"

#include "engine/core/text.hpp"
#include "engine/io/zip.hpp"

namespace ww {

Client::Client(Installation installation, Display& target, Services platform)
    : stock(std::move(installation)),
      game(stock),
      display(target),
      services(std::move(platform)),
      settings_file(services.keeps_user_data ? game.user.settings() : Path{}, start_up_problems),
      graphics(display.renderer(), game.assets),
      ui(display, graphics, game.assets, text),
      mixer(game.assets, services.sound),
      saves(game.user, game.stock_hashes) {}

bool Client::pressed(Action action) {
    if (!key || !ui.is_live() || settings.keys.action_for(*key) != action) return false;
    const bool types_nothing =
        (key->key >= SDL_SCANCODE_F1 && key->key <= SDL_SCANCODE_F12) ||
        (key->control && (action == Action::save_map || action == Action::undo || action == Action::redo));
    if ((Ui::is_typing() && !types_nothing) ||
        (key_is_repeat && !action_table[static_cast<std::size_t>(action)].repeats))
        return false;
    key.reset();
    return true;
}

bool Client::held(Action action) const {
    const KeyChord chord = settings.keys[action];
    return ui.is_live() && !Ui::is_typing() && chord.is_bound() && SDL_GetKeyboardState(nullptr)[chord.key] != 0;
}

Steering Client::steering() const {
    Steering steering{.release = key_let_go == settings.keys[Action::confirm].key};
    if (!key) return steering;
    constexpr int long_stride = 5;
    const std::optional<Action> own = settings.keys.action_for(*key);
    const std::optional<Action> action = own ? own : settings.keys.action_for({key->key});
    const auto is = [&](Action wanted) { return action == wanted ? 1 : 0; };
    steering.turn = is(Action::next_control) - is(Action::previous_control);
    if (Ui::is_typing()) return steering;
    const int stride = own ? 1 : long_stride;
    steering.step = {stride * (is(Action::pan_right) - is(Action::pan_left)),
                     stride * (is(Action::pan_down) - is(Action::pan_up))};
    steering.press = own == Action::confirm && !key_is_repeat;
    return steering;
}

Tooltip Client::tip(Action action, std::string body) const {
    return {text("action." + std::string(action_table[static_cast<std::size_t>(action)].name)), std::move(body),
            settings.keys[action].label()};
}

bool Client::action_button(Rect box, Action action, Button spec) {
    spec.id = action_table[static_cast<std::size_t>(action)].name;
    spec.tip = tip(action, spec.tip.body);
    return button(ui, box, spec) || (spec.enabled && pressed(action));
}

bool Client::text_button(Rect box, const std::string& key_in_catalogue, std::string_view icon, Look look,
                         bool enabled) {
    return button(ui, box,
                  {key_in_catalogue,
                   text(key_in_catalogue),
                   icon,
                   look,
                   enabled,
                   {},
                   {{}, text.line_or(key_in_catalogue + ".help", "")}});
}

std::vector<Choice> Client::choices(const std::string& prefix, std::span<const std::string_view> names) const {
    std::vector<Choice> all;
    for (const std::string_view name : names) {
        const std::string line = prefix + "." + std::string(name);
        all.push_back({text(line), {{}, text.line_or(line + ".help", "")}});
    }
    return all;
}

std::pair<Rect, Rect> Client::page(Screen& screen, std::string_view title) {
    Rect room = ui.screen();
    ui.fill(room, palette::window);
    Rect bar = room.cut_top(60).inset(14, 11);
    ui.fill({0, room.y - 1, room.width, 1}, palette::line);
    if (action_button(bar.cut_left(42, 14), Action::back, {.icon = "back"})) screen.close();
    bar.cut_left(ui.label({bar.x, bar.y, bar.width / 2, bar.height}, title, Font::heading), 24);
    ui.focus.start_below(room.y);
    return {bar, room.inset(14)};
}

void Client::notify(const Message& message, bool is_problem) {
    log.add(game.english.say(message));
    notices.post(text.say(message), is_problem);
}

bool Client::report(const Result<>& outcome) {
    if (!outcome) notify(outcome.error(), true);
    return outcome.has_value();
}

void Client::confirm_stored(const Message& message, const std::function<void()>& on_stored) {
    const auto on_done = [this, message, on_stored](const Result<>& result) {
        if (!report(result)) return;
        notify(message);
        if (on_stored) on_stored();
    };
    services.wait_until_stored ? services.wait_until_stored(on_done) : on_done({});
}

std::optional<Path> Client::export_file(const Path& file, std::string_view bytes, const FileFormat& format) {
    const Result<Path> written = write_new_file(file, bytes, format);
    if (!written) {
        notify(written.error(), true);
        return std::nullopt;
    }
    if (is_in_page()) services.download(*written);
    return *written;
}

void Client::show_folder(const Path& folder) {
    if (is_in_page()) {
        std::vector<NamedBytes> files;
        for (const Path& file : list_files_within(folder, zip_entry_limit))
            files.push_back({to_utf8(file.lexically_relative(folder)), read_file(file, zip_size_limit).value_or("")});
        if (files.empty()) return notify(Message("notice.empty_folder"));
        const Path zip = std::filesystem::temp_directory_path() / folder.filename().concat(".zip");
        const Result<std::string> bytes = make_zip(files);
        if (!bytes) return notify(bytes.error(), true);
        if (const std::optional<Path> written = export_file(zip, *bytes, zip_format)) {
            notify(Message("notice.downloaded", to_utf8(written->filename())));
            remove_file(*written);
        }
        return;
    }
    notify(Message("notice.folder", to_utf8(folder)));
    if (services.show_folder) report(services.show_folder(folder));
}

std::string Client::name_of(Difficulty difficulty) const {
    return text("difficulty." + std::string(name_in(difficulty_names, difficulty)));
}

std::string Client::name_of(Category category) const {
    return text("category." + std::string(name_in(category_names, category)));
}

RowId Client::chosen_hero(const Stage& stage) const {
    return stage.map->layout.hero ? parse_name<RowId>(ids_of(stage.tables->heroes), settings.hero).value_or(0) : 0;
}

}  // namespace ww
