#pragma once

#include "core/trace/chain.hpp"

namespace gadgetry {

/// The literals of a formula, or else the cells, pieces, nodes and single edges of a board.
std::int64_t partsOf(const Board& board);

struct SizeSample {
    std::int64_t source = 0;
    std::int64_t result = 0;
};

/// Of boards that were built from seeded sources of growing size, until they get large.
std::vector<SizeSample> sampleSizes(const Route& route, Budget& budget);

/// A small position, with its answer by search.
struct Exercise {
    const Game* game = nullptr;
    Board board;
    Verdict verdict;
    /// What a route builds from it.
    std::shared_ptr<const Chain> chain = {};
};

inline constexpr int mostExercises = 100;

/// All different, with the two answers as evenly mixed as can be. They are the route's sources, or
/// without a route the game's own positions. Refuses (see `guarded`) if there are too few.
std::vector<Exercise> makeExercises(const Game& game, const Route* route, std::uint32_t seed,
                                    int count, Budget& budget);

}  // namespace gadgetry
