#include "core/games/hive/solver/prover.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "core/games/hive/format/notation.hpp"

namespace gadgetry::hive {

namespace {

/// No search goes on where the Hive has grown by more than this, or play has lasted longer than
/// that.
constexpr int roomToSearch = 24;
constexpr int mostPliesAhead = 6'000;

struct DigestHash {
    std::size_t operator()(const Digest& digest) const { return digest.low; }
};

enum class ForcedTurns : std::uint8_t { Free, Counted };

/// Whether one side can force a win.
class WinSearch {
public:
    WinSearch(const Table& table, const std::map<std::string, int>& visits, Side winner,
              Budget& budget, ForcedTurns forced = ForcedTurns::Free)
        : table_(table.recentred(roomToSearch)),
          visits_(visits),
          winner_(winner),
          forced_(forced),
          budget_(budget) {}

    bool winsWithin(int depth) { return search(depth, 0) != notWon; }

    Line principalLine() {
        Line line;
        for (Table table = table_; table.outcome() == Outcome::Open;) {
            const Play play = known_.at(table.digest()).best;
            line.push_back(textOf(moveOf(table, play)));
            table.make(play);
        }
        return line;
    }

    Verdict verdict(SolveOptions options) {
        Verdict found{.outcome = winFor(winner_),
                      .basis = msg("engine", "The search tried every reply to the winning moves."),
                      .line = principalLine()};
        if (options.certificate) {
            found.certificate = StrategyProof{found.outcome, {strategy()}};
        }
        return found;
    }

    /// Replies that lose on the spot need no branch.
    Strategy strategy() {
        Strategy strategy{winner_, {{}}};
        std::unordered_map<Digest, StrategyNode, DigestHash> nodes;
        fill(strategy, StrategyNode(0), nodes);
        return strategy;
    }

private:
    static constexpr int notWon = 1 << 28;

    struct Entry {
        /// The plies that the win takes at most.
        int plies = notWon;
        /// The winner's move, or the loser's that holds out longest.
        Play best = {};
        /// The greatest depth at which the search has failed.
        int failedAt = 0;
        bool onPath = false;
    };

    bool isRepeated() const {
        const auto visits = visits_.empty() ? visits_.end() : visits_.find(table_.digest().text());
        return visits != visits_.end() && visits->second >= 2;
    }

    /// The plies until the win, or `notWon`.
    int search(int depth, int ply) {
        if (table_.outcome() != Outcome::Open) {
            return table_.outcome() == winFor(winner_) ? 0 : notWon;
        }
        if (isRepeated()) {
            return notWon;
        }
        if (depth == 0 || ply > mostPliesAhead ||
            (depth == 1 && table_.toMove() == winner_ && !mightWinAtOnce())) {
            return notWon;
        }
        Entry& entry = known_[table_.digest()];
        if (entry.plies != notWon || entry.onPath || entry.failedAt >= depth) {
            return entry.plies;
        }
        spendOrRefuse(budget_);
        entry.onPath = true;
        tryPlays(entry, depth, ply);
        entry.onPath = false;
        entry.failedAt = depth;
        return entry.plies;
    }

    /// Only a Queen with five neighbours can be surrounded in one move, unless she is thrown.
    bool mightWinAtOnce() const {
        return std::ranges::any_of(table_.occupied(), [&](Spot spot) {
            const Table::Hex& hex = table_[spot];
            if (hex.ground.code != Tile::of(queen, opponent(winner_)).code) {
                return false;
            }
            bool mightBeThrown = false;
            for (int direction = 0; direction < 6; ++direction) {
                const PieceKind bug = table_[table_.next(spot, direction)].top.bug();
                mightBeThrown = mightBeThrown || ((hex.toppedBy(winner_) >> direction & 1) != 0 &&
                                                  (bug == pillbug || bug == mosquito));
            }
            return mightBeThrown || std::popcount(hex.around()) == 5;
        });
    }

    /// How much a play crowds the loser's Queens, counting a fuller one for more.
    int pressureOf(const Play& play) const {
        const auto pressureAt = [&](Spot spot) {
            int pressure = 0;
            for (int direction = 0; spot != nowhere && direction < 6; ++direction) {
                const Table::Hex& hex = table_[table_.next(spot, direction)];
                const bool isQueen = hex.height > 0 && hex.ground.bug() == queen;
                pressure +=
                    isQueen ? std::popcount(hex.around()) * (hex.ground.side() == winner_ ? -1 : 4)
                            : 0;
            }
            return pressure;
        };
        const bool flees = play.from != nowhere &&
                           table_[play.from].top.code == Tile::of(queen, opponent(winner_)).code;
        return pressureAt(play.to) - pressureAt(play.from) - (flees ? 30 : 0);
    }

    /// Leaves the plays that do not end the game at once against their own side, most promising
    /// first. One that ends it the other way is returned, and so is a last resort.
    std::optional<Play> sift(std::vector<Play>& plays, const Play& remembered, int ply) {
        const Side mover = table_.toMove();
        const Play any = plays.front();
        std::vector<std::pair<int, Play>> rated;
        for (const Play& play : plays) {
            if (couldEndTheGame(play)) {
                const Spot before = table_.make(play);
                const Outcome outcome = table_.outcome();
                table_.undo(play, before);
                if (outcome == winFor(mover) || (outcome == Outcome::Draw && mover != winner_)) {
                    return play;
                }
                if (outcome != Outcome::Open) {
                    continue;
                }
            }
            const int bonus =
                (play == remembered ? 2'000 : 0) + (play == killers_[ply] ? 1'000 : 0);
            rated.emplace_back(bonus + (mover == winner_ ? pressureOf(play) : -pressureOf(play)),
                               play);
        }
        std::ranges::stable_sort(rated, std::greater(), &std::pair<int, Play>::first);
        plays.resize(rated.size());
        std::ranges::transform(rated, plays.begin(), &std::pair<int, Play>::second);
        return plays.empty() ? std::optional(any) : std::nullopt;
    }

