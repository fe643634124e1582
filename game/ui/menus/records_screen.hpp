#pragma once

#include <optional>
#include <vector>

#include "game/ui/client.hpp"

namespace ww {

/// Bests, splits and every attempt, for each map, difficulty and category.
class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(Client& client, std::optional<Hash> map = {});

    std::string_view name() const override { return "records"; }
    void draw() override;
    void on_uncovered() override { load(); }
    void describe(Json& state) const override;

private:
    struct MapRecords {
        Hash hash = 0;
        std::vector<Record> records;
    };

    void load();
    void choose_map(const MapRecords& map);
    const MapRecords* chosen_map() const;
    void draw_maps(Rect box);
    void draw_bests(Rect box, const MapRecords& map);
    void draw_splits(Rect box);
    void draw_attempts(Rect box, const MapRecords& map);
    void export_splits(const MapRecords& map);

    Client& client_;
    /// Most recently played first.
    std::vector<MapRecords> maps_;
    Diagnostics unreadable_;
    Hash chosen_ = 0;
    Contest contest_;
    Standing standing_;
};

}  // namespace ww
