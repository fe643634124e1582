#include "game/run/installation.hpp"

namespace ww {

Installation::Installation(const Path& data_folder, Path user_folder, Diagnostics& diagnostics)
    : assets({data_folder, data_folder / "assets"}),
      stock_hashes(StockHashes::read(data_folder / "assets" / "stock_hashes.json", diagnostics)),
      built_in_maps(data_folder / "maps"),
      built_in_packs(data_folder / "packs"),
      guide_map(data_folder / "assets" / "guide" / "first-steps.map"),
      user{std::move(user_folder)} {
    const std::string file = "lang/en.json";
    if (const Result<std::string> lines = assets.read(file))
        english.load(*lines, file, diagnostics);
    else
        diagnostics.error({to_utf8(data_folder / "assets" / file), 0, {}}, lines.error());
    text = english;
    for (const Mode mode : {Mode::classic, Mode::maze, Mode::road})
        if (const auto loaded = load_tables(
                mode, [&](const std::string& name) { return assets.read(name); }, diagnostics))
            tables.add(loaded);
}

}  // namespace ww
