#include "core/frameworks/tiles/rig.hpp"

#include "core/board/direction.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::tiles {

TileRig::TileRig(const TileGame& game, const Gadget& gadget, const Enclosure& enclosure) {
    orRefuse(game.requireValid(enclosure.board));
    physics_ = game.physicsOf(enclosure.board);
    placePorts(gadget, enclosure.corner);
}

Key TileRig::keyOf(const State& state, const Trip& trip) {
    Key key;
    for (const int value : {trip.entry, trip.group, trip.shown}) {
        appendToKey(key, value);
    }
    appendKey(state, key);
    return key;
}

std::pair<TileRig::Trip, State> TileRig::partsOf(std::string_view key) {
    const Trip trip{takeFromKey(key), takeFromKey(key), takeFromKey(key)};
    return {trip, stateOf(key)};
}

void TileRig::forEachMove(const Key& key,
                          const std::function<void(Move, const RigMove&)>& visit) const {
    const auto [tripBefore, before] = partsOf(key);
    for (const Move move : physics_->moves(before)) {
        State after = before;
        physics_->make(after, move);
        Trip trip = tripBefore;
        std::optional<Event> event;
        if (watch({before, move, after}, trip, event)) {
            visit(move, {keyOf(after, trip), event ? &*event : nullptr});
        }
    }
}

void TileRig::expand(const Key& key, const RigVisitor& visit) {
    forEachMove(key, [&](Move, const RigMove& move) { visit(move); });
}

std::vector<Line> TileRig::realise(const std::vector<Key>& path) {
    std::vector<Line> steps(path.size() - 1);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        forEachMove(path[step], [&](Move move, const RigMove& made) {
            if (made.next == path[step + 1]) {
                steps[step] = {physics_->text(move)};
            }
        });
    }
    return steps;
}

bool TileWorkbench::canBeWay(const Board& board, Cell cell) const {
    return outwardFrom(cell, board.extent()) && board.ground(cell) != GroundKind(0);
}

void TileWorkbench::preparePort(BoardEdit& edit, ElementId element) const {
    if (outwardFrom(element.cell(), edit.board().extent()) &&
        edit.board().ground(element.cell()) == GroundKind(0)) {
        edit.setGround(element.cell(), 1, game_.descriptor().palette.clearGround());
    }
}

void TileWorkbench::complete(Gadget& lifted, const Board& /*whole*/) const {
    Board& board = lifted.board;
    std::set<std::string> leftBehind;
    const NamePool inside = pieceNames(board);
    for (const auto& [element, stack] : board.stacks()) {
        for (const Link& link : stack.front().links) {
            if (NamePool(inside).like(link.target) == link.target) {
                leftBehind.insert(link.target);
            }
        }
    }
    BoardEdit edit(board);
    dropLinksTo(edit, leftBehind);
    if (board.kind() != BoardKind::Grid) {
        return;
    }
    for (const Cell cell : outlineCells({{}, board.extent()})) {
        const Direction outward = outwardFrom(cell, board.extent()).value_or(Direction::Left);
        const bool isGap = board.ground(cell + stepOf(turned(outward, 1))) == GroundKind(0) &&
                           board.ground(cell + stepOf(turned(outward, -1))) == GroundKind(0);
        if (isGap && canBeWay(board, cell) && countOf(lifted.design.ports) < mostPorts) {
            lifted.design.ports.push_back({freshPortName(lifted.design), ElementId::of(cell)});
        }
    }
}

std::vector<Diagnostic> TileWorkbench::validateDrawing(const Gadget& gadget) const {
    std::vector<Diagnostic> problems = game_.validateTiles(gadget.board);
    for (const Port& port : gadget.design.ports) {
        if (roleOf(gadget, port) == PortRole::Way && !canBeWay(gadget.board, port.at.cell())) {
            problems.push_back({Severity::Error,
                                msg("tiles", "The port %1 cannot be there. %2")
                                    .arg(port.name)
                                    .arg(options_.portHelp),
                                {port.at}});
        }
    }
    if (gadget.board.kind() == BoardKind::Grid && !gadget.design.ports.empty() &&
        interfaceOf(gadget).ways.empty()) {
        problems.push_back(
            {Severity::Error, msg("maze", "The gadget needs a way in: a port on its border.")});
    }
    return problems;
}

Cell thresholdOf(const Gadget& gadget, const Port& port, Cell corner) {
    const std::optional<Direction> outward = outwardFrom(port.at.cell(), gadget.board.extent());
    return corner + port.at.cell() + (outward ? stepOf(*outward) : Cell());
}

}  // namespace gadgetry::tiles
