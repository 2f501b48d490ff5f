#include "core/game/analysis.hpp"

#include "core/base/interruption.hpp"

namespace gadgetry {

std::optional<int> findLosingMove(const Game& game, const Board& start, const Line& line,
                                  Budget& budget) {
    Result<std::unique_ptr<Match>> match = game.start(start, Depiction::On);
    int lastSolvable = -1;
    int firstLost = countOf(line);
    while (firstLost - lastSolvable > 1) {
        const int middle = (lastSolvable + firstLost) / 2;
        if (!match || !(*match)->goTo(Line(line.begin(), line.begin() + middle))) {
            return std::nullopt;
        }
        const Result<Verdict> verdict =
            game.solve((*match)->board(), {.certificate = false}, budget);
        if (!verdict || verdict->outcome == Outcome::Open) {
            return std::nullopt;
        }
        (verdict->outcome == Outcome::FirstWins ? lastSolvable : firstLost) = middle;
    }
    return firstLost;
}

void markMoves(const Game& game, const Board& board, Budget& budget, const MoveMarked& marked) {
    if (const auto* own = game.ability<MoveMarking>()) {
        own->markMoves(board, budget, marked);
        return;
    }
    constexpr double firstSlice = 0.05;
    constexpr double growth = 4;
    Result<std::unique_ptr<Match>> started = game.start(board, Depiction::On);
    if (!started) {
        return;
    }
    Match& match = **started;
    Line open = match.offeredMoves();
    for (double seconds = firstSlice; !open.empty() && !budget.exhausted(); seconds *= growth) {
        std::erase_if(open, [&](const std::string& move) {
            if (budget.exhausted() || !match.play(move)) {
                return false;
            }
            Budget slice(budget, seconds);
            const Result<Verdict> verdict =
                game.solve(match.board(), {.certificate = false}, slice);
            match.undo();
            const bool settled = verdict && verdict->outcome != Outcome::Open;
            if (settled) {
                marked(move, verdict->outcome);
            }
            return settled;
        });
    }
}

Result<std::optional<std::uint64_t>> countSequences(const Game& game, const Board& board, int depth,
                                                    Budget& budget) {
    return guarded([&] {
        std::optional<std::uint64_t> count;
        runInterruptibly(budget, [&] {
            count = orRefuse(game.start(board, Depiction::Off))->perft(depth, budget);
        });
        return count;
    });
}

}  // namespace gadgetry
