#pragma once

/// Wires run along the q and the r axis only. In axial coordinates a layout is then an orthogonal
/// drawing, which is first sketched on a grid with a gadget or a crossing to a cell.

#include <array>

#include "core/base/random.hpp"
#include "core/games/hive/reduction/network.hpp"

namespace gadgetry::hive::layout {

enum class Heading : std::uint8_t { East, SouthEast, West, NorthWest };

inline constexpr std::array headings = {Heading::East, Heading::SouthEast, Heading::West,
                                        Heading::NorthWest};

constexpr Cell stepOf(Heading heading) {
    constexpr std::array<Cell, 4> steps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return steps[static_cast<std::size_t>(heading)];
}

/// The heading that lies 60 degrees off, and the one that lies 120 degrees off.
constexpr Heading gentleTurn(Heading heading) {
    return static_cast<Heading>(static_cast<int>(heading) ^ 1);
}

constexpr Heading sharpTurn(Heading heading) {
    return static_cast<Heading>(3 - static_cast<int>(heading));
}

/// Between two cells of one row or column.
Heading headingBetween(Cell from, Cell to);

/// The headings at a device's ports, the ways in first, when its first port has this one. For a
/// quantifier it is the heading of the ways out.
std::vector<Heading> portHeadings(Device device, Heading first);

/// How a station stands.
struct Pose {
    Cell at;
    Heading heading = Heading::East;
    /// Its two passages in, or its two out, have changed ports.
    bool swapped = false;
    Side entering = Side::First;
};

/// Which of the station's ports a passage leaves by, or arrives by.
int exitPort(const Network& network, const std::vector<Pose>& poses, int passage);
int entryPort(const Network& network, const std::vector<Pose>& poses, int passage);

/// Whose Grasshopper sets out along a station's passages.
Side leavingSide(Device device, Side entering);

struct Sketch {
    std::vector<Pose> poses;
    /// For each passage, every cell from its first station to its last.
    std::vector<std::vector<Cell>> paths;
};

/// About how many pieces things take, with the wire that they need around them.
namespace price {
inline constexpr int step = 3;
inline constexpr int gentleTurn = 24;
inline constexpr int sharpTurn = 36;
inline constexpr int switcher = 24;
/// Each crossing closes a cycle, and so takes a gap.
inline constexpr int crossing = 90;
}  // namespace price

/// Where a passage begins and ends.
struct Span {
    Cell from;
    Heading leaving = Heading::East;
    Cell to;
    Heading arriving = Heading::East;
    /// Whether its turns leave it with the wrong colour.
    bool switches = false;
};

Span spanOf(const Network& network, const std::vector<Pose>& poses, int passage);
/// The price of the turns and steps on an empty grid.
int leastPrice(const Span& span);

/// The passages that begin or end at a station, each once.
std::vector<int> passagesAt(const Station& station);
/// A pose nearby, whose cell is a multiple of `pitch` away.
Pose varied(const Station& station, Pose pose, int pitch, Random& random);

/// These depend on their arguments alone, and refuse (see `guarded`) when the budget is spent.
/// Stations on a screen-shaped field, with short passages and few turns.
std::vector<Pose> placeStations(const Network& network, Random& random, Budget& budget);
/// In the order of their places, each turned to need the fewest turns.
std::vector<Pose> poseAsDrawn(const Network& network, const std::vector<Point>& places);
Sketch routeAsPosed(const Network& network, std::vector<Pose> poses, Budget& budget);
/// Finds the paths, and moves stations where that makes them cheaper.
Sketch routePassages(const Network& network, std::vector<Pose> poses, Random& random,
                     Budget& budget);

}  // namespace gadgetry::hive::layout
