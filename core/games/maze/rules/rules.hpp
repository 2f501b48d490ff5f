#pragma once

#include <optional>
#include <vector>

#include "core/games/maze/maze.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::maze {

/// A cell's number in a grid that has a ring of wall added, so that no step leaves it.
using Spot = Id<struct SpotTag>;

/// Where the avatar is, as far as its next step is concerned.
struct Place {
    Spot spot;
    Axis axis = Axis::None;
};

/// A thing with its doors resolved.
struct Fixture {
    Thing thing = Thing::None;
    Spot spot = {};
    /// Its flag in a state: set for an open door or lock, and for what is taken or used.
    int flag = -1;
    Action direction = Action::Left;
    /// The flags of the doors that it works, each with the value that it gives them.
    std::vector<std::pair<int, bool>> effects = {};
};

enum class Obstacle : std::uint8_t {
    None,
    Wall,
    ClosedDoor,
    NoToken,
    NoKey,
    Used,
    OneWay,
    Crossover,
    NoButton
};

class MazeRules {
public:
    static constexpr SearchKind search = SearchKind::ShortestPath;
    static constexpr std::array hooks = {Hook::Label, Hook::Status, Hook::Approach, Hook::Spelled,
                                         Hook::Solve};

    struct Holdings {
        int tokens = 0;
        int keys = 0;
        int itemsLeft = 0;
    };

    struct State {
        Place place;
        Holdings holdings;
        Flags flags;
    };

    struct Undo {
        Place place;
        Holdings holdings;
        std::vector<int> flipped;
    };

    using Move = Action;

    explicit MazeRules(const Board& board);

    State initial() const { return initial_; }

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const;
    void moves(const State& state, std::vector<Move>& moves) const;
    Undo make(State& state, Move move) const;
    static void undo(State& state, Move move, const Undo& undo);
    static void key(const State& state, Key& key);
    static State restore(std::string_view key);

    static std::string text(const State& /*state*/, Move move) {
        return std::string(letterOf(move));
    }

    static std::string spelled(std::string_view text);

    static Message label(const State& state, Move move);
    Message status(const State& state) const;
    std::vector<ElementId> clicks(const State& state, Move move) const;
    Message refusal(const State& state, std::string_view text) const;
    void depict(const State& state, Move move, const Undo& undo, BoardEdit& edit) const;
    Result<Line> approach(const State& state, ElementId element) const;
    Verdict solve(SolveOptions options, Budget& budget) const;

    /// What would stop the action if the avatar stood at `place` in this state.
    Obstacle obstacle(const State& state, Place place, Action action) const;
    /// Whether the action would change more than the avatar's place.
    bool hasEffect(const State& state, Place place, Action action) const;
    Place after(Place place, Action action) const;

    bool solvedAt(const State& state, Spot spot) const {
        return state.holdings.itemsLeft == 0 && exit_.value_or(spot) == spot;
    }

    std::optional<Spot> exitSpot() const { return exit_; }

    /// For tokens or for keys.
    bool hasUnlimitedRoomFor(Thing thing) const;

    Spot spotOf(Cell cell) const { return Spot((cell.y + 1) * stride_ + cell.x + 1); }

    int spotCount() const { return countOf(fixtureAt_); }

    int flagCount() const { return countOf(flagOwners_); }

    bool isWall(Spot spot) const { return fixtureAt_[spot.value] == solid; }

    const std::vector<Fixture>& fixtures() const { return fixtures_; }

    int fixtureIndex(Spot spot) const { return fixtureAt_[spot.value]; }

    const Fixture& fixture(Spot spot) const { return fixtures_[fixtureIndex(spot)]; }

    Spot neighbour(Spot spot, Action action) const {
        return Spot(spot.value + offsetOf(action).x + offsetOf(action).y * stride_);
    }

    ElementId elementOf(Spot spot) const {
        return ElementId::of({spot.value % stride_ - 1, spot.value / stride_ - 1});
    }

private:
    /// The first two fixtures stand for every wall and every bare floor cell.
    static constexpr int solid = 0;
    static constexpr int bare = 1;

    void addFixtures(const Board& board);
    Obstacle entryObstacle(const State& state, Spot spot) const;
    static Message explain(Obstacle obstacle);

    Extent extent_;
    int stride_;
    std::vector<int> fixtureAt_;
    std::vector<Fixture> fixtures_;
    std::vector<Spot> flagOwners_;
    std::optional<Spot> exit_;
    int tokenCapacity_;
    int keyCapacity_;
    bool hasCurrency_ = false;
    State initial_;
};

}  // namespace gadgetry::maze
