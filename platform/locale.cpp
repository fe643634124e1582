#include "platform/locale.hpp"

#include <SDL.h>
#include "engine/core/handle.hpp"
#include "engine/core/text.hpp"

namespace ww {

std::vector<std::string> system_languages() {
    std::vector<std::string> codes;
    const Handle<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        if (locale->country != nullptr)
            codes.push_back(lower_case(std::string(locale->language) + "_" + locale->country));
        codes.push_back(lower_case(locale->language));
    }
    return codes;
}

}  // namespace ww
