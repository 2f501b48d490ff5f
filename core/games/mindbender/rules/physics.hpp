#pragma once

#include "core/games/mindbender/mindbender.hpp"

namespace gadgetry::mindbender {

class Level final : public optics::LightLevel {
public:
    explicit Level(const Board& board)
        : LightLevel(board, game().descriptor().palette, optics::Turning::ByPlayer) {}

protected:
    std::optional<std::vector<optics::Plan>> findPlans(Budget& budget) const override;
    Message basis(bool solvable) const override;
};

}  // namespace gadgetry::mindbender
