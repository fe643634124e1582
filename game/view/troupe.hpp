#pragma once

#include "game/run/session.hpp"
#include "game/view/seating.hpp"
#include "game/view/unit_art.hpp"

namespace ww {

/// The creeps and defenders of every board, as they stand in this frame: between their last two ticks, and in the
/// picture's coordinates.
class Troupe {
public:
    struct Figure {
        /// Its board and id.
        std::uint64_t key = 0;
        UnitArt::Pose pose;
        float health_left = 1;
    };

    /// In a larger crowd shadows, flashes and health bars would hide more than they show.
    static constexpr std::size_t detailed_crowd = 400;

    Troupe(const Stage& stage, const Seating& seating, BoardId boards);

    /// The figures hold until the session next changes.
    void pose(const Session& session, const Seating& seating);

    const std::vector<Figure>& figures() const { return figures_; }
    const Figure* find_creep(BoardId board, CreepId id) const;

private:
    void pose_creeps(const Session& session, const Seating& seating, const Board& board);
    void pose_defenders(const Session& session);
    bool faces_left(const Stage& stage, BoardId board, const Creep& creep, PlaceId place) const;

    /// By board and leg. On an upright leg creeps look where they will go next.
    std::vector<std::vector<bool>> legs_face_left_;
    /// The creeps in the order of their keys, then the defenders.
    std::vector<Figure> figures_;
};

}  // namespace ww
