#include "core/games/hive/stagecraft.hpp"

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

bool Stagecraft::isInAction(ElementId hex) const {
    return hints_.action.empty() || hints_.action.contains(hex);
}

void Stagecraft::lift(const Scene& before, const HexLiterals& from, Scene& after) {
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
        Scene::Hex& hex = after.change(cell);
        for (Literal* trait : {&hex.full, &hex.own, &hex.white, &hex.hopper, &hex.spider}) {
            *trait = gates_.all({*trait, !leaves});
        }
    }
    gates_.require(literalsOf(from));
}

void Stagecraft::land(Scene& scene, const HexLiterals& to, Side side, PieceKind kind) {
    for (const auto& [element, lands] : to) {
        Scene::Hex& hex = scene.change(element.cell());
        for (Literal* trait : {&hex.full, &hex.own, kind == spider ? &hex.spider : &hex.hopper}) {
            *trait = gates_.any({*trait, lands});
        }
        hex.white = side == white ? gates_.any({hex.white, lands}) : hex.white;
    }
    gates_.require(literalsOf(to));

    // Only a landing between two arcs encloses anything. An enclosure is known by having no way
    // out, so the solver can neither invent one nor leave out a part of it.
    for (const auto& [element, hex] : scene.hexes()) {
        if (isInAction(element)) {
            scene.change(element.cell()).enclosed = gates_.fresh();
        }
    }
    for (const auto& [element, hex] : scene.hexes()) {
        gates_.require({!hex.enclosed, !hex.full});
        for (const Cell step : hexSteps) {
            const Scene::Hex& next = scene[element.cell() + step];
            gates_.require({!hex.enclosed, next.full, next.enclosed});
        }
    }
    for (const auto& [element, lands] : to) {
        const Cell cell = element.cell();
        gates_.require({!lands, !scene.hasThreeArcs(cell)});
        gates_.require({!lands, !scene.hasTwoArcs(cell), scene.touchesEnclosure(cell)});
    }
}

Scene Stagecraft::enter(const Scene& scene, const std::vector<Mouth>& port, Side side,
                        bool survives) {
    HexLiterals to;
    for (const Mouth& mouth : port) {
        Literal flying = mouth.used;
        for (Cell cell = mouth.tip + mouth.inward; flying != gates_.constant(false);
             cell = cell + mouth.inward) {
            if (const ElementId hex = ElementId::of(cell); isInAction(hex)) {
                to[hex] = gates_.any(
                    {literalAt(gates_, to, hex), gates_.all({flying, !scene[cell].full})});
            }
            flying = gates_.all({flying, scene[cell].full});
        }
    }
    Scene after = scene;
    land(after, to, side, grasshopper);
    if (survives) {
        requireQueensAlive(after);
        return after;
    }
    for (const auto& [hex, lands] : to) {
        const Cell afar = hex.cell() + Cell{3, 0};
        gates_.require({!lands, scene.moveSurrounds(side, afar, hex.cell())});
    }
    return after;
}

Intent Stagecraft::leave(const Scene& scene, const std::vector<Mouth>& port, Side side) {
    Intent intent{scene};
    HexLiterals from;
    for (const Mouth& mouth : port) {
        const ElementId outward = ElementId::of(Cell() - mouth.inward);
        Literal reached = mouth.used;
        for (Cell cell = mouth.tip + mouth.inward; reached != gates_.constant(false);
             cell = cell + mouth.inward) {
            if (const ElementId hex = ElementId::of(cell); isInAction(hex)) {
                const Literal jumps = gates_.all({reached, scene[cell].hopper});
                gates_.require({!jumps, scene.belongsTo(side, cell)});
                intent.jumps[{hex, outward}] =
                    gates_.any({literalAt(gates_, intent.jumps, {hex, outward}), jumps});
                from[hex] = gates_.any({literalAt(gates_, from, hex), jumps});
            }
            reached = gates_.all({reached, scene[cell].full, !scene[cell].hopper});
        }
    }
    lift(scene, from, intent.after);
    return intent;
}

