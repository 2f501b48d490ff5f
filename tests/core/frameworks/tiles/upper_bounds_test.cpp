// The premises of the upper bounds that the games' manual pages argue for.

#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "core/frameworks/tiles/tile_game.hpp"
#include "core/games/deflektor/solver/sight_graph.hpp"
#include "core/games/puzzle_bobble/rules/physics.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using MoveWatcher = std::function<void(const tiles::State& before, const tiles::State& after)>;

const tiles::TileGame& boundedGame(const std::string& id) {
    return dynamic_cast<const tiles::TileGame&>(*findGame(id));
}

void watchRandomPlay(const tiles::Physics& physics, int seed, const MoveWatcher& watch) {
    constexpr int mostMoves = 200;
    Random random(seed);
    tiles::State state = physics.initial();
    for (int made = 0; made < mostMoves && !physics.isSolved(state); ++made) {
        const std::vector<tiles::Move> moves = physics.moves(state);
        if (moves.empty()) {
            return;
        }
        const tiles::State before = state;
        physics.make(state, moves[random.below(countOf(moves))]);
        watch(before, state);
    }
}

/// The most times that a random play on a sample level steps onto one cell.
int mostEntriesOfACell(const std::string& id) {
    int most = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const auto physics = boundedGame(id).physicsOf(boundedGame(id).sample(seed));
        std::map<ElementId, int> entries;
        watchRandomPlay(*physics, seed, [&](const auto& /*before*/, const auto& after) {
            if (!physics->isDead(after)) {
                most = std::max(most, ++entries[ElementId::of(after.avatar)]);
            }
        });
    }
    return most;
}

TEST(UpperBounds, APipeEntersATileAtMostTwiceAndALightCycleOnce) {
    EXPECT_EQ(mostEntriesOfACell("pipe-mania"), 2);
    EXPECT_EQ(mostEntriesOfACell("tron"), 1);
}

TEST(UpperBounds, InPuzzleBobbleEveryShotUsesUpPiecesOrASpareShot) {
    const auto supply = [](const tiles::State& state) {
        const auto isPiece = [](tiles::Code code) {
            return bobble::isColoured(code) || code == bobble::rainbow;
        };
        return std::ranges::count_if(state.codes, isPiece) + 2 * std::int64_t{state.stock};
    };
    std::set<bool> tookASpare;
    for (int seed = 0; seed < 100; ++seed) {
        Board level = boundedGame("puzzle-bobble").sample(seed);
        level.setSetting(bobble::spareSetting, seed % 4);
        watchRandomPlay(*boundedGame("puzzle-bobble").physicsOf(level), seed,
                        [&](const auto& before, const auto& after) {
                            EXPECT_LT(supply(after), supply(before)) << "seed " << seed;
                            tookASpare.insert(after.stock < before.stock);
                        });
    }
    EXPECT_EQ(tookASpare.size(), 2);
}

TEST(UpperBounds, InSkweekOnlyTheBallMovesUnlessATileChangesForGood) {
    int changes = 0;
    for (int seed = 0; seed < 200; ++seed) {
        const auto physics = boundedGame("skweek").physicsOf(boundedGame("skweek").sample(seed));
        std::set<int> changed;
        watchRandomPlay(*physics, seed, [&](const auto& before, const auto& after) {
            for (int tile = 0; tile < countOf(after.codes); ++tile) {
                EXPECT_TRUE(before.codes[tile] == after.codes[tile] || changed.insert(tile).second)
                    << seed;
            }
            EXPECT_TRUE(physics->isDead(after) || after.pose == before.pose) << seed;
            EXPECT_EQ(after.stock, physics->initial().stock - countOf(changed)) << seed;
        });
        changes += countOf(changed);
    }
    EXPECT_GT(changes, 100);
}

void expectOnlyABitPerDoor(const tiles::State& state, int doors) {
    EXPECT_EQ(countOf(state.codes), doors);
    EXPECT_EQ(std::ranges::count(state.codes, 0) + std::ranges::count(state.codes, 1), doors);
    EXPECT_TRUE(state.stock == 0 && state.actors.empty() && state.counters.empty());
}

