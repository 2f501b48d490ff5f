#pragma once

#include "core/frameworks/tiles/doors.hpp"
#include "core/games/prince_of_persia/prince_of_persia.hpp"

namespace gadgetry::prince {

/// Left, climb, right, turn round and jump.
inline constexpr std::string_view moveLetters = "lurdj";

class PrincePhysics final : public tiles::DoorLevel {
public:
    explicit PrincePhysics(const Board& board);

    Message label(tiles::Move move) const override;
    bool hasFooting(const tiles::State& state, Cell cell) const;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;

private:
    bool isFree(const tiles::State& state, Cell cell) const {
        return !isWall(cell) && !isClosed(state, cell);
    }

    Message blockage(const tiles::State& state, Cell cell) const;
    /// Ahead if he can, or else behind him.
    std::optional<Cell> foothold(const tiles::State& state) const;
    void land(Turn& turn) const;
};

}  // namespace gadgetry::prince
