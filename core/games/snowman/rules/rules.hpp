#pragma once

#include <set>

#include "core/games/snowman/rules/terrain.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::snowman {

class SnowmanRules {
public:
    static constexpr SearchKind search = SearchKind::ShortestPath;
    static constexpr std::array hooks = {Hook::Label, Hook::Status, Hook::Approach, Hook::Spelled,
                                         Hook::Solve};

    struct State {
        Spot player;
        std::map<Spot, Pile> piles;
        /// Where the snow has gone.
        std::set<Spot> cleared;
        /// The piles that are no snowmen.
        int unfinished = 0;

        Pile pileAt(Spot spot) const;
    };

    struct Undo {
        Spot player;
        /// The two piles before a push. `source` is empty after a mere step.
        Pile source = 0;
        Pile target = 0;
        bool tookSnow = false;
    };

    using Move = Direction;

    explicit SnowmanRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    Undo make(State& state, Move move) const;
    void undo(State& state, Move move, const Undo& undo) const;
    static void key(const State& state, Key& key);

    std::string text(const State& state, Move move) const;
    /// A key press does not know whether it moves a ball, so either case is accepted.
    std::string spelled(const State& state, std::string_view text) const;
    Message label(const State& state, Move move) const;
    Message status(const State& state) const;
    std::vector<ElementId> clicks(const State& state, Move move) const;
    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const;
    Result<Line> approach(const State& state, ElementId element) const;
    Verdict solve(SolveOptions options, Budget& budget) const;

    bool isLegal(const State& state, Move move) const;

    const Terrain& terrain() const { return terrain_; }

    const Physics& physics() const { return physics_; }

private:
    void setPile(State& state, Spot spot, Pile pile) const;

    ElementId elementOf(Spot spot) const { return ElementId::of(terrain_.cellOf(spot)); }

    Terrain terrain_;
    Physics physics_;
    State initial_;
};

std::optional<Direction> directionOf(std::string_view move);
bool movesBall(std::string_view move);

}  // namespace gadgetry::snowman
