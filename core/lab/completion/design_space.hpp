#pragma once

#include "core/gadget/workbench.hpp"
#include "core/lab/completion/task.hpp"

namespace gadgetry::completion {

enum class SlotKind : std::uint8_t { Place, Edge, Wire };

/// One thing that a slot can hold. Which members count depends on the slot's kind.
struct Filling {
    GroundKind ground = {};
    /// Without names and links, which the design space adds.
    Stack stack = {};
    std::optional<Edge> edge = {};
    std::optional<LinkKind> link = {};

    bool operator==(const Filling&) const = default;
};

/// One decision: what a cell or node holds, which edge joins two nodes, or what the piece on `at`
/// does to the piece on `to`.
struct Slot {
    SlotKind kind = SlotKind::Place;
    ElementId at;
    ElementId to = {};
    /// The plainest first: wall, an empty hex, no edge, no wire.
    std::vector<Filling> fillings = {};
    /// The name that the edge gets.
    ElementId edge = {};
};

using SlotId = Id<struct SlotTag>;
/// For each slot, the index of its filling.
using Picks = std::vector<int>;

/// Every gadget that a task allows, as a list of decisions. Ports never change.
class DesignSpace {
public:
    /// Refuses (see `guarded`) a region that is empty or too large.
    DesignSpace(const Game& game, Task task);

    const Game& game() const { return game_; }

    const Palette& palette() const { return game_.descriptor().palette; }

    const Task& task() const { return task_; }

    /// The board without anything that is free.
    const Board& fixed() const { return fixed_; }

    const std::vector<Slot>& slots() const { return slots_; }

    const Slot& operator[](SlotId slot) const { return slots_[slot.value]; }

    /// Nothing for an element that is fixed.
    std::optional<SlotId> placeAt(ElementId element) const;
    std::optional<SlotId> wireBetween(ElementId source, ElementId target) const;
    /// What a fixed element holds.
    Filling fixedAt(ElementId element) const;

    Gadget build(const Picks& picks) const;

private:
    void addPlace(ElementId element, const std::vector<Material>& materials);
    void addEdges();
    void addWires();
    bool mayHold(ElementId element, bool PieceEntry::* property) const;

    const Game& game_;
    Task task_;
    Board fixed_;
    std::vector<Slot> slots_;
    std::map<ElementId, SlotId> places_;
    std::map<std::pair<ElementId, ElementId>, SlotId> wires_;
};

int sizeOf(const Filling& filling, const Slot& slot, const DesignSpace& space);

/// The cells that share a side with this one.
std::vector<Cell> cellsBeside(BoardKind kind, Cell cell);

}  // namespace gadgetry::completion
