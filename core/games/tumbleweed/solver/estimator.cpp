#include "core/games/tumbleweed/solver/estimator.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/tumbleweed/solver/evaluation.hpp"

namespace gadgetry::tumbleweed {
namespace {

class GuessSearch {
public:
    GuessSearch(const TumbleweedRules& rules, Budget& budget)
        : rules_(rules), state_(rules.initial()), budget_(budget) {}

    Estimate estimate() {
        const Spot move = state_.turn.setUp == SetUp::Over ? bestPlacement() : bestSetUpMove();
        return {TumbleweedRules::text(state_, move), depth_};
    }

private:
    static constexpr int unbounded = 1'000'000;
    static constexpr int deepest = 24;

    struct Rated {
        Spot move;
        int value = 0;
    };

    Colour mover() const { return colourOf(state_.turn.side); }

    template <class Work>
    int after(Spot move, const Work& work) {
        const TumbleweedRules::Undo undo = TumbleweedRules::make(state_, move);
        const int value = work();
        TumbleweedRules::undo(state_, move, undo);
        return value;
    }

    int valueAfter(Spot move, int depth, int alpha, int beta) {
        return after(move, [&] { return -search(depth, -beta, -alpha); });
    }

    /// Not those that can be captured at once, nor the raising of a stone that is in no danger.
    std::vector<Rated> soundMoves() const {
        const Field& field = state_.field;
        const std::vector<std::uint8_t> own = field.sights(mover());
        const std::vector<std::uint8_t> other = field.sights(rival(mover()));
        std::vector<Rated> moves;
        for (Spot spot; spot.value < field.size(); ++spot.value) {
            const Stone stone = field[spot];
            const bool needless = stone.colour() == mover() && other[spot.value] < stone.strength();
            if (own[spot.value] > stone.strength() && own[spot.value] >= other[spot.value] &&
                !needless) {
                moves.push_back({spot, other[spot.value]});
            }
        }
        std::ranges::stable_sort(moves, std::greater(), &Rated::value);
        return moves;
    }

    void keepBest(std::vector<Rated>& moves, int count) {
        for (Rated& rated : moves) {
            rated.value = valueAfter(rated.move, 0, -unbounded, unbounded);
        }
        std::ranges::stable_sort(moves, std::greater(), &Rated::value);
        moves.resize(std::min(moves.size(), static_cast<std::size_t>(count)));
    }

    int search(int depth, int alpha, int beta) {
        constexpr int width = 8;
        std::vector<Rated> moves = depth > 0 ? soundMoves() : std::vector<Rated>();
        if (moves.empty() || !budget_.spend(countOf(moves))) {
            return evaluate(state_.field, mover());
        }
        reachedHorizon_ = reachedHorizon_ || depth == 1;
        if (depth > 1) {
            keepBest(moves, width);
        }
        int best = -unbounded;
        for (auto next = moves.begin(); next != moves.end() && best < beta; ++next) {
            best = std::max(best, valueAfter(next->move, depth - 1, std::max(alpha, best), beta));
        }
        return best;
    }

    Spot bestPlacement() {
        constexpr int width = 24;
        if (state_.turn.passes > 0 && rules_.margin(state_.field) * worth(mover()) > 0) {
            return TumbleweedRules::pass;
        }
        std::vector<Rated> moves = soundMoves();
        if (moves.empty()) {
            return TumbleweedRules::gainOrPass(state_);
        }
        keepBest(moves, width);
        for (depth_ = 1;
             depth_ < deepest && moves.size() > 1 && std::exchange(reachedHorizon_, false);
             ++depth_) {
            int best = -unbounded;
            for (auto next = moves.begin(); next != moves.end(); ++next) {
                const int value = valueAfter(next->move, depth_, best, unbounded);
                if (budget_.exhausted()) {
                    return moves.front().move;
                }
                if (value > best) {
                    best = value;
                    std::rotate(moves.begin(), next, next + 1);
                }
            }
        }
        return moves.front().move;
    }

    /// Red's chances, with both stones down and White about to choose. It leans to neither side,
    /// as a search of one depth alone would.
    int valueOfOpening() {
        depth_ = 2;
        return after(TumbleweedRules::pass, [this] {
            return search(1, -unbounded, unbounded) + search(2, -unbounded, unbounded);
        });
    }

    /// The host offsets Red's first move by a stone near the edge, and then evens the odds.
    Spot bestSetUpMove() {
        if (state_.turn.setUp == SetUp::Choice) {
            return valueOfOpening() > 0 ? TumbleweedRules::swap : TumbleweedRules::pass;
        }
        std::vector<Spot> moves;
        TumbleweedRules::moves(state_, moves);
        return std::ranges::min(moves, {}, [this](Spot move) {
            if (state_.turn.setUp == SetUp::RedStone) {
                return hexDistance(state_.field.cellOf(move), {2 - state_.field.side(), 1});
            }
            return std::abs(after(move, [this] { return valueOfOpening(); }));
        });
    }

    const TumbleweedRules& rules_;
    TumbleweedRules::State state_;
    Budget& budget_;
    int depth_ = 0;
    /// Whether a deeper search could still see more.
    bool reachedHorizon_ = true;
};

}  // namespace

Estimate estimateMove(const TumbleweedRules& rules, Budget& budget) {
    return GuessSearch(rules, budget).estimate();
}

}  // namespace gadgetry::tumbleweed