TEST(UpperBounds, AStateOfADungeonOrOfDoomIsTheAvatarAndABitPerDoor) {
    for (const char* id : {"prince-of-persia", "doom"}) {
        for (int seed = 0; seed < 50; ++seed) {
            SCOPED_TRACE(id + std::to_string(seed));
            const Board board = boundedGame(id).sample(seed);
            const auto physics = boundedGame(id).physicsOf(board);
            watchRandomPlay(*physics, seed, [&](const auto& /*before*/, const auto& after) {
                EXPECT_TRUE(board.contains(after.avatar));
                expectOnlyABitPerDoor(after, countOf(physics->changingCells()));
            });
        }
    }
}

/// Roomy enough for knight's moves, and with a pair of teleporters.
Board roomyLightLevel(const std::string& id, int seed) {
    Random random(seed);
    std::vector<std::string> rows = tiles::randomRows(random, {6, 5}, "#.....", "x////--|=**");
    for (int y = 0; y < countOf(rows); ++y) {
        rows[y] = (y == 1 ? ">m" : "#.") + rows[y] + ".";
    }
    Board board = boundedGame(id).draw(rows);
    const int last = board.extent().width - 1;
    board.setStack(ElementId::of({last, 0}), {{optics::teleporterPiece, 0, "a"}});
    board.setStack(ElementId::of({last, 3}),
                   {{optics::teleporterPiece, random.below(4), "b", {{LinkKind(0), "a"}}}});
    return board;
}

auto sightsBetweenMirrors(const deflektor::SightGraph& graph) {
    std::set<std::pair<deflektor::VertexId, deflektor::VertexId>> pairs;
    for (int phase = 0; phase < graph.phases(); ++phase) {
        for (int place = 1; place < graph.goalPlace(); ++place) {
            const deflektor::VertexId from = graph.vertex(0, phase, place);
            for (const deflektor::SightGraph::Edge& edge : graph.edgesFrom(from)) {
                if (graph.placeOf(edge.to) != graph.goalPlace()) {
                    pairs.emplace(from, edge.to);
                }
            }
        }
    }
    return pairs;
}

TEST(UpperBounds, InDeflektorAMirrorSeesThoseThatSeeItInEachPhase) {
    int sights = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Budget unlimited;
        const deflektor::Level level(roomyLightLevel("deflektor", seed));
        const auto pairs = sightsBetweenMirrors(deflektor::SightGraph(level, unlimited));
        for (const auto& [from, to] : pairs) {
            EXPECT_TRUE(pairs.contains({to, from})) << seed;
        }
        sights += countOf(pairs);
    }
    EXPECT_GT(sights, 1000);
}

TEST(UpperBounds, InMindbenderEachGoalTakesAtMostAMovePerMirrorAndPolariser) {
    int solved = 0;
    for (int seed = 0; seed < 200; ++seed) {
        const Board board = roomyLightLevel("mindbender", seed);
        const auto count = [&](PieceKind kind) {
            return std::ranges::count(board.stacks(), kind,
                                      [](const auto& entry) { return entry.second.back().kind; });
        };
        const Verdict verdict = solve("mindbender", board);
        solved += verdict.outcome == Outcome::FirstWins ? 1 : 0;
        EXPECT_LE(countOf(verdict.line),
                  (count(optics::itemPiece) + 1) *
                      (count(optics::mirrorPiece) + count(optics::polariserPiece)))
            << seed;
    }
    EXPECT_GT(solved, 20);
}

/// Builds the Mindbender level that docs/mindbender.md describes for a formula. Each mirror and
/// polariser stands in a room of its own, and teleporters join the rooms.
class ClauseBeams {
public:
    /// Of at most three literals each. A literal is a variable's number, with a sign.
    using Clauses = std::vector<std::vector<int>>;

    explicit ClauseBeams(const Clauses& clauses) {
        board_.setExtent({roomWidth * mostRooms, 3});
        Side onward{addRoom(optics::sourcePiece), Direction::Right};
        std::vector<Lane> lanes;
        for (const std::vector<int>& clause : clauses) {
            const Cell fork = addRoom(optics::mirrorPiece);
            const Cell join = addRoom(optics::mirrorPiece);
            connect(onward, {fork, Direction::Left});
            for (int place = 0; place < countOf(clause); ++place) {
                const Direction side = turned(Direction::Up, place);
                lanes.push_back({clause[place], {fork, side}, {join, side}});
            }
            onward = {join, Direction::Left};
        }
        connect(onward, {addRoom(optics::exitPiece), Direction::Left});
        crossOpposites(lanes);
        for (const Lane& lane : lanes) {
            connect(lane.looseEnd, lane.join);
        }
    }

    const Board& board() const { return board_; }

private:
    static constexpr int roomWidth = 4;
    static constexpr int mostRooms = 100;

