#include "core/reductions/pipe_mania/tour.hpp"

#include <algorithm>

#include "core/games/pipe_mania/pipe_mania.hpp"
#include "core/reductions/tours/tour_style.hpp"

namespace gadgetry::pipes {
namespace {

using meta::SlotLayout;

constexpr int armLength = 4;
constexpr int ringRadius = 2;
constexpr int smallestPitch = 14;
/// A graph that needs this much has a level past the limits, which the layout refuses.
constexpr int largestPitch = 600;
/// More than a pipe can lay in the ring of a location, or in the start.
constexpr int mostBesideCoil = 24;

/// A location is a ring with a junction for each arm. The quarter from east to south is drawn out
/// into a coil, which fills the square of the lattice there.
std::vector<Cell> coilOf(int pitch) {
    const int far = pitch - armLength - 2;
    std::vector<Cell> corners = {{ringRadius, 0}, {ringRadius, 2}};
    for (int y = 2; y < far; y += 4) {
        const int near = y + 2 == far ? ringRadius : armLength;
        corners.insert(corners.end(),
                       {{corners.back().x, y}, {far, y}, {far, y + 2}, {near, y + 2}});
    }
    corners.insert(corners.end(), {{ringRadius, armLength}, {0, armLength}});
    return tours::courseThrough(corners);
}

/// Without its two junctions.
int coilLength(int pitch) {
    return countOf(coilOf(pitch)) - 2;
}

/// Once round, from the eastern junction through the coil. The last cell is not the first again.
std::vector<Cell> ringOf(int pitch) {
    std::vector<Cell> ring = coilOf(pitch);
    constexpr int r = ringRadius;
    const std::vector<Cell> rest =
        tours::courseThrough({ring.back(), {0, r}, {-r, r}, {-r, -r}, {r, -r}, ring.front()});
    ring.insert(ring.end(), rest.begin() + 1, rest.end() - 1);
    return ring;
}

Cell junctionOf(Direction arm) {
    return stepOf(arm, arm == Direction::Down ? armLength : ringRadius);
}

/// From the source in its corner. What it lays in the middle of a side is straight, and can be
/// crossed when the pipe comes back.
std::vector<Cell> firstWayOut(Direction arm) {
    const bool alongTheTop = arm == Direction::Up || arm == Direction::Right;
    std::vector<Cell> corners = {{-1, -1}};
    if (arm == Direction::Right || arm == Direction::Down) {
        corners.push_back(alongTheTop ? Cell{1, -1} : Cell{-1, 1});
    }
    corners.insert(corners.end(), {stepOf(arm), stepOf(arm, armLength)});
    return tours::courseThrough(corners);
}

class YardStyle final : public tours::TourStyle {
public:
    YardStyle(const Board& graph, Budget& budget) {
        // One coil must outweigh all that is no coil.
        const auto pitchFor = [&](int latticeEdges) {
            const int rooms = countOf(graph.nodes()) + 1;
            const auto besideCoils = [&] { return latticeEdges * pitch_ + rooms * mostBesideCoil; };
            while (coilLength(pitch_) <= besideCoils() && pitch_ < largestPitch) {
                pitch_ += 4;
            }
            besideCoils_ = besideCoils();
            return pitch_;
        };
        layout_ = meta::layOutOnLattice(graph, pitchFor, armLength + 1, budget);
    }

    const SlotLayout& layout() const override { return layout_; }

    Captions captions() const override {
        return {msg("pipes",
                    "The pipe starts in the corner of this square. It can leave by any side and, "
                    "crossing itself, pass through once more."),
                msg("pipes",
                    "Whichever two paths the pipe uses, it can take the coil between them: %1 "
                    "tiles. The coil is scaled up until it is longer than all paths together.")
                    .arg(coilLength(pitch_)),
                msg("pipes", "A path is one tile wide, so only one pipe fits in it."),
                msg("pipes",
                    "The pipe must be %1 tiles long. All that is no coil gives at most %2, so it "
                    "must enter all %3 coils, and this one last.")
                    .arg(requiredLength())
                    .arg(besideCoils_)
                    .arg(layout_.nodeCount())};
    }

    int roomRadius() const override { return armLength; }

    GroundKind corridor() const override { return yard; }

    Board stencilOf(const tours::Room& room) const override {
        constexpr Cell centre{armLength, armLength};
        const bool isStart = room.role == tours::Role::Start;
        Board stencil(BoardKind::Grid);
        stencil.setExtent({pitch_ + 1, pitch_ + 1});
        std::vector<Cell> cells = isStart ? boxCells({{-1, -1}, {3, 3}}) : ringOf(pitch_);
        for (const Direction arm : room.arms) {
            std::ranges::copy(tours::courseThrough({isStart ? stepOf(arm) : junctionOf(arm),
                                                    stepOf(arm, armLength)}),
                              std::back_inserter(cells));
        }
        for (const Cell cell : cells) {
            stencil.setGround(centre + cell, 1, yard);
        }
        if (isStart) {
            stencil.setStack(ElementId::of(centre - Cell{1, 1}), {{endPiece}});
        }
        return stencil;
    }

    std::string gadgetOf(tours::Role role) const override {
        return role == tours::Role::Start ? "pipe-mania/start" : "pipe-mania/location";
    }

    std::map<std::string, int> settings() const override {
        return {{lengthSetting, requiredLength()}};
    }

    std::vector<Cell> courseOf(const tours::Stay& stay) const override {
        const Direction in = stay.in.value_or(Direction::Left);
        const Direction out = stay.out.value_or(in);
        if (stay.room.role == tours::Role::Start) {
            return stay.in
                       ? tours::courseThrough({stepOf(in, armLength), {}, stepOf(out, armLength)})
                       : firstWayOut(out);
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

private:
    int requiredLength() const { return layout_.nodeCount() * coilLength(pitch_); }

    /// The cells of the ring strictly between two junctions, on the side that has the coil.
    std::vector<Cell> longerArc(Cell from, Cell to) const {
        std::vector<Cell> ring = ringOf(pitch_);
        std::ranges::rotate(ring, std::ranges::find(ring, from));
        ring.erase(ring.begin());
        if (std::ranges::find(ring, to) - ring.begin() < std::ssize(ring) / 2) {
            std::ranges::reverse(ring);
        }
        ring.erase(std::ranges::find(ring, to), ring.end());
        return ring;
    }

    int pitch_ = smallestPitch;
    int besideCoils_ = 0;
    SlotLayout layout_;
};

}  // namespace

std::shared_ptr<const Reduction> tourYard() {
    return tours::tourLevel(game(), [](const Board& graph, const Variation&, Budget& budget) {
        return std::make_shared<YardStyle>(graph, budget);
    });
}

}  // namespace gadgetry::pipes
