#pragma once

#include "core/frameworks/optics/optics.hpp"
#include "core/frameworks/tiles/physics.hpp"

namespace gadgetry::optics {

/// What turns the polarisers: all by one axis at each tick, or the player one at a time.
enum class Turning : std::uint8_t { ByClock, ByPlayer };

/// How to bring the beam to one cell: after waiting, aim these mirrors, which it meets in order.
struct Plan {
    Cell goal;
    int ticks = 0;
    std::vector<Ray> aims = {};
};

/// The player aims a mirror that the beam hits. The beam takes the items that it passes, and must
/// end in the exit with none left. A code is the variant of a mirror or polariser, or 1 for an item
/// that is still there.
class LightLevel : public tiles::Physics {
public:
    /// A lower action aims the mirror along that heading.
    static constexpr int turnPolariser = headings;
    static constexpr int wait = headings + 1;

    const Optics& optics() const { return optics_; }

    std::vector<Ray> beam(const tiles::State& state) const;
    /// The items that are left, and then the exit.
    std::vector<Cell> goals() const;

    bool hasClock() const { return turning_ == Turning::ByClock && !polarisers_.empty(); }

    bool isSolved(const tiles::State& state) const final;
    std::vector<tiles::Move> moves(const tiles::State& state) const final;
    std::string text(tiles::Move move) const final;
    Message label(tiles::Move move) const final;
    std::vector<ElementId> clicks(const tiles::State& state, tiles::Move move) const final;
    Message refusal(const tiles::State& state, std::string_view text) const final;
    Message status(const tiles::State& state) const final;

    bool drafts() const final { return true; }

    Result<Draft> draft(const tiles::State& state,
                        const std::vector<ElementId>& clicks) const final;
    Verdict solve(SolveOptions options, Budget& budget) const final;

protected:
    LightLevel(const Board& board, const Palette& palette, Turning turning);

    /// One for each goal, in order. The ticks count from the start, round the clock. Nothing if
    /// some goal cannot be lit, or the budget runs out.
    virtual std::optional<std::vector<Plan>> findPlans(Budget& budget) const = 0;
    /// What the verdict of `findPlans` rests on.
    virtual Message basis(bool solvable) const = 0;

    void apply(Turn& turn, tiles::Move move) const final;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const final;

private:
    int itemsOffTheBeam(const tiles::State& state, const std::vector<Ray>& lit) const;
    void collect(Turn& turn) const;
    std::optional<tiles::Move> nextMoveOf(const Plan& plan, const tiles::State& state) const;
    Line carryOut(const std::vector<Plan>& plans, Budget& budget) const;
    Draft freshDraft(const tiles::State& state) const;

    Optics optics_;
    Turning turning_;
    std::vector<Cell> polarisers_;
    std::vector<Cell> items_;
};

}  // namespace gadgetry::optics
