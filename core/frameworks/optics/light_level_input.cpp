#include <algorithm>

#include "core/frameworks/optics/light_level.hpp"

namespace gadgetry::optics {

std::string LightLevel::text(tiles::Move move) const {
    if (move.action == wait) {
        return "pass";
    }
    const std::string cell = std::to_string(move.at.x) + "," + std::to_string(move.at.y);
    return move.action == turnPolariser ? cell : cell + ">" + std::to_string(move.action);
}

Message LightLevel::label(tiles::Move move) const {
    if (move.action == wait) {
        return msg("optics", "Wait");
    }
    if (move.action == turnPolariser) {
        return msg("optics", "Turn the polariser at (%1, %2)").arg(move.at.x).arg(move.at.y);
    }
    const Cell towards = optics_.flight({move.at, move.action}).back().at;
    return msg("optics", "Aim (%1, %2) at (%3, %4)")
        .arg(move.at.x)
        .arg(move.at.y)
        .arg(towards.x)
        .arg(towards.y);
}

std::vector<ElementId> LightLevel::clicks(const tiles::State& /*state*/, tiles::Move move) const {
    if (move.action == wait) {
        return {};
    }
    if (move.action == turnPolariser) {
        return {ElementId::of(move.at)};
    }
    return {ElementId::of(move.at), ElementId::of(move.at + hopOf(move.action))};
}

Message LightLevel::refusal(const tiles::State& /*state*/, std::string_view /*text*/) const {
    return turning_ == Turning::ByClock
               ? msg("optics",
                     "Only a mirror that the beam hits can be aimed, and not into a wall. "
                     "Polarisers turn while you wait.")
               : msg("optics",
                     "Only a mirror that the beam hits can be aimed, and not into a wall. Only the "
                     "polariser that stops the beam can be turned.");
}

Draft LightLevel::freshDraft(const tiles::State& state) const {
    Draft fresh;
    for (const tiles::Move move : moves(state)) {
        const ElementId element = ElementId::of(move.at);
        if (move.action == wait) {
            fresh.buttons.push_back({text(move), label(move), {}});
        } else if (move.action == turnPolariser) {
            fresh.next.push_back({element, text(move)});
            fresh.prompt = msg("optics", "Click the polariser to let the beam through.");
        } else if (fresh.next.empty() || fresh.next.back().element != element) {
            fresh.next.push_back({element});
        }
    }
    return fresh;
}

/// After a mirror, any cell that the beam could come to from there will do.
Result<Draft> LightLevel::draft(const tiles::State& state,
                                const std::vector<ElementId>& clicks) const {
    Draft made = freshDraft(state);
    if (clicks.empty()) {
        return made;
    }
    made.next.clear();
    for (const tiles::Move move : moves(state)) {
        if (move.action == wait || ElementId::of(move.at) != clicks.front()) {
            continue;
        }
        if (move.action == turnPolariser) {
            return Draft{.move = text(move)};
        }
        const std::vector<Ray> flight = optics_.flight({move.at, move.action});
        if (clicks.size() > 1 && std::ranges::count(flight, clicks.back().cell(), &Ray::at) > 0) {
            return Draft{.move = text(move)};
        }
        made.next.push_back({ElementId::of(flight.back().at), text(move)});
    }
    if (clicks.size() > 1) {
        return draft(state, {clicks.back()});
    }
    if (made.next.empty()) {
        return Error{refusal(state, {})};
    }
    made.clicks = clicks;
    made.held = clicks.front();
    made.prompt = msg("optics", "Click where it should send the beam.");
    return made;
}

}  // namespace gadgetry::optics
