#include "core/frameworks/tours/tour_kit.hpp"

#include <limits>

#include "core/base/limits.hpp"

namespace gadgetry::tours {

TourKit readTourKit(const Game& game, const Resources& resources, const std::string& name) {
    const KitFile file(game, resources, name, "tours");
    const auto groundAt = [&](const char* key) -> std::optional<GroundKind> {
        const std::optional<JsonView> cell = file.option(key);
        return cell ? std::optional(game.read(*cell).ground({0, 0})) : std::nullopt;
    };
    TourKit tour{.kit = file.kit(),
                 .edges = file.flag("directed") ? Edges::Directed : Edges::Undirected,
                 .guardsTheEnd = file.flag("guards_end")};
    tour.corridor = groundAt("corridor").value_or(game.descriptor().palette.clearGround());
    tour.uprightCorridor = groundAt("upright_corridor").value_or(tour.corridor);
    if (const std::optional<JsonView> clearance = file.option("clearance")) {
        tour.clearance = clearance->integer(0, limits::boardSide);
    }
    if (const std::optional<JsonView> settings = file.option("settings")) {
        for (const auto& [key, value] : settings->members()) {
            tour.settings[key] = value.integer(0, std::numeric_limits<int>::max());
        }
    }
    for (const char* room : {"start", "location", "end"}) {
        tour.kit.gadgetOf(room);
    }
    return tour;
}

}  // namespace gadgetry::tours
