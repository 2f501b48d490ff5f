#pragma once

#include <functional>
#include <memory>

#include "core/frameworks/tours/inlays.hpp"
#include "core/frameworks/tours/rooms.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::tours {

/// One graph's tour, laid out with one kit. As it is, it builds from the kit alone. A game derives
/// from it where a gadget has a parameter or the game has a clock, and to give a guide.
class Tour : public std::enable_shared_from_this<Tour> {
public:
    using Path = SlotLayout::Path;

    explicit Tour(TourKit kit) : kit_(std::move(kit)) {}

    virtual ~Tour() = default;

    /// Comes before all else. Refuses (see `guarded`) when the budget is spent.
    void plan(const Board& graph, Budget& budget) { layout_ = layOut(graph, budget); }

    const TourKit& kit() const { return kit_; }

    const SlotLayout& layout() const { return layout_; }

    /// A play is in a room while it is at most this far from the centre.
    virtual int roomRadius() const;
    /// Refuses (see `guarded`) past the limits of a board.
    virtual Size size() const;

    /// The kit's caption, with the figures that it asks for.
    virtual Message caption(std::string_view role) const;

    /// The kit's gadget or drawing, at the size that this graph needs.
    virtual Gadget roomOf(RoomKind kind) const;

    /// What a room has that depends on which one it is, such as the name of its door.
    virtual void furnish(Construction& /*construction*/, LocationId /*room*/) const {}

    /// `first` and `last` are the path's outermost cells that lie in neither room.
    virtual void dig(Construction& construction, const Path& path, int first, int last) const;
    /// Where the path's gadget goes, if it is laid as it is into the path's slot.
    std::optional<Placement> inlayFor(const Path& path) const;
    /// Lays the path's gadget. The paths are numbered from 1.
    virtual void fill(Construction& construction, const Path& path, int number) const;

    virtual std::map<std::string, int> settings() const { return kit_.settings; }

    /// Further steps, once the rooms and paths are there.
    virtual void addSurroundings(Construction& /*construction*/) const {}

    /// Asked only while there is no stand-in. Null if play cannot be translated.
    virtual std::shared_ptr<const Guide> guide(const Board& /*level*/) const { return nullptr; }

protected:
    virtual SlotLayout layOut(const Board& graph, Budget& budget);

private:
    TourKit kit_;
    std::optional<Inlays> inlays_;
    SlotLayout layout_;
};

using TourMaker = std::function<std::shared_ptr<Tour>(TourKit)>;

/// The reduction that builds such tours.
std::shared_ptr<const Reduction> tourReduction(TourKit kit, TourMaker makeTour);

template <class GameTour = Tour>
std::shared_ptr<const Reduction> tourReduction(TourKit kit) {
    return tourReduction(std::move(kit),
                         [](TourKit own) { return std::make_shared<GameTour>(std::move(own)); });
}

}  // namespace gadgetry::tours
