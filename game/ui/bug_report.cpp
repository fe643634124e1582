#include "game/ui/bug_report.hpp"

#include <SDL.h>
#include <cctype>
#include "engine/core/text.hpp"
#include "engine/io/zip.hpp"
#include "game/ui/menus/question_dialog.hpp"

namespace ww {
namespace {

/// In any letter case, but not inside a longer word.
std::string without_word(std::string_view text, std::string_view word, std::string_view stand_in) {
    const std::string lower = lower_case(text);
    const std::string wanted = lower_case(word);
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
    };
    std::string kept;
    for (std::size_t at = 0; at < text.size();) {
        const bool found = word.size() > 1 && lower.compare(at, wanted.size(), wanted) == 0 && !is_letter(at - 1) &&
                           !is_letter(at + wanted.size());
        kept += found ? stand_in : text.substr(at, 1);
        at += found ? wanted.size() : 1;
    }
    return kept;
}

std::string anonymous(const Services& services, std::string_view text) {
    const Path home = services.home.has_filename() ? services.home : services.home.parent_path();
    const std::string pathless = without_word(text, to_utf8(home), "~");
    return without_word(without_word(pathless, services.user_name, "USER"), to_utf8(home.filename()), "USER");
}

/// A map that the user made may be signed, and name their files.
Result<std::string> anonymous_replay(const Services& services, const Session& session) {
    Replay replay = Replay::of(session);
    Map map = *replay.stage->map;
    for (std::string* text : {&map.name, &map.author, &map.text, &map.options.text}) *text = anonymous(services, *text);
    const SharedStage stage = std::exchange(
        replay.stage, std::make_shared<const Stage>(std::make_shared<const Map>(map), replay.stage->tables));
    Result<std::string> bytes = encode_replay(replay);

    // Someone called Max or Basic would otherwise get a replay that does not open.
    Diagnostics spoilt;
    if (const auto read = decode_replay(bytes.value_or(""), {}, spoilt);
        read && read->stage->map_hash == stage->map_hash)
        return bytes;
    map.text = stage->map->text;
    replay.stage = std::make_shared<const Stage>(std::make_shared<const Map>(std::move(map)), stage->tables);
    return encode_replay(replay);
}

std::string describe_build(const Client& client) {
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    SDL_RendererInfo renderer{};
    SDL_GetRendererInfo(client.display.renderer(), &renderer);
    return fmt::format("waveward {}\nrules {}\n{}\nSDL {}.{}.{}\nrenderer {}\nwindow {}x{}\n", WAVEWARD_VERSION,
                       rules_version, SDL_GetPlatform(), sdl.major, sdl.minor, sdl.patch, renderer.name,
                       client.display.size().x, client.display.size().y);
}

}  // namespace

Result<std::string> make_bug_report(const Client& client, const Session* session) {
    std::vector<NamedBytes> files{
        {"version.txt", describe_build(client)},
        {"log.txt", anonymous(client.services, join(client.log.lines(), "\n") + "\n")},
        {"settings.json", anonymous(client.services, write_settings(client.settings).indented())}};
    if (session != nullptr) {
        Result<std::string> replay = anonymous_replay(client.services, *session);
        if (!replay) return replay;
        files.push_back({"replay.wwr", std::move(*replay)});
    }
    return make_zip(files);
}

void offer_bug_report(Client& client, const Session* session) {
    const Result<std::string> zip = make_bug_report(client, session);
    if (!zip) return client.notify(zip.error(), true);
    const std::optional<Path> file = client.export_file(client.game.user.bug_reports() / "waveward-report.zip", *zip);
    if (!file) return;
    client.open<QuestionDialog>(
        Message("bug.written", to_utf8(*file)),
        std::vector<Answer>{{"bug.show", [&client, file] { client.show_folder(file->parent_path()); }},
                            {"bug.done", {}}});
}

}  // namespace ww
