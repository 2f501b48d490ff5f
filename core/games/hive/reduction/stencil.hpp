#pragma once

#include <map>

#include "core/gadget/kit.hpp"
#include "core/games/hive/lab/ways.hpp"
#include "core/games/hive/reduction/sketch.hpp"

namespace gadgetry::hive::layout {

/// No piece of a gadget is further than this from its first port, along either axis.
inline constexpr int stencilReach = 40;

/// From `low` to `high` in one row or column.
struct Slice {
    int low = 0;
    int high = 0;
};

/// A gadget's file, turned into position around the cell (0, 0).
struct Stencil {
    Device device = Device::Start;
    /// The built-in gadget's id, and what was copied: a stack for each of its own, in their order.
    std::string id;
    std::shared_ptr<const Gadget> gadget;
    /// The colours are those of the file, in which this side enters.
    Side entering = Side::First;
    std::vector<std::pair<Cell, Stack>> stacks;
    /// The ways in first.
    std::vector<Way> ways;
    /// From where to where a Spider or an Ant walks, between the landing and the jump out. A
    /// quantifier's has two goals, true first.
    std::vector<Cell> walk;
    /// The pieces that a quantifier's true tests free, or that an Ant frees by stopping in its gap.
    std::vector<Cell> winners;
    /// The pieces and all hexes next to them, without hollows, by row and by column. Two gadgets
    /// whose outlines do not overlap share no empty hex, and so cannot disturb each other.
    std::array<std::map<int, Slice>, 2> outline;
};

class Stencils {
public:
    /// Refuses (see `guarded`) a stand-in whose ports do not lie as the built-in gadget's do.
    explicit Stencils(const Kit& kit);

    /// `first` is the heading at the first port. Only what keeps the heading can be mirrored.
    const Stencil& get(Device device, Heading first, bool mirrored = false) const {
        return all_.at({device, first, mirrored});
    }

private:
    std::map<std::tuple<Device, Heading, bool>, Stencil> all_;
};

}  // namespace gadgetry::hive::layout
