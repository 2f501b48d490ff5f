#include "core/games/tumbleweed/lenses.hpp"

#include "core/board/hex.hpp"
#include "core/games/tumbleweed/rules/field.hpp"

namespace gadgetry::tumbleweed {
namespace {

std::vector<Sighting> findLinesOfSight(const LensView& view, Budget& /*budget*/) {
    Sighting lines{msg("tumbleweed", "Line of sight"), Tone::Neutral, "·"};
    Sighting red{msg("tumbleweed", "Red stone in sight"), Tone::Alarm, "R"};
    Sighting white{msg("tumbleweed", "White stone in sight"), Tone::Calm, "W"};
    if (!view.pointer || view.pointer->kind != ElementKind::Cell ||
        !view.board.contains(view.pointer->cell())) {
        return {lines, red, white};
    }
    for (const Cell step : hexSteps) {
        const Cell end = seenFrom(view.board, view.pointer->cell(), step);
        for (Cell cell = view.pointer->cell() + step; cell != end; cell = cell + step) {
            lines.elements.push_back(ElementId::of(cell));
        }
        if (const int seen = worth(stoneAt(view.board, end).colour()); seen != 0) {
            (seen > 0 ? red : white).elements.push_back(ElementId::of(end));
        }
    }
    return {lines, red, white};
}

std::vector<Sighting> findControl(const LensView& view, Budget& /*budget*/) {
    const Field field(view.board);
    const std::vector<std::uint8_t> redSight = field.sights(Colour::Red);
    const std::vector<std::uint8_t> whiteSight = field.sights(Colour::White);
    Sighting red{msg("tumbleweed", "Sees Red more often"), Tone::Alarm, "R"};
    Sighting white{msg("tumbleweed", "Sees White more often"), Tone::Calm, "W"};
    Sighting even{msg("tumbleweed", "Sees both equally often"), Tone::Neutral, "="};
    Sighting weak{msg("tumbleweed", "Can be captured"), Tone::Caution, "!"};
    for (Spot spot; spot.value < field.size(); ++spot.value) {
        const Stone stone = field[spot];
        const int reds = stone.colour() == Colour::Red ? 0 : redSight[spot.value];
        const int whites = stone.colour() == Colour::White ? 0 : whiteSight[spot.value];
        if (std::max(reds, whites) <= stone.strength()) {
            continue;
        }
        Sighting& leader = reds > whites ? red : white;
        Sighting& control = reds == whites ? even : leader;
        (stone.empty() ? control : weak).elements.push_back(ElementId::of(field.cellOf(spot)));
    }
    return {red, white, even, weak};
}

}  // namespace

std::vector<Lens> sightLenses() {
    return {{.id = "sight",
             .name = msg("tumbleweed", "Lines of sight"),
             .help = msg("tumbleweed", "What the cell under the pointer sees"),
             .look = findLinesOfSight,
             .followsPointer = true,
             .onAtFirst = true},
            {.id = "control",
             .name = msg("tumbleweed", "Control"),
             .help = msg("tumbleweed",
                         "Which side each empty cell sees more often, and the stones "
                         "that can be captured"),
             .look = findControl}};
}

}  // namespace gadgetry::tumbleweed
