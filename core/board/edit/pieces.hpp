#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/board/patch.hpp"

/// Editing pieces on any kind of board, by the palette's rules. Names stay unique, no link is left
/// dangling, and a piece that a board must have is never lost.
namespace gadgetry {

/// Hands out a, b, … z, a1, b1, …, or variants of a wanted name, avoiding those taken.
class NamePool {
public:
    void reserve(const std::string& name) { taken_.insert(name); }

    std::string fresh();
    std::string like(const std::string& wanted);

private:
    std::set<std::string> taken_;
    int next_ = 0;
};

NamePool pieceNames(const Board& board);

/// Puts a copy of `piece` on each element, or moves it to the last if there may be only one. A
/// solid cell is cleared for it.
void placePieces(BoardEdit& edit, const Palette& palette, const std::vector<ElementId>& elements,
                 const Piece& piece);

void erasePieces(BoardEdit& edit, const Palette& palette, const std::vector<ElementId>& elements);
void dropLinksTo(BoardEdit& edit, const std::set<std::string>& names);

/// Those to pieces that are not on the board, as in a fragment cut from a larger one.
void dropDanglingLinks(BoardEdit& edit);

/// Fails if the name is empty or taken.
bool renamePiece(BoardEdit& edit, ElementId element, const std::string& name);

const Piece* linkSourceAt(const Board& board, const Palette& palette, ElementId element);
const Piece* linkTargetAt(const Board& board, const Palette& palette, ElementId element);

/// Wires the source to the target in this way. Doing it again removes the wire.
void toggleLink(BoardEdit& edit, const Palette& palette, ElementId source, ElementId target,
                LinkKind kind);

struct Wire {
    ElementId source;
    ElementId target;
    LinkKind kind;
};

std::vector<Wire> wiresOf(const Board& board);

}  // namespace gadgetry
