#include "core/games/hive/solver/estimator.hpp"

#include <algorithm>
#include <cmath>

#include "core/games/hive/solver/evaluation.hpp"

namespace gadgetry::hive {

namespace {

class EstimateSearch {
public:
    EstimateSearch(const Table& table, const std::vector<Digest>& earlier, Budget& budget)
        : table_(table.recentred(roomToGrow)),
          path_(earlier.rbegin(), earlier.rend()),
          budget_(budget),
          history_(static_cast<std::size_t>(table_.size()) * 2 * bugCount) {}

    PlayEstimate run(int deepest) {
        std::vector<Play> plays;
        generator_.list(table_, plays);
        best_ = plays.front();
        int depth = 0;
        while (depth < deepest && plays.size() > 1) {
            const int score = search(depth + 1, 0, -won, won);
            if (stopped_) {
                break;
            }
            ++depth;
            if (std::abs(score) > won - mostPlies && depth >= won - std::abs(score)) {
                break;
            }
        }
        return {moveOf(table_, best_), depth};
    }

private:
    static constexpr int roomToGrow = 8;
    static constexpr int won = 1'000'000;
    static constexpr int mostPlies = 2 * deepestEstimate;
    static constexpr std::size_t slots = 1 << 19;

    struct Slot {
        std::uint64_t check = 0;
        Play best;
        int least = -won;
        int most = won;
        int depth = -1;
    };

    struct Rated {
        int rating;
        Play play;
    };

    int scoreOfEnd(int ply) const {
        if (table_.outcome() == Outcome::Draw) {
            return 0;
        }
        return table_.outcome() == winFor(table_.toMove()) ? won - ply : ply - won;
    }

    int& historyOf(const Play& play) {
        const Tile tile =
            play.from == nowhere ? Tile::of(play.placed, table_.toMove()) : table_[play.from].top;
        return history_[static_cast<std::size_t>(std::max(0, play.to.value)) * 2 * bugCount +
                        tile.code];
    }

    /// The neighbours of the fullest enemy Queen that a spot touches.
    int siegeAt(Spot spot) const {
        int siege = 0;
        for (Sides sides = spot == nowhere ? 0 : table_[spot].around(); sides != 0;
             sides &= sides - 1) {
            const Table::Hex& hex = table_[table_.next(spot, std::countr_zero(sides))];
            if (hex.ground.code == Tile::of(queen, opponent(table_.toMove())).code) {
                siege = std::max(siege, sidesIn(hex.around()));
            }
        }
        return siege;
    }

    int fullestQueenOf(Side side) const {
        int fullest = 0;
        for (const Spot spot : table_.occupied()) {
            if (table_[spot].ground.code == Tile::of(queen, side).code) {
                fullest = std::max(fullest, sidesIn(table_[spot].around()));
            }
        }
        return fullest;
    }

    /// At the horizon, a win in one move must not be missed.
    int settle(int ply) {
        if (fullestQueenOf(opponent(table_.toMove())) == 5) {
            listed_.clear();
            generator_.list(table_, listed_);
            for (const Play& play : listed_) {
                if (siegeAt(play.to) < 5 || table_[play.to].height > 0) {
                    continue;
                }
                const Spot before = table_.make(play);
                const bool wins = table_.outcome() == winFor(opponent(table_.toMove()));
                table_.undo(play, before);
                if (wins) {
                    return won - ply - 1;
                }
            }
        }
        constexpr int tempo = 20;
        return evaluate(table_, generator_) + tempo;
    }

    void ratePlays(int ply, const Play& remembered) {
        constexpr int first = 1 << 30;
        listed_.clear();
        generator_.list(table_, listed_);
        rated_[ply].clear();
        for (const Play& play : listed_) {
            int rating = historyOf(play) + (siegeAt(play.from) == 0 ? 300 * siegeAt(play.to) : 0);
            if (play == remembered) {
                rating = first;
            } else if (std::ranges::count(killers_[ply], play) > 0) {
                rating = first / (play == killers_[ply][0] ? 2 : 4);
            }
            rated_[ply].push_back({rating, play});
        }
    }

    /// Whether the position is so good that it would do even after a pass.
    bool standsAPass(int depth, int ply, int beta) {
        if (passed_ == ply - 1 || std::abs(beta) > won / 2 ||
            fullestQueenOf(table_.toMove()) >= 5) {
            return false;
        }
        constexpr int swingPerPly = 110;
        const int standing = evaluate(table_, generator_);
        if (depth <= 2) {
            return standing - swingPerPly * (depth - 1) >= beta;
        }
        if (standing < beta) {
            return false;
        }
        const int outer = std::exchange(passed_, ply);
        const int score = after({}, depth - 3 - depth / 4, ply, beta - 1, beta);
        passed_ = outer;
        return score >= beta;
    }

