#pragma once

#include "core/check/referee.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry {

/// That a puzzle of any game is unsolvable: a set of positions that holds the start and no goal,
/// and that no move leaves, unless it loses on the spot. Each position is named by a way to it.
class PositionList final : public GameProof {
public:
    static constexpr const char* kind = "positions";
    /// In the walk: take the last move back.
    static constexpr int back = -1;

    /// The walk has indexes into `moves`. The set is all that it comes to.
    PositionList(Line moves, std::vector<int> walk)
        : moves_(std::move(moves)), walk_(std::move(walk)) {}

    /// Inside `guarded`.
    explicit PositionList(const JsonView& object);

    Outcome claim() const override { return Outcome::SecondWins; }

    void write(Json& object) const override;

    /// Says what was checked, or refuses (see `guarded`).
    Message check(Referee& referee, Budget& budget) const;

private:
    Line moves_;
    std::vector<int> walk_;
};

}  // namespace gadgetry
