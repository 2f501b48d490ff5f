#include <map>

#include "core/games/maze/reduction/maze_writer.hpp"
#include "core/games/maze/reduction/metatheorems.hpp"
#include "core/games/maze/reduction/passage.hpp"
#include "core/games/maze/reduction/replacement_guide.hpp"

namespace gadgetry::maze {
namespace {

/// The cells to replace, each with the direction of its corridor.
std::map<ElementId, Direction> findSites(const Board& source, Thing thing) {
    std::map<ElementId, Direction> sites;
    for (const auto& [element, stack] : source.stacks()) {
        if (thingOf(stack.front()) != thing) {
            continue;
        }
        const Cell cell = element.cell();
        const auto isWalled = [&](Direction side) {
            return source.ground(cell + stepOf(side)) == wall &&
                   source.ground(cell - stepOf(side)) == wall;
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

tours::Spacing roomForSites(const Board& source, const std::map<ElementId, Direction>& sites,
                            tours::Reach reach) {
    std::vector<tours::Spacing::Demand> demands;
    demands.reserve(sites.size());
    for (const auto& [element, heading] : sites) {
        demands.push_back({element.cell(), reach.towards(heading)});
    }
    return {source.extent(), demands, 0};
}

/// One floor cell of the source, with what is on it and the corridors to its right and below.
void copySpreadOut(Construction& construction, const Board& source, const tours::Spacing& spacing,
                   Cell cell) {
    const Stack& stack = source.stack(ElementId::of(cell));
    const Palette& palette = descriptor().palette;
    construction.as(
        stack.empty() ? palette.grounds[floor.value].name : palette[stack.front().kind].name,
        {ElementId::of(cell)});
    const Cell centre = spacing.centreOf(cell);
    construction.ground(centre, 1, floor);
    for (const Cell step : {stepOf(Direction::Right), stepOf(Direction::Down)}) {
        if (source.ground(cell + step) == floor) {
            dig(construction, centre, spacing.centreOf(cell + step) - step);
        }
    }
    if (!stack.empty()) {
        construction.stack(ElementId::of(centre), stack);
    }
}

void spreadOut(Construction& construction, const Board& source, const tours::Spacing& spacing) {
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
            if (source.ground({x, y}) == floor) {
                copySpreadOut(construction, source, spacing, {x, y});
            }
        }
    }
    construction.close();
}

/// A plate or button goes by what it does, and anything else by its number.
std::string siteLabel(const Piece& piece, int number) {
    std::string label;
    for (const Link& link : piece.links) {
        label += (link.kind == opens ? "+" : "−") + link.target;
    }
    return label.empty() ? "#" + std::to_string(number) : label;
}

class ReplacementReduction final : public Reduction {
public:
    ReplacementReduction(Thing thing, Kit kit) : thing_(thing), kit_(std::move(kit)) {}

    Message name() const override { return role().title; }

    std::string targetGame() const override { return descriptor().id; }

    const Kit* kit() const override { return &kit_; }

    Size measure(const Board& source, const Variation& variation,
                 Budget& /*budget*/) const override {
        const Passage passage(variation.appliedTo(kit_)[roleName]);
        return sizeOfMaze(
            roomForSites(source, findSites(source, thing_), passage.reach()).extent());
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const Passage passage(variation.appliedTo(kit_)[roleName]);
        const std::map<ElementId, Direction> sites = findSites(source, thing_);
        ReplacementGuide::Plan plan{roomForSites(source, sites, passage.reach()),
                                    source.find(kindOf(Thing::Start)).value_or(ElementId()).cell(),
                                    {},
                                    {},
                                    thing_};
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
                               role().caption,
                               {element},
                               GadgetMark{label, piece.tint.value_or(Tint()), role().id()},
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
    static constexpr const char* roleName = "replacement";

    const KitRole& role() const { return kit_[roleName]; }

    Thing thing_;
    Kit kit_;
};

}  // namespace

std::shared_ptr<const Reduction> replacing(Thing thing, const std::string& kit) {
    return std::make_shared<ReplacementReduction>(thing, builtInKit(game(), kit, "replacement"));
}

}  // namespace gadgetry::maze
