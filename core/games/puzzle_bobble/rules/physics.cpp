#include "core/games/puzzle_bobble/rules/physics.hpp"

#include <algorithm>
#include <set>

#include "core/base/interruption.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/edit/hex_edits.hpp"
#include "core/board/hex.hpp"

namespace gadgetry::bobble {
namespace {

using tiles::Code;
using tiles::Move;
using tiles::State;

constexpr std::size_t fewestThatPop = 3;

Code codeAt(const Board& board, Cell cell) {
    const Stack& stack = board.stack(ElementId::of(cell));
    if (stack.empty() || stack.back().kind == cannonPiece) {
        return nothing;
    }
    return stack.back().kind == bubblePiece
               ? codeOf(static_cast<Colour>(stack.back().variant))
               : static_cast<Code>(rainbow + stack.back().kind.value - rainbowPiece.value);
}

}  // namespace

CellBox playingBox(const Board& board) {
    Cell low = board.stacks().empty() ? Cell() : board.stacks().begin()->first.cell();
    Cell high = low;
    for (const auto& [element, stack] : board.stacks()) {
        low = {std::min(low.x, element.cell().x), std::min(low.y, element.cell().y)};
        high = {std::max(high.x, element.cell().x), std::max(high.y, element.cell().y)};
    }
    const int margin = 1 + board.setting(spareSetting).value_or(0);
    return CellBox::spanning(low - Cell{margin, margin}, high + Cell{margin, margin});
}

std::string shotText(Code colour, Cell cell) {
    constexpr std::array names = {"black", "white", "red", "blue"};
    return names[colour - 1] + ("@" + std::to_string(cell.x)) + "," + std::to_string(cell.y);
}

BobblePhysics::BobblePhysics(const Board& board)
    : Physics(board, game().descriptor().palette, playingBox(board)),
      cannon_(board.find(cannonPiece).value_or(ElementId()).cell()) {
    trackStock(spareSetting);
    for (const Cell cell : boxCells(playingBox(board))) {
        track(cell, codeAt(board, cell));
        if (codeAt(board, cell) == anchor) {
            anchors_.push_back(cell);
        }
    }
}

bool BobblePhysics::touchesAnything(const State& state, Cell cell) const {
    return std::ranges::any_of(hexSteps,
                               [&](Cell step) { return at(state, cell + step) != nothing; });
}

bool BobblePhysics::holdsAnything(const State& state, Cell anchorCell) const {
    return at(state, anchorCell) == anchor && std::ranges::any_of(hexSteps, [&](Cell step) {
               return at(state, anchorCell + step) != nothing &&
                      at(state, anchorCell + step) != anchor;
           });
}

bool BobblePhysics::isSolved(const State& state) const {
    return std::ranges::none_of(anchors_, [&](Cell cell) { return holdsAnything(state, cell); });
}

bool BobblePhysics::isInReach(const State& state, Cell cell) const {
    if (cell.y >= cannon_.y || at(state, cell) != nothing) {
        return false;
    }
    const std::vector<Cell> flight = hexLine(cannon_, cell);
    return std::none_of(flight.begin() + 1, flight.end() - 1, [&](Cell passed) {
        return at(state, passed) != nothing || touchesAnything(state, passed);
    });
}

std::vector<Cell> BobblePhysics::groupOf(const State& state, Cell first, Code colour,
                                         std::size_t enough) const {
    std::vector<Cell> group = {first};
    std::set<ElementId> seen = {ElementId::of(first)};
    for (std::size_t index = 0; index < group.size() && group.size() < enough; ++index) {
        for (const Cell step : hexSteps) {
            const Cell next = group[index] + step;
            if (at(state, next) == colour && seen.insert(ElementId::of(next)).second) {
                group.push_back(next);
            }
        }
    }
    return group;
}

std::vector<Move> BobblePhysics::moves(const State& state) const {
    std::set<Code> loaded;
    std::set<ElementId> places;
    for (std::size_t slot = 0; slot < state.codes.size(); ++slot) {
        const Code code = state.codes[slot];
        if (isColoured(code)) {
            loaded.insert(code);
        } else if (code == nothing || state.stock == 0) {
            continue;
        }
        interruptionPoint();
        for (const Cell step : hexSteps) {
            if (at(state, changingCells()[slot] + step) == nothing) {
                places.insert(ElementId::of(changingCells()[slot] + step));
            }
        }
    }
    std::vector<Move> shots;
    for (const ElementId place : places) {
        interruptionPoint();
        for (const Code colour : isInReach(state, place.cell()) ? loaded : std::set<Code>()) {
            if (state.stock > 0 ||
                groupOf(state, place.cell(), colour, fewestThatPop).size() >= fewestThatPop) {
                shots.push_back({colour, place.cell()});
            }
        }
    }
    return shots;
}

bool BobblePhysics::burn(Turn& turn, Cell first, Code colour, std::size_t fewest) const {
    bool popped = false;
    for (std::vector<Cell> coloured = {first}; !coloured.empty(); fewest = fewestThatPop) {
        std::vector<Cell> gone;
        for (const Cell cell : coloured) {
            const std::vector<Cell> group =
                turn.at(cell) == colour ? groupOf(turn.state, cell, colour, turn.state.codes.size())
                                        : std::vector<Cell>();
            for (const Cell member : group.size() >= fewest ? group : std::vector<Cell>()) {
                turn.set(member, nothing);
                gone.push_back(member);
            }
        }
        popped = popped || !gone.empty();
        coloured.clear();
        for (const Cell cell : gone) {
            for (const Cell step : hexSteps) {
                if (turn.at(cell + step) == rainbow) {
                    turn.set(cell + step, colour);
                    coloured.push_back(cell + step);
                }
            }
        }
    }
    return popped;
}

void BobblePhysics::dropLoosePieces(Turn& turn) const {
    State loose = turn.state;
    std::vector<Cell> held = anchors_;
    std::erase_if(held, [&](Cell cell) { return !holdsAnything(turn.state, cell); });
    for (const Cell cell : held) {
        set(loose, cell, nothing);
    }
    floodCells(std::move(held), hexSteps, [&](Cell cell, Cell /*from*/) {
        const bool hangs = at(loose, cell) != nothing && at(loose, cell) != anchor;
        if (hangs) {
            set(loose, cell, nothing);
        }
        return hangs;
    });
    for (std::size_t slot = 0; slot < loose.codes.size(); ++slot) {
        if (loose.codes[slot] != nothing) {
            turn.set(changingCells()[slot], nothing);
        }
    }
}

void BobblePhysics::apply(Turn& turn, Move move) const {
    const auto colour = static_cast<Code>(move.action);
    turn.set(move.at, colour);
    if (burn(turn, move.at, colour, fewestThatPop)) {
        dropLoosePieces(turn);
    } else {
        --turn.state.stock;
    }
}

std::vector<Cell> BobblePhysics::exposedPieces(const State& state) const {
    // Two more hexes leave a way round everything.
    const CellBox box = CellBox::spanning(changingCells().front() - Cell{2, 2},
                                          changingCells().back() + Cell{2, 2});
    std::set<ElementId> seen = {ElementId::of(cannon_)};
    std::vector<Cell> exposed;
    floodCells({cannon_}, hexSteps, [&](Cell cell, Cell /*from*/) {
        if (!box.contains(cell) || at(state, cell) != nothing ||
            !seen.insert(ElementId::of(cell)).second) {
            return false;
        }
        for (const Cell step : hexSteps) {
            if (at(state, cell + step) != nothing &&
                seen.insert(ElementId::of(cell + step)).second) {
                exposed.push_back(cell + step);
            }
        }
        return !touchesAnything(state, cell);
    });
    return exposed;
}

std::vector<Cell> BobblePhysics::pop(State& state, Cell bubble) const {
    std::vector<Cell> group = groupOf(state, bubble, at(state, bubble), state.codes.size());
    tiles::Undo unused;
    Turn turn(*this, state, unused);
    burn(turn, bubble, at(state, bubble), 1);
    dropLoosePieces(turn);
    return group;
}

void BobblePhysics::settle(State& state) const {
    tiles::Undo unused;
    Turn turn(*this, state, unused);
    dropLoosePieces(turn);
}

void BobblePhysics::depictCell(BoardEdit& edit, Cell cell, Code code) const {
    // Play only takes pieces away, and makes coloured bubbles.
    Stack stack;
    if (isColoured(code)) {
        stack.push_back({bubblePiece, code - 1});
    }
    edit.setStack(ElementId::of(cell), stack);
}

std::string BobblePhysics::text(Move move) const {
    return shotText(static_cast<Code>(move.action), move.at);
}

Message BobblePhysics::label(Move move) const {
    return msg("bobble", "%1 to (%2, %3)")
        .arg(colourNames()[move.action - 1])
        .arg(move.at.x)
        .arg(move.at.y);
}

std::vector<ElementId> BobblePhysics::clicks(const State& /*state*/, Move move) const {
    return {ElementId::of(move.at)};
}

Message BobblePhysics::refusal(const State& state, std::string_view /*text*/) const {
    return state.stock > 0 ? msg("bobble",
                                 "A shot flies straight from the cannon, and sticks on the first "
                                 "hex that touches anything.")
                           : msg("bobble",
                                 "No spare shot is left, so a shot must fly straight to a hex "
                                 "where it makes three of a colour.");
}

/// A click on a bubble shoots at it, with its colour.
Result<Line> BobblePhysics::approach(const State& state, Cell cell) const {
    const std::vector<Cell> group = isColoured(at(state, cell))
                                        ? groupOf(state, cell, at(state, cell), state.codes.size())
                                        : std::vector<Cell>();
    for (const Move move : moves(state)) {
        if (move.action == at(state, cell) && std::ranges::any_of(group, [&](Cell member) {
                return hexDistance(member, move.at) == 1;
            })) {
            return Line{text(move)};
        }
    }
    return Physics::approach(state, cell);
}

Message BobblePhysics::status(const State& state) const {
    return msg("bobble", "Anchors left: %1. Spare shots: %2.")
        .arg(std::ranges::count_if(anchors_, [&](Cell cell) { return holdsAnything(state, cell); }))
        .arg(state.stock);
}

}  // namespace gadgetry::bobble
