#include "core/games/hive/reduction/sketched_layout.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/branches.hpp"

namespace gadgetry::hive::layout {
namespace {

/// The part of a path between two stations, turns or crossings.
struct Leg {
    Cell from;
    Cell to;
    /// How readily it takes a gap or a switcher, and whether the first of them is mirrored.
    int room = 0;
    bool mirrored = false;
    /// The gadgets on it, all of which keep the heading.
    std::vector<Device> straight = {};

    int length() const { return std::abs(to.x - from.x) + std::abs(to.y - from.y); }

    Heading heading() const { return headingBetween(from, to); }
};

using Legs = std::vector<Leg>;

std::vector<Legs> legsOf(const Sketch& sketch) {
    std::map<ElementId, int> visits;
    for (const std::vector<Cell>& path : sketch.paths) {
        for (const Cell cell : path) {
            ++visits[ElementId::of(cell)];
        }
    }
    std::vector<Legs> all;
    for (const std::vector<Cell>& path : sketch.paths) {
        Legs& legs = all.emplace_back();
        Cell from = path.front();
        for (int index = 1; index < countOf(path); ++index) {
            const Cell cell = path[index];
            if (index + 1 == countOf(path) || visits[ElementId::of(cell)] > 1 ||
                path[index + 1] - cell != cell - path[index - 1]) {
                legs.push_back({std::exchange(from, cell), cell});
                legs.back().room = legs.back().length();
            }
        }
    }
    return all;
}

/// The legs without a gap form a spanning tree. The tightest go into it first.
void cutCycles(std::vector<Legs>& all) {
    std::vector<Leg*> order;
    for (Legs& legs : all) {
        for (Leg& leg : legs) {
            order.push_back(&leg);
        }
    }
    std::ranges::stable_sort(order, {}, &Leg::room);
    std::map<ElementId, ElementId> towardsRoot;
    const auto rootOf = [&](Cell cell) {
        ElementId root = ElementId::of(cell);
        while (towardsRoot.contains(root)) {
            root = towardsRoot[root];
        }
        return root;
    };
    for (Leg* leg : order) {
        const ElementId one = rootOf(leg->from);
        if (const ElementId other = rootOf(leg->to); one != other) {
            towardsRoot[one] = other;
        } else {
            leg->straight.push_back(Device::Gap);
        }
    }
}

/// One mends the colour, and pairs make up the moves that the passage lacks.
void addSwitchers(Legs& legs, bool switches, int movesWanted) {
    int switchers = switches ? 1 : 0;
    int moves = 1;
    for (int index = 0; index < countOf(legs); ++index) {
        moves += 2 * countOf(legs[index].straight);
        moves += index > 0 && legs[index].heading() != legs[index - 1].heading() ? 1 : 0;
    }
    while (moves + switchers < movesWanted) {
        switchers += 2;
    }
    for (; switchers > 0; --switchers) {
        const auto room = [](const Leg& leg) { return leg.room - 4 * countOf(leg.straight); };
        std::ranges::max_element(legs, {}, room)->straight.push_back(Device::Switcher);
    }
}

/// Puts the gadgets down on a copy of the sketch so large that nothing is near anything else.
class Enlarger {
public:
    Enlarger(const Network& network, const Sketch& sketch, std::vector<Legs> legs,
             const Stencils& stencils)
        : network_(network), sketch_(sketch), stencils_(stencils), legs_(std::move(legs)) {
        cutCycles(legs_);
        for (int passage = 0; passage < countOf(legs_); ++passage) {
            addSwitchers(legs_[passage], spanOf(network, sketch.poses, passage).switches,
                         countOf(network.passages[passage].moves));
            for (const Leg& leg : legs_[passage]) {
                scale_ = std::max(scale_, spacing * (countOf(leg.straight) / leg.length() + 2));
            }
        }
    }

    Assembly build() {
        for (int index = 0; index < countOf(sketch_.poses); ++index) {
            const Pose& pose = sketch_.poses[index];
            assembly_.parts.push_back(
                {&stencils_.get(network_.stations[index].device, pose.heading), enlarged(pose.at),
                 pose.entering});
        }
        assembly_.wires.resize(legs_.size());
        for (int index = 0; index < countOf(sketch_.poses); ++index) {
            if (isQuantifier(network_.stations[index].device)) {
                outlets_[index] =
                    addBranches(assembly_, index, sketch_.poses[index].heading, stencils_);
            }
        }
        for (int passage = 0; passage < countOf(legs_); ++passage) {
            lay(passage);
        }
        align();
        return std::move(assembly_);
    }

private:
    /// Room for any stencil, and for all that the gadgets of one line shift it sideways.
    static constexpr int spacing = 25 * stencilReach;

    Cell enlarged(Cell cell) const { return {cell.x * scale_, cell.y * scale_}; }

    void lay(int passage) {
        std::vector<Wire>& wires = assembly_.wires[passage];
        Wire wire{network_.passages[passage].from, exitPort(network_, sketch_.poses, passage)};
        wire = outlets_.contains(wire.from) ? outlets_.at(wire.from) : wire;
        Side side = opponent(assembly_.parts[wire.from].entering);
        const auto pass = [&](const Stencil& stencil, Cell at) {
            wire.to = countOf(assembly_.parts);
            assembly_.parts.push_back({&stencil, at, side});
            wires.push_back(std::exchange(wire, {wire.to, 1}));
            side = leavingSide(stencil.device, side);
        };
        Heading heading = legs_[passage].front().heading();
        for (const Leg& leg : legs_[passage]) {
            if (leg.heading() != heading) {
                const bool gentle = leg.heading() == gentleTurn(heading);
                pass(stencils_.get(gentle ? Device::Turn60 : Device::Turn120, heading),
                     enlarged(leg.from));
                heading = leg.heading();
            }
            const int stride = leg.length() * scale_ / (countOf(leg.straight) + 1);
            Cell at = enlarged(leg.from);
            // Each gadget shifts the wire to one side, so they take turns to be mirrored.
            bool mirrored = leg.mirrored;
            for (const Device device : leg.straight) {
                at = at + Cell{stepOf(heading).x * stride, stepOf(heading).y * stride};
                pass(stencils_.get(device, heading, std::exchange(mirrored, !mirrored)), at);
            }
        }
        wire.to = network_.passages[passage].to;
        wire.entry = entryPort(network_, sketch_.poses, passage);
        wires.push_back(wire);
    }

