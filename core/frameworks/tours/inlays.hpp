#pragma once

#include "core/frameworks/tours/tour_kit.hpp"
#include "core/trace/trace.hpp"

namespace gadgetry::tours {

/// A kit's gadget for the paths, ready to be laid into a level or an upright corridor.
class Inlays {
public:
    /// Refuses (see `guarded`) a gadget that does not fit into a straight corridor.
    explicit Inlays(const TourKit& tour);

    SlotSizes sizesWith(int roomRadius) const;
    Placement placementFor(const SlotLayout::Path& path) const;

private:
    struct Inlay {
        std::string id;
        std::shared_ptr<const Gadget> gadget;
        /// Halfway between its ports.
        Cell centre;
        Reach reach;
    };

    static Inlay inlayOf(const TourKit& tour, bool upright);

    Inlay level_;
    Inlay upright_;
    bool guardsTheEnd_;
};

}  // namespace gadgetry::tours
