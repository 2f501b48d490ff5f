#include <array>

#include "core/reductions/metatheorems/maze_writer.hpp"
#include "core/reductions/metatheorems/passage.hpp"
#include "core/reductions/metatheorems/tour_guide.hpp"
#include "core/reductions/metatheorems/tour_recipe.hpp"

namespace gadgetry::meta {
namespace {

/// Where a room's things lie, in order.
constexpr std::array<Cell, 3> roomPlaces = {{{0, 0}, {1, 0}, {-1, 0}}};

struct TourPlan {
    TourRecipe recipe;
    Passage passage;
    SlotSizes sizes;
    SlotLayout layout;
};

TourPlan planTour(Tour tour, const Board& graph, const Variation& variation, Budget& budget) {
    const TourRecipe recipe = recipeFor(tour, countOf(graph.nodes()));
    const Passage passage(variation.gadget(recipe.pathGadget));
    const SlotSizes sizes{recipe.roomRadius, passage.reach(), {countOf(recipe.exitPath) / 2, 0}};
    return {recipe, passage, sizes, layOutSlots(graph, sizes, budget)};
}

class TourBuilder {
public:
    TourBuilder(const TourPlan& plan, Budget& budget)
        : plan_(plan),
          recipe_(plan.recipe),
          layout_(plan.layout),
          construction_(BoardKind::Grid, budget) {}

    std::pair<Board, Trace> build() {
        construction_.open(
            {msg("metatheorems", "Locations"),
             msg("metatheorems",
                 "The graph is drawn with right angles, and each node becomes a location.")});
        construction_.as(msg("plates", "Filler: solid wall"));
        construction_.resize(layout_.extent);
        for (const auto& [key, value] : recipe_.settings) {
            construction_.setting(key, value);
        }
        addStart();
        for (LocationId id(1); id < layout_.exit(); ++id.value) {
            addLocation(id);
        }
        construction_.close();

        construction_.open(
            {msg("metatheorems", "Paths"),
             msg("metatheorems", "Each edge becomes a path. The graph is planar, so none cross.")});
        for (int index = 0; index + 1 < countOf(layout_.paths); ++index) {
            addPath(layout_.paths[index], index + 1);
        }
        construction_.close();
        addExit();
        return construction_.finish();
    }

private:
    static Piece plainPiece(maze::Thing thing) { return {maze::kindOf(thing)}; }

    void openLocation(const SlotLayout::Location& location, const Message& caption) {
        const Message title = msg("metatheorems", "Location %1").arg(location.name);
        construction_.open({title, caption, {location.source}, GadgetMark{location.name}});
        construction_.as(title);
    }

    void digRoom(const SlotLayout::Location& location, const std::vector<maze::Thing>& things) {
        const int radius = recipe_.roomRadius;
        for (int y = -radius; y <= radius; ++y) {
            dig(construction_, location.centre + Cell{-radius, y},
                location.centre + Cell{radius, y});
        }
        for (std::size_t index = 0; index < things.size(); ++index) {
            Piece piece = plainPiece(things[index]);
            if (maze::descriptor().palette[piece.kind].linkSource) {
                piece.links = {{maze::opens, doorOf(location)}};
            }
            putThing(construction_, location.centre + roomPlaces[index], std::move(piece));
        }
    }

    /// Node names are free text, so the mark keeps them apart from the doors of gadgets.
    static std::string doorOf(const SlotLayout::Location& location) { return location.name + "!"; }

    void addStart() {
        std::vector<maze::Thing> things = recipe_.start;
        things.insert(things.begin(), maze::Thing::Start);
        openLocation(layout_.locations.front(),
                     msg("metatheorems", "The avatar starts here, and must come back to get out."));
        digRoom(layout_.locations.front(), things);
        construction_.close();
    }

    void addLocation(LocationId id) {
        openLocation(layout_[id], recipe_.locationCaption);
        digRoom(layout_[id], recipe_.location);
        construction_.close();
    }

    void digCorridor(const SlotLayout::Path& path) {
        const int inRoom = recipe_.roomRadius + 1;
        for (int index = inRoom; index < countOf(path.cells) - inRoom; ++index) {
            construction_.ground(path.cells[index], 1, maze::floor);
        }
    }

    void addPath(const SlotLayout::Path& path, int number) {
        const std::string label = layout_[path.from].name +
                                  (recipe_.edges == Edges::Directed ? "→" : "–") +
                                  layout_[path.to].name;
        const Message title = msg("metatheorems", "Path %1").arg(label);
        construction_.open(
            {title, recipe_.pathCaption, {path.source}, GadgetMark{label, {}, recipe_.pathGadget}});
        construction_.as(title);
        digCorridor(path);
        plan_.passage.stamp(construction_, path.slot, path.heading, number);
        construction_.close();
    }

    void addExit() {
        const SlotLayout::Path& path = layout_.paths.back();
        const Message title = msg("plates", "The exit");
        construction_.open({title, recipe_.exitCaption, {path.source}});
        construction_.as(title);
        digRoom(layout_[layout_.exit()], {maze::Thing::Exit});
        digCorridor(path);
        for (int index = 0; index < countOf(recipe_.exitPath); ++index) {
            Piece piece = plainPiece(recipe_.exitPath[index]);
            if (maze::thingOf(piece) == maze::Thing::OneWay) {
                piece.variant = static_cast<int>(path.heading);
            } else if (maze::thingOf(piece) == maze::Thing::Door) {
                const SlotLayout::Location& owner = layout_.locations[index + 1];
                piece.name = doorOf(owner);
                construction_.as(msg("plates", "Door %1").arg(piece.name), {owner.source});
            }
            putThing(construction_,
                     path.slot + stepOf(path.heading, index - plan_.sizes.exitPath.along),
                     std::move(piece));
        }
        construction_.close();
    }

    const TourPlan& plan_;
    const TourRecipe& recipe_;
    const SlotLayout& layout_;
    Construction construction_;
};

class TourReduction final : public Reduction {
public:
    explicit TourReduction(Tour tour) : tour_(tour), anyRecipe_(recipeFor(tour, 1)) {}

    Message name() const override { return maze::descriptor().name; }

    std::string targetGame() const override { return maze::descriptor().id; }

    std::vector<std::string> gadgets() const override { return {anyRecipe_.pathGadget}; }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        return objectionToTour(source, anyRecipe_.edges, budget);
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        return sizeOfMaze(planTour(tour_, source, variation, budget).layout.extent);
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const TourPlan plan = planTour(tour_, source, variation, budget);
        auto [board, trace] = TourBuilder(plan, budget).build();
        Stage stage{std::move(board), std::move(trace)};
        if (variation.standIns.empty()) {
            stage.guide =
                std::make_shared<TourGuide>(plan.layout, plan.recipe.edges, plan.recipe.roomRadius);
        }
        return stage;
    }

private:
    Tour tour_;
    /// For what does not depend on the graph.
    TourRecipe anyRecipe_;
};

}  // namespace

std::shared_ptr<const Reduction> tourMaze(Tour tour) {
    return std::make_shared<TourReduction>(tour);
}

}  // namespace gadgetry::meta
