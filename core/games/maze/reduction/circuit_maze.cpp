#include <algorithm>

#include "core/board/edit/grid_edits.hpp"
#include "core/frameworks/tours/spacing.hpp"
#include "core/gadget/gadget.hpp"
#include "core/games/maze/reduction/maze_writer.hpp"
#include "core/games/maze/reduction/metatheorems.hpp"
#include "core/games/maze/reduction/wiring_guide.hpp"

namespace gadgetry::maze {
namespace {

void requireGateFrame(const Gadget& gadget) {
    bool fits = gadget.board.extent() == Wiring::frame;
    for (std::size_t port = 0; port < Wiring::ports.size(); ++port) {
        fits = fits && gadget.design.ports[port].at.cell() == Wiring::ports[port];
    }
    for (const Cell cell : outlineCells({{}, Wiring::frame})) {
        fits = fits &&
               (gadget.board.ground(cell) == wall || std::ranges::count(Wiring::ports, cell) > 0);
    }
    if (!fits) {
        refuse(msg("metatheorems",
                   "A stand-in for a gate must keep its size, its border and its ways."));
    }
}

class CircuitMazeBuilder {
public:
    CircuitMazeBuilder(const Wiring& wiring, Kit kit, Budget& budget)
        : wiring_(wiring), kit_(std::move(kit)), construction_(BoardKind::Grid, budget) {}

    std::pair<Board, Trace> build() {
        addStart();
        for (UnitId id; id.value < countOf(wiring_.units); ++id.value) {
            if (wiring_[id].inputs.empty()) {
                addInput(wiring_[id]);
            } else {
                addGate(id);
            }
        }
        addExit();
        return construction_.finish();
    }

private:
    void addStart() {
        construction_.open(
            {msg("plates", "The start"),
             msg("metatheorems",
                 "The avatar will be able to reach exactly the wires that are true.")});
        construction_.as(msg("plates", "Filler: solid wall"));
        construction_.resize(wiring_.extent);
        construction_.as(msg("plates", "The start"));
        const auto inputs = std::ranges::count_if(
            wiring_.units, [](const Wiring::Unit& unit) { return unit.inputs.empty(); });
        dig(construction_, Wiring::start(),
            {wiring_.units[inputs - 1].output.x, Wiring::start().y});
        putThing(construction_, Wiring::start(), {kindOf(Thing::Start)});
        construction_.close();
    }

    void openUnit(const Wiring::Unit& unit, const Message& caption, const std::string& gadget) {
        const circuit::Netlist::Entry& gate = wiring_.netlist[unit.gate];
        const Message title =
            msg("metatheorems", "%1: %2")
                .arg(gate.name)
                .arg(circuit::descriptor().palette[circuit::kindOf(gate.kind)].name);
        const Area frame{{unit.left + 1.0, 1}, {unit.output.x + 1.0, Wiring::frame.height}};
        construction_.open({title, caption, {gate.node}, GadgetMark{gate.name, {}, gadget}, frame});
        construction_.as(title);
    }

    void addInput(const Wiring::Unit& unit) {
        const bool isTrue = wiring_.netlist[unit.gate].kind == circuit::GateKind::True;
        openUnit(unit,
                 isTrue ? msg("metatheorems", "A true input is joined to the start.")
                        : msg("metatheorems", "A false input is walled off from the start."),
                 {});
        dig(construction_, {unit.output.x, Wiring::start().y + (isTrue ? 1 : 2)}, unit.output);
        addWire(unit);
        construction_.close();
    }

    void addGate(UnitId id) {
        const Wiring::Unit& unit = wiring_[id];
        const circuit::GateKind kind = wiring_.netlist[unit.gate].kind;
        const KitRole& role = kit_[kind == circuit::GateKind::And ? "and" : "or"];
        openUnit(unit, role.caption, role.id());
        stampGate(*role.gadget, {unit.left, 0});
        construction_.notePlacement({role.id(), role.gadget, {unit.left, 0}});
        addWire(unit);
        for (int side = 0; side < countOf(unit.inputs); ++side) {
            const auto& [feeder, source] = unit.inputs[side];
            construction_.as(wireRole(wiring_[feeder]), {source});
            digDown(unit.inputPort(side), wiring_[feeder].wireRow);
        }
        construction_.close();
    }

    void stampGate(const Gadget& gadget, Cell corner) {
        requireGateFrame(gadget);
        ++gatesBuilt_;
        for (const Cell cell : boxCells({{}, Wiring::frame})) {
            const Stack& stack = gadget.board.stack(ElementId::of(cell));
            if (!stack.empty() && thingOf(stack.front()) > Thing::Exit) {
                putThing(construction_, corner + cell, numberedPiece(stack.front(), gatesBuilt_));
            } else if (gadget.board.ground(cell) == floor) {
                construction_.ground(corner + cell, 1, floor);
            }
        }
    }

    Message wireRole(const Wiring::Unit& unit) const {
        return msg("metatheorems", "The wire of %1").arg(wiring_.netlist[unit.gate].name);
    }

    void addWire(const Wiring::Unit& unit) {
        if (unit.hasWire()) {
            construction_.as(wireRole(unit));
            digDown(unit.output, unit.wireRow);
            dig(construction_, {unit.output.x, unit.wireRow}, {unit.wireEnd, unit.wireRow});
        }
    }

    /// Every wire that passes this column begins further left, and so is dug already.
    void digDown(Cell port, int wireRow) {
        for (Cell cell = port + stepOf(Direction::Down); cell.y < wireRow; ++cell.y) {
            if (construction_.board().ground(cell) == floor) {
                putThing(construction_, cell, {kindOf(Thing::Crossover)});
            } else {
                construction_.ground(cell, 1, floor);
            }
        }
    }

    void addExit() {
        const circuit::GateId output = wiring_.netlist.output();
        construction_.open(
            {msg("plates", "The exit"),
             msg("metatheorems",
                 "The exit lies on the output, so it can be reached exactly if that is true."),
             {wiring_.netlist[output].node}});
        construction_.as(msg("plates", "The exit"));
        putThing(construction_, wiring_[wiring_.lastUnit[output.value]].output,
                 {kindOf(Thing::Exit)});
        construction_.close();
    }

    const Wiring& wiring_;
    Kit kit_;
    Construction construction_;
    int gatesBuilt_ = 0;
};

class CircuitMazeReduction final : public Reduction {
public:
    explicit CircuitMazeReduction(Kit kit) : kit_(std::move(kit)) {}

    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    const Kit* kit() const override { return &kit_; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return sizeOfMaze(Wiring(source).extent);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        Wiring wiring(source);
        auto [board, trace] = CircuitMazeBuilder(wiring, variation.appliedTo(kit_), budget).build();
        Stage stage{std::move(board), std::move(trace)};
        if (variation.standIns.empty()) {
            stage.guide = std::make_shared<WiringGuide>(std::move(wiring), stage.board);
        }
        return stage;
    }

private:
    Kit kit_;
};

}  // namespace

std::shared_ptr<const Reduction> circuitMaze(const std::string& kit) {
    return std::make_shared<CircuitMazeReduction>(builtInKit(game(), kit, "gates"));
}

}  // namespace gadgetry::maze
