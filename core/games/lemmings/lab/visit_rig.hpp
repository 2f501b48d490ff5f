#pragma once

#include "core/gadget/workbench.hpp"
#include "core/games/lemmings/rules/physics.hpp"

namespace gadgetry::lemmings {

/// Outside each way a ramp leads to an exit. Outside each way in, two visitors are penned behind
/// earth. One of the lower pens is opened at tick `phase`, and one of the upper ones may be when
/// the gadget is empty again. An event's tempo is the number of Bashers that the visit took.
class VisitRig final : public Rig {
public:
    VisitRig(const Gadget& gadget, int phase);

    const Board& board() const override { return physics_.board(); }

    Key start() override;
    void expand(const Key& key, const RigVisitor& visit) override;
    std::vector<Line> realise(const std::vector<Key>& path) override;

private:
    static constexpr int nobody = -1;

    struct Way {
        std::string name;
        /// The cell just outside.
        Cell threshold;
        /// The heading that leads away.
        int outward = 1;
        bool hasPens = false;
    };

    /// What the rig remembers beside the level's state.
    struct Log {
        /// It stops at the first visit.
        int clock = 0;
        int visits = 0;
        /// The way of the visit that is going on.
        int entry = nobody;
        bool hasEntered = false;
        int bashers = 0;
        /// The gadget has no lemmings of its own, or no longer.
        bool isRelieved = false;
    };

    static std::vector<Way> waysOf(const Gadget& gadget);
    static Board enclose(const Gadget& gadget, const std::vector<Way>& ways, int phase);
    static Key keyOf(const tiles::State& state, const Log& log);
    static Log takeLog(std::string_view& key);

    bool isEmpty(const tiles::State& state) const;
    /// False if the outside may not make this move.
    bool admit(tiles::Move move, Log& log) const;
    std::optional<Event> observe(const tiles::State& state, Log& log) const;
    void forEachMove(std::string_view key,
                     const std::function<void(tiles::Move, const RigMove&)>& visit) const;

    std::vector<Way> ways_;
    CellBox box_;
    int phase_;
    LemmingsPhysics physics_;
};

}  // namespace gadgetry::lemmings
