#pragma once

#include "game/map/map_file.hpp"
#include "game/run/progress.hpp"
#include "game/run/standing.hpp"
#include "game/ui/client.hpp"

namespace ww {

/// One valid map: its picture, facts and medals, and the choices that start a match on it.
class MapDetails {
public:
    MapDetails(Client& client, LoadedMap loaded);

    const Map& map() const { return *loaded_.map; }
    /// With `install`, it is offered instead of editing.
    void draw(Rect box, const std::function<void()>& install = {});
    void start(bool sandbox) const;

private:
    void draw_facts(Rect& box) const;
    void draw_start_choices(Rect& box, const std::function<void()>& install);
    void draw_heroes(Rect box) const;

    Client& client_;
    LoadedMap loaded_;
    SharedStage stage_;
    std::vector<Record> records_;
    Medals medals_;
    std::optional<Path> save_;
    std::string save_description_;
    Texture preview_;
    Vec2 preview_pixels_;
};

}  // namespace ww
