#pragma once

#include "core/games/deflektor/deflektor.hpp"

namespace gadgetry::deflektor {

class Level final : public optics::LightLevel {
public:
    explicit Level(const Board& board)
        : LightLevel(board, game().descriptor().palette, optics::Turning::ByClock) {}

protected:
    /// By a path through the level's SightGraph.
    std::optional<std::vector<optics::Plan>> findPlans(Budget& budget) const override;
    Message basis(bool solvable) const override;
};

}  // namespace gadgetry::deflektor
