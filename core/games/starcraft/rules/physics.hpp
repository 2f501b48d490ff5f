#pragma once

#include "core/frameworks/tiles/clocked.hpp"
#include "core/frameworks/tiles/course.hpp"
#include "core/games/starcraft/starcraft.hpp"

namespace gadgetry::starcraft {

/// The avatar is the selection, the actors are the units, and the stock counts the depots. A cell's
/// code is a field's minerals, a tank's ticks until it has reloaded, or 1 for a standing depot.
class StarCraftPhysics final : public tiles::Clocked {
public:
    /// The action that selects the unit on a cell, or trains one in the building there.
    static constexpr int point = pass.action + 1;

    explicit StarCraftPhysics(const Board& board);

    int range() const { return range_; }

    int reload() const { return reload_; }

    static int mineralsIn(const tiles::State& state) { return state.counters.front(); }

    /// What was drawn on the cell, but for units and the selection.
    std::optional<PieceKind> fixtureAt(Cell cell) const { return fixtures_[cell]; }

    const std::vector<Cell>& cellsOf(PieceKind fixture) const { return places_[fixture.value]; }

    static const tiles::Actor* unitAt(const tiles::State& state, Cell cell);
    /// Whether a unit could stand there, if no other does.
    bool isClear(const tiles::State& state, Cell cell) const;

    bool isFree(const tiles::State& state, Cell cell) const {
        return isClear(state, cell) && unitAt(state, cell) == nullptr;
    }

    bool isUnderFire(Cell cell) const { return underFire_[cell]; }

    CellBox rangeOf(Cell tank) const {
        return CellBox::spanning(tank - Cell{range_, range_}, tank + Cell{range_, range_});
    }

    bool allows(const tiles::State& state, tiles::Move move) const {
        return !isDead(state) && obstacle(state, move).empty();
    }

    bool isSolved(const tiles::State& state) const override { return state.stock == 0; }

    int tasksLeft(const tiles::State& state) const override;
    std::vector<tiles::Move> moves(const tiles::State& state) const override;
    std::string text(tiles::Move move) const override;
    Message label(tiles::Move move) const override;
    std::vector<ElementId> clicks(const tiles::State& state, tiles::Move move) const override;
    Message refusal(const tiles::State& state, std::string_view text) const override;
    Result<Line> approach(const tiles::State& state, Cell cell) const override;
    Message status(const tiles::State& state) const override;
    Verdict solve(SolveOptions options, Budget& budget) const override;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    Message obstacleToPointing(const tiles::State& state, Cell cell) const;
    /// Where a unit trained in that building would appear.
    std::optional<Cell> doorOf(const tiles::State& state, Cell building) const;
    void pointAt(tiles::State& state, Cell cell) const;
    void advance(Turn& turn, Cell target) const;
    void fire(Turn& turn, Cell tank) const;
    bool canTrain(const tiles::State& state) const;

    int range_;
    int reload_;
    tiles::CellMap<std::optional<PieceKind>> fixtures_;
    tiles::CellMap<bool> underFire_;
    std::vector<std::vector<Cell>> places_;
};

}  // namespace gadgetry::starcraft
