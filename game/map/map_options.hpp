#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/diagnostics.hpp"
#include "engine/io/output_file.hpp"
#include "game/content/waves.hpp"

namespace ww {

struct Tables;

enum class Theme : std::uint8_t { meadow, desert, snow, ember };
constexpr std::array<std::string_view, 4> theme_names{"meadow", "desert", "snow", "ember"};

constexpr std::int32_t lives_limit = 1'000'000;

constexpr std::int32_t par_seconds_limit = 360'000;

/// A map's own figures, which a CreepTD map keeps in `waveward.json`. What it leaves out comes from the tables.
struct MapOptions {
    std::string name;
    /// About the map: a `hint.` line of the catalogue, or the author's own words.
    std::string text;
    Theme theme = Theme::meadow;
    /// Mixed into the ground's colour.
    std::optional<std::uint32_t> tint;
    std::optional<std::int32_t> par_seconds;
    /// Its place in the map browser, lowest first.
    std::int32_t order = 0;
    std::optional<std::int32_t> scale_percent;
    std::optional<Gold> gold;
    std::optional<std::int32_t> lives;
    /// With one, the first wave comes by itself.
    std::optional<Ticks> first_wait;
    /// These replace the rules' `wave_pause` and `call_rate`.
    std::optional<Ticks> gap;
    std::optional<std::int32_t> call_rate;
    std::vector<WaveRow> waves;

    bool operator==(const MapOptions&) const = default;
    bool changes_the_match() const {
        return scale_percent || gold || lives || first_wait || gap || call_rate || !waves.empty();
    }
};

MapOptions read_map_options(std::string_view json, const std::string& file, const Tables& tables,
                            Diagnostics& diagnostics);
std::string write_map_options(const MapOptions& options, const Tables& tables);
/// `text`, a valid options file, with only the fields changed in which `after` differs from `before`.
std::string patch_map_options(std::string_view text, const MapOptions& before, const MapOptions& after,
                              const Tables& tables);

extern const FileFormat map_options_format;

// The same as part of a larger object, which may also hold `other_fields`.
MapOptions read_map_options(const JsonNode& root, std::vector<std::string_view> other_fields, const Tables& tables);
void write_map_figures(const MapOptions& options, Json& root);
void write_map_waves(const MapOptions& options, const Tables& tables, Json& root);

}  // namespace ww
