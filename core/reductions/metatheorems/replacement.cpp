#include <map>

#include "core/reductions/metatheorems/maze_writer.hpp"
#include "core/reductions/metatheorems/metatheorems.hpp"
#include "core/reductions/metatheorems/passage.hpp"
#include "core/reductions/metatheorems/replacement_guide.hpp"

namespace gadgetry::meta {
namespace {

struct Substitution {
    maze::Thing thing;
    std::string gadget;
    Message name;
    Message caption;
};

Substitution substitutionFor(Replacement replacement) {
    if (replacement == Replacement::SingleUseByPlates) {
        return {maze::Thing::SingleUse, "maze/single-use", msg("metatheorems", "With plates"),
                msg("metatheorems",
                    "Who crosses steps on both plates, and so closes both doors for good.")};
    }
    if (replacement == Replacement::SingleUseByButtons) {
        return {maze::Thing::SingleUse, "maze/buttons-once", msg("metatheorems", "With buttons"),
                msg("metatheorems",
                    "To open the middle door, the avatar must close the one behind it for good.")};
    }
    return {maze::Thing::Plate, "maze/buttons-plate", msg("metatheorems", "With buttons"),
            msg("metatheorems",
                "Crossing takes three presses. The first does what the plate did, and the "
                "last leaves the four doors as they were.")};
}

/// The cells to replace, each with the direction of its corridor.
std::map<ElementId, Direction> findSites(const Board& source, maze::Thing thing) {
    std::map<ElementId, Direction> sites;
    for (const auto& [element, stack] : source.stacks()) {
        if (maze::thingOf(stack.front()) != thing) {
            continue;
        }
        const Cell cell = element.cell();
        const auto isWalled = [&](Direction side) {
            return source.ground(cell + stepOf(side)) == maze::wall &&
                   source.ground(cell - stepOf(side)) == maze::wall;
        };
        if (stack.size() > 1 || (!isWalled(Direction::Up) && !isWalled(Direction::Left))) {
            refuse(msg("metatheorems",
                       "The cell (%1, %2) cannot be replaced: it is in no straight corridor.")
                       .arg(cell.x)
                       .arg(cell.y));
        }
        sites[element] = isWalled(Direction::Up) ? Direction::Right : Direction::Down;
    }
    return sites;
}

Spacing roomForSites(const Board& source, const std::map<ElementId, Direction>& sites,
                     Reach reach) {
    std::vector<Spacing::Demand> demands;
    demands.reserve(sites.size());
    for (const auto& [element, heading] : sites) {
        demands.push_back({element.cell(), reach.towards(heading)});
    }
    return {source.extent(), demands, 0};
}

/// One floor cell of the source, with what is on it and the corridors to its right and below.
void copySpreadOut(Construction& construction, const Board& source, const Spacing& spacing,
                   Cell cell) {
    const Stack& stack = source.stack(ElementId::of(cell));
    const Palette& palette = maze::descriptor().palette;
    construction.as(
        stack.empty() ? palette.grounds[maze::floor.value].name : palette[stack.front().kind].name,
        {ElementId::of(cell)});
    const Cell centre = spacing.centreOf(cell);
    construction.ground(centre, 1, maze::floor);
    for (const Cell step : {stepOf(Direction::Right), stepOf(Direction::Down)}) {
        if (source.ground(cell + step) == maze::floor) {
            dig(construction, centre, spacing.centreOf(cell + step) - step);
        }
    }
    if (!stack.empty()) {
        construction.stack(ElementId::of(centre), stack);
    }
}

void spreadOut(Construction& construction, const Board& source, const Spacing& spacing) {
    construction.open(
        {msg("metatheorems", "Making room"),
         msg("metatheorems",
             "The same maze, with rows and columns widened where a gadget will stand.")});
    construction.as(msg("plates", "Filler: solid wall"));
    construction.resize(spacing.extent());
    for (const auto& [key, value] : source.settings()) {
        construction.setting(key, value);
    }
    for (int y = 0; y < source.extent().height; ++y) {
        for (int x = 0; x < source.extent().width; ++x) {
            if (source.ground({x, y}) == maze::floor) {
                copySpreadOut(construction, source, spacing, {x, y});
            }
        }
    }
    construction.close();
}

/// A plate goes by what it does, and anything else by its number.
std::string siteLabel(const Piece& piece, int number) {
    std::string label;
    for (const Link& link : piece.links) {
        label += (link.kind == maze::opens ? "+" : "−") + link.target;
    }
    return label.empty() ? "#" + std::to_string(number) : label;
}

class ReplacementReduction final : public Reduction {
public:
    explicit ReplacementReduction(Replacement replacement)
        : substitution_(substitutionFor(replacement)) {}

    Message name() const override { return substitution_.name; }

    std::string targetGame() const override { return maze::descriptor().id; }

    std::vector<std::string> gadgets() const override { return {substitution_.gadget}; }

    Size measure(const Board& source, const Variation& variation,
                 Budget& /*budget*/) const override {
        const Passage passage(variation.gadget(substitution_.gadget));
        return sizeOfMaze(
            roomForSites(source, findSites(source, substitution_.thing), passage.reach()).extent());
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const Passage passage(variation.gadget(substitution_.gadget));
        const std::map<ElementId, Direction> sites = findSites(source, substitution_.thing);
        ReplacementGuide::Plan plan{
            roomForSites(source, sites, passage.reach()),
            source.find(maze::kindOf(maze::Thing::Start)).value_or(ElementId()).cell(),
            {},
            {}};
        Construction construction(BoardKind::Grid, budget);
        spreadOut(construction, source, plan.spacing);
        for (const auto& [element, heading] : sites) {
            plan.replaced.insert(element);
            const int number = countOf(plan.replaced);
            const Piece& piece = source.stack(element).front();
            const std::string label = siteLabel(piece, number);
            const Cell centre = plan.spacing.centreOf(element.cell());
            const Message title = msg("metatheorems", "Gadget for %1").arg(label);
            construction.open({title,
                               substitution_.caption,
                               {element},
                               GadgetMark{label, piece.tint.value_or(Tint()), substitution_.gadget},
                               areaAround(centre, passage.reach().towards(heading))});
            construction.as(title);
            for (const Cell trigger :
                 passage.stamp(construction, centre, heading, number, piece.links)) {
                plan.triggers.insert(ElementId::of(trigger));
            }
            construction.close();
        }
        auto [board, trace] = construction.finish();
        Stage stage{std::move(board), std::move(trace)};
        if (variation.standIns.empty()) {
            stage.guide = std::make_shared<ReplacementGuide>(std::move(plan), stage.board);
        }
        return stage;
    }

private:
    Substitution substitution_;
};

}  // namespace

std::shared_ptr<const Reduction> replacing(Replacement replacement) {
    return std::make_shared<ReplacementReduction>(replacement);
}

}  // namespace gadgetry::meta