Intent Stagecraft::walk(const Scene& scene, Side side) {
    Intent intent{scene};
    std::map<ElementId, std::vector<Literal>> arrivals;
    for (const auto& [element, hex] : scene.hexes()) {
        if (hex.spider == gates_.constant(false) || !isInAction(element) ||
            !(hints_.spiders.empty() || hints_.spiders.contains(element))) {
            continue;
        }
        const Literal walks = intent.walker[element] = gates_.fresh();
        gates_.require({!walks, hex.spider});
        gates_.require({!walks, scene.belongsTo(side, element.cell())});
        for (const auto& [goal, reaches] : scene.walksFrom(element.cell())) {
            if (isInAction(goal) && scene.hexes().contains(goal)) {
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
    lift(scene, intent.walker, intent.after);
    land(intent.after, intent.goal, side, spider);
    requireQueensAlive(intent.after);
    return intent;
}

void Stagecraft::forbidOthers(const Scene& scene, Side side, const std::vector<Intent>& intended) {
    for (const auto& [element, hex] : scene.hexes()) {
        if (hex.own == gates_.constant(false)) {
            continue;
        }
        const Cell cell = element.cell();
        const Literal free = gates_.all({scene.belongsTo(side, cell), !scene.isPinned(cell)});
        Clause stays = {!free, hex.hopper, !scene.canSlide(cell)};
        for (const Intent& intent : intended) {
            stays.push_back(literalAt(gates_, intent.walker, element));
        }
        gates_.require(stays);
        for (const Cell step : hexSteps) {
            Clause loses = {!free, !hex.hopper, !scene[cell + step].full,
                            scene.jumpSurrounds(side, cell, step)};
            for (const Intent& intent : intended) {
                loses.push_back(literalAt(gates_, intent.jumps, {element, ElementId::of(step)}));
            }
            gates_.require(loses);
        }
    }
    forbidOtherWalks(scene, side, intended);
}

void Stagecraft::forbidOtherWalks(const Scene& scene, Side side,
                                  const std::vector<Intent>& intended) {
    for (const Intent& walk : intended) {
        for (const auto& [from, walks] : walk.walker) {
            for (const auto& [goal, reaches] : scene.walksFrom(from.cell())) {
                Clause loses = {!walks, !reaches,
                                scene.moveSurrounds(side, from.cell(), goal.cell())};
                for (const Intent& intent : intended) {
                    loses.push_back(gates_.all({literalAt(gates_, intent.walker, from),
                                                literalAt(gates_, intent.goal, goal)}));
                }
                gates_.require(loses);
            }
        }
    }
}

void Stagecraft::requireMove(const Scene& scene, Side side) {
    Clause some;
    for (const auto& [element, hex] : scene.hexes()) {
        const Cell cell = element.cell();
        some.push_back(
            gates_.all({hex.hopper, scene.belongsTo(side, cell), !scene.hasTwoArcs(cell)}));
    }
    gates_.require(some);
}

void Stagecraft::requireWin(const Scene& rest, const Scene& scene, Side side) {
    Clause some;
    for (const auto& [element, hex] : scene.hexes()) {
        if (!isInAction(element)) {
            continue;
        }
        const Cell cell = element.cell();
        std::vector<Literal> jumps;
        jumps.reserve(hexSteps.size());
        for (const Cell step : hexSteps) {
            jumps.push_back(scene.jumpSurrounds(opponent(side), cell, step));
        }
        const Literal free = gates_.any({!scene.hasTwoArcs(cell), scene.opensRing(cell)});
        some.push_back(gates_.all({rest[cell].hopper, rest.isPinned(cell), hex.hopper,
                                   scene.belongsTo(side, cell), free, gates_.any(jumps)}));
    }
    gates_.require(some);
}

void Stagecraft::requireQueensAlive(const Scene& scene) {
    for (const auto& [element, hex] : scene.hexes()) {
        gates_.require({!hex.queen, !scene.isRinged(element.cell())});
    }
}

}  // namespace gadgetry::hive