    bool couldEndTheGame(const Play& play) const {
        if (play.to == nowhere) {
            return false;
        }
        bool closes = table_[play.to].around() == allSides;
        for (int direction = 0; direction < 6; ++direction) {
            const Table::Hex& hex = table_[table_.next(play.to, direction)];
            closes = closes || (hex.ground.bug() == queen &&
                                (hex.around() | 1U << (direction + 3) % 6) == allSides);
        }
        return closes;
    }

    int after(const Play& play, int depth, int ply) {
        if (play.to != nowhere && table_.isCramped(play.to)) {
            return notWon;
        }
        const Spot before = table_.make(play);
        const int plies = search(depth, ply + 1);
        table_.undo(play, before);
        return std::min(notWon, plies + 1);
    }

    void tryPlays(Entry& entry, int depth, int ply) {
        killers_.resize(std::max(countOf(killers_), ply + 1));
        std::vector<Play> plays;
        generator_.list(table_, plays);
        if (const std::optional<Play> last = sift(plays, entry.best, ply)) {
            plays = {*last};
        }
        const int deeper = plays.size() == 1 && forced_ == ForcedTurns::Free ? depth : depth - 1;
        const bool own = table_.toMove() == winner_;
        int longest = 0;
        for (const Play& play : plays) {
            const int plies = after(play, deeper, ply);
            if ((plies != notWon) == own) {
                killers_[ply] = entry.best = play;
                entry.plies = plies;
                return;
            }
            if (!own && plies > longest) {
                longest = plies;
                entry.best = play;
            }
        }
        entry.plies = own ? notWon : longest;
    }

    void fill(Strategy& strategy, StrategyNode node,
              std::unordered_map<Digest, StrategyNode, DigestHash>& nodes) {
        spendOrRefuse(budget_, 0);
        const bool own = table_.toMove() == winner_;
        std::vector<Play> plays;
        if (own) {
            plays = {known_.at(table_.digest()).best};
        } else {
            generator_.list(table_, plays);
        }
        for (const Play& play : plays) {
            const HiveMove move = moveOf(table_, play);
            const Spot before = table_.make(play);
            const bool open = table_.outcome() == Outcome::Open;
            if (open || own) {
                const auto [next, added] =
                    nodes.try_emplace(open ? table_.digest() : Digest(), countOf(strategy.nodes));
                strategy.nodes[node.value].push_back({textOf(move), next->second});
                if (added) {
                    strategy.nodes.emplace_back();
                }
                if (added && open) {
                    fill(strategy, next->second, nodes);
                }
            }
            table_.undo(play, before);
        }
    }

    Table table_;
    const std::map<std::string, int>& visits_;
    Side winner_;
    ForcedTurns forced_;
    Budget& budget_;
    MoveGenerator generator_;
    std::unordered_map<Digest, Entry, DigestHash> known_;
    /// By ply, the play that last decided a position.
    std::vector<Play> killers_;
};

/// A string of threats is found first, though a quiet move may win sooner. Players want that one.
std::optional<Verdict> shorterWin(const Table& table, const std::map<std::string, int>& visits,
                                  const Verdict& known, SolveOptions options, Budget& budget) {
    constexpr int deepest = 7;
    constexpr std::int64_t leastNodes = 200'000;
    Budget slice = Budget::slice(budget, std::max(leastNodes, 2 * budget.nodes()));
    const Result<std::optional<Verdict>> found = guarded([&]() -> std::optional<Verdict> {
        WinSearch search(table, visits, known.outcome == winFor(black) ? black : white, slice,
                         ForcedTurns::Counted);
        for (int depth = 1; depth < countOf(known.line) && depth <= deepest; ++depth) {
            if (search.winsWithin(depth)) {
                return search.verdict(options);
            }
        }
        return std::nullopt;
    });
    return found ? *found : std::nullopt;
}

}  // namespace

Verdict proveWin(const Table& table, const std::map<std::string, int>& visits, SolveOptions options,
                 Budget& budget) {
    constexpr int deepest = 2'000;
    Verdict verdict{
        .basis =
            msg("hive",
                "No forced win was found for either side, and the search cannot prove a draw.")};
    const Status searched = guarded([&] {
        std::array searches = {WinSearch(table, visits, table.toMove(), budget),
                               WinSearch(table, visits, opponent(table.toMove()), budget)};
        for (int depth = 1; depth <= deepest; ++depth) {
            for (WinSearch& search : searches) {
                if (search.winsWithin(depth)) {
                    verdict = search.verdict(options);
                    verdict = shorterWin(table, visits, verdict, options, budget).value_or(verdict);
                    return Done{};
                }
            }
        }
        return Done{};
    });
    if (!searched && verdict.outcome == Outcome::Open) {
        verdict.basis = searched.error().cause;
    }
    return verdict;
}

}  // namespace gadgetry::hive
