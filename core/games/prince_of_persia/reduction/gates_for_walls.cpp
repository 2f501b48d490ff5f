#include "core/games/prince_of_persia/reduction/gates_for_walls.hpp"

#include <set>

#include "core/frameworks/tiles/stamping.hpp"
#include "core/games/prince_of_persia/prince_of_persia.hpp"

namespace gadgetry::prince {
namespace {

constexpr Cell oneBelow{0, 1};
constexpr Cell oneAside{1, 0};

class WallRemover {
public:
    WallRemover(const Board& source, Budget& budget)
        : source_(source), construction_(BoardKind::Grid, budget) {
        for (const auto& [element, stack] : source.stacks()) {
            if (const Piece* gate = source.piece(element, gatePiece)) {
                takenNames_.insert(gate->name);
            }
        }
    }

    std::pair<Board, Trace> build() {
        addFloors();
        addWalls();
        for (const auto& [element, stack] : source_.stacks()) {
            if (const Piece* plate = source_.piece(element, platePiece)) {
                addPedestal(element.cell(), *plate);
            }
        }
        return construction_.finish();
    }

private:
    bool isRock(Cell cell) const { return source_.ground(cell) == rock; }

    bool isSideWall(Cell cell) const {
        return source_.contains(cell) && isRock(cell) &&
               (!isRock(cell - oneAside) || !isRock(cell + oneAside));
    }

    bool hasPlate(Cell cell) const {
        return source_.piece(ElementId::of(cell), platePiece) != nullptr;
    }

    void addFloors() {
        construction_.open(
            {msg("prince", "Floors and ceilings"),
             msg("prince",
                 "The same dungeon, with the rock taken out. Thin slabs are left where the prince "
                 "stood on rock, and where rock over his head kept him from climbing.")});
        construction_.as(msg("prince", "Filler: air that the prince cannot reach"));
        const Extent extent = source_.extent();
        construction_.resize(extent);
        for (int y = 0; y < extent.height; ++y) {
            construction_.ground({0, y}, extent.width, air);
        }
        for (int y = 0; y < extent.height; ++y) {
            for (int x = 0; x < extent.width; ++x) {
                if (!isRock({x, y})) {
                    copyOpenCell({x, y});
                }
            }
        }
        construction_.close();
    }

    void copyOpenCell(Cell cell) {
        const ElementId element = ElementId::of(cell);
        construction_.as(msg("prince", "One cell of the dungeon"), {element});
        construction_.ground(cell, 1, isRock(cell + oneBelow) ? slab : source_.ground(cell));
        if (source_.contains(cell - oneBelow) && isRock(cell - oneBelow)) {
            construction_.ground(cell - oneBelow, 1, slab);
        }
        for (const Piece& piece : source_.stack(element)) {
            if (piece.kind != platePiece) {
                construction_.put(game().descriptor().palette, element, piece);
            }
        }
    }

    void addWalls() {
        construction_.open(
            {msg("prince", "Gates for walls"),
             msg("prince",
                 "Wherever rock stopped the prince from the side, a closed gate now does. No plate "
                 "is wired to it, so it never opens.")});
        construction_.as(msg("prince", "A gate that never opens"));
        for (int y = 0; y < source_.extent().height; ++y) {
            for (int x = 0; x < source_.extent().width; ++x) {
                if (isSideWall({x, y}) && !hasPlate(Cell{x, y} - oneBelow)) {
                    putWallGate({x, y});
                }
            }
        }
        construction_.close();
    }

    void addPedestal(Cell cell, const Piece& plate) {
        std::string label;
        for (const Link& link : plate.links) {
            label += (link.kind == LinkKind(0) ? "+" : "−") + link.target;
        }
        const Message title = msg("prince", "Pedestal for %1").arg(label);
        construction_.open(
            {title,
             msg("prince",
                 "The plate lies on top of a gate that never opens. The prince cannot walk "
                 "underneath, so he must climb onto the plate."),
             {ElementId::of(cell)},
             GadgetMark{label, plate.tint.value_or(Tint()), "prince-of-persia/pedestal"},
             areaAround(cell, {1, 1})});
        construction_.as(title);
        construction_.put(game().descriptor().palette, ElementId::of(cell), plate);
        if (isSideWall(cell + oneBelow)) {
            putWallGate(cell + oneBelow);
        }
        construction_.close();
    }

    /// Nobody enters its cell, so the slab only keeps the picture's floor whole.
    void putWallGate(Cell cell) {
        std::string name;
        do {
            name = std::string(wallGatePrefix) + std::to_string(++lastNumber_);
        } while (takenNames_.contains(name));
        construction_.ground(cell, 1, slab);
        construction_.put(game().descriptor().palette, ElementId::of(cell), {gatePiece, 0, name});
    }

    const Board& source_;
    Construction construction_;
    std::set<std::string> takenNames_;
    int lastNumber_ = 0;
};

class SameMovesGuide final : public Guide {
public:
    std::optional<Line> read(const Match& target) const override { return target.line(); }

    Line follow(Match& target, const Adviser& adviser) const override {
        const std::optional<Advice> advice = adviser(target.line());
        if (!advice || advice->move.empty() || advice->outcome == Outcome::SecondWins) {
            return {};
        }
        return {advice->move};
    }
};

class GatesForWalls final : public Reduction {
public:
    Message name() const override { return msg("prince", "Without walls"); }

    std::string targetGame() const override { return game().descriptor().id; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return tiles::sizeOfLevel(source.extent());
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        auto [board, trace] = WallRemover(source, budget).build();
        return {std::move(board), std::move(trace), std::make_shared<SameMovesGuide>()};
    }
};

}  // namespace

std::shared_ptr<const Reduction> gatesForWalls() {
    return std::make_shared<GatesForWalls>();
}

}  // namespace gadgetry::prince
