#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/pack/language.hpp"

namespace ww {

ExitStatus run_translate(Console& console, const std::string& code, bool write) {
    const Installation& game = console.game;
    const std::string wanted = language_code_of(code);
    if (!is_language_code(wanted)) return console.fail(Message("language.bad_code", excerpt(code)));
    if (const Result<> started = write ? start_translation(game, wanted) : Result<>{}; !started)
        return console.fail(started.error());

    const Language language = read_language(game, wanted);
    const std::size_t total = game.english.lines().size();
    if (console.json) {
        console.print_fields(Json::object({{"language", wanted},
                                           {"file", to_utf8(game.user.language(wanted))},
                                           {"lines", total},
                                           {"missing", Json::list_of(language.missing)},
                                           {"warnings", console.list(language.faults, Severity::warning)},
                                           {"errors", console.list(language.faults, Severity::error)}}));
    } else {
        console.report(language.faults);
        if (!write)
            for (const std::string& key : language.missing) Console::print(key + ": " + game.english(key));
        console.say(Message("language.progress", total - language.missing.size(), total));
        if (write) console.say(Message("language.written", to_utf8(game.user.language(wanted))));
    }
    return language.faults.has_errors() ? ExitStatus::failed : ExitStatus::done;
}

}  // namespace ww
