#include "core/games/starcraft/lab/workbench.hpp"

#include <algorithm>
#include <ranges>

#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/starcraft/rules/physics.hpp"

namespace gadgetry::starcraft {
namespace {

/// So many origins fit into a trip.
constexpr int mostUnitsInRig = 6;
constexpr int originBase = mostPorts + 1;
constexpr const char* trainEvent = "train";

/// Follows each unit, and remembers the port from which it came. A trip's `entry` holds those
/// ports, a digit for each unit, and its `shown` is 1 once a Probe has been trained.
class StarCraftRig final : public tiles::TileRig {
public:
    StarCraftRig(const Gadget& gadget, const tiles::Enclosure& enclosure)
        : TileRig(starcraft::game(), gadget, enclosure),
          box_{enclosure.corner, gadget.board.extent()} {}

protected:
    Trip firstTrip() const override {
        std::vector<int> origins;
        for (const tiles::Actor& unit : physics().initial().actors) {
            origins.push_back(box_.contains(unit.at) ? portFor(unit.at) : outside);
        }
        return {packed(origins)};
    }

    bool watch(const Passage& passage, Trip& trip, std::optional<Event>& event) const override {
        const tiles::State& before = passage.before;
        const bool trains = passage.move.action == StarCraftPhysics::point &&
                            StarCraftPhysics::unitAt(before, passage.move.at) == nullptr;
        if (trip.shown == 1 || (trains && countOf(before.actors) == mostUnitsInRig)) {
            return false;
        }
        // With one more Probe the gadget is another one, so the contract must allow that as such.
        if (trains &&
            physics().board().piece(ElementId::of(passage.move.at), nexusPiece) != nullptr) {
            event = Event{trainEvent};
            trip.shown = 1;
            return true;
        }
        std::vector<int> origins;
        for (const tiles::Actor& unit : passage.after.actors) {
            if (StarCraftPhysics::unitAt(before, unit.at) != nullptr) {
                origins.push_back(originOf(trip, before, unit.at));
            } else if (trains) {
                origins.push_back(portFor(passage.move.at));
            } else {
                origins.push_back(
                    step(originOf(trip, before, before.avatar), before.avatar, unit.at, event));
            }
        }
        if (passage.after.stock < before.stock) {
            const Cell depot = before.avatar + stepOf(static_cast<Direction>(passage.move.action));
            const int origin = originOf(trip, before, before.avatar);
            if (const std::optional<int> port = portOn(depot); port && origin != outside) {
                event = Event{ports()[origin].name + ">" + ports()[*port].name};
            }
        }
        trip.entry = packed(origins);
        return true;
    }

private:
    static int packed(const std::vector<int>& origins) {
        int digits = 0;
        for (const int origin : std::views::reverse(origins)) {
            digits = digits * originBase + origin + 1;
        }
        return digits;
    }

    static int originOf(const Trip& trip, const tiles::State& state, Cell unit) {
        int digits = trip.entry;
        for (auto other = state.actors.begin(); other->at != unit; ++other) {
            digits /= originBase;
        }
        return digits % originBase - 1;
    }

    std::optional<int> portOn(Cell cell) const {
        const auto found = std::ranges::find(ports(), ElementId::of(cell), &Port::at);
        return found == ports().end() ? std::nullopt
                                      : std::optional(static_cast<int>(found - ports().begin()));
    }

    /// The port on the cell or, if there is none, the nearest on the border.
    int portFor(Cell cell) const {
        const auto nearest = std::ranges::min_element(ports(), {}, [&](const Port& port) {
            const Cell gap = port.at.cell() - cell;
            const bool isInside = !outwardFrom(port.at.cell() - box_.corner, box_.extent);
            return std::pair(gap != Cell() && isInside, std::abs(gap.x) + std::abs(gap.y));
        });
        return static_cast<int>(nearest - ports().begin());
    }

    /// The unit's origin after a step.
    int step(int origin, Cell from, Cell to, std::optional<Event>& event) const {
        if (box_.contains(to)) {
            return origin == outside ? portFor(to) : origin;
        }
        if (origin != outside) {
            event = visitEvent(ports()[origin].name, ports()[portFor(from)].name);
        }
        return outside;
    }

    CellBox box_;
};

class StarCraftWorkbench final : public tiles::WalkWorkbench {
public:
    StarCraftWorkbench() : WalkWorkbench(starcraft::game(), selectionPiece, starCraftOptions()) {}

    Message describeRigs(const Gadget& /*gadget*/) const override {
        return msg("starcraft",
                   "Every play was explored by the game's rules until a Probe is trained, with %1 "
                   "units at most, in a rig that joins the ways.")
            .arg(mostUnitsInRig);
    }

    void forEachRig(const Gadget& gadget, Budget& /*budget*/, const RigUser& use) const override {
        StarCraftRig rig(gadget, enclose(gadget));
        use(rig);
    }

protected:
    bool canBeWay(const Board& board, Cell cell) const override {
        return WalkWorkbench::canBeWay(board, cell) ||
               std::ranges::any_of(std::array{probePiece, zealotPiece, gatewayPiece, depotPiece},
                                   [&](PieceKind kind) {
                                       return board.piece(ElementId::of(cell), kind) != nullptr;
                                   });
    }

    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override {
        std::vector<Diagnostic> problems = WalkWorkbench::validateDrawing(gadget);
        const auto units = std::ranges::count_if(gadget.board.stacks(), [](const auto& entry) {
            return entry.second.front().kind == probePiece ||
                   entry.second.front().kind == zealotPiece;
        });
        if (units >= mostUnitsInRig) {
            problems.push_back(
                {Severity::Error,
                 msg("starcraft", "A gadget can hold %1 units at most.").arg(mostUnitsInRig - 1)});
        }
        return problems;
    }

    tiles::Enclosure enclose(const Gadget& gadget) const override {
        tiles::Enclosure closed = ringAround(gadget, plain);
        Board& board = closed.board;
        BoardEdit edit(board);
        if (!gadget.board.find(selectionPiece)) {
            edit.put(game().descriptor().palette, board.find(selectionPiece).value_or(ElementId()),
                     {probePiece});
        }
        edit.setGround({0, 0}, 1, plain);
        edit.setStack(ElementId::of({0, 0}), {{depotPiece}});
        for (const auto& [key, value] : gadget.board.settings()) {
            edit.setSetting(key, value);
        }
        return closed;
    }

private:
    static Options starCraftOptions() {
        Options options = walkOptions(
            starcraft::game(), "starcraft/toll",
            msg("starcraft",
                "One Probe waits outside, unless the selection is inside. train: a Nexus trains "
                "another. A port on a unit or a Gateway is where a unit comes from, and one on a "
                "depot is what it destroys."),
            Sides::Ignored);
        options.otherEvents = {trainEvent};
        return options;
    }
};

}  // namespace

const Workbench& workbench() {
    static const StarCraftWorkbench only;
    return only;
}

}  // namespace gadgetry::starcraft
