#include "core/games/hive/lab/move_encoding.hpp"

#include "core/board/hex.hpp"

namespace gadgetry::hive {
namespace {

template <class Place>
Literal literalAt(const Gates& gates, const std::map<Place, Literal>& literals,
                  const Place& place) {
    const auto found = literals.find(place);
    return found == literals.end() ? gates.constant(false) : found->second;
}

std::vector<Literal> literalsOf(const HexLiterals& hexes) {
    std::vector<Literal> literals;
    for (const auto& [hex, literal] : hexes) {
        literals.push_back(literal);
    }
    return literals;
}

}  // namespace

bool MoveEncoding::isInAction(ElementId hex) const {
    return hints_.action.empty() || hints_.action.contains(hex);
}

void MoveEncoding::lift(const PositionEncoding& before, const HexLiterals& from,
                        PositionEncoding& after) {
    std::vector<Literal> enclosed;
    for (const auto& [element, hex] : before.hexes()) {
        enclosed.push_back(hex.enclosed);
        after.change(element.cell()).enclosed = gates_.constant(false);
    }
    const Literal ringClosed = gates_.any(enclosed);
    for (const auto& [element, leaves] : from) {
        const Cell cell = element.cell();
        gates_.require({!leaves, !ringClosed, before.opensRing(cell)});
        gates_.require({!leaves, ringClosed, !before.hasTwoArcs(cell)});
        gates_.require({!leaves, !before.isRinged(cell)});
        PositionEncoding::Hex& hex = after.change(cell);
        for (Literal* trait : {&hex.full, &hex.own, &hex.white, &hex.hopper, &hex.spider}) {
            *trait = gates_.all({*trait, !leaves});
        }
    }
    gates_.require(literalsOf(from));
}

void MoveEncoding::land(PositionEncoding& position, const HexLiterals& to, Side side,
                        PieceKind kind) {
    for (const auto& [element, lands] : to) {
        PositionEncoding::Hex& hex = position.change(element.cell());
        for (Literal* trait : {&hex.full, &hex.own, kind == spider ? &hex.spider : &hex.hopper}) {
            *trait = gates_.any({*trait, lands});
        }
        hex.white = side == white ? gates_.any({hex.white, lands}) : hex.white;
    }
    gates_.require(literalsOf(to));

    // Only a landing between two arcs encloses anything. An enclosure is known by having no way
    // out, so the solver can neither invent one nor leave out a part of it.
    for (const auto& [element, hex] : position.hexes()) {
        if (isInAction(element)) {
            position.change(element.cell()).enclosed = gates_.fresh();
        }
    }
    for (const auto& [element, hex] : position.hexes()) {
        gates_.require({!hex.enclosed, !hex.full});
        for (const Cell step : hexSteps) {
            const PositionEncoding::Hex& next = position[element.cell() + step];
            gates_.require({!hex.enclosed, next.full, next.enclosed});
        }
    }
    for (const auto& [element, lands] : to) {
        const Cell cell = element.cell();
        gates_.require({!lands, !position.hasThreeArcs(cell)});
        gates_.require({!lands, !position.hasTwoArcs(cell), position.touchesEnclosure(cell)});
    }
}

PositionEncoding MoveEncoding::enter(const PositionEncoding& position,
                                     const std::vector<ChainEnd>& port, Side side, bool survives) {
    HexLiterals to;
    for (const ChainEnd& end : port) {
        Literal flying = end.used;
        for (Cell cell = end.tip + end.inward; flying != gates_.constant(false);
             cell = cell + end.inward) {
            if (const ElementId hex = ElementId::of(cell); isInAction(hex)) {
                to[hex] = gates_.any(
                    {literalAt(gates_, to, hex), gates_.all({flying, !position[cell].full})});
            }
            flying = gates_.all({flying, position[cell].full});
        }
    }
    PositionEncoding after = position;
    land(after, to, side, grasshopper);
    if (survives) {
        requireQueensAlive(after);
        return after;
    }
    for (const auto& [hex, lands] : to) {
        const Cell afar = hex.cell() + Cell{3, 0};
        gates_.require({!lands, position.moveSurrounds(side, afar, hex.cell())});
    }
    return after;
}

IntendedMove MoveEncoding::leave(const PositionEncoding& position,
                                 const std::vector<ChainEnd>& port, Side side) {
    IntendedMove intent{position};
    HexLiterals from;
    for (const ChainEnd& end : port) {
        const ElementId outward = ElementId::of(Cell() - end.inward);
        Literal reached = end.used;
        for (Cell cell = end.tip + end.inward; reached != gates_.constant(false);
             cell = cell + end.inward) {
            if (const ElementId hex = ElementId::of(cell); isInAction(hex)) {
                const Literal jumps = gates_.all({reached, position[cell].hopper});
                gates_.require({!jumps, position.belongsTo(side, cell)});
                intent.jumps[{hex, outward}] =
                    gates_.any({literalAt(gates_, intent.jumps, {hex, outward}), jumps});
                from[hex] = gates_.any({literalAt(gates_, from, hex), jumps});
            }
            reached = gates_.all({reached, position[cell].full, !position[cell].hopper});
        }
    }
    lift(position, from, intent.after);
    return intent;
}

IntendedMove MoveEncoding::walk(const PositionEncoding& position, Side side) {
    IntendedMove intent{position};
    std::map<ElementId, std::vector<Literal>> arrivals;
    for (const auto& [element, hex] : position.hexes()) {
        if (hex.spider == gates_.constant(false) || !isInAction(element) ||
            !(hints_.spiders.empty() || hints_.spiders.contains(element))) {
            continue;
        }
        const Literal walks = intent.walker[element] = gates_.fresh();
        gates_.require({!walks, hex.spider});
        gates_.require({!walks, position.belongsTo(side, element.cell())});
        for (const auto& [goal, reaches] : position.walksFrom(element.cell())) {
            if (isInAction(goal) && position.hexes().contains(goal)) {
                arrivals[goal].push_back(gates_.all({walks, reaches}));
            }
        }
    }
    for (auto& [goal, ways] : arrivals) {
        ways.push_back(!(intent.goal[goal] = gates_.fresh()));
        gates_.require(ways);
    }
    gates_.requireOne(literalsOf(intent.walker));
    gates_.requireOne(literalsOf(intent.goal));
    lift(position, intent.walker, intent.after);
    land(intent.after, intent.goal, side, spider);
    requireQueensAlive(intent.after);
    return intent;
}

void MoveEncoding::forbidOthers(const PositionEncoding& position, Side side,
                                const std::vector<IntendedMove>& intended) {
    for (const auto& [element, hex] : position.hexes()) {
        if (hex.own == gates_.constant(false)) {
            continue;
        }
        const Cell cell = element.cell();
        const Literal free = gates_.all({position.belongsTo(side, cell), !position.isPinned(cell)});
        Clause stays = {!free, hex.hopper, !position.canSlide(cell)};
        for (const IntendedMove& intent : intended) {
            stays.push_back(literalAt(gates_, intent.walker, element));
        }
        gates_.require(stays);
        for (const Cell step : hexSteps) {
            Clause loses = {!free, !hex.hopper, !position[cell + step].full,
                            position.jumpSurrounds(side, cell, step)};
            for (const IntendedMove& intent : intended) {
                loses.push_back(literalAt(gates_, intent.jumps, {element, ElementId::of(step)}));
            }
            gates_.require(loses);
        }
    }
    forbidOtherWalks(position, side, intended);
}

void MoveEncoding::forbidOtherWalks(const PositionEncoding& position, Side side,
                                    const std::vector<IntendedMove>& intended) {
    for (const IntendedMove& walk : intended) {
        for (const auto& [from, walks] : walk.walker) {
            for (const auto& [goal, reaches] : position.walksFrom(from.cell())) {
                Clause loses = {!walks, !reaches,
                                position.moveSurrounds(side, from.cell(), goal.cell())};
                for (const IntendedMove& intent : intended) {
                    loses.push_back(gates_.all({literalAt(gates_, intent.walker, from),
                                                literalAt(gates_, intent.goal, goal)}));
                }
                gates_.require(loses);
            }
        }
    }
}

void MoveEncoding::requireMove(const PositionEncoding& position, Side side) {
    Clause some;
    for (const auto& [element, hex] : position.hexes()) {
        const Cell cell = element.cell();
        some.push_back(
            gates_.all({hex.hopper, position.belongsTo(side, cell), !position.hasTwoArcs(cell)}));
    }
    gates_.require(some);
}

void MoveEncoding::requireWin(const PositionEncoding& rest, const PositionEncoding& position,
                              Side side) {
    Clause some;
    for (const auto& [element, hex] : position.hexes()) {
        if (!isInAction(element)) {
            continue;
        }
        const Cell cell = element.cell();
        std::vector<Literal> jumps;
        jumps.reserve(hexSteps.size());
        for (const Cell step : hexSteps) {
            jumps.push_back(position.jumpSurrounds(opponent(side), cell, step));
        }
        const Literal free = gates_.any({!position.hasTwoArcs(cell), position.opensRing(cell)});
        some.push_back(gates_.all({rest[cell].hopper, rest.isPinned(cell), hex.hopper,
                                   position.belongsTo(side, cell), free, gates_.any(jumps)}));
    }
    gates_.require(some);
}

void MoveEncoding::requireQueensAlive(const PositionEncoding& position) {
    for (const auto& [element, hex] : position.hexes()) {
        gates_.require({!hex.queen, !position.isRinged(element.cell())});
    }
}

}  // namespace gadgetry::hive
