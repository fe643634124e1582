#pragma once

#include "engine/io/output_file.hpp"
#include "game/content/tables.hpp"
#include "game/map/map.hpp"

namespace ww {

/// Tells the formats apart, and hands a map's text to its reader.

/// What the bytes plainly are. CreepTD's text has no mark of its own, so it is never the answer.
std::optional<MapFormat> recognise_format(std::string_view bytes);

/// The two formats that the workshop edits: CreepTD's text and our JSON, with or without errors.
extern const FileFormat map_text_format;

struct MapText {
    /// With errors it is a best guess. Nothing where not even that could be made.
    std::optional<Map> map;
    /// The picture that the text names, if it does.
    std::string picture_name;
    int image_line = 0;
};

/// The file's ending matters only for a text that is too broken to recognise: it picks whose errors are shown.
MapText read_map_text(std::string bytes, const std::string& file, const Rulebook& rulebook, Diagnostics& diagnostics);

}  // namespace ww