    struct Side {
        Cell centre;
        Direction direction;
    };

    struct Lane {
        int literal;
        Side looseEnd;
        Side join;
    };

    void crossOpposites(std::vector<Lane>& lanes) {
        for (Lane& positive : lanes) {
            for (Lane& negative : lanes) {
                if (positive.literal > 0 && negative.literal == -positive.literal) {
                    const Cell polariser = addRoom(optics::polariserPiece);
                    leadThrough(positive, polariser, Direction::Right);
                    leadThrough(negative, polariser, Direction::Down);
                }
            }
        }
    }

    void leadThrough(Lane& lane, Cell centre, Direction heading) {
        connect(lane.looseEnd, {centre, opposite(heading)});
        lane.looseEnd = {centre, heading};
    }

    Cell addRoom(PieceKind kind) {
        const Cell centre{roomWidth * rooms_++ + 1, 1};
        put(centre, {kind, kind == optics::sourcePiece ? static_cast<int>(Direction::Right) : 0});
        return centre;
    }

    void connect(Side one, Side other) {
        const std::string name = std::to_string(pairs_++);
        put(one.centre + stepOf(one.direction),
            {optics::teleporterPiece, static_cast<int>(opposite(one.direction)), "a" + name});
        put(other.centre + stepOf(other.direction), {optics::teleporterPiece,
                                                     static_cast<int>(opposite(other.direction)),
                                                     "b" + name,
                                                     {{LinkKind(0), "a" + name}}});
    }

    void put(Cell cell, Piece piece) {
        board_.setGround(cell, 1, optics::space);
        board_.setStack(ElementId::of(cell), {std::move(piece)});
    }

    Board board_{BoardKind::Grid};
    int rooms_ = 0;
    int pairs_ = 0;
};

bool someAssignmentMeets(const ClauseBeams::Clauses& clauses, int variables) {
    for (int bits = 0; bits < 1 << variables; ++bits) {
        const auto isTrue = [&](int literal) {
            return (bits >> (std::abs(literal) - 1) & 1) == (literal > 0 ? 1 : 0);
        };
        if (std::ranges::all_of(
                clauses, [&](const auto& clause) { return std::ranges::any_of(clause, isTrue); })) {
            return true;
        }
    }
    return false;
}

TEST(UpperBounds, MindbendersPolarisersDecideSatisfiability) {
    constexpr int variables = 3;
    std::map<bool, int> met;
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        ClauseBeams::Clauses clauses(random.between(3, 6));
        for (std::vector<int>& clause : clauses) {
            clause.resize(random.between(1, 3));
            for (int& literal : clause) {
                const int variable = random.between(1, variables);
                literal = random.oneIn(2) ? variable : -variable;
            }
        }
        const bool truth = someAssignmentMeets(clauses, variables);
        ++met[truth];
        const Board level = ClauseBeams(clauses).board();
        const Verdict verdict = solve("mindbender", level);
        ASSERT_EQ(verdict.outcome, truth ? Outcome::FirstWins : Outcome::SecondWins) << seed;
        Budget unlimited;
        EXPECT_TRUE(
            !truth ||
            must(findGame("mindbender")->check(level, verdict.certificate, unlimited)).status ==
                CheckStatus::Accepted)
            << seed;
    }
    EXPECT_GT(std::min(met[true], met[false]), 20);
}

/// By the plain search, so that the claim rests on the rules and not on the search by beams.
TEST(UpperBounds, InMindbenderOneBeamCannotPassAPolariserAlongTwoAxes) {
    const auto outcomeOf = [](const Board& level) {
        Budget unlimited;
        return boundedGame("mindbender").physicsOf(level)->Physics::solve({}, unlimited).outcome;
    };
    Board level =
        load(GADGETRY_SOURCE_DIR "/resources/examples/mindbender/4-one-polariser-twice.gadgetry")
            .board;
    EXPECT_EQ(outcomeOf(level), Outcome::FirstWins);
    level.setGround({2, 4}, 1, optics::wall);
    EXPECT_EQ(outcomeOf(level), Outcome::SecondWins);
    EXPECT_EQ(outcomeOf(ClauseBeams({{1, 2}, {-1}}).board()), Outcome::FirstWins);
    EXPECT_EQ(outcomeOf(ClauseBeams({{1, 2}, {-1}, {-2}}).board()), Outcome::SecondWins);
}

}  // namespace
}  // namespace gadgetry::test
