#include "core/games/lemmings/solver/search.hpp"

#include "core/games/lemmings/solver/basher_bound.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::lemmings {
namespace {

class ChoiceSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    ChoiceSpace(const LemmingsPhysics& physics, Budget& budget)
        : physics_(physics), bound_(physics), budget_(budget) {}

    Key start() const { return keyOf(physics_.initial()); }

    bool solved(const Key& key) const { return physics_.isSolved(tiles::stateOf(key)); }

    void expand(const Key& key, const SuccessorVisitor& visit) const {
        forEachChoice(key, [&](tiles::Move, int ticks, const tiles::State& after) {
            visit({.key = keyOf(after), .cost = ticks, .estimate = physics_.lemmingsLeft(after)});
        });
    }

    Line connect(const Key& from, const Key& to) const {
        Line line;
        forEachChoice(from, [&](tiles::Move move, int ticks, const tiles::State& after) {
            if (keyOf(after) == to && (line.empty() || ticks < countOf(line))) {
                line.assign(ticks, physics_.text(LemmingsPhysics::pass));
                line.front() = physics_.text(move);
            }
        });
        return line;
    }

private:
    using ChoiceVisitor = std::function<void(tiles::Move, int ticks, const tiles::State&)>;

    static Key keyOf(const tiles::State& state) {
        Key key;
        appendKey(state, key);
        return key;
    }

    /// Where no choice will ever come, the lemmings go round in a cycle. A wait also ends when they
    /// are in a state that its hash picks out, so that the table meets that cycle in one lap.
    static bool isMilestone(const tiles::State& state) {
        constexpr std::uint32_t oneIn = 16;
        std::uint32_t hash = 0;
        for (const tiles::Actor& lemming : state.actors) {
            for (const int value : {lemming.at.x, lemming.at.y, lemming.variant}) {
                hash = (hash + static_cast<std::uint32_t>(value)) * 0x9e3779b1U;
                hash ^= hash >> 15;
            }
        }
        return hash % oneIn == 0;
    }

    void forEachChoice(const Key& key, const ChoiceVisitor& visit) const {
        constexpr int longestWait = 64;
        constexpr int crowd = 200;
        const tiles::State state = tiles::stateOf(key);
        for (const tiles::Move move : physics_.moves(state)) {
            if (countOf(state.actors) > crowd && budget_.exhausted()) {
                return;
            }
            tiles::State after = state;
            physics_.make(after, move);
            if (move != LemmingsPhysics::pass && bound_.of(after) > after.stock) {
                continue;
            }
            int ticks = 1;
            for (; ticks < longestWait && !physics_.isDead(after) && !physics_.isSolved(after) &&
                   !physics_.offersChoice(after) && !isMilestone(after);
                 ++ticks) {
                physics_.make(after, LemmingsPhysics::pass);
            }
            if (!physics_.isDead(after)) {
                visit(move, ticks, after);
            }
        }
    }

    const LemmingsPhysics& physics_;
    BasherBound bound_;
    Budget& budget_;
};

}  // namespace

Verdict searchLevel(const LemmingsPhysics& physics, SolveOptions options, Budget& budget) {
    ChoiceSpace space(physics, budget);
    return findShortestPath(space, options, budget);
}

}  // namespace gadgetry::lemmings
