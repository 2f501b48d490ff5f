#include <algorithm>
#include <numeric>

#include "core/games/hive/reduction/assembly.hpp"
#include "core/graph/planar/min_cost_flow.hpp"

namespace gadgetry::hive::layout {
namespace {

/// Moves parts along one axis, 0 for q and 1 for r. Those that wires across the axis connect move
/// as one block. Shortening the other wires is then a linear program whose constraints are
/// differences, and so the dual of a cheapest flow.
class Squeeze {
public:
    Squeeze(Assembly& assembly, int axis)
        : assembly_(assembly), axis_(axis), blocks_(assembly.parts.size()) {
        std::iota(blocks_.begin(), blocks_.end(), 0);
        for (const std::vector<Wire>& wires : assembly.wires) {
            for (const Wire& wire : wires) {
                const bool stretches = placeOf(assembly.way(wire.from, wire.exit).outward) != 0;
                (stretches ? along_ : across_).push_back(wire);
            }
        }
        const auto rootOf = [this](int part) {
            while (blocks_[part] != part) {
                part = blocks_[part] = blocks_[blocks_[part]];
            }
            return part;
        };
        for (const Wire& wire : across_) {
            const int kept = rootOf(wire.from);
            blocks_[rootOf(wire.to)] = kept;
        }
        for (int part = 0; part < countOf(blocks_); ++part) {
            blocks_[part] = rootOf(part);
        }
    }

    /// By how many Ants the wires have become shorter.
    std::int64_t run(Budget& budget) {
        std::vector<int> supplies(blocks_.size());
        for (const Wire& wire : along_) {
            const int sign = placeOf(assembly_.way(wire.from, wire.exit).outward);
            supplies[blocks_[wire.from]] += sign;
            supplies[blocks_[wire.to]] -= sign;
        }
        const std::vector<FlowArc> arcs = findClearances();
        const std::vector<int> shifts = shiftsFor(arcs, minCostFlow(supplies, arcs, budget));
        std::int64_t saved = 0;
        for (int part = 0; part < countOf(blocks_); ++part) {
            Cell& at = assembly_.parts[part].at;
            (axis_ == 0 ? at.x : at.y) += shifts[blocks_[part]];
            saved += std::int64_t{supplies[part]} * shifts[part];
        }
        return saved;
    }

    bool hasRoom() const {
        return static_cast<bool>(guarded([this] { return findClearances(); }));
    }

private:
    /// What a block takes of one line.
    struct Occupant {
        int low = 0;
        int high = 0;
        int block = 0;

        auto operator<=>(const Occupant&) const = default;
    };

    int placeOf(Cell cell) const { return axis_ == 0 ? cell.x : cell.y; }

    int lineOf(Cell cell) const { return axis_ == 0 ? cell.y : cell.x; }

    /// Lines without a gadget are left out: two wires that share one also share the line in which
    /// one of them ends. A wire along the axis is kept clear by the gadgets at its ends.
    std::map<int, std::vector<Occupant>> findOccupants() const {
        std::map<int, std::vector<Occupant>> lines;
        for (int index = 0; index < countOf(blocks_); ++index) {
            const Part& part = assembly_.parts[index];
            for (const auto& [line, slice] : part.stencil->outline[axis_]) {
                lines[lineOf(part.at) + line].push_back(
                    {placeOf(part.at) + slice.low, placeOf(part.at) + slice.high, blocks_[index]});
            }
        }
        for (const Wire& wire : across_) {
            const Cell one = assembly_.way(wire.from, wire.exit).tip;
            const Cell other = assembly_.way(wire.to, wire.entry).tip;
            const auto end = lines.upper_bound(std::max(lineOf(one), lineOf(other)));
            for (auto line = lines.lower_bound(std::min(lineOf(one), lineOf(other))); line != end;
                 ++line) {
                line->second.push_back({placeOf(one) - 1, placeOf(one) + 1, blocks_[wire.from]});
            }
        }
        return lines;
    }

    /// An arc from each block to the next on some line, which costs the room between them.
    std::vector<FlowArc> findClearances() const {
        std::map<std::pair<int, int>, int> rooms;
        for (auto& [line, occupants] : findOccupants()) {
            std::ranges::sort(occupants);
            Occupant last = occupants.front();
            for (const Occupant& next : occupants) {
                if (next.block != last.block) {
                    const int room = next.low - last.high - 1;
                    if (room < 0) {
                        refuse(msg("hive", "The gadgets are too large to be kept apart."));
                    }
                    int& least = rooms.try_emplace({last.block, next.block}, room).first->second;
                    least = std::min(least, room);
                }
                last = next.high > last.high ? next : last;
            }
        }
        std::vector<FlowArc> arcs;
        arcs.reserve(rooms.size());
        for (const auto& [pair, room] : rooms) {
            arcs.push_back({pair.first, pair.second, countOf(along_) + 1, room});
        }
        return arcs;
    }

    /// No arc may lose more room than it has, and one that carries flow loses all of it.
    std::vector<int> shiftsFor(const std::vector<FlowArc>& arcs,
                               const std::vector<int>& flows) const {
        std::vector<int> shifts(blocks_.size());
        for (bool changed = true; std::exchange(changed, false);) {
            for (int index = 0; index < countOf(arcs); ++index) {
                const FlowArc& arc = arcs[index];
                const int room = arc.cost + shifts[arc.to] - shifts[arc.from];
                if (room < 0 || (room > 0 && flows[index] > 0)) {
                    shifts[room < 0 ? arc.from : arc.to] -= std::abs(room);
                    changed = true;
                }
            }
        }
        return shifts;
    }

    Assembly& assembly_;
    int axis_;
    /// For each part, the one that stands for its block.
    std::vector<int> blocks_;
    std::vector<Wire> along_;
    std::vector<Wire> across_;
};

}  // namespace

bool isKeptApart(Assembly& assembly) {
    return Squeeze(assembly, 0).hasRoom() && Squeeze(assembly, 1).hasRoom();
}

void compact(Assembly& assembly, Budget& budget) {
    constexpr int mostRounds = 4;
    for (int round = 0; round < mostRounds; ++round) {
        const std::int64_t saved = Squeeze(assembly, 0).run(budget);
        if (saved + Squeeze(assembly, 1).run(budget) == 0) {
            break;
        }
    }
    const Cell start = assembly.way(0, 0).inner;
    for (Part& part : assembly.parts) {
        part.at = part.at - start;
    }
}

}  // namespace gadgetry::hive::layout
