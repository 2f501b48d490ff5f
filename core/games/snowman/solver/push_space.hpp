#pragma once

#include "core/games/snowman/solver/move_bound.hpp"
#include "core/games/snowman/solver/walker.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::snowman {

/// The search space in which a move is one ball move. A state is the balls, the snow, and the least
/// spot that the player can walk to.
class PushSpace {
public:
    static constexpr bool copiesAreIndependent = true;

    PushSpace(const SnowmanRules& rules, const FloorPlan& plan, Budget& budget);

    Key start();
    bool solved(const Key& key);
    void expand(const Key& key, const SuccessorVisitor& visit);
    Line connect(const Key& from, const Key& to);

    /// The part of a key that tells which snow is gone.
    std::string_view snowIn(std::string_view key) const {
        return key.substr(key.size() - cleared_.bytes().size());
    }

private:
    using PushVisitor = std::function<void(Push, const Successor&)>;

    void setPile(Spot spot, Pile pile);
    void load(std::string_view key);
    void save(Spot leastSpot, Key& key);

    bool isReached(Spot spot) const { return floodMarks_[spot.value] == floods_; }

    std::optional<Spot> leastSpotAfter(Push push) const;
    Spot flood(Spot player);
    int boundOf(ZoneId zone);
    void forEachPush(const Key& key, const PushVisitor& visit);
    void tryPush(Push push, std::optional<Spot> leastSpot, int otherZones,
                 const PushVisitor& visit);

    bool hasSnow(Spot spot) const {
        return snowFlag_[spot.value] >= 0 && !cleared_[snowFlag_[spot.value]];
    }

    const FloorPlan& plan_;
    const Terrain& terrain_;
    Budget& budget_;
    Walker walker_;
    std::vector<MoveBound> bounds_;
    std::vector<int> snowFlag_;
    std::vector<std::vector<int>> snowFlagsOfZone_;

    /// The state that is being worked on. `occupied_` is sorted, and may name an empty spot.
    Spot player_;
    std::vector<Pile> piles_;
    std::vector<Spot> occupied_;
    Flags cleared_;

    /// Each flood marks its spots with a new number, and walls and piles hold the highest.
    std::vector<std::uint64_t> floodMarks_;
    std::uint64_t floods_ = 0;
    std::vector<Spot> floodQueue_;
    std::vector<Ball> balls_;
    std::vector<std::pair<Push, std::optional<Spot>>> pushes_;
    Key key_;
};

}  // namespace gadgetry::snowman
