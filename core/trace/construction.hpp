#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "core/base/budget.hpp"
#include "core/trace/trace.hpp"

namespace gadgetry {

/// The only way in which a reduction writes. Each write lands in the open step's patch under the
/// current role, so the explanation cannot drift from the board.
class Construction {
public:
    Construction(BoardKind kind, Budget& budget);
    Construction(const Construction&) = delete;
    Construction& operator=(const Construction&) = delete;

    /// A step writes before it opens its children. Refuses once the budget is spent.
    void open(Step step);
    void close();

    /// Says what the following writes are, and which source parts they stand for: by default,
    /// those of the open step.
    void as(Message role);
    void as(Message role, std::vector<ElementId> sources);

    /// Fills the board with its first ground.
    void resize(Extent extent);
    /// Makes a hex board the hexagon of that side, all of it with that ground.
    void hexagon(const Palette& palette, int side, GroundKind kind);
    void ground(Cell first, int count, GroundKind kind);
    void put(const Palette& palette, ElementId element, Piece piece);
    void stack(ElementId element, Stack stack);
    void setting(const std::string& key, std::optional<int> value);
    ElementId addNode(const Node& node);
    ElementId addEdge(const Edge& edge);
    void setEdge(ElementId id, const Edge& edge);
    void formula(std::shared_ptr<const Formula> formula);

    /// Makes changes that start from the board as it is. It claims none of them.
    void apply(const Patch& patch) { edit_.apply(patch); }

    /// Records that the writes under the current role are a way between gadgets.
    void connect(Connection connection);

    /// Records that writes of the open step are a copy of a gadget.
    void notePlacement(Placement placement);
    /// Gives elements the current role without changing them.
    void claim(Run run);
    /// Lights elements in the open step, and leaves them the origin that they have.
    void light(Run run);

    const Board& board() const { return board_; }

    std::pair<Board, Trace> finish();

private:
    struct OpenStep {
        StepId id;
        bool areaGiven;
    };

    void flush();
    void cover(const Area& area);

    Budget& budget_;
    Board board_;
    BoardEdit edit_;
    Trace trace_;
    std::vector<OpenStep> open_;
};

}  // namespace gadgetry
