#pragma once

#include <cstdint>
#include <vector>

#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

/// What can still come of a state at best. The maze is read hopefully: nothing closes any more,
/// tolls and locks are free, and one-way cells and crossovers are plain floor. Every real play
/// stays within that maze, so what is impossible there is impossible.
///
/// Examining a state costs one pass over the cells that can be reached.
class RelaxedReachability {
public:
    enum class Finding : std::uint8_t {
        Open,
        /// The exit or an item is out of reach.
        CutOff,
        /// An item lies behind a single-use cell that is also the only way back to the exit.
        NoReturn
    };

    explicit RelaxedReachability(const MazeRules& rules);

    /// Whether play can block a way for good. If not, later states seldom tell more than the first.
    bool canPerish() const { return canPerish_; }

    Finding examine(const MazeRules::State& state);
    /// After `examine` has found this state open: blocks the perishable ways in dead ends that hold
    /// nothing of use, so that states which differ only there become one. No shortest solution goes
    /// there.
    void sealDeadEnds(MazeRules::State& state) const;

private:
    /// A cell in the depth-first tree, with totals over the cells below it and itself.
    struct Visit {
        Spot spot;
        int parent = 0;
        /// The earliest visit that any of those cells touches.
        int low = 0;
        int stepsTried = 0;
        bool item = false;
        bool exit = false;
        bool useful = false;
    };

    static constexpr int unreached = -2;
    static constexpr int reachedOnly = -1;

    bool spread(const MazeRules::State& state);
    void reach(Spot spot);
    void openDoorsOf(const Fixture& fixture, Flags& hoped);
    void beginVisit(const MazeRules::State& state, Spot spot, int parent);
    bool findsNoReturn(const MazeRules::State& state);
    bool isUseful(const MazeRules::State& state, const Fixture& fixture) const;

    const MazeRules& rules_;
    /// By flag.
    std::vector<bool> openable_;
    std::vector<bool> closable_;
    std::vector<Spot> doorSpots_;
    bool canPerish_ = false;

    std::vector<Spot> reached_;
    /// By spot: its index among the visits, or one of the two constants.
    std::vector<int> order_;
    std::vector<Visit> visits_;
};

}  // namespace gadgetry::maze
