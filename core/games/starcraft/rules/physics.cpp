#include "core/games/starcraft/rules/physics.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/starcraft/solver/commander.hpp"
#include "core/games/starcraft/solver/toll_search.hpp"

namespace gadgetry::starcraft {
namespace {

using tiles::Actor;
using tiles::Code;
using tiles::Move;
using tiles::State;

std::int64_t squaredDistance(Cell one, Cell other) {
    const Cell gap = one - other;
    return std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y;
}

/// Of equally near ones, the first as a page is read.
auto nearestUnit(std::vector<Actor>& units, Cell cell, const std::function<bool(Cell)>& counts) {
    return std::ranges::min_element(units, {}, [&](const Actor& unit) {
        return std::tuple(!counts(unit.at), squaredDistance(unit.at, cell), ElementId::of(unit.at));
    });
}

int priceAt(PieceKind building) {
    return building == nexusPiece ? probePrice : zealotPrice;
}

}  // namespace

StarCraftPhysics::StarCraftPhysics(const Board& board)
    : Clocked(board, game().descriptor().palette, selectionPiece),
      range_(board.setting(rangeSetting).value_or(1)),
      reload_(board.setting(reloadSetting).value_or(1)),
      fixtures_(board.extent(), std::nullopt),
      underFire_(board.extent(), false),
      places_(palette().pieces.size()) {
    for (const auto& [element, stack] : board.stacks()) {
        const Piece& piece = stack.front();
        if (piece.kind < tankPiece) {
            continue;
        }
        fixtures_.set(element.cell(), piece.kind);
        places_[piece.kind.value].push_back(element.cell());
        if (piece.kind == tankPiece) {
            track(element.cell(), static_cast<Code>(piece.variant));
        } else if (piece.kind == fieldPiece) {
            track(element.cell(), static_cast<Code>(fullField - piece.variant));
        } else if (piece.kind == depotPiece) {
            track(element.cell(), 1);
        }
    }
    for (const Cell tank : cellsOf(tankPiece)) {
        for (const Cell cell : boxCells(rangeOf(tank))) {
            if (board.extent().contains(cell)) {
                underFire_.set(cell, true);
            }
        }
    }
    countInStock(countOf(cellsOf(depotPiece)));
    trackActors(probePiece);
    trackActors(zealotPiece);
    trackCounter(mineralsSetting);
}

const Actor* StarCraftPhysics::unitAt(const State& state, Cell cell) {
    const auto found =
        std::ranges::lower_bound(state.actors, ElementId::of(cell), {},
                                 [](const Actor& unit) { return ElementId::of(unit.at); });
    return found == state.actors.end() || found->at != cell ? nullptr : &*found;
}

bool StarCraftPhysics::isClear(const State& state, Cell cell) const {
    const std::optional<PieceKind> fixture = fixtureAt(cell);
    const bool isGone = (fixture == fieldPiece || fixture == depotPiece) && at(state, cell) == 0;
    return !isWall(cell) && (!fixture || isGone);
}

std::optional<Cell> StarCraftPhysics::doorOf(const State& state, Cell building) const {
    for (const Direction direction : allDirections) {
        if (isFree(state, building + stepOf(direction))) {
            return building + stepOf(direction);
        }
    }
    return std::nullopt;
}

std::vector<Move> StarCraftPhysics::moves(const State& state) const {
    std::vector<Move> allowed = Clocked::moves(state);
    const auto offer = [&](Cell cell) {
        if (allows(state, {point, cell})) {
            allowed.push_back({point, cell});
        }
    };
    std::ranges::for_each(state.actors, offer, &Actor::at);
    for (const PieceKind building : {nexusPiece, gatewayPiece}) {
        if (mineralsIn(state) >= priceAt(building)) {
            std::ranges::for_each(cellsOf(building), offer);
        }
    }
    return allowed;
}

std::string StarCraftPhysics::text(Move move) const {
    return move.action == point ? std::to_string(move.at.x) + "," + std::to_string(move.at.y)
                                : Clocked::text(move);
}

Message StarCraftPhysics::label(Move move) const {
    if (move.action != point) {
        return Clocked::label(move);
    }
    if (fixtureAt(move.at) == nexusPiece) {
        return msg("starcraft", "Train a Probe");
    }
    return fixtureAt(move.at) == gatewayPiece ? msg("starcraft", "Train a Zealot")
                                              : msg("starcraft", "Select");
}

std::vector<ElementId> StarCraftPhysics::clicks(const State& state, Move move) const {
    return move.action == point ? std::vector{ElementId::of(move.at)}
                                : Clocked::clicks(state, move);
}

Message StarCraftPhysics::refusal(const State& state, std::string_view text) const {
    for (const PieceKind building : {nexusPiece, gatewayPiece}) {
        for (const Cell cell : cellsOf(building)) {
            if (text == this->text({point, cell})) {
                return obstacleToPointing(state, cell);
            }
        }
    }
    return text.size() == 1 ? Clocked::refusal(state, text)
                            : msg("starcraft",
                                  "“%1” is no move. The moves are l, u, r, d, pass, and the x,y of "
                                  "another unit, a Nexus or a Gateway.")
                                  .arg(excerpt(text));
}

Message StarCraftPhysics::obstacleToPointing(const State& state, Cell cell) const {
    const std::optional<PieceKind> building = fixtureAt(cell);
    if (!building || isClear(state, cell)) {
        return cell == state.avatar ? msg("starcraft", "This unit is selected already.")
                                    : Message();
    }
    if (mineralsIn(state) < priceAt(*building)) {
        return msg("starcraft", "Training a unit here costs %1 minerals.").arg(priceAt(*building));
    }
    return doorOf(state, cell) && countOf(state.actors) < tiles::mostActors
               ? Message()
               : msg("starcraft", "There is no room for a new unit.");
}

Message StarCraftPhysics::obstacle(const State& state, Move move) const {
    if (!isStep(move)) {
        return move.action == point ? obstacleToPointing(state, move.at) : Message();
    }
    const Actor* unit = unitAt(state, state.avatar);
    if (unit == nullptr) {
        return msg("starcraft", "No unit is selected. Click one first.");
    }
    const Cell target = state.avatar + stepOf(directionOf(move));
    if (isClear(state, target)) {
        return isFree(state, target)
                   ? Message()
                   : msg("starcraft", "Another unit is in the way. Click it to select it.");
    }
    const std::optional<PieceKind> fixture = fixtureAt(target);
    if (fixture == fieldPiece) {
        return unit->kind == probePiece && unit->variant == 0
                   ? Message()
                   : msg("starcraft", "Only a Probe without a load can gather minerals.");
    }
    if (fixture == nexusPiece) {
        return unit->variant > 0 ? Message()
                                 : msg("starcraft", "This unit has nothing to deliver.");
    }
    return fixture == depotPiece ? Message() : msg("starcraft", "No unit can go there.");
}

void StarCraftPhysics::apply(Turn& turn, Move move) const {
    State& state = turn.state;
    if (move.action == point) {
        pointAt(state, move.at);
    } else if (isStep(move)) {
        advance(turn, state.avatar + stepOf(directionOf(move)));
    }
    for (const Cell tank : cellsOf(tankPiece)) {
        fire(turn, tank);
    }
    if (state.actors.empty() && !canTrain(state) && !isSolved(state)) {
        state.pose = dead;
    }
}

bool StarCraftPhysics::canTrain(const State& state) const {
    return std::ranges::any_of(std::array{nexusPiece, gatewayPiece}, [&](PieceKind building) {
        return !cellsOf(building).empty() && mineralsIn(state) >= priceAt(building);
    });
}

void StarCraftPhysics::pointAt(State& state, Cell cell) const {
    state.avatar = cell;
    if (unitAt(state, cell) == nullptr) {
        const bool isNexus = fixtureAt(cell) == nexusPiece;
        state.avatar = doorOf(state, cell).value_or(cell);
        state.actors.push_back({state.avatar, isNexus ? probePiece : zealotPiece});
        state.counters.front() -= isNexus ? probePrice : zealotPrice;
    }
}

void StarCraftPhysics::advance(Turn& turn, Cell target) const {
    State& state = turn.state;
    Actor& unit = *std::ranges::find(state.actors, state.avatar, &Actor::at);
    if (isClear(state, target)) {
        unit.at = state.avatar = target;
    } else if (fixtureAt(target) == fieldPiece) {
        unit.variant = std::min<int>(fullLoad, turn.at(target));
        turn.set(target, static_cast<Code>(turn.at(target) - unit.variant));
    } else if (fixtureAt(target) == nexusPiece) {
        state.counters.front() =
            std::min(mineralsIn(state) + std::exchange(unit.variant, 0), fullBank);
    } else {
        turn.set(target, 0);
        --state.stock;
    }
}

void StarCraftPhysics::fire(Turn& turn, Cell tank) const {
    std::vector<Actor>& units = turn.state.actors;
    turn.set(tank, static_cast<Code>(std::max(0, turn.at(tank) - 1)));
    const auto isInRange = [box = rangeOf(tank)](Cell cell) { return box.contains(cell); };
    if (turn.at(tank) > 0 || std::ranges::none_of(units, isInRange, &Actor::at)) {
        return;
    }
    turn.set(tank, static_cast<Code>(reload_));
    const auto victim = nearestUnit(units, tank, isInRange);
    const bool wasSelected = victim->at == turn.state.avatar;
    units.erase(victim);
    if (wasSelected && !units.empty()) {
        turn.state.avatar = nearestUnit(units, turn.state.avatar, [](Cell) { return true; })->at;
    }
}

void StarCraftPhysics::depictCell(BoardEdit& edit, Cell cell, Code code) const {
    const PieceKind kind = fixtureAt(cell).value_or(depotPiece);
    if (kind == tankPiece) {
        setVariant(edit, cell, kind, code);
    } else if (code > 0) {
        setVariant(edit, cell, kind, fullField - code);
    } else {
        edit.remove(ElementId::of(cell), kind);
    }
}

int StarCraftPhysics::tasksLeft(const State& state) const {
    int left = 2 * zealotPrice * state.stock;
    for (const Cell field : cellsOf(fieldPiece)) {
        left += at(state, field);
    }
    return left;
}

Result<Line> StarCraftPhysics::approach(const State& state, Cell cell) const {
    const bool isBuilding = fixtureAt(cell) == nexusPiece || fixtureAt(cell) == gatewayPiece;
    // A click must be answered at once, however large the map is.
    constexpr std::int64_t mostCellsTried = 400'000;
    Budget brief({.nodes = mostCellsTried});
    Commander commander(*this, state, brief);
    if (cell == state.avatar) {
        return Line{text(pass)};
    }
    if (fixtureAt(cell) == nexusPiece && commander.deliver()) {
        return commander.line();
    }
    if (isBuilding || unitAt(state, cell) != nullptr) {
        const Message reason = obstacleToPointing(state, cell);
        return reason.empty() ? Result<Line>(Line{text({point, cell})}) : Error{reason};
    }
    if (fixtureAt(cell) == fieldPiece && !isClear(state, cell)) {
        return commander.harvest(cell)
                   ? Result<Line>(commander.line())
                   : Error{msg("starcraft",
                               "No Probe can walk safely between this field and a Nexus.")};
    }
    if (!commander.march(cell)) {
        return Error{msg("starcraft", "The selected unit has no way there.")};
    }
    return commander.line();
}

Message StarCraftPhysics::status(const State& state) const {
    return msg("starcraft", "Minerals: %1\nSupply Depots left: %2")
        .arg(mineralsIn(state))
        .arg(state.stock);
}

Verdict StarCraftPhysics::solve(SolveOptions options, Budget& budget) const {
    std::optional<Verdict> verdict = searchCanyons(*this, options, budget);
    return verdict ? std::move(*verdict) : Clocked::solve(options, budget);
}

}  // namespace gadgetry::starcraft
