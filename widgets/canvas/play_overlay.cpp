#include "widgets/canvas/play_overlay.hpp"

namespace gadgetry {
namespace {

/// The cells of a grid's gadget, as one box.
Area cellsOf(const Selection& inside) {
    const auto areaOf = [](ElementId element) {
        const Point corner{static_cast<double>(element.cell().x),
                           static_cast<double>(element.cell().y)};
        return Area{corner, corner + Point{1, 1}};
    };
    Area all = areaOf(*inside.begin());
    for (const ElementId element : inside) {
        all = all.united(areaOf(element));
    }
    return all;
}

}  // namespace

std::vector<NumberedTrail> trailsOf(std::span<const PlayStep> steps, int current) {
    using Standing = NumberedTrail::Standing;
    std::vector<NumberedTrail> trails;
    for (int index = 0; index < countOf(steps); ++index) {
        const Standing standing = index < current ? Standing::Past : Standing::Current;
        for (const Trail& trail : steps[index].trails) {
            trails.push_back(
                {trail, index + 1, steps[index].isStop ? Standing::Refused : standing});
        }
    }
    return trails;
}

Overlay overlayOf(const NarratedPlay& play, const Board& shown, int first, int end) {
    Overlay overlay;
    overlay.portArrows = play.ports;
    if (shown.kind() == BoardKind::Grid && !play.inside.empty()) {
        overlay.spotlight = cellsOf(play.inside);
        overlay.hidesSurroundings = true;
    } else {
        for (const ElementId element : scaffoldingOf(play, shown)) {
            (play.inside.contains(element.whole()) ? overlay.dimmed : overlay.rig).insert(element);
        }
    }
    overlay.frame = play.drawing;
    overlay.trails = trailsOf(std::span(play.steps).first(static_cast<std::size_t>(end)), end - 1);
    std::erase_if(overlay.trails,
                  [first](const NumberedTrail& one) { return one.number <= first; });
    if (end == 0) {
        return overlay;
    }
    const PlayStep& step = play.steps[end - 1];
    overlay.ring = step.ring;
    for (const ElementId element : step.ring) {
        overlay.dimmed.erase(element);
    }
    for (const ElementId element : step.affected) {
        if (step.isStop) {
            overlay.witness.insert(element);
        } else if (play.inside.empty() || play.inside.contains(element.whole())) {
            overlay.emphasised.push_back({element});
        }
    }
    return overlay;
}

Selection subjectOf(const NarratedPlay& play) {
    Selection subject = play.inside;
    // On a table, a rule may speak of a piece of the rig.
    for (const PlayStep& step : play.steps) {
        if (step.isStop && !subject.empty() && play.board.kind() == BoardKind::Hex) {
            subject.insert(step.affected.begin(), step.affected.end());
        }
    }
    return subject;
}

}  // namespace gadgetry
