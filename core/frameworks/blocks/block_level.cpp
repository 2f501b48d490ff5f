#include <algorithm>

#include "core/frameworks/blocks/block_guide.hpp"
#include "core/frameworks/plates/door_maze.hpp"
#include "core/frameworks/tiles/stamping.hpp"

namespace gadgetry::blocks {
namespace {

using maze::kindOf;
using maze::Thing;

Extent extentFor(const Board& source) {
    return {source.extent().width * blockExtent.width, source.extent().height * blockExtent.height};
}

class BlockBuilder {
public:
    BlockBuilder(const BlockStyle& style, const Board& source, Budget& budget)
        : style_(style), source_(source), construction_(BoardKind::Grid, budget) {}

    std::pair<Board, Trace> build() {
        std::multimap<std::string, ElementId> platesByFirstDoor;
        for (const auto& [element, stack] : source_.stacks()) {
            if (!stack.front().links.empty()) {
                platesByFirstDoor.emplace(stack.front().links.front().target, element);
            }
        }
        addCorridors();
        for (const auto& [element, stack] : source_.stacks()) {
            if (const Piece* door = source_.piece(element, kindOf(Thing::Door))) {
                const auto [first, last] = platesByFirstDoor.equal_range(door->name);
                std::vector<ElementId> plates;
                std::transform(first, last, std::back_inserter(plates),
                               [](const auto& entry) { return entry.second; });
                addDoor(element, *door, plates);
            }
        }
        return construction_.finish();
    }

private:
    void digBlock(Cell cell, bool hasPlate) {
        const MazeCell shape{source_.ground(cell + Cell{0, -1}) == maze::floor,
                             source_.ground(cell + Cell{0, 1}) == maze::floor, hasPlate};
        tiles::stamp(construction_, style_.game.draw(style_.rowsOf(shape)), cornerOfBlock(cell),
                     hasPlate ? tiles::Walls::Copied : tiles::Walls::Skipped);
    }

    void put(Cell cell, Cell place, Piece piece) {
        construction_.put(style_.game.descriptor().palette,
                          ElementId::of(cornerOfBlock(cell) + place), std::move(piece));
    }

    void addCorridors() {
        construction_.open({msg("blocks", "Corridors"), style_.corridorCaption});
        construction_.as(msg("plates", "Filler: solid wall"));
        construction_.resize(extentFor(source_));
        for (const Cell cell : boxCells({{}, source_.extent()})) {
            if (source_.ground(cell) != maze::floor) {
                continue;
            }
            construction_.as(msg("blocks", "One cell of the maze"), {ElementId::of(cell)});
            digBlock(cell, false);
            for (const auto& [thing, kind] :
                 {std::pair(Thing::Start, style_.avatar), std::pair(Thing::Exit, style_.exit)}) {
                if (source_.piece(ElementId::of(cell), kindOf(thing)) != nullptr) {
                    put(cell, blockCentre, {kind});
                }
            }
        }
        construction_.close();
    }

    void addDoor(ElementId element, const Piece& door, const std::vector<ElementId>& plates) {
        const Message title = msg("plates", "Door %1").arg(door.name);
        std::vector<ElementId> sources = plates;
        sources.push_back(element);
        // Its plates may lie anywhere, and all of them would be too small to see.
        constexpr Cell surroundings{7, 2};
        construction_.open(
            {.title = title,
             .caption = style_.doorCaption.arg(door.name),
             .sources = sources,
             .area = areaAround(cornerOfBlock(element.cell()) + blockCentre, surroundings)});
        construction_.as(title, {element});
        put(element.cell(), blockCentre, {style_.door, door.variant, door.name, {}, door.tint});
        for (const ElementId at : plates) {
            const Piece& plate = source_.stack(at).front();
            construction_.as(
                (plate.links.front().kind == maze::opens ? msg("plates", "Opens door %1")
                                                         : msg("plates", "Closes door %1"))
                    .arg(door.name),
                {at});
            digBlock(at.cell(), true);
            put(at.cell(), style_.triggerPlace,
                {style_.trigger.kind, style_.trigger.variant, {}, plate.links, plate.tint});
        }
        construction_.close();
    }

    const BlockStyle& style_;
    const Board& source_;
    Construction construction_;
};

bool fitsABlock(const Board& source, ElementId element) {
    const auto isKind = [&](Thing thing) {
        return source.piece(element, kindOf(thing)) != nullptr;
    };
    const Thing lowest = maze::thingOf(source.stack(element).front());
    if (lowest == Thing::Start || lowest == Thing::Exit) {
        return true;
    }
    return (isKind(Thing::Door) || isKind(Thing::Plate)) && source.stack(element).size() == 1 &&
           source.ground(element.cell() + Cell{0, -1}) == maze::wall &&
           source.ground(element.cell() + Cell{0, 1}) == maze::wall;
}

class BlockLevel final : public Reduction {
public:
    explicit BlockLevel(BlockStyle style)
        : style_(std::make_shared<const BlockStyle>(std::move(style))) {}

    Message name() const override { return style_->game.descriptor().name; }

    std::string targetGame() const override { return style_->game.descriptor().id; }

    std::optional<Diagnostic> objection(const Board& source, Budget& /*budget*/) const override {
        if (!source.find(kindOf(Thing::Exit))) {
            return Diagnostic{Severity::Error, msg("blocks", "The maze needs an exit.")};
        }
        std::vector<ElementId> misfits;
        for (const auto& [element, stack] : source.stacks()) {
            if (!fitsABlock(source, element)) {
                misfits.push_back(element);
            }
        }
        if (misfits.empty()) {
            return std::nullopt;
        }
        return Diagnostic{Severity::Error,
                          msg("blocks",
                              "The maze may hold only plates and doors, each alone on its cell, "
                              "with wall above and below. See (%1, %2).")
                              .arg(misfits.front().cell().x)
                              .arg(misfits.front().cell().y),
                          misfits};
    }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return tiles::sizeOfLevel(extentFor(source));
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        auto [board, trace] = BlockBuilder(*style_, source, budget).build();
        auto guide = std::make_shared<BlockGuide>(style_, source, style_->game.physicsOf(board));
        return {std::move(board), std::move(trace), std::move(guide)};
    }

private:
    std::shared_ptr<const BlockStyle> style_;
};

}  // namespace

std::shared_ptr<const Reduction> blockLevel(BlockStyle style) {
    return std::make_shared<BlockLevel>(std::move(style));
}

Board levelOf(const BlockStyle& style, const Board& maze) {
    Budget unlimited;
    return BlockBuilder(style, maze, unlimited).build().first;
}

}  // namespace gadgetry::blocks
