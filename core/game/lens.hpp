#pragma once

#include <functional>
#include <string>

#include "core/base/budget.hpp"
#include "core/base/message.hpp"
#include "core/board/patch.hpp"

namespace gadgetry {

/// What a sighting means for its colour. The theme picks the colour.
enum class Tone : std::uint8_t { Alarm, Caution, Good, Calm, Neutral };

/// Some elements that a lens has picked out for one reason.
struct Sighting {
    Message meaning;
    Tone tone = Tone::Calm;
    /// A character written on each element, so that colour is not the only cue.
    std::string sign;
    std::vector<ElementId> elements = {};
};

struct LensView {
    /// It has no errors.
    const Board& board;
    /// The element under the pointer, and the move that a click on it would make.
    std::optional<ElementId> pointer = {};
    std::string move = {};
    /// What the move before did to the board.
    Patch lastMove = {};
};

/// A way of looking at a position that the user can switch on. It runs on a worker thread.
struct Lens {
    std::string id;
    Message name;
    Message help;
    std::function<std::vector<Sighting>(const LensView&, Budget&)> look;
    bool followsPointer = false;
    bool onAtFirst = false;
};

}  // namespace gadgetry
