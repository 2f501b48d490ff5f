#include "core/games/hive/lab/position_encoding.hpp"

#include "core/board/hex.hpp"

namespace gadgetry::hive {
namespace {

Cell stepTowards(int direction) {
    return hexSteps[static_cast<std::size_t>(direction + 6) % 6];
}

}  // namespace

PositionEncoding::PositionEncoding(Gates& gates) : gates_(&gates) {
    const Literal no = gates.constant(false);
    nothing_ = {no, no, no, no, no, no, no};
}

const PositionEncoding::Hex& PositionEncoding::operator[](Cell cell) const {
    const auto found = hexes_.find(ElementId::of(cell));
    return found == hexes_.end() ? nothing_ : found->second;
}

PositionEncoding::Hex& PositionEncoding::change(Cell cell) {
    return hexes_.try_emplace(ElementId::of(cell), nothing_).first->second;
}

Literal PositionEncoding::belongsTo(Side side, Cell cell) const {
    const Hex& hex = (*this)[cell];
    return side == white ? hex.white : gates_->all({hex.own, !hex.white});
}

PositionEncoding::Ring PositionEncoding::gapsAround(Cell cell) const {
    Ring gaps;
    for (int direction = 0; direction < 6; ++direction) {
        gaps[direction] = gates_->all({(*this)[cell + stepTowards(direction - 1)].full,
                                       !(*this)[cell + stepTowards(direction)].full});
    }
    return gaps;
}

PositionEncoding::Ring PositionEncoding::gapsAround(Cell cell, bool enclosed) const {
    Ring gaps = gapsAround(cell);
    for (int direction = 0; direction < 6; ++direction) {
        const Literal inside = (*this)[cell + stepTowards(direction)].enclosed;
        gaps[direction] = gates_->all({gaps[direction], enclosed ? inside : !inside});
    }
    return gaps;
}

Literal PositionEncoding::twoOf(const Ring& gaps) const {
    std::vector<Literal> pairs;
    for (int first = 0; first < 4; ++first) {
        const std::vector<Literal> later(gaps.begin() + first + 2,
                                         gaps.end() - (first == 0 ? 1 : 0));
        pairs.push_back(gates_->all({gaps[first], gates_->any(later)}));
    }
    return gates_->any(pairs);
}

Literal PositionEncoding::hasTwoArcs(Cell cell) const {
    return twoOf(gapsAround(cell));
}

Literal PositionEncoding::hasThreeArcs(Cell cell) const {
    const Ring gaps = gapsAround(cell);
    return gates_->any(
        {gates_->all({gaps[0], gaps[2], gaps[4]}), gates_->all({gaps[1], gaps[3], gaps[5]})});
}

Literal PositionEncoding::touchesEnclosure(Cell cell) const {
    std::vector<Literal> sides;
    sides.reserve(hexSteps.size());
    for (const Cell step : hexSteps) {
        sides.push_back((*this)[cell + step].enclosed);
    }
    return gates_->any(sides);
}

Literal PositionEncoding::isRinged(Cell cell) const {
    std::vector<Literal> sides;
    sides.reserve(hexSteps.size());
    for (const Cell step : hexSteps) {
        sides.push_back((*this)[cell + step].full);
    }
    return gates_->all(sides);
}

Literal PositionEncoding::isPinned(Cell cell) const {
    return gates_->any({twoOf(gapsAround(cell, false)), twoOf(gapsAround(cell, true))});
}

Literal PositionEncoding::opensRing(Cell cell) const {
    const Ring open = gapsAround(cell, false);
    return gates_->all(
        {touchesEnclosure(cell), gates_->any({open.begin(), open.end()}), !hasThreeArcs(cell)});
}

Literal PositionEncoding::slides(Cell lifted, Cell from, int direction) const {
    const auto full = [&](int turn) {
        const Cell cell = from + stepTowards(direction + turn);
        return cell == lifted ? gates_->constant(false) : (*this)[cell].full;
    };
    return gates_->all({!full(0), gates_->choose(full(-1), !full(1), full(1))});
}

Literal PositionEncoding::canSlide(Cell cell) const {
    std::vector<Literal> steps(6);
    for (int direction = 0; direction < 6; ++direction) {
        steps[direction] = slides(cell, cell, direction);
    }
    return gates_->any(steps);
}

HexLiterals PositionEncoding::walksFrom(Cell from) const {
    std::map<ElementId, std::vector<Literal>> paths;
    for (int first = 0; first < 6; ++first) {
        const Cell one = from + stepTowards(first);
        for (int second = 0; second < 6; ++second) {
            const Cell two = one + stepTowards(second);
            if (two == from) {
                continue;
            }
            const Literal begun =
                gates_->all({slides(from, from, first), slides(from, one, second)});
            for (int third = 0; third < 6; ++third) {
                if (const Cell goal = two + stepTowards(third); goal != one && goal != from) {
                    paths[ElementId::of(goal)].push_back(
                        gates_->all({begun, slides(from, two, third)}));
                }
            }
        }
    }
    HexLiterals goals;
    for (const auto& [goal, ways] : paths) {
        goals[goal] = gates_->any(ways);
    }
    return goals;
}

Literal PositionEncoding::fillsLastSide(Side victim, Cell from, Cell to) const {
    std::vector<Literal> queens;
    for (const Cell towards : hexSteps) {
        const Cell at = to + towards;
        // The mover frees a side of any Queen that it leaves.
        if (hexDistance(at, from) <= 1 || (*this)[at].queen == gates_->constant(false)) {
            continue;
        }
        std::vector<Literal> needs = {(*this)[at].queen};
        for (const Cell step : hexSteps) {
            if (at + step != to) {
                needs.push_back((*this)[at + step].full);
            }
        }
        const Literal colour = victim == white ? (*this)[at].white : !(*this)[at].white;
        queens.push_back(gates_->all({gates_->all(needs), colour}));
    }
    return gates_->any(queens);
}

Literal PositionEncoding::moveSurrounds(Side victim, Cell from, Cell to) const {
    return gates_->all(
        {fillsLastSide(victim, from, to), !fillsLastSide(opponent(victim), from, to)});
}

Literal PositionEncoding::jumpSurrounds(Side victim, Cell from, Cell step) const {
    const Cell nearest = from + step + step;
    Cell landing = nearest;
    while ((*this)[landing].full != gates_->constant(false)) {
        landing = landing + step;
    }
    // From the far end back, so that all jumps along one line share their gates.
    Literal surrounds = moveSurrounds(victim, from, landing);
    while (landing != nearest) {
        landing = landing - step;
        surrounds =
            gates_->choose((*this)[landing].full, surrounds, moveSurrounds(victim, from, landing));
    }
    return gates_->all({(*this)[from + step].full, surrounds});
}

}  // namespace gadgetry::hive
