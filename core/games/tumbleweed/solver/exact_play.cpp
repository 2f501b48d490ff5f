#include "core/games/tumbleweed/solver/exact_play.hpp"

#include <algorithm>
#include <cassert>

#include "core/board/hex.hpp"
#include "core/games/tumbleweed/solver/endgame.hpp"
#include "core/search/chosen_play.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// Best play under the full rules, where a second pass ends the game at once.
class ExactPlay {
public:
    using State = TumbleweedRules::State;

    ExactPlay(const TumbleweedRules& rules, Contest contest, Budget& budget)
        : rules_(rules),
          start_(rules.initial()),
          endgame_(std::move(contest), budget),
          most_(static_cast<int>(hexagonCells(start_.field.side()))),
          least_(-most_) {}

    Outcome settleWinner() {
        if (!narrow(1)) {
            narrow(0);
        }
        return outcomeOfMargin(least_);
    }

    /// Margins near the true one are the costly ones, so it steps out from 0 and then halves.
    int settleMargin() {
        const bool redWins = least_ > 0;
        for (int step = 1; step <= most_ - least_; step *= 2) {
            if (narrow(redWins ? least_ + step : most_ - step + 1) != redWins) {
                break;
            }
        }
        while (least_ < most_) {
            narrow(least_ + (most_ - least_ + 1) / 2);
        }
        return least_;
    }

    /// A move that keeps what is known of the margin. Gains come before a pass, and a pass before
    /// the raising of own stones, so that a line ends when nothing is left to gain.
    Spot choose(State& state) {
        const Colour mover = colourOf(state.turn.side);
        std::vector<Spot> moves;
        TumbleweedRules::moves(state, moves);
        std::ranges::stable_partition(
            moves, [&](Spot move) { return state.field[move].colour() != mover; });
        const auto best = std::ranges::find_if(moves, [&](Spot move) {
            const TumbleweedRules::Undo undo = TumbleweedRules::make(state, move);
            const bool keeps =
                mover == Colour::Red ? reaches(state, least_) : !reaches(state, most_ + 1);
            TumbleweedRules::undo(state, move, undo);
            return keeps;
        });
        assert(best != moves.end());
        return *best;
    }

private:
    bool narrow(int margin) {
        const bool reached = reaches(start_, margin);
        if (reached) {
            least_ = margin;
        } else {
            most_ = margin - 1;
        }
        return reached;
    }

    bool reaches(const State& state, int margin) {
        const Colour mover = colourOf(state.turn.side);
        if (state.turn.passes > 0) {
            const bool reachedNow = rules_.margin(state.field) >= margin;
            if (state.turn.passes > 1 || reachedNow == (mover == Colour::Red)) {
                return reachedNow;
            }
        }
        return endgame_.reaches(state.field, mover, margin);
    }

    const TumbleweedRules& rules_;
    State start_;
    Endgame endgame_;
    /// What is known of Red's margin.
    int most_;
    int least_;
};

}  // namespace

Verdict solveExactly(const TumbleweedRules& rules, Contest contest, SolveOptions options,
                     Budget& budget) {
    // Each move of a line or a strategy costs a pass over the board.
    constexpr int largestListedSide = 20;
    const bool listed = rules.initial().field.side() <= largestListedSide;
    ExactPlay play(rules, std::move(contest), budget);
    const ChosenPlay<TumbleweedRules> chosen(
        rules, [&](TumbleweedRules::State& state) { return play.choose(state); });
    Verdict verdict;
    const Status finished = guarded([&] {
        const Outcome outcome = play.settleWinner();
        verdict = {.outcome = outcome,
                   .basis = msg("tumbleweed", "The search settled the winner, but not the margin."),
                   .line = chosen.line(1)};
        const int margin = play.settleMargin();
        verdict.line = chosen.line(listed ? std::numeric_limits<int>::max() : 1);
        verdict.margin = std::abs(margin);
        verdict.basis = msg("tumbleweed",
                            "The search tried every move that can matter, given that an extra or "
                            "stronger stone never hurts its owner. Best play ends with a margin "
                            "of %1.")
                            .arg(std::abs(margin));
        if (options.certificate && listed) {
            verdict.certificate = chosen.certificate(outcome, budget);
        }
        return Done{};
    });
    assert(finished || budget.exhausted());
    return verdict;
}

}  // namespace gadgetry::tumbleweed