    int after(const Play& play, int depth, int ply, int alpha, int beta) {
        if (play.to != nowhere && table_.isCramped(play.to)) {
            return -won / 2;
        }
        path_.push_back(table_.digest());
        const Spot before = table_.make(play);
        const int score = -search(depth, ply + 1, -beta, -alpha);
        table_.undo(play, before);
        path_.pop_back();
        return score;
    }

    /// Later plays get a narrow and shallower look first.
    int tryPlay(const Play& play, int tried, int depth, int ply, int alpha, int beta) {
        if (tried > 0) {
            const int saved =
                depth < 3 || tried < 3
                    ? 0
                    : static_cast<int>(std::log(depth) * std::log(tried) / (ply == 0 ? 3.5 : 2.4));
            const int score = after(play, depth - 1 - saved, ply, alpha, alpha + 1);
            if (score <= alpha || (saved == 0 && score >= beta)) {
                return score;
            }
        }
        return after(play, depth - 1, ply, alpha, beta);
    }

    std::pair<int, Play> tryPlays(int depth, int ply, int alpha, int beta) {
        std::vector<Rated>& plays = rated_[ply];
        std::pair<int, Play> best(-won, plays.front().play);
        for (auto next = plays.begin(); next != plays.end() && best.first < beta; ++next) {
            std::iter_swap(next, std::ranges::max_element(next, plays.end(), {}, &Rated::rating));
            const int score = tryPlay(next->play, static_cast<int>(next - plays.begin()), depth,
                                      ply, std::max(alpha, best.first), beta);
            if (stopped_) {
                break;
            }
            if (score > best.first) {
                best = {score, next->play};
                best_ = ply == 0 ? next->play : best_;
            }
        }
        return best;
    }

    bool isRepeated(const Digest& digest) const {
        constexpr int remembered = 40;
        return std::find(path_.end() - std::min(remembered, countOf(path_)), path_.end(), digest) !=
               path_.end();
    }

    int search(int depth, int ply, int alpha, int beta) {
        constexpr int nodesPerPoll = 256;
        if (table_.outcome() != Outcome::Open) {
            return scoreOfEnd(ply);
        }
        const Digest digest = table_.digest();
        if (ply > 0 && isRepeated(digest)) {
            return 0;
        }
        // The first ply is always searched, so that a move is never a blind one.
        stopped_ = stopped_ || (++nodes_ % nodesPerPoll == 0 && depth + ply > 1 &&
                                !budget_.spend(nodesPerPoll));
        if (depth <= 0 || stopped_) {
            return settle(ply);
        }
        Slot& slot = slots_[digest.low % slots];
        const Slot known = slot.check == digest.high ? slot : Slot();
        if (ply > 0 && known.depth >= depth && (known.least >= beta || known.most <= alpha)) {
            return known.least >= beta ? known.least : known.most;
        }
        if (ply > 0 && beta == alpha + 1 && standsAPass(depth, ply, beta)) {
            return beta;
        }
        ratePlays(ply, ply == 0 ? best_ : known.best);
        const auto [score, play] = tryPlays(depth, ply, alpha, beta);
        if (score >= beta && play != killers_[ply][0]) {
            killers_[ply] = {play, killers_[ply][0]};
        }
        if (score >= beta) {
            historyOf(play) = std::min(historyOf(play) + depth * depth, won);
        }
        slot = {digest.high, play, score > alpha ? score : -won, score < beta ? score : won, depth};
        return score;
    }

    Table table_;
    MoveGenerator generator_;
    /// The positions before this one, in play and in the search.
    std::vector<Digest> path_;
    Budget& budget_;
    /// By goal and tile, how often such a play has refuted a line.
    std::vector<int> history_;
    std::vector<Slot> slots_ = std::vector<Slot>(slots);
    std::vector<Play> listed_;
    std::array<std::vector<Rated>, mostPlies> rated_;
    std::array<std::array<Play, 2>, mostPlies> killers_;
    Play best_;
    /// The ply at which the search last tried a pass.
    int passed_ = -2;
    std::int64_t nodes_ = 0;
    bool stopped_ = false;
};

}  // namespace

PlayEstimate estimatePlay(const Table& table, const std::vector<Digest>& earlier, int depth,
                          Budget& budget) {
    return EstimateSearch(table, earlier, budget).run(depth);
}

}  // namespace gadgetry::hive
