#include "core/frameworks/optics/light_level.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::optics {

using tiles::Code;
using tiles::Move;
using tiles::State;

LightLevel::LightLevel(const Board& board, const Palette& palette, Turning turning)
    : Physics(board, palette, {{}, board.extent()}), optics_(this->board()), turning_(turning) {
    for (const auto& [element, stack] : board.stacks()) {
        const Piece& piece = stack.back();
        if (piece.kind == mirrorPiece || piece.kind == polariserPiece) {
            track(element.cell(), static_cast<Code>(piece.variant));
        }
        if (piece.kind == polariserPiece) {
            polarisers_.push_back(element.cell());
        }
        if (piece.kind == itemPiece) {
            track(element.cell(), 1);
            items_.push_back(element.cell());
        }
    }
}

std::vector<Ray> LightLevel::beam(const State& state) const {
    return optics_.beam([&](Cell cell) { return at(state, cell); });
}

std::vector<Cell> LightLevel::goals() const {
    std::vector<Cell> cells = items_;
    cells.push_back(board().find(exitPiece).value_or(ElementId()).cell());
    return cells;
}

int LightLevel::itemsOffTheBeam(const State& state, const std::vector<Ray>& lit) const {
    std::set<ElementId> cells;
    for (const Ray& arrival : lit) {
        cells.insert(ElementId::of(arrival.at));
    }
    return static_cast<int>(std::ranges::count_if(items_, [&](Cell item) {
        return at(state, item) != 0 && !cells.contains(ElementId::of(item));
    }));
}

bool LightLevel::isSolved(const State& state) const {
    const std::vector<Ray> lit = beam(state);
    return !lit.empty() && optics_.holds(lit.back().at, exitPiece) &&
           itemsOffTheBeam(state, lit) == 0;
}

Message LightLevel::status(const State& state) const {
    const Message left = turning_ == Turning::ByClock ? msg("optics", "Orbs left: %1")
                                                      : msg("optics", "Kettles left: %1");
    return items_.empty() ? Message() : left.arg(itemsOffTheBeam(state, beam(state)));
}

/// Aiming straight into a wall is no move, since it lights nothing.
std::vector<Move> LightLevel::moves(const State& state) const {
    std::vector<Move> found;
    std::set<ElementId> aimed;
    const std::vector<Ray> lit = beam(state);
    for (const auto& [cell, heading] : lit) {
        if (!optics_.holds(cell, mirrorPiece) || !aimed.insert(ElementId::of(cell)).second) {
            continue;
        }
        for (int wanted = 0; wanted < headings; ++wanted) {
            if (wanted != reflected(heading, at(state, cell)) &&
                !optics_.isWalledIn({cell, wanted})) {
                found.push_back({wanted, cell});
            }
        }
    }
    if (hasClock()) {
        found.push_back({wait});
    } else if (!lit.empty() && optics_.holds(lit.back().at, polariserPiece) &&
               at(state, lit.back().at) != lit.back().heading % axes) {
        found.push_back({turnPolariser, lit.back().at});
    }
    return found;
}

void LightLevel::collect(Turn& turn) const {
    for (const Ray& arrival : items_.empty() ? std::vector<Ray>() : beam(turn.state)) {
        if (optics_.holds(arrival.at, itemPiece)) {
            turn.set(arrival.at, 0);
        }
    }
}

void LightLevel::apply(Turn& turn, Move move) const {
    collect(turn);
    const std::vector<Ray> lit = beam(turn.state);
    if (move.action == wait) {
        for (const Cell cell : polarisers_) {
            turn.set(cell, static_cast<Code>((turn.at(cell) + 1) % axes));
        }
    } else if (move.action == turnPolariser) {
        turn.set(move.at, static_cast<Code>(lit.back().heading % axes));
    } else {
        const int incoming = std::ranges::find(lit, move.at, &Ray::at)->heading;
        turn.set(move.at, static_cast<Code>((incoming + move.action) % headings));
    }
    collect(turn);
}

void LightLevel::depictCell(BoardEdit& edit, Cell cell, Code code) const {
    if (optics_.holds(cell, itemPiece)) {
        edit.remove(ElementId::of(cell), itemPiece);
    } else {
        setVariant(edit, cell, optics_.pieceAt(cell)->kind, code);
    }
}

std::optional<Move> LightLevel::nextMoveOf(const Plan& plan, const State& state) const {
    const bool isTaken = optics_.holds(plan.goal, itemPiece) && at(state, plan.goal) == 0;
    if (isTaken || isSolved(state)) {
        return std::nullopt;
    }
    if (hasClock() && at(state, polarisers_.front()) !=
                          (at(initial(), polarisers_.front()) + plan.ticks) % axes) {
        return Move{wait};
    }
    auto aim = plan.aims.begin();
    const std::vector<Ray> lit = beam(state);
    for (const auto& [cell, heading] : lit) {
        if (cell == plan.goal) {
            return std::nullopt;
        }
        if (aim != plan.aims.end() && cell == aim->at) {
            if (reflected(heading, at(state, cell)) != aim->heading) {
                return Move{aim->heading, cell};
            }
            ++aim;
        }
    }
    return Move{turnPolariser, lit.back().at};
}

Line LightLevel::carryOut(const std::vector<Plan>& plans, Budget& budget) const {
    Line line;
    State state = initial();
    for (const Plan& plan : plans) {
        for (std::optional<Move> move = nextMoveOf(plan, state); move && !budget.exhausted();
             move = nextMoveOf(plan, state)) {
            make(state, *move);
            line.push_back(text(*move));
        }
    }
    return line;
}

Verdict LightLevel::solve(SolveOptions options, Budget& budget) const {
    const std::optional<std::vector<Plan>> plans = findPlans(budget);
    if (plans && options.optimal) {
        return Physics::solve(options, budget);
    }
    Line line = plans ? carryOut(*plans, budget) : Line();
    if (budget.exhausted()) {
        return {};
    }
    return plans ? tiles::solvedBy(std::move(line), options, basis(true))
                 : Verdict{.outcome = Outcome::SecondWins, .basis = basis(false)};
}

}  // namespace gadgetry::optics
