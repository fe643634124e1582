#include "game/ui/menus/file_picker.hpp"

#include <imgui.h>

#include "engine/core/text.hpp"

namespace ww {

FilePicker::FilePicker(Client& client, Message title, std::vector<std::string> endings, Picked picked)
    : client_(client), title_(std::move(title)), endings_(std::move(endings)), picked_(std::move(picked)) {
    go_to(client.picker_folder);
    if (client.services.ask_for_file) client.services.ask_for_file(join(endings_, ","));
}

void FilePicker::go_to(const Path& path) {
    std::error_code unreachable;
    if (std::filesystem::is_regular_file(path, unreachable)) {
        take_dropped_file(path);
        return;
    }
    if (!file_exists(path)) return client_.notify(Message("picker.missing", to_utf8(path)), true);
    client_.picker_folder = folder_ = path.has_filename() ? path : path.parent_path();
    typed_ = to_utf8(folder_);
    entries_ = list_folders(folder_);
    folder_count_ = entries_.size();
    for (const Path& file : list_files(folder_))
        if (std::ranges::count(endings_, lower_case(to_utf8(file.extension()))) > 0) entries_.push_back(file);
}

bool FilePicker::take_dropped_file(const Path& file) {
    close();
    picked_(file);
    return true;
}

void FilePicker::draw() {
    Ui& ui = client_.ui;
    Rect box = dialog(ui, 680, 560);
    ui.label(box.cut_top(30, 12), client_.text.say(title_), Font::heading);
    Rect address = box.cut_top(34, 10);
    std::optional<Path> chosen;
    if (button(ui, address.cut_left(38, 8), {.id = "picker.up", .icon = "upgrade", .tip = {client_.text("picker.up")}}))
        chosen = folder_.parent_path();
    text_field(ui, "picker.path", address, typed_);
    if (ImGui::IsItemDeactivated() && client_.key && client_.key->key == SDL_SCANCODE_RETURN)
        chosen = path_from_utf8(typed_);

    Rect footer = box.cut_bottom(40, 10);
    if (client_.text_button(footer.cut_right(130, 10), "button.cancel") || client_.pressed(Action::back)) close();
    ui.label(footer, client_.text("picker.hint"), Font::small, palette::dim);
    ui.fill(box, palette::window, 8);
    if (entries_.empty())
        ui.label(box, client_.text("picker.empty", join(endings_, " ")), Font::body, palette::dim, Align::centre);
    scrolling_rows(ui, "entries", box.inset(4), entries_.size(), 32, [&](std::size_t index, Rect row) {
        if (button(ui, row, {.id = "entry." + std::to_string(index), .look = Look::quiet})) chosen = entries_[index];
        row.cut_left(8);
        ui.icon(row.cut_left(16, 10), index < folder_count_ ? "icons/folder" : "icons/map",
                index < folder_count_ ? palette::dim : palette::gold);
        ui.label(row, to_utf8(entries_[index].filename()));
    });
    if (chosen) go_to(*chosen);
}

}  // namespace ww
