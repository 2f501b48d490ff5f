#include "core/board/patch.hpp"

#include <algorithm>
#include <ranges>
#include <type_traits>
#include <utility>

#include "core/board/hex.hpp"

namespace gadgetry {
namespace {

template <class Value>
std::optional<Value> valueAt(const std::map<ElementId, Value>& map, ElementId id) {
    const auto found = map.find(id);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <class Value>
int nextSerial(const std::map<ElementId, Value>& map) {
    return map.empty() ? 0 : map.rbegin()->first.index + 1;
}

bool holdsMore(const Stack& stack, const Stack& other, PieceKind kind) {
    return std::ranges::count(stack, kind, &Piece::kind) >
           std::ranges::count(other, kind, &Piece::kind);
}

/// The cells with a ground in row `y` of such a board. A row without any starts at column 0.
Run rowOf(BoardKind kind, Extent extent, int y) {
    if (kind == BoardKind::Hex && std::abs(y) < hexagonSide(extent)) {
        return hexagonRow(hexagonSide(extent), y);
    }
    const bool onGrid = kind != BoardKind::Hex && y < extent.height;
    return {ElementId::of({0, y}), onGrid ? extent.width : 0};
}

}  // namespace

void Patch::write(Board& board, const AnyChange& change, bool forwards) {
    std::visit(
        [&]<class Kind>(const Kind& one) {
            const auto& value = forwards ? one.after : one.before;
            if constexpr (std::is_same_v<Kind, GroundChange>) {
                board.setGround(one.where.first.cell(), one.where.count, value);
            } else if constexpr (std::is_same_v<Kind, StackChange>) {
                board.setStack(one.where, value);
            } else if constexpr (std::is_same_v<Kind, NodeChange>) {
                board.setNode(one.where, value);
            } else if constexpr (std::is_same_v<Kind, EdgeChange>) {
                board.setEdge(one.where, value);
            } else if constexpr (std::is_same_v<Kind, SettingChange>) {
                board.setSetting(one.where, value);
            } else if constexpr (std::is_same_v<Kind, ExtentChange>) {
                board.setExtent(value);
            } else {
                board.setFormula(value);
            }
        },
        change);
}

void Patch::apply(Board& board) const {
    for (const AnyChange& change : changes_) {
        write(board, change, true);
    }
}

void Patch::revert(Board& board) const {
    for (const AnyChange& change : std::views::reverse(changes_)) {
        write(board, change, false);
    }
}

Patch Patch::inverted() const {
    Patch inverse;
    inverse.changes_.assign(changes_.rbegin(), changes_.rend());
    for (AnyChange& change : inverse.changes_) {
        std::visit([](auto& one) { std::swap(one.before, one.after); }, change);
    }
    return inverse;
}

std::vector<Patch::Motion> Patch::motions() const {
    std::vector<Motion> found;
    std::map<PieceKind, ElementId> lifted;
    for (const AnyChange& change : changes_) {
        const auto* stack = std::get_if<StackChange>(&change);
        if (stack == nullptr) {
            continue;
        }
        for (const Piece& piece : stack->before) {
            if (holdsMore(stack->before, stack->after, piece.kind)) {
                lifted[piece.kind] = stack->where;
            }
        }
        for (const Piece& piece : std::views::reverse(stack->after)) {
            const auto origin = lifted.find(piece.kind);
            if (origin != lifted.end() && holdsMore(stack->after, stack->before, piece.kind)) {
                found.push_back({piece, origin->second, stack->where});
                lifted.erase(origin);
            }
        }
    }
    return found;
}

std::map<ElementId, Patch::StackDifference> Patch::stackDifferences() const {
    std::map<ElementId, StackDifference> differences;
    for (const AnyChange& change : changes_) {
        if (const auto* stack = std::get_if<StackChange>(&change)) {
            const auto entry =
                differences.try_emplace(stack->where, StackDifference{stack->before, {}});
            entry.first->second.after = stack->after;
        }
    }
    std::erase_if(differences,
                  [](const auto& entry) { return entry.second.before == entry.second.after; });
    return differences;
}

std::vector<std::pair<Run, GroundKind>> Patch::groundLaid() const {
    std::vector<std::pair<Run, GroundKind>> laid;
    for (const AnyChange& change : changes_) {
        if (const auto* ground = std::get_if<GroundChange>(&change)) {
            laid.emplace_back(ground->where, ground->after);
        }
    }
    return laid;
}

std::vector<ElementId> Patch::changedElements() const {
    std::vector<ElementId> elements;
    for (const AnyChange& change : changes_) {
        if (const auto* stack = std::get_if<StackChange>(&change)) {
            elements.push_back(stack->where);
        } else if (const auto* node = std::get_if<NodeChange>(&change)) {
            elements.push_back(node->where);
        } else if (const auto* edge = std::get_if<EdgeChange>(&change)) {
            elements.push_back(edge->where);
        }
    }
    return elements;
}

std::optional<ElementId> Patch::changedCell() const {
    for (const AnyChange& change : changes_) {
        if (const auto* ground = std::get_if<GroundChange>(&change)) {
            return ground->where.first;
        }
        if (const auto* stack = std::get_if<StackChange>(&change);
            stack != nullptr && stack->where.kind == ElementKind::Cell) {
            return stack->where;
        }
    }
    return std::nullopt;
}

std::optional<ElementId> Patch::changedEdge() const {
    for (const AnyChange& change : changes_) {
        if (const auto* edge = std::get_if<EdgeChange>(&change)) {
            return edge->where;
        }
    }
    return std::nullopt;
}

template <class Change>
void BoardEdit::record(Change change) {
    if (change.before == change.after) {
        return;
    }
    patch_.changes_.emplace_back(std::move(change));
    Patch::write(*board_, patch_.changes_.back(), true);
}

Patch BoardEdit::take() {
    return std::exchange(patch_, {});
}

void BoardEdit::apply(const Patch& patch) {
    patch.apply(*board_);
    remember(patch);
}

void BoardEdit::remember(const Patch& patch) {
    patch_.changes_.insert(patch_.changes_.end(), patch.changes_.begin(), patch.changes_.end());
}

void BoardEdit::resize(Extent extent) {
    const Extent old = board_->extent();
    std::vector<ElementId> lost;
    for (const auto& [element, stack] : board_->stacks()) {
        if (element.kind == ElementKind::Cell &&
            !Board::contains(board_->kind(), extent, element.cell())) {
            lost.push_back(element);
        }
    }
    for (const ElementId element : lost) {
        setStack(element, {});
    }
    const Cell origin = board_->origin();
    for (int y = origin.y; y < origin.y + old.height; ++y) {
        const Run kept = rowOf(board_->kind(), extent, y);
        const int end = origin.x + old.width;
        const int keptFrom = std::clamp(kept.first.cell().x, origin.x, end);
        const int keptTo = std::clamp(kept.first.cell().x + kept.count, keptFrom, end);
        setGround({origin.x, y}, keptFrom - origin.x, GroundKind(0));
        setGround({keptTo, y}, end - keptTo, GroundKind(0));
    }
    record(Patch::ExtentChange{{}, old, extent});
}

void BoardEdit::resizeHexagon(const Palette& palette, int side) {
    const Extent old = board_->extent();
    resize(hexagonExtent(side));
    setSetting(palette.sideSetting, side);
    for (int y = 1 - side; y < side; ++y) {
        const Run row = hexagonRow(side, y);
        const Run had = rowOf(BoardKind::Hex, old, y);
        const int keptFrom = had.first.cell().x;
        const int keptTo = keptFrom + had.count;
        const Cell first = row.first.cell();
        setGround(first, keptFrom - first.x, palette.clearGround());
        setGround({keptTo, y}, first.x + row.count - keptTo, palette.clearGround());
    }
}

void BoardEdit::setGround(Cell first, int count, GroundKind kind) {
    const int end = first.x + count;
    for (Cell start = first; start.x < end;) {
        const GroundKind before = board_->ground(start);
        int length = 1;
        while (start.x + length < end && board_->ground({start.x + length, start.y}) == before) {
            ++length;
        }
        record(Patch::GroundChange{{ElementId::of(start), length}, before, kind});
        start.x += length;
    }
}

void BoardEdit::setStack(ElementId element, Stack stack) {
    record(Patch::StackChange{element, board_->stack(element), std::move(stack)});
}

void BoardEdit::put(const Palette& palette, ElementId element, Piece piece) {
    const auto levelOf = [&](const Piece& other) {
        return std::pair(palette[other.kind].layer, palette[other.kind].piles ? -other.variant : 0);
    };
    const auto level = levelOf(piece);
    Stack stack = board_->stack(element);
    std::erase_if(stack, [&](const Piece& other) { return levelOf(other) == level; });
    stack.insert(std::ranges::upper_bound(stack, level, {}, levelOf), std::move(piece));
    setStack(element, std::move(stack));
}

void BoardEdit::remove(ElementId element, PieceKind kind) {
    Stack stack = board_->stack(element);
    std::erase_if(stack, [&](const Piece& piece) { return piece.kind == kind; });
    setStack(element, std::move(stack));
}

ElementId BoardEdit::addNode(const Node& node) {
    const ElementId id = ElementId::node(nextSerial(board_->nodes()));
    setNode(id, node);
    return id;
}

ElementId BoardEdit::addEdge(const Edge& edge) {
    const ElementId id = ElementId::edge(nextSerial(board_->edges()));
    setEdge(id, edge);
    return id;
}

void BoardEdit::setNode(ElementId id, const std::optional<Node>& node) {
    record(Patch::NodeChange{id, valueAt(board_->nodes(), id), node});
}

void BoardEdit::setEdge(ElementId id, const std::optional<Edge>& edge) {
    record(Patch::EdgeChange{id, valueAt(board_->edges(), id), edge});
}

void BoardEdit::setSetting(const std::string& key, std::optional<int> value) {
    record(Patch::SettingChange{key, board_->setting(key), value});
}

void BoardEdit::setFormula(std::shared_ptr<const Formula> formula) {
    record(Patch::FormulaChange{{}, board_->formula(), std::move(formula)});
}

}  // namespace gadgetry
