#include "core/games/maze/reduction/wiring_guide.hpp"

#include <algorithm>

#include "core/board/direction.hpp"

namespace gadgetry::maze {

WiringGuide::WiringGuide(Wiring wiring, const Board& target) : wiring_(std::move(wiring)) {
    std::map<std::string, ElementId> doors;
    for (const auto& [element, stack] : target.stacks()) {
        doors[stack.front().name] = element;
    }
    for (const Wiring::Unit& unit : wiring_.units) {
        std::vector<Latch>& latches = latches_.emplace_back();
        for (int side = 0; side < countOf(unit.inputs); ++side) {
            const Cell trigger = unit.inputPort(side) + stepOf(Direction::Up);
            const Piece& piece = target.stack(ElementId::of(trigger)).front();
            latches.push_back({trigger, doors.at(piece.links.front().target)});
        }
    }
    for (const UnitId id : wiring_.lastUnit) {
        outputs_[ElementId::of(wiring_[id].output)] = wiring_[id].gate;
    }
}

std::vector<circuit::GateId> WiringGuide::gatesLit(const Line& line) const {
    std::vector<circuit::GateId> gates;
    std::vector<bool> lit(wiring_.netlist.count());
    for (const Cell cell : footprintsOf(Wiring::start(), line)) {
        const auto found = outputs_.find(ElementId::of(cell));
        if (found != outputs_.end() && !lit[found->second.value]) {
            lit[found->second.value] = true;
            gates.push_back(found->second);
        }
    }
    return gates;
}

std::optional<Line> WiringGuide::read(const Match& target) const {
    Line line;
    for (const circuit::GateId gate : gatesLit(target.line())) {
        line.push_back(wiring_.netlist[gate].name);
    }
    return line;
}

bool WiringGuide::openUnit(TrialPlay& trial, UnitId id, const std::vector<bool>& live) const {
    const Wiring::Unit& unit = wiring_[id];
    const bool oneIsEnough = wiring_.netlist[unit.gate].kind == circuit::GateKind::Or;
    int opened = 0;
    for (int side = 0; side < countOf(unit.inputs); ++side) {
        if (!live[unit.inputs[side].first.value]) {
            continue;
        }
        const Latch& latch = latches_[id.value][side];
        const auto isClosed = [&] {
            return trial.board().stack(latch.door).front().variant != changed;
        };
        if (isClosed()) {
            trial.walkTo(latch.trigger);
        }
        // A plate has opened it by now, and a button has not.
        if (isClosed()) {
            trial.play(Action::Press);
        }
        if (oneIsEnough) {
            return true;
        }
        ++opened;
    }
    return opened == countOf(unit.inputs);
}

Line WiringGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Advice> advice = adviser(read(target).value_or(Line()));
    if (!advice || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    std::vector<bool> live(wiring_.units.size());
    for (const circuit::GateId gate : gatesLit(target.line())) {
        live[wiring_.lastUnit[gate.value].value] = true;
    }
    TrialPlay trial(target, Wiring::start());
    for (UnitId id; id.value < countOf(wiring_.units); ++id.value) {
        const circuit::GateId gate = wiring_[id].gate;
        if (wiring_.netlist[gate].name != advice->move) {
            continue;
        }
        live[id.value] = openUnit(trial, id, live);
        if (id == wiring_.lastUnit[gate.value]) {
            trial.walkTo(wiring_[id].output);
        }
    }
    return trial.moves();
}

}  // namespace gadgetry::maze
