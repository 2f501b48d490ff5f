#include "core/tiles/physics.hpp"

#include <algorithm>
#include <ranges>

#include "core/search/shortest_path.hpp"
#include "core/tiles/rules.hpp"

namespace gadgetry::tiles {

void appendKey(const State& state, Key& key) {
    for (const int value : {state.avatar.x, state.avatar.y, state.pose, state.stock}) {
        appendToKey(key, value);
    }
    key += state.codes;
}

State stateOf(std::string_view key) {
    return {
        {takeFromKey(key), takeFromKey(key)}, takeFromKey(key), takeFromKey(key), std::string(key)};
}

Verdict solvedBy(Line line, SolveOptions options, Message basis) {
    Verdict verdict{
        .outcome = Outcome::FirstWins, .basis = std::move(basis), .line = std::move(line)};
    verdict.cost = std::ssize(verdict.line);
    if (options.certificate) {
        verdict.certificate = Solution{verdict.line};
    }
    return verdict;
}

Physics::Physics(Board board, const Palette& palette, CellBox box)
    : board_(std::move(board)), palette_(palette), box_(box), slots_(box.extent.cells(), -1) {}

void Physics::track(Cell cell, Code code) {
    slots_[indexInBox(cell)] = countOf(changing_);
    changing_.push_back(cell);
    initial_.codes += code;
}

void Physics::trackAvatar(PieceKind kind) {
    avatar_ = kind;
    if (const std::optional<ElementId> element = board_.find(kind)) {
        initial_.avatar = element->cell();
        initial_.pose = board_.piece(*element, kind)->variant;
    }
}

void Physics::trackStock(const std::string& setting) {
    stockSetting_ = setting;
    initial_.stock = board_.setting(setting).value_or(0);
}

void Physics::Turn::set(Cell cell, Code code) {
    if (at(cell) != code) {
        undo_.overwritten.emplace_back(cell, at(cell));
        physics_.set(state, cell, code);
    }
}

Undo Physics::make(State& state, Move move) const {
    Undo undo{state.avatar, state.pose, state.stock, {}};
    Turn turn(*this, state, undo);
    apply(turn, move);
    return undo;
}

void Physics::undo(State& state, const Undo& undo) const {
    for (const auto& [cell, code] : std::views::reverse(undo.overwritten)) {
        set(state, cell, code);
    }
    state.avatar = undo.avatar;
    state.pose = undo.pose;
    state.stock = undo.stock;
}

void Physics::depict(const State& state, const Undo& undo, BoardEdit& edit) const {
    if (avatar_) {
        edit.remove(ElementId::of(undo.avatar), *avatar_);
    }
    for (const auto& [cell, before] : undo.overwritten) {
        depictCell(edit, cell, at(state, cell));
    }
    if (avatar_) {
        edit.put(palette_, ElementId::of(state.avatar), {*avatar_, state.pose});
    }
    if (state.stock != undo.stock && !stockSetting_.empty()) {
        edit.setSetting(stockSetting_, state.stock > 0 ? std::optional(state.stock) : std::nullopt);
    }
}

void Physics::setVariant(BoardEdit& edit, Cell cell, PieceKind kind, int variant) const {
    Piece piece = *board_.piece(ElementId::of(cell), kind);
    piece.variant = variant;
    edit.put(palette_, ElementId::of(cell), std::move(piece));
}

std::optional<Move> Physics::moveCalled(const State& state, std::string_view text) const {
    for (const Move move : moves(state)) {
        if (this->text(move) == text) {
            return move;
        }
    }
    return std::nullopt;
}

Result<Line> Physics::approach(const State& state, Cell cell) const {
    for (const Move move : moves(state)) {
        if (clicks(state, move) == std::vector{ElementId::of(cell)}) {
            return Line{text(move)};
        }
    }
    return Error{refusal(state, {})};
}

Verdict Physics::solve(SolveOptions options, Budget& budget) const {
    const TileRules rules(*this);
    StepSpace<TileRules> space(rules);
    return findShortestPath(space, options, budget);
}

}  // namespace gadgetry::tiles
