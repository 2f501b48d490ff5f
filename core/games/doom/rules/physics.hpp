#pragma once

#include "core/frameworks/tiles/doors.hpp"
#include "core/games/doom/doom.hpp"

namespace gadgetry::doom {

class DoomPhysics final : public tiles::DoorLevel {
public:
    explicit DoomPhysics(const Board& board);

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;

private:
    int heightAt(const tiles::State& state, Cell cell) const;
    void crossSide(Turn& turn, Cell cell, Direction side) const;
};

}  // namespace gadgetry::doom