    /// Shifts parts sideways until every wire is straight. Straight wires form no cycle, so this
    /// comes to an end.
    void align() {
        for (bool shifted = true; std::exchange(shifted, false);) {
            for (const std::vector<Wire>& wires : assembly_.wires) {
                for (const Wire& wire : wires) {
                    const Way exit = assembly_.way(wire.from, wire.exit);
                    const Cell offset = exit.tip - assembly_.way(wire.to, wire.entry).tip;
                    const Cell aside = exit.outward.y == 0 ? Cell{0, offset.y} : Cell{offset.x, 0};
                    Cell& at = assembly_.parts[aside.x + aside.y > 0 ? wire.to : wire.from].at;
                    at = at + Cell{std::abs(aside.x), std::abs(aside.y)};
                    shifted = shifted || aside != Cell();
                }
            }
        }
    }

    const Network& network_;
    const Sketch& sketch_;
    const Stencils& stencils_;
    std::vector<Legs> legs_;
    int scale_ = 0;
    Assembly assembly_;
    /// Where the passage out of each quantifier begins.
    std::map<int, Wire> outlets_;
};

/// Of the smallest screen of 16 to 10 that shows all gadgets, if the whole is turned so.
int widthOf(const Assembly& assembly, int turn) {
    std::vector<Cell> places;
    places.reserve(assembly.parts.size());
    for (const Part& part : assembly.parts) {
        const Cell at = turnedHex(part.at, turn);
        places.push_back({at.x + at.y / 2, at.y});
    }
    const auto [left, right] = std::ranges::minmax(places, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(places, {}, &Cell::y);
    return std::max(right.x - left.x, (bottom.y - top.y) * 7 / 5);
}

std::int64_t bulkOf(const Assembly& assembly) {
    return countPieces(assembly) * widthOf(assembly, assembly.turn);
}

struct Attempt {
    Sketch sketch;
    std::vector<Legs> legs;
    Assembly assembly;
};

Attempt finish(const Network& network, const Stencils& stencils, Sketch sketch,
               std::vector<Legs> legs, Budget& budget) {
    Assembly assembly = Enlarger(network, sketch, legs, stencils).build();
    compact(assembly, budget);
    assembly.turn =
        std::ranges::min({0, 1, 5}, {}, [&](int turn) { return widthOf(assembly, turn); });
    return {std::move(sketch), std::move(legs), std::move(assembly)};
}

Attempt attemptWith(const Network& network, const Stencils& stencils, int seed, Budget& budget) {
    Random random(static_cast<std::uint64_t>(seed));
    const Sketch sketch =
        routePassages(network, placeStations(network, random, budget), random, budget);
    return finish(network, stencils, sketch, legsOf(sketch), budget);
}

/// A sketch cannot tell where gaps and switchers will be in the way, so other places are tried.
std::vector<Legs> reshuffled(std::vector<Legs> all, Random& random) {
    for (Legs& legs : all) {
        for (Leg& leg : legs) {
            if (random.oneIn(8)) {
                leg.room = leg.length() + random.between(-3, 3);
                leg.mirrored = random.oneIn(2);
            }
        }
    }
    return all;
}

}  // namespace

const SettingEntry& packedParameter() {
    static const SettingEntry entry{"packed", msg("hive", "Fewest pieces"), 0, 1};
    return entry;
}

Assembly packRoughly(const Network& network, const Stencils& stencils, Budget& budget) {
    return attemptWith(network, stencils, 0, budget).assembly;
}

Assembly layOutAsDrawn(const Network& network, const std::vector<Point>& places,
                       const Stencils& stencils, Budget& budget) {
    const Sketch sketch = routeAsPosed(network, poseAsDrawn(network, places), budget);
    Assembly assembly = Enlarger(network, sketch, legsOf(sketch), stencils).build();
    compact(assembly, budget);
    return assembly;
}

Assembly pack(const Network& network, const Stencils& stencils, Budget& budget) {
    // Small networks are the ones that people look at, and the ones that are quick to lay out.
    const int sketches = std::clamp(48 / countOf(network.stations), 1, 4);
    const int reshuffles = std::min(800 / countOf(network.stations), 24);
    Attempt best = attemptWith(network, stencils, 0, budget);
    const std::int64_t promised = countPieces(best.assembly);
    const auto consider = [&](Attempt attempt) {
        if (countPieces(attempt.assembly) <= promised &&
            bulkOf(attempt.assembly) <= bulkOf(best.assembly)) {
            best = std::move(attempt);
        }
    };
    for (int seed = 1; seed < sketches; ++seed) {
        consider(attemptWith(network, stencils, seed, budget));
    }
    Random random(0);
    for (int round = 0; round < reshuffles; ++round) {
        consider(finish(network, stencils, best.sketch, reshuffled(best.legs, random), budget));
    }
    return std::move(best.assembly);
}

}  // namespace gadgetry::hive::layout
