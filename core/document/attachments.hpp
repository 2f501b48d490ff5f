#pragma once

#include "core/board/edit/grid_edits.hpp"
#include "core/document/document.hpp"

namespace gadgetry {

/// What a document has attached to its board's elements, and must follow when those move.
struct Attachments {
    std::optional<Design> design;
    Freedom freedom;
    std::vector<StampedPart> parts;
    std::vector<Annotation> annotations;

    bool operator==(const Attachments&) const = default;
};

Attachments attachmentsOf(const Document& document);
/// Gives the document these, and them the document's.
void exchangeAttachments(Document& document, Attachments& attachments);

/// Ports, marks and the free region go where `move` sends them. Parts and annotations stay.
void moveDesign(Attachments& attachments, const ElementMap& move);
/// Drops what was attached to elements that the board no longer has.
void dropDetached(Attachments& attachments, const Board& board);

/// Makes a grid the given box of its own cells, which may reach beyond any edge. A port on a border
/// stays on that border, and its corridor grows with it.
void reframeGrid(BoardEdit& edit, const Game& game, Attachments& attachments, CellBox frame);
/// A port that would fall off moves in to the rim.
void resizeHexagon(BoardEdit& edit, const Game& game, Attachments& attachments, int side);

enum class Reorientation : std::uint8_t { Turn, Mirror };

Gadget reoriented(Gadget gadget, Reorientation how);
/// The whole grid, with all that is attached to it.
void reorientGrid(BoardEdit& edit, const Game& game, Attachments& attachments, Reorientation how);

}  // namespace gadgetry
