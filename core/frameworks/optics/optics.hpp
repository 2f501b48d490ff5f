#pragma once

#include <map>
#include <vector>

#include "core/board/direction.hpp"
#include "core/board/patch.hpp"

/// The light of Deflektor and Mindbender, as in Viglietta, "Gaming is a hard job, but someone has
/// to do it!", sections 3.2 and 3.6.
///
/// A ray has one of 16 headings: along the rows, the columns, the diagonals and the knight's moves.
/// It meets the pieces on the cells whose centres it passes. A wall absorbs it unless it only
/// grazes the corner, as do the source, the exit, and a teleporter from any side but the front.
namespace gadgetry::optics {

inline constexpr GroundKind wall(0);
inline constexpr GroundKind space(1);

/// The variants of the source and a teleporter are the directions that they face.
inline constexpr PieceKind sourcePiece(0);
inline constexpr PieceKind exitPiece(1);
/// Variant m turns heading h into m − h.
inline constexpr PieceKind mirrorPiece(2);
/// Variant p lets only the headings p and p + 8 pass.
inline constexpr PieceKind polariserPiece(3);
inline constexpr PieceKind fixedPolariserPiece(4);
inline constexpr PieceKind teleporterPiece(5);
inline constexpr PieceKind itemPiece(6);

/// Headings count clockwise from east.
inline constexpr int headings = 16;
inline constexpr int axes = 8;

constexpr int headingOf(Direction direction) {
    return (4 * static_cast<int>(direction) + axes) % headings;
}

constexpr int reflected(int heading, int mirror) {
    return (mirror - heading + headings) % headings;
}

Cell hopOf(int heading);

struct Ray {
    Cell at;
    int heading = 0;

    bool operator==(const Ray&) const = default;
};

/// The paths of light through a level, as far as play cannot change them. It reads the board,
/// which may have errors and must outlive it.
class Optics {
public:
    explicit Optics(const Board& board);

    /// Null for an empty cell.
    const Piece* pieceAt(Cell cell) const;

    bool holds(Cell cell, PieceKind kind) const {
        const Piece* piece = pieceAt(cell);
        return piece != nullptr && piece->kind == kind;
    }

    std::optional<Ray> sourceRay() const { return source_; }

    /// Whether a wall is in the way of the next hop.
    bool isWalledIn(Ray ray) const;

    /// The arrivals of a ray that leaves a mirror or the source, up to the next mirror or its end.
    /// It passes every polariser but the fixed ones. Light can be reversed, so it always ends.
    std::vector<Ray> flight(Ray ray) const;

    /// The arrivals of the source's ray, given the variants of the pieces that can turn.
    std::vector<Ray> beam(const std::function<int(Cell)>& variantAt) const;
    /// The same for the board as it stands, to draw.
    std::vector<Beam> picture() const;

    /// The teleporters that are not in just one pair.
    std::vector<ElementId> strayTeleporters() const;

private:
    /// How a ray goes on from an arrival, if no mirror or turning polariser has a say.
    std::optional<Ray> onwardFrom(Ray arrival) const;
    std::optional<Ray> leavingAsDrawn(Ray arrival) const;

    const Board& board_;
    std::optional<Ray> source_;
    std::map<ElementId, Cell> partners_;
    std::vector<ElementId> overpaired_;
};

}  // namespace gadgetry::optics
