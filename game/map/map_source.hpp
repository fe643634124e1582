#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/io/zip.hpp"
#include "game/content/tables.hpp"
#include "game/map/map.hpp"

namespace ww {

/// All that a map is made from, and so all that has to be stored.
struct MapSource {
    std::string text;
    MapOptions options;
    std::shared_ptr<const std::string> picture;
    /// Outside Classic the text holds the options too, and `options` follows it.
    Mode mode = Mode::classic;

    /// Its name goes into the options, so that it no longer depends on a file's.
    static MapSource of(const Map& map, const Rulebook& tables);

    bool operator==(const MapSource& other) const {
        return text == other.text && picture == other.picture && (mode != Mode::classic || options == other.options);
    }

    /// `.jpg` or `.png`.
    std::string picture_ending() const;
    /// `NAME.waveward.json`, or `waveward.json` for archives that people never unpack beside other maps.
    enum class OptionsName : std::uint8_t { own, shared };
    /// `NAME.map` and its options, or else `NAME.map.json`, and the picture: for a ZIP.
    std::vector<NamedBytes> files(const std::string& name, const Rulebook& tables,
                                  OptionsName options_name = OptionsName::own) const;
};

}  // namespace ww
