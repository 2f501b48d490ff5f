#include "core/teaching/symmetries.hpp"

#include <algorithm>

#include "core/gadget/gadget.hpp"
#include "core/game/analysis.hpp"

namespace gadgetry {
namespace {

Board imageOf(const Game& game, const Board& board, bool isMirrored) {
    return (isMirrored ? mirroredGadget : turnedGadget)({&game, {}, board, {}},
                                                        game.descriptor().palette)
        .board;
}

/// What a turn or a mirror must not change.
struct Behaviour {
    std::optional<std::uint64_t> sequences;
    Outcome outcome = Outcome::Open;
    std::optional<std::int64_t> cost = {};

    bool operator==(const Behaviour&) const = default;
};

std::optional<Behaviour> behaviourOf(const Game& game, const Board& board) {
    // In nodes, so that marking finds the same images on any machine.
    constexpr SearchLimits glance{.nodes = 20'000};
    Budget counting(glance);
    const auto sequences =
        countSequences(game, board, game.descriptor().isPuzzle() ? 6 : 2, counting);
    if (!sequences) {
        return std::nullopt;
    }
    Behaviour behaviour{*sequences};
    if (game.descriptor().isPuzzle()) {
        Budget searching(glance);
        const Verdict verdict =
            orRefuse(game.solve(board, {.optimal = true, .certificate = false}, searching));
        behaviour.outcome = verdict.outcome;
        behaviour.cost = verdict.cost;
    }
    // A clock moves things in directions of its own, so there only a decided board is trusted.
    const bool isTrusted = game.descriptor().tickMilliseconds == 0 || behaviour.cost;
    return isTrusted ? std::optional(behaviour) : std::nullopt;
}

}  // namespace

std::vector<Board> likeImagesOf(const Game& game, const Board& board, Budget& budget) {
    const std::optional<Behaviour> original = behaviourOf(game, board);
    const int turns = board.kind() == BoardKind::Hex ? 6 : 4;
    std::vector<Board> images = {board};
    Board image = board;
    for (int step = 1; original && step < 2 * turns; ++step) {
        spendOrRefuse(budget, 0);
        image = imageOf(game, image, step == turns);
        if (std::ranges::count(images, image) == 0 && behaviourOf(game, image) == original) {
            images.push_back(image);
        }
    }
    return images;
}

}  // namespace gadgetry
