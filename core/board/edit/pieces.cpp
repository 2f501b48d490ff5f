#include "core/board/edit/pieces.hpp"

#include <algorithm>

namespace gadgetry {
namespace {

const Piece* pieceWith(const Board& board, const Palette& palette, ElementId element,
                       bool PieceEntry::* property) {
    const Stack& stack = board.stack(element);
    const auto found = std::ranges::find_if(
        stack, [&](const Piece& piece) { return palette[piece.kind].*property; });
    return found == stack.end() ? nullptr : &*found;
}

/// Applies `change` to a copy of every piece that has links.
template <class Change>
void changeLinks(BoardEdit& edit, const Change& change) {
    std::vector<std::pair<ElementId, Stack>> changed;
    for (const auto& [element, stack] : edit.board().stacks()) {
        if (std::ranges::all_of(stack, [](const Piece& piece) { return piece.links.empty(); })) {
            continue;
        }
        Stack copy = stack;
        for (Piece& piece : copy) {
            change(piece.links);
        }
        if (copy != stack) {
            changed.emplace_back(element, std::move(copy));
        }
    }
    for (auto& [element, stack] : changed) {
        edit.setStack(element, std::move(stack));
    }
}

}  // namespace

std::string NamePool::fresh() {
    constexpr int letters = 26;
    while (true) {
        std::string name(1, static_cast<char>('a' + next_ % letters));
        if (next_ >= letters) {
            name += std::to_string(next_ / letters);
        }
        ++next_;
        if (taken_.insert(name).second) {
            return name;
        }
    }
}

std::string NamePool::like(const std::string& wanted) {
    return taken_.insert(wanted).second ? wanted : fresh();
}

NamePool pieceNames(const Board& board) {
    NamePool pool;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            if (!piece.name.empty()) {
                pool.reserve(piece.name);
            }
        }
    }
    return pool;
}

void dropLinksTo(BoardEdit& edit, const std::set<std::string>& names) {
    if (names.empty()) {
        return;
    }
    changeLinks(edit, [&](std::vector<Link>& links) {
        std::erase_if(links, [&](const Link& link) { return names.contains(link.target); });
    });
}

void dropDanglingLinks(BoardEdit& edit) {
    const Board& board = edit.board();
    std::set<std::string> outside;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            for (const Link& link : piece.links) {
                outside.insert(link.target);
            }
        }
    }
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            outside.erase(piece.name);
        }
    }
    dropLinksTo(edit, outside);
}

void placePieces(BoardEdit& edit, const Palette& palette, const std::vector<ElementId>& elements,
                 const Piece& piece) {
    const PieceEntry& entry = palette[piece.kind];
    NamePool names = entry.linkTarget ? pieceNames(edit.board()) : NamePool();
    std::set<std::string> replaced;
    for (const ElementId& element : elements) {
        if (entry.supply != Supply::Any) {
            if (&element != &elements.back()) {
                continue;
            }
            if (const std::optional<ElementId> old = edit.board().find(piece.kind)) {
                edit.remove(*old, piece.kind);
            }
        }
        // Painting over a piece of the same kind keeps its name and its wires.
        const Piece* same = edit.board().piece(element, piece.kind);
        Piece placed = same != nullptr ? *same : piece;
        placed.variant = piece.variant;
        if (same == nullptr && entry.linkTarget) {
            placed.name = names.fresh();
        }
        for (const Piece& old : edit.board().stack(element)) {
            if (old.kind != piece.kind && palette[old.kind].layer == entry.layer &&
                !old.name.empty()) {
                replaced.insert(old.name);
            }
        }
        if (element.kind == ElementKind::Cell &&
            palette.grounds[edit.board().ground(element.cell()).value].solid) {
            edit.setGround(element.cell(), 1, palette.clearGround());
        }
        edit.put(palette, element, std::move(placed));
    }
    dropLinksTo(edit, replaced);
}

void erasePieces(BoardEdit& edit, const Palette& palette, const std::vector<ElementId>& elements) {
    std::set<std::string> erased;
    for (const ElementId element : elements) {
        Stack kept;
        for (const Piece& piece : edit.board().stack(element)) {
            if (palette[piece.kind].supply == Supply::ExactlyOne) {
                kept.push_back(piece);
            } else if (!piece.name.empty()) {
                erased.insert(piece.name);
            }
        }
        edit.setStack(element, std::move(kept));
    }
    dropLinksTo(edit, erased);
}

bool renamePiece(BoardEdit& edit, ElementId element, const std::string& name) {
    Stack stack = edit.board().stack(element);
    const auto named =
        std::ranges::find_if(stack, [](const Piece& piece) { return !piece.name.empty(); });
    if (named == stack.end() || name.empty()) {
        return false;
    }
    const std::string old = named->name;
    if (old != name && pieceNames(edit.board()).like(name) != name) {
        return false;
    }
    named->name = name;
    edit.setStack(element, std::move(stack));
    changeLinks(edit, [&](std::vector<Link>& links) {
        for (Link& link : links) {
            if (link.target == old) {
                link.target = name;
            }
        }
    });
    return true;
}

const Piece* linkSourceAt(const Board& board, const Palette& palette, ElementId element) {
    return pieceWith(board, palette, element, &PieceEntry::linkSource);
}

const Piece* linkTargetAt(const Board& board, const Palette& palette, ElementId element) {
    return pieceWith(board, palette, element, &PieceEntry::linkTarget);
}

void toggleLink(BoardEdit& edit, const Palette& palette, ElementId source, ElementId target,
                LinkKind kind) {
    const Piece* from = linkSourceAt(edit.board(), palette, source);
    const Piece* to = linkTargetAt(edit.board(), palette, target);
    if (from == nullptr || to == nullptr) {
        return;
    }
    Piece wired = *from;
    const Link link{kind, to->name};
    const bool present = std::ranges::count(wired.links, link) > 0;
    std::erase_if(wired.links, [&](const Link& other) { return other.target == link.target; });
    if (!present) {
        wired.links.insert(std::ranges::upper_bound(wired.links, kind, {}, &Link::kind), link);
    }
    edit.put(palette, source, std::move(wired));
}

std::vector<Wire> wiresOf(const Board& board) {
    std::map<std::string_view, ElementId> named;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            if (!piece.name.empty()) {
                named[piece.name] = element;
            }
        }
    }
    std::vector<Wire> wires;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            for (const Link& link : piece.links) {
                if (const auto target = named.find(link.target); target != named.end()) {
                    wires.push_back({element, target->second, link.kind});
                }
            }
        }
    }
    return wires;
}

}  // namespace gadgetry
