#include "core/games/hive/lenses.hpp"

#include <algorithm>
#include <set>

#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/hive/rules/move_generator.hpp"

namespace gadgetry::hive {

namespace {

constexpr int roomToLook = 2;

enum class Hold : std::uint8_t { Free, OneHive, FreedomToMove };

/// What keeps a top piece where it is, whoever's turn it is.
Hold holdOn(Table& table, MoveGenerator& generator, Spot spot) {
    if (generator.isPinned(table, spot)) {
        return Hold::OneHive;
    }
    // One step tells for an Ant, whose walk could take in the whole Hive.
    const bool walks = table[spot].height == 1 && table[spot].top.bug() == ant;
    const bool stuck =
        walks ? slides(table[spot].around()) == 0 : generator.reachOf(table, spot).empty();
    return stuck && table.occupied().size() > 1 ? Hold::FreedomToMove : Hold::Free;
}

std::map<ElementId, Hold> holdsIn(Table& table) {
    MoveGenerator generator;
    std::map<ElementId, Hold> holds;
    for (const Spot spot : table.occupied()) {
        holds[ElementId::of(table.cellOf(spot))] = holdOn(table, generator, spot);
    }
    return holds;
}

std::vector<Sighting> findPins(const LensView& view, Budget& /*budget*/) {
    Table table(view.board, roomToLook);
    Sighting split{msg("hive", "Pinned by One Hive"), Tone::Neutral, "1"};
    Sighting hemmed{msg("hive", "Held by Freedom to Move"), Tone::Calm, "F"};
    for (const auto& [element, hold] : holdsIn(table)) {
        if (hold != Hold::Free) {
            (hold == Hold::OneHive ? split : hemmed).elements.push_back(element);
        }
    }
    return {split, hemmed};
}

std::vector<Sighting> findSelfmates(const LensView& view, Budget& /*budget*/) {
    const Table table(view.board, roomToLook);
    std::vector<Sighting> sightings = {{msg("hive", "Surrounds a white Queen"), Tone::Caution, "○"},
                                       {msg("hive", "Surrounds a black Queen"), Tone::Alarm, "●"}};
    for (const Spot spot : table.occupied()) {
        const Table::Hex& hex = table[spot];
        if (hex.ground.bug() == queen && std::popcount(hex.around()) == 5) {
            const Spot last = table.next(spot, std::countr_one(hex.around()));
            sightings[variantOf(hex.ground.side())].elements.push_back(
                ElementId::of(table.cellOf(last)));
        }
    }
    return sightings;
}

std::vector<Sighting> findThreats(const LensView& view, Budget& budget) {
    std::set<ElementId> pieces;
    std::set<ElementId> goals;
    Table table(view.board, roomToLook);
    MoveGenerator generator;
    for (int turn = 0; turn < 2 && table.outcome() == Outcome::Open; ++turn) {
        const Outcome win = winFor(table.toMove());
        std::vector<Play> plays;
        generator.list(table, plays);
        for (const Play& play : plays) {
            spendOrRefuse(budget, 0);
            const Spot before = table.make(play);
            if (table.outcome() == win) {
                goals.insert(ElementId::of(table.cellOf(play.to)));
            }
            if (table.outcome() == win && play.from != nowhere) {
                pieces.insert(ElementId::of(table.cellOf(play.from)));
            }
            table.undo(play, before);
        }
        table.make({});
    }
    return {{msg("hive", "Can win in one move"), Tone::Alarm, "!", {pieces.begin(), pieces.end()}},
            {msg("hive", "By going here"), Tone::Alarm, "★", {goals.begin(), goals.end()}}};
}

std::vector<Sighting> findChanges(const LensView& view, Budget& /*budget*/) {
    const std::optional<HiveMove> pointed = readMove(view.move);
    Board earlier = view.board;
    if (!pointed) {
        view.lastMove.revert(earlier);
    }
    Table before(earlier, roomToLook);
    Table after(view.board, roomToLook);
    if (pointed) {
        after.make(playOf(after, *pointed));
    }
    Sighting freed{
        pointed ? msg("hive", "This move frees it") : msg("hive", "The last move freed it"),
        Tone::Good, "+"};
    Sighting locked{
        pointed ? msg("hive", "This move locks it") : msg("hive", "The last move locked it"),
        Tone::Caution, "−"};
    const std::map<ElementId, Hold> holds = holdsIn(before);
    for (const auto& [element, hold] : holdsIn(after)) {
        const int was = countOf(earlier.stack(element));
        const int is = after[after.spotOf(element.cell())].height;
        // A piece that has just arrived was free, and so was none that has just been uncovered.
        const bool wasFree = was == 0 || (was <= is && holds.at(element) == Hold::Free);
        const bool isFree = hold == Hold::Free && (was == 0 || is <= was);
        if (wasFree != isFree) {
            (isFree ? freed : locked).elements.push_back(element);
        }
    }
    return {freed, locked};
}

}  // namespace

std::vector<ElementId> piecesFreedBy(const Patch& lastMove, const Board& board) {
    Budget unlimited;
    return findChanges({.board = board, .lastMove = lastMove}, unlimited).front().elements;
}

std::vector<Lens> proofLenses() {
    return {{"pins", msg("hive", "Pins"),
             msg("hive",
                 "Pieces that would split the Hive by leaving, or cannot get out between their "
                 "neighbours"),
             findPins},
            {"selfmates", msg("hive", "Selfmates"),
             msg("hive", "The last empty hex beside a Queen. Her own side loses by going there."),
             findSelfmates},
            {"threats", msg("hive", "Threats"),
             msg("hive", "Moves of either side that would win at once"), findThreats},
            {"changes", msg("hive", "Frees and locks"),
             msg("hive",
                 "What the last move freed or locked. Pick up a piece and point at a goal to see "
                 "what that move would."),
             findChanges, true}};
}

}  // namespace gadgetry::hive
