#include "core/games/hive/reduction/spare_chain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/board/hex.hpp"

namespace gadgetry::hive::layout {
namespace {

/// Indices into `hexSteps`, for a chain that lies above the Hive.
enum Bearing : std::uint8_t { Right = 0, Left = 3, UpLeft = 4, UpRight = 5 };

/// These keep the folds three hexes from the Hive, and the cap as far from the folds.
constexpr int stemLinks = 3;
constexpr int neckLinks = 2;

/// In the line that is the top row once the table is turned back by so many sixths. Its neighbour
/// must lie below it, or the chain would touch that too and leave the Grasshopper free.
std::optional<Cell> anchorOnSide(const Board& board, int turn, Cell opener) {
    const auto rowOf = [turn](Cell cell) { return turnedHex(cell, -turn).y; };
    int top = std::numeric_limits<int>::max();
    for (const auto& [element, stack] : board.stacks()) {
        top = std::min(top, rowOf(element.cell()));
    }
    for (const auto& [element, stack] : board.stacks()) {
        const Cell cell = element.cell();
        if (rowOf(cell) != top || cell == opener || stack.back().kind != grasshopper) {
            continue;
        }
        const auto isTaken = [&](Cell step) {
            return !board.stack(ElementId::of(cell + step)).empty();
        };
        if (std::ranges::count_if(hexSteps, isTaken) == 1 &&
            rowOf(*std::ranges::find_if(hexSteps, isTaken)) > 0) {
            return cell;
        }
    }
    return std::nullopt;
}

std::vector<Piece> sparePieces(const PieceSets& sets) {
    std::vector<Piece> pieces;
    for (PieceKind bug(0); bug.value < bugCount; ++bug.value) {
        for (const Side side : {black, white}) {
            pieces.insert(pieces.end(), static_cast<std::size_t>(sets.lacking(bug, side)),
                          Piece{bug, variantOf(side)});
        }
    }
    while (countOf(pieces) < stemLinks + neckLinks) {
        pieces.insert(pieces.end(), {Piece{ant, variantOf(black)}, Piece{ant, variantOf(white)}});
    }
    return pieces;
}

/// The step to each link, and then to the cap. It turns by 60 degrees at most, since the piece in a
/// sharper bend would be free. It is folded because the rules keep a position in a window that
/// spans all its pieces: a straight chain would cost memory by the square of its length.
std::vector<Bearing> foldedCourse(int links) {
    constexpr int narrowest = 12;
    const auto width =
        static_cast<std::size_t>(std::max(narrowest, 3 * static_cast<int>(std::sqrt(links))));
    std::vector<Bearing> course(stemLinks, UpRight);
    while (countOf(course) < links) {
        course.insert(course.end(), width, Right);
        course.insert(course.end(), {UpRight, UpLeft});
        course.insert(course.end(), width, Left);
        course.insert(course.end(), {UpLeft, UpRight});
    }
    course.resize(static_cast<std::size_t>(links - neckLinks));
    const bool leansLeft = course.back() == Left || course.back() == UpLeft;
    course.insert(course.end(), neckLinks + 1, leansLeft ? UpLeft : UpRight);
    return course;
}

/// Folds that lead towards the middle of the Hive make it no wider.
bool liesRightOfMiddle(const Board& board, int turn, Cell anchor) {
    const auto across = [turn](Cell cell) { return hexCentre(turnedHex(cell, -turn)).x; };
    const auto isToTheLeft = [&](const auto& entry) {
        return across(entry.first.cell()) < across(anchor);
    };
    return 2 * std::ranges::count_if(board.stacks(), isToTheLeft) > std::ssize(board.stacks());
}

Bearing mirrorImageOf(Bearing bearing) {
    return static_cast<Bearing>((9 - bearing) % 6);
}

SpareChain chainFrom(const Board& board, Cell anchor, int turn, const std::vector<Piece>& pieces) {
    std::vector<Bearing> course = foldedCourse(countOf(pieces));
    if (liesRightOfMiddle(board, turn, anchor)) {
        std::ranges::transform(course, course.begin(), mirrorImageOf);
    }
    SpareChain chain;
    Cell cell = anchor;
    for (std::size_t index = 0; index < course.size(); ++index) {
        if (index == 0 || course[index] != course[index - 1]) {
            chain.corners.push_back(hexCentre(cell));
        }
        cell = cell + turnedHex(hexSteps[course[index]], turn);
        if (index < pieces.size()) {
            chain.links.emplace_back(cell, pieces[index]);
        }
    }
    chain.corners.push_back(hexCentre(cell));
    chain.capTip = cell;
    chain.capTurn = turn + course.back();
    return chain;
}

}  // namespace

PieceSets::PieceSets(const Board& board) {
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            add(piece);
        }
    }
}

void PieceSets::add(const Piece& piece, int count) {
    counts_[piece.variant][piece.kind.value] += count;
}

int PieceSets::count(PieceKind bug, Side side) const {
    return counts_[variantOf(side)][bug.value];
}

int PieceSets::lacking(PieceKind bug, Side side) const {
    return std::max(0, count(bug, opponent(side)) - count(bug, side));
}

std::int64_t PieceSets::sizeWhenEqual() const {
    std::int64_t each = 0;
    for (PieceKind bug(0); bug.value < bugCount; ++bug.value) {
        each += std::max(count(bug, black), count(bug, white));
    }
    return 2 * each;
}

std::optional<SpareChain> spareChainFor(const Board& board, const PieceSets& sets, Cell opener) {
    // Above or below first: the layouts are wider than they are high.
    for (const int turn : {0, 3, 1, 2, 4, 5}) {
        if (const std::optional<Cell> anchor = anchorOnSide(board, turn, opener)) {
            return chainFrom(board, *anchor, turn, sparePieces(sets));
        }
    }
    return std::nullopt;
}

}  // namespace gadgetry::hive::layout
