#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/board/board.hpp"
#include "core/board/palette.hpp"

namespace gadgetry {

/// A reversible change to a board. Edits, moves and the steps of a reduction are all patches.
class Patch {
public:
    void apply(Board& board) const;
    void revert(Board& board) const;

    bool empty() const { return changes_.empty(); }

    Patch inverted() const;

    /// A piece that left one element and appeared on another, for animation.
    struct Motion {
        Piece piece;
        ElementId from;
        ElementId to;
    };

    std::vector<Motion> motions() const;

    struct StackDifference {
        Stack before;
        Stack after;
    };

    /// Each element whose pieces end up different.
    std::map<ElementId, StackDifference> stackDifferences() const;
    /// The ground that it lays, in order.
    std::vector<std::pair<Run, GroundKind>> groundLaid() const;
    /// The nodes and edges that it changes, and all that it puts pieces on or takes them off.
    std::vector<ElementId> changedElements() const;

    /// The first edge that it changes.
    std::optional<ElementId> changedEdge() const;
    /// The first cell whose ground or pieces it changes.
    std::optional<ElementId> changedCell() const;

private:
    friend class BoardEdit;

    template <class Where, class Value>
    struct Change {
        Where where;
        Value before;
        Value after;
    };

    struct WholeBoard {};

    using GroundChange = Change<Run, GroundKind>;
    using StackChange = Change<ElementId, Stack>;
    using NodeChange = Change<ElementId, std::optional<Node>>;
    using EdgeChange = Change<ElementId, std::optional<Edge>>;
    using SettingChange = Change<std::string, std::optional<int>>;
    using ExtentChange = Change<WholeBoard, Extent>;
    using FormulaChange = Change<WholeBoard, std::shared_ptr<const Formula>>;
    using AnyChange = std::variant<GroundChange, StackChange, NodeChange, EdgeChange, SettingChange,
                                   ExtentChange, FormulaChange>;

    static void write(Board& board, const AnyChange& change, bool forwards);

    std::vector<AnyChange> changes_;
};

/// Changes a board and records the Patch of what it did. Writes that change nothing cost nothing.
class BoardEdit {
public:
    explicit BoardEdit(Board& board) : board_(&board) {}

    const Board& board() const { return *board_; }

    /// The changes so far; recording starts afresh.
    Patch take();
    /// Makes the patch's changes, which must start from the board as it is.
    void apply(const Patch& patch);
    /// Records changes again that were made already and then taken.
    void remember(const Patch& patch);

    /// Clears the cells that fall outside, so that reverting brings them back.
    void resize(Extent extent);
    /// Makes a hex board the hexagon of that side, with clear ground on the cells that it gains.
    void resizeHexagon(const Palette& palette, int side);
    void setGround(Cell first, int count, GroundKind kind);
    void setStack(ElementId element, Stack stack);
    /// Puts the piece in its layer, replacing what was in that layer.
    void put(const Palette& palette, ElementId element, Piece piece);
    void remove(ElementId element, PieceKind kind);

    ElementId addNode(const Node& node);
    ElementId addEdge(const Edge& edge);
    void setNode(ElementId id, const std::optional<Node>& node);
    void setEdge(ElementId id, const std::optional<Edge>& edge);
    void setSetting(const std::string& key, std::optional<int> value);
    void setFormula(std::shared_ptr<const Formula> formula);

private:
    template <class Change>
    void record(Change change);

    Board* board_;
    Patch patch_;
};

}  // namespace gadgetry
