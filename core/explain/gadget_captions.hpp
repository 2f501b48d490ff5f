#pragma once

#include "core/gadget/library.hpp"

namespace gadgetry {

/// An event that a caption asks for.
struct WantedEvent {
    std::string name;
    /// An indicator that must be on afterwards, if that tells two such events apart.
    std::string indicator = {};
    std::optional<int> tempo = {};

    bool isMetBy(const Event& event) const;
};

struct PlayCaption {
    /// Of a use, all its events. Of a cheat, the one that is tried.
    std::vector<WantedEvent> events;
    Message title;
    Message text;
};

/// What was written for a gadget. It holds no moves: the plays are always found by the check.
struct GadgetCaptions {
    /// What the gadget is for, and why it works.
    Message idea = {};
    std::vector<PlayCaption> uses = {};
    std::vector<PlayCaption> cheats = {};
};

/// Empty unless the gadget has the drawing, ports and contract of one in the library, so that an
/// edited copy is never described by words that were true of the original. Refuses (see `guarded`)
/// a malformed file.
GadgetCaptions captionsOf(const Gadget& gadget, const GadgetLibrary& library);

}  // namespace gadgetry
