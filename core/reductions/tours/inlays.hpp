#pragma once

#include "core/reductions/tours/tour_style.hpp"

namespace gadgetry::tours {

/// The two gadgets for the paths of a game with gravity, which does not let one be turned.
class Inlays {
public:
    /// Refuses (see `guarded`) a stand-in that does not fit into a straight corridor.
    Inlays(const Variation& variation, const std::string& level, const std::string& upright);

    meta::SlotSizes sizesWith(int roomRadius) const;
    Insert insertFor(const meta::SlotLayout::Path& path) const;

private:
    struct Inlay {
        std::string id;
        Board board;
        /// Halfway between its ports.
        Cell centre;
        meta::Reach reach;
    };

    static Inlay inlayOf(const Variation& variation, const std::string& id, bool upright);

    Inlay level_;
    Inlay upright_;
};

}  // namespace gadgetry::tours
