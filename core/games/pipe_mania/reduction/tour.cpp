#include "core/games/pipe_mania/reduction/tour.hpp"

#include <algorithm>

#include "core/board/edit/grid_edits.hpp"
#include "core/frameworks/tiles/course.hpp"
#include "core/frameworks/tours/tile_tour.hpp"
#include "core/gadget/growth.hpp"
#include "core/games/pipe_mania/pipe_mania.hpp"

namespace gadgetry::pipes {
namespace {

/// A graph that needs this much has a level past the limits, which the layout refuses.
constexpr int largestPitch = 600;
/// More than a pipe can lay in the ring of a location, or in the start.
constexpr int mostBesideCoil = 24;
/// Each step of growth adds so many rows and columns to a location.
constexpr int linesPerStep = 4;

bool isOnRing(const Gadget& location, Cell cell) {
    return location.board.ground(cell) == yard &&
           std::ranges::count(location.design.mark("arms"), ElementId::of(cell)) == 0;
}

/// The file's setting is the length of its own coil, and growth lengthens nothing else of the ring.
int coilLength(const Gadget& location, int steps) {
    std::int64_t length = location.board.setting(lengthSetting).value_or(0);
    for (const Cell cell : boxCells({{}, location.board.extent()})) {
        length += isOnRing(location, cell) ? copiesAfterGrowth(location, cell, steps) - 1 : 0;
    }
    return static_cast<int>(length);
}

/// Once round the ring, as offsets from the centre. The last cell is not the first again.
std::vector<Cell> ringOf(const Gadget& location) {
    const Extent extent = location.board.extent();
    tiles::CellMap<bool> isLeft(extent, false);
    for (const Cell cell : boxCells({{}, extent})) {
        isLeft.set(cell, location.board.ground(cell) == yard);
    }
    for (const ElementId arm : location.design.mark("arms")) {
        isLeft.set(arm.cell(), false);
    }
    const Cell centre = tours::centreOf(location);
    Cell here = centre;
    while (!isLeft[here]) {
        ++here.x;
    }
    std::vector<Cell> ring;
    while (isLeft[here]) {
        ring.push_back(here - centre);
        isLeft.set(here, false);
        const auto onward = std::ranges::find_if(
            allDirections, [&](Direction direction) { return isLeft[here + stepOf(direction)]; });
        if (onward != allDirections.end()) {
            here = here + stepOf(*onward);
        }
    }
    return ring;
}

/// From the source in its corner. What it lays in the middle of a side is straight, and can be
/// crossed when the pipe comes back.
std::vector<Cell> firstWayOut(Direction arm, int armLength) {
    const bool alongTheTop = arm == Direction::Up || arm == Direction::Right;
    std::vector<Cell> corners = {{-1, -1}};
    if (arm == Direction::Right || arm == Direction::Down) {
        corners.push_back(alongTheTop ? Cell{1, -1} : Cell{-1, 1});
    }
    corners.insert(corners.end(), {stepOf(arm), stepOf(arm, armLength)});
    return tours::courseThrough(corners);
}

/// A location is a ring with a junction for each arm, and one quarter of the ring is drawn out into
/// a coil. The coil grows with the graph, until it outweighs all that is no coil.
class PipeTour final : public tours::TileTour {
public:
    using TileTour::TileTour;

    Message caption(std::string_view role) const override {
        if (role == "end") {
            return Tour::caption(role)
                .arg(requiredLength())
                .arg(besideCoils_)
                .arg(layout().nodeCount());
        }
        return Tour::caption(role).arg(coilLength_);
    }

    Gadget roomOf(tours::RoomKind kind) const override {
        if (kind == tours::RoomKind::Start) {
            return Tour::roomOf(kind);
        }
        Gadget location = grownGadget(Tour::roomOf(kind), steps_);
        location.board.setSetting(lengthSetting, coilLength_);
        return location;
    }

    std::map<std::string, int> settings() const override {
        return {{lengthSetting, requiredLength()}};
    }

    std::vector<Cell> courseOf(const tours::Stay& stay) const override {
        const int armLength = roomRadius();
        const Direction in = stay.in.value_or(Direction::Left);
        const Direction out = stay.out.value_or(in);
        if (stay.room.kind == tours::RoomKind::Start) {
            return stay.in
                       ? tours::courseThrough({stepOf(in, armLength), {}, stepOf(out, armLength)})
                       : firstWayOut(out, armLength);
        }
        std::vector<Cell> course = tours::courseThrough({stepOf(in, armLength), junctionOf(in)});
        const std::vector<Cell> arc = longerArc(junctionOf(in), junctionOf(out));
        course.insert(course.end(), arc.begin(), arc.end());
        if (stay.out) {
            std::ranges::copy(tours::courseThrough({junctionOf(out), stepOf(out, armLength)}),
                              std::back_inserter(course));
        }
        return course;
    }

protected:
    tours::SlotLayout layOut(const Board& graph, Budget& budget) override {
        const Gadget& location = *kit().kit["location"].builtIn;
        const auto pitchFor = [&](int latticeEdges) {
            const int rooms = countOf(graph.nodes()) + 1;
            for (steps_ = 0;; ++steps_) {
                const int pitch = location.board.extent().width + steps_ * linesPerStep;
                coilLength_ = coilLength(location, steps_);
                besideCoils_ = latticeEdges * pitch + rooms * mostBesideCoil;
                if (coilLength_ > besideCoils_ || pitch >= largestPitch) {
                    return pitch;
                }
            }
        };
        tours::SlotLayout slots = tours::layOutOnLattice(graph, pitchFor, roomRadius() + 1, budget);
        ring_ = ringOf(grownGadget(location, steps_));
        return slots;
    }

private:
    int requiredLength() const { return layout().nodeCount() * coilLength_; }

    /// Where an arm, followed inwards, meets the ring.
    Cell junctionOf(Direction arm) const {
        int length = roomRadius();
        while (std::ranges::count(ring_, stepOf(arm, length)) == 0) {
            --length;
        }
        return stepOf(arm, length);
    }

    /// The cells of the ring strictly between two junctions, on the side that has the coil.
    std::vector<Cell> longerArc(Cell from, Cell to) const {
        std::vector<Cell> ring = ring_;
        std::ranges::rotate(ring, std::ranges::find(ring, from));
        ring.erase(ring.begin());
        if (std::ranges::find(ring, to) - ring.begin() < std::ssize(ring) / 2) {
            std::ranges::reverse(ring);
        }
        ring.erase(std::ranges::find(ring, to), ring.end());
        return ring;
    }

    int steps_ = 0;
    int coilLength_ = 0;
    int besideCoils_ = 0;
    std::vector<Cell> ring_;
};

}  // namespace

std::shared_ptr<const Reduction> tourLevel() {
    return tours::tourReduction<PipeTour>(tours::readTourKit(game(), builtInResources(), "tour"));
}

}  // namespace gadgetry::pipes
