#include "game/map/map_source.hpp"

#include "engine/io/picture_size.hpp"
#include "game/map/formats/waveward.hpp"
#include "game/map/map_sidecars.hpp"

namespace ww {

MapSource MapSource::of(const Map& map, const Rulebook& tables) {
    MapSource source{map.text, map.options, map.picture, map.mode};
    source.options.name = map.name;
    Diagnostics faults;

    if (map.mode != Mode::classic && map.options.name.empty() && read_waveward(map.text, {}, tables, faults).whole) {
        Map named = map;
        named.options = source.options;
        source.text = patch_waveward(map, named, *tables[map.mode]);
    }
    return source;
}

std::string MapSource::picture_ending() const { return picture && looks_like_jpeg(*picture) ? ".jpg" : ".png"; }

std::vector<NamedBytes> MapSource::files(const std::string& name, const Rulebook& tables,
                                         OptionsName options_name) const {
    std::vector<NamedBytes> all{{name + (mode == Mode::classic ? ".map" : ".map.json"), text}};
    if (mode == Mode::classic)
        all.push_back({options_name == OptionsName::own ? name + std::string(own_options_suffix)
                                                        : std::string(shared_options_name),
                       write_map_options(options, *tables[mode])});
    if (picture) all.push_back({name + picture_ending(), *picture});
    return all;
}

}  // namespace ww
