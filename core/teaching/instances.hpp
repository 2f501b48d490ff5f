#pragma once

#include "core/trace/route.hpp"

namespace gadgetry {

/// What a seeded instance is to be like.
struct InstanceShape {
    const Game* game = nullptr;
    /// If set, the instance is a source that this route takes.
    const Route* route = nullptr;
    /// Variables or nodes, where the game's positions come in sizes.
    int size = 3;
};

struct Instance {
    Board board;
    Verdict verdict;
};

/// A small position that depends on the seed alone, with its answer by search. Nothing if it is
/// untidy, over already, or not decided at once. Refuses (see `guarded`) when the budget is spent.
std::optional<Instance> drawInstance(const InstanceShape& shape, std::uint64_t seed,
                                     Budget& budget);

/// Whether a formula makes an exercise. Every variable occurs. No clause, or term, holds a variable
/// twice or holds another clause. And none is a single literal, unless no literal is negated.
bool isTidy(const Formula& formula);

}  // namespace gadgetry
