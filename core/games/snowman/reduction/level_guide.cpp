#include "core/games/snowman/reduction/level_guide.hpp"

#include "core/base/text.hpp"
#include "core/board/edit/grid_edits.hpp"

namespace gadgetry::snowman {

namespace {

namespace marks = marks;

/// Rolls a magazine's balls, largest first, onto the site.
bool emptyMagazine(Walker& walker, const std::vector<Cell>& balls, Cell site) {
    return std::ranges::all_of(balls, [&](Cell ball) { return walker.roll(ball, site); });
}

}  // namespace

LevelGuide::LevelGuide(ncl::Network network, LevelPlan plan, const Board& level)
    : network_(std::move(network)), plan_(std::move(plan)), rules_(level) {
    for (ncl::ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
        for (const PlacedStamp& segment : plan_.edges[arc.value].segments) {
            for (const bool home : {true, false}) {
                for (const Cell cell :
                     segment.cellsOf(home ? marks::blocksHome : marks::blocksAway)) {
                    tracks_[rules_.terrain().spotOf(cell)] = {arc, home};
                }
            }
        }
    }
}

/// An edge has flipped once the large balls of all its segments have crossed.
std::optional<Line> LevelGuide::read(const Match& target) const {
    const Terrain& terrain = rules_.terrain();
    SnowmanRules::State state = rules_.initial();
    std::vector<int> crossed(network_.arcCount());
    Flags flipped(network_.arcCount());
    Line flips;
    for (const std::string& move : target.line()) {
        const Direction direction = directionOf(move).value_or(Direction::Left);
        const Spot ahead = terrain.next(state.player, direction);
        if (!movesBall(move)) {
            state.player = ahead;
            continue;
        }
        const bool large = rules_.make(state, direction).source == pileOf(plan_.sizes);
        const auto from = tracks_.find(ahead);
        const auto to = tracks_.find(terrain.next(ahead, direction));
        if (!large || from == tracks_.end() || to == tracks_.end() ||
            from->second.blocksHome == to->second.blocksHome) {
            continue;
        }
        const ncl::ArcId arc = to->second.arc;
        crossed[arc.value] += to->second.blocksHome == (network_[arc].target == true) ? 1 : -1;
        if (crossed[arc.value] ==
            (flipped[arc.value] ? 0 : countOf(plan_.edges[arc.value].segments))) {
            flipped.flip(arc.value);
            flips.push_back(ncl::moveOf(arc));
        }
    }
    return flips;
}

std::optional<Cell> LevelGuide::largeBallOn(const Walker& walker,
                                            const std::vector<Cell>& cells) const {
    const auto found = std::ranges::find_if(cells, [&](Cell cell) {
        return walker.state().pileAt(rules_.terrain().spotOf(cell)) == pileOf(plan_.sizes);
    });
    return found == cells.end() ? std::nullopt : std::optional(*found);
}

bool LevelGuide::setKey(Walker& walker, ncl::VertexId vertex, const char* rest) const {
    const PlacedStamp& stamp = plan_.vertices[vertex.value];
    const std::optional<Cell> key = largeBallOn(
        walker, lineCells(stamp.cellsOf(marks::up).front(), stamp.cellsOf(marks::down).front()));
    return key && walker.roll(*key, stamp.cellsOf(rest).front());
}

bool LevelGuide::setSegment(Walker& walker, const PlacedStamp& segment, const char* rest) const {
    const std::optional<Cell> ball =
        largeBallOn(walker, lineCells(segment.cellsOf(marks::site).front(),
                                      segment.cellsOf(marks::mismatched).front()));
    return ball && walker.roll(*ball, segment.cellsOf(rest).front());
}

/// The key at the old head is set first, or the room there would be sealed. The segments then turn
/// one by one, from the old head to the old tail.
bool LevelGuide::flip(Walker& walker, ncl::ArcId arc, bool flipped) const {
    const ncl::VertexId head = flipped ? network_[arc].tail : network_[arc].head;
    const std::optional<ncl::ArcId> heavy = heavyArcOf(network_, head);
    if (heavy && !setKey(walker, head, heavy == arc ? marks::down : marks::up)) {
        return false;
    }
    std::vector<PlacedStamp> segments = plan_.edges[arc.value].segments;
    if (!flipped) {
        std::ranges::reverse(segments);
    }
    const char* rest = network_[arc].target == !flipped ? marks::matched : marks::mismatched;
    return std::ranges::all_of(
        segments, [&](const PlacedStamp& segment) { return setSegment(walker, segment, rest); });
}

bool LevelGuide::buildSnowmen(Walker& walker) const {
    bool done = true;
    for (ncl::VertexId vertex; vertex.value < network_.vertexCount(); ++vertex.value) {
        done = done && (plan_.vertices[vertex.value].role.name != andInRole ||
                        setKey(walker, vertex, marks::up));
    }
    for (const LevelPlan::Edge& edge : plan_.edges) {
        for (const PlacedStamp& segment : edge.segments) {
            done = done && setSegment(walker, segment, marks::site) &&
                   emptyMagazine(walker, segment.cellsOf(marks::magazines[0]),
                                 segment.cellsOf(marks::site).front());
        }
    }
    for (ncl::VertexId vertex; vertex.value < network_.vertexCount(); ++vertex.value) {
        const PlacedStamp& stamp = plan_.vertices[vertex.value];
        const std::vector<Cell> magazine = stamp.cellsOf(marks::magazines[0]);
        if (stamp.role.name == andInRole) {
            done = done && setKey(walker, vertex, marks::site) &&
                   emptyMagazine(walker, magazine, stamp.cellsOf(marks::site).front());
        } else if (!stamp.role.builtIn->design.broken && stamp.role.name == andOutRole) {
            const std::optional<Cell> key = largeBallOn(
                walker, {stamp.cellsOf(marks::up).front(), stamp.cellsOf(marks::down).front()});
            const std::vector<Cell> guard = stamp.cellsOf(marks::guard);
            done = done && key && emptyMagazine(walker, magazine, *key) &&
                   walker.roll(guard[0], guard[1]) &&
                   emptyMagazine(walker, stamp.cellsOf(marks::magazines[1]), guard[1]);
        }
    }
    return done;
}

Line LevelGuide::follow(Match& target, const Adviser& adviser) const {
    const Line flips = read(target).value_or(Line());
    const auto arcOf = [](const std::string& move) {
        return ncl::ArcId(static_cast<int>(integerOf(move).value_or(0)));
    };
    Flags flipped(network_.arcCount());
    for (const std::string& move : flips) {
        flipped.flip(arcOf(move).value);
    }
    const SnowmanRules now(target.board());
    Walker walker(now, now.initial());
    if (flipped.bytes() == network_.targetConfiguration().bytes()) {
        return buildSnowmen(walker) ? walker.takeMoves() : Line();
    }
    const std::optional<Advice> advice = adviser(flips);
    if (!advice || advice->move.empty() || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    const ncl::ArcId arc = arcOf(advice->move);
    return flip(walker, arc, flipped[arc.value]) ? walker.takeMoves() : Line();
}

}  // namespace gadgetry::snowman
