#pragma once

#include "core/trace/chain.hpp"

namespace gadgetry {

/// Seeded random instances through a route, to see whether it keeps the answer.
struct Campaign {
    const Route* route = nullptr;
    Variation variation = {};
    /// Variables of a formula, or nodes of a graph, at most.
    int size = 0;
    /// For each search.
    double seconds = 10;
};

enum class Finding : std::uint8_t { Agrees, Disagrees, Unknown };

struct Trial {
    Board source;
    Outcome sourceOutcome = Outcome::Open;
    Outcome targetOutcome = Outcome::Open;
    /// The board was too hard to search, and its answer rests on replaying the translated solution.
    bool replayed = false;
    /// Why an answer is missing.
    Message note = {};

    Finding finding() const;
};

Board instanceFor(const Campaign& campaign, std::uint64_t seed);

/// Solves the source, builds the board, and solves that from the position alone. Fails if the route
/// refuses the source.
Result<Trial> runTrial(const Campaign& campaign, const Board& source, Budget& budget);

/// Simplifies the source for as long as the answers still disagree, or until the budget is spent.
Trial shrink(const Campaign& campaign, Trial disagreement, Budget& budget);

}  // namespace gadgetry
