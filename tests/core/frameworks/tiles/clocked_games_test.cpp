#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/frameworks/tours/rooms.hpp"
#include "core/games/pac_man/solver/toll_search.hpp"
#include "core/games/starcraft/solver/commander.hpp"
#include "core/games/starcraft/solver/toll_search.hpp"
#include "core/games/tron/solver/meander.hpp"
#include "core/games/tron/solver/room_search.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using Settings = std::map<std::string, int>;

Board clockedLevel(const tiles::TileGame& game, const std::vector<std::string>& rows,
                   const Settings& settings = {}) {
    Board board = game.draw(rows);
    for (const auto& [key, value] : settings) {
        board.setSetting(key, value);
    }
    if (const std::optional<ElementId> probe = board.find(starcraft::probePiece);
        probe && &game == &starcraft::game()) {
        BoardEdit(board).put(game.descriptor().palette, *probe, {starcraft::selectionPiece});
    }
    return board;
}

/// A dot stands for a tick of waiting.
std::unique_ptr<Match> afterTicks(const Game& game, const Board& board, const std::string& ticks) {
    auto match = must(game.start(board, Depiction::On));
    for (const char tick : ticks) {
        must(match->play(tick == '.' ? "pass" : std::string(1, tick)));
    }
    return match;
}

Board clockedExample(const std::string& name) {
    return load(GADGETRY_SOURCE_DIR "/resources/examples/" + name + ".gadgetry").board;
}

std::shared_ptr<const Chain> tetrahedronIn(const std::string& game) {
    Budget unlimited;
    return std::make_shared<const Chain>(
        must(buildChain({findRoute("graph", game, ""), clockedExample("graph/4-k4")}, unlimited)));
}

/// Holds a game's own search against the one that goes tick by tick, wherever it gives a verdict.
template <class Level, class Search>
void expectAgreement(const std::function<Board(Random&)>& levelFor, const Search& search,
                     int seeds) {
    std::map<Outcome, int> verdicts;
    for (int seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        const Level level(levelFor(random));
        Budget unlimited;
        if (const std::optional<Verdict> verdict = search(level, {}, unlimited)) {
            ASSERT_EQ(verdict->outcome, level.tiles::Clocked::solve({}, unlimited).outcome)
                << "seed " << seed;
            ++verdicts[verdict->outcome];
        }
    }
    EXPECT_GT(verdicts[Outcome::FirstWins], seeds / 25);
    EXPECT_GT(verdicts[Outcome::SecondWins], seeds / 25);
}

TEST(PacMan, AGhostPatrolsPCellsAndReversesWithItsMode) {
    const Board level =
        clockedLevel(pacman::game(), {"@#+", "###", "...", ".#.", "r#.", "..."}, {{"p", 3}});
    const auto ghostAfter = [&](const std::string& ticks) {
        return afterTicks(pacman::game(), level, ticks)->board().find(pacman::ghostPiece);
    };
    EXPECT_EQ(ghostAfter("..."), ElementId::of({1, 2}));
    EXPECT_EQ(ghostAfter("...."), ElementId::of({0, 2}));
    EXPECT_EQ(ghostAfter("......"), ElementId::of({0, 4}));
}

TEST(PacMan, NobodySlipsThroughAGhost) {
    for (const char* row : {"@l..+", "@.l.+"}) {
        EXPECT_EQ(afterTicks(pacman::game(), clockedLevel(pacman::game(), {row}, {{"p", 9}}), "r")
                      ->outcome(),
                  Outcome::SecondWins);
    }
}

TEST(PacMan, AnEatenGhostWaitsInItsHouseUntilThePillWearsOff) {
    const Board level =
        clockedLevel(pacman::game(), {"@o.l....+", "#####^###"}, {{"p", 9}, {"power", 6}});
    const auto match = afterTicks(pacman::game(), level, "rrr...");
    EXPECT_EQ(match->board().find(pacman::ghostPiece), ElementId::of({5, 1}));
    must(match->play("pass"));
    EXPECT_EQ(match->board().find(pacman::ghostPiece), ElementId::of({5, 0}));
}

TEST(PacMan, AnUnpaidTollIsDeadlyAtEveryPhase) {
    const Board level = clockedExample("pac-man/2-two-tolls");
    const std::string paid = "rrd" + std::string(11, 'r');
    for (const std::string wait : {"", ".", "..", "..."}) {
        EXPECT_EQ(afterTicks(pacman::game(), level, wait + paid)->outcome(), Outcome::Open);
        const auto unpaid = afterTicks(pacman::game(), level, wait + "drr");
        while (unpaid->outcome() == Outcome::Open && unpaid->line().size() < wait.size() + 14) {
            must(unpaid->play("r"));
        }
        EXPECT_EQ(unpaid->outcome(), Outcome::SecondWins);
    }
}

TEST(PacMan, TheReductionStatesPFAndD) {
    const auto match = afterTicks(pacman::game(), tetrahedronIn("pac-man")->result(), "");
    EXPECT_THAT(match->status().english(), testing::ContainsRegex("p = 2 .* f = 1 .* d = 7 "));
}

TEST(PacMan, TheSearchByTollsAgreesWithAPlainOne) {
    const auto twoRoads = [](Random& random) {
        std::vector<std::string> rows = {"", "", ""};
        for (int room = 0; room < 3; ++room) {
            rows[0] += room == 1 ? "@." : "..";
            rows[1] += std::string(1, "o+.."[random.below(4)]) + "oo.+"[random.below(4)];
            rows[2] += "##";
            const int length = room < 2 ? random.between(7, 10) : 0;
            const int house = length / 2 + random.between(-1, 0);
            const int ghost = house + (random.oneIn(3) ? 1 : 0);
            for (int x = 0; x < length; ++x) {
                rows[0] += x == ghost ? "lr"[random.below(2)] : '.';
                rows[1] += x == house ? '^' : '#';
                rows[2] += '#';
            }
        }
        return clockedLevel(pacman::game(), rows,
                            {{"p", random.between(1, 3)},
                             {"f", random.below(2)},
                             {"power", random.between(3, 16)}});
    };
    expectAgreement<pacman::PacManPhysics>(twoRoads, pacman::searchTolls, 200);
}

const Settings& canyonTank() {
    static const Settings settings = {{"range", 2}, {"reload", 6}};
    return settings;
}

TEST(StarCraft, ALoneProbeIsShotAndADecoyLetsOnePass) {
    const tiles::TileGame& game = starcraft::game();
    EXPECT_EQ(afterTicks(game, clockedLevel(game, {"###t####", "p......s"}, canyonTank()), "r")
                  ->outcome(),
              Outcome::SecondWins);
    const Board pair = clockedLevel(game, {"###t####", "p......#", "p......s"}, canyonTank());
    EXPECT_EQ(afterTicks(game, pair, "rrrrrrrr")->outcome(), Outcome::FirstWins);
    EXPECT_EQ(afterTicks(game, pair, "r.rrrrr")->outcome(), Outcome::SecondWins);
}

TEST(StarCraft, AFieldTakesThirteenTripsAndBuysAZealot) {
    const tiles::TileGame& game = starcraft::game();
    const auto match = afterTicks(game, clockedLevel(game, {"mpn#g.s"}), "l");
    EXPECT_THAT(match->play("l").error().cause.english(), testing::HasSubstr("without a load"));
    EXPECT_THAT(match->play("4,0").error().cause.english(), testing::HasSubstr("costs 100"));
    must(match->goTo({}));
    must(match->goTo(must(match->approach(ElementId::of({0, 0})))));
    EXPECT_EQ(match->line().size(), 26);
    EXPECT_FALSE(match->board().find(starcraft::fieldPiece));
    must(match->play("4,0"));
    must(match->play("r"));
    EXPECT_EQ(match->outcome(), Outcome::FirstWins);
}

TEST(StarCraft, AProbeBoughtToPayATollLeavesAZealotUnpaid) {
    const starcraft::StarCraftPhysics level(clockedExample("starcraft/2-two-canyons"));
    Budget unlimited;
    starcraft::Commander commander(level, level.initial(), unlimited);
    ASSERT_TRUE(commander.harvest({2, 1}));
    const auto match = afterTicks(starcraft::game(), level.board(), "");
    must(match->goTo(commander.line()));
    EXPECT_EQ(solve("starcraft", match->board()).outcome, Outcome::FirstWins);
    must(match->play("d"));
    must(match->play("4,1"));
    EXPECT_EQ(solve("starcraft", match->board()).outcome, Outcome::SecondWins);
}

TEST(StarCraft, DecoysFromARazedDepotOrFromACraterAreNotOverlooked) {
    for (
        const char* json : {
            R"({"rows": ["####p####", "####s####", "#########", "####t####", "#########", ".p......s"],
"things": [{"x": 4, "y": 0, "kind": "selection", "variant": 0}], "range": 2, "reload": 6})",
            R"({"rows": ["s....######", "#g#########", "######t####", "###########", "...p......s"],
"things": [{"x": 3, "y": 4, "kind": "selection", "variant": 0}], "range": 2, "reload": 6, "minerals": 100})",
        }) {
        EXPECT_EQ(solve("starcraft", position("starcraft", json)).outcome, Outcome::FirstWins)
            << json;
    }
}

TEST(ClockedLevels, TooManyMovingPiecesAreRefused) {
    const std::vector<std::pair<const tiles::TileGame*, char>> crowds = {
        {&pacman::game(), 'l'}, {&starcraft::game(), 'z'}, {&tron::game(), 'n'}};
    for (const auto& [game, letter] : crowds) {
        EXPECT_TRUE(game->requireValid(game->draw({"@" + std::string(tiles::mostActors, letter)})));
        EXPECT_FALSE(
            game->requireValid(game->draw({"@" + std::string(tiles::mostActors + 1, letter)})));
    }
}

TEST(StarCraft, TheSearchByCanyonsAgreesWithAPlainOne) {
    const auto twoCanyons = [](Random& random) {
        std::vector<std::string> rows = {"#####t######t####", ".................",
                                         "................."};
        for (char& letter : rows[2]) {
            letter = random.oneIn(6) ? '#' : '.';
        }
        rows[1][16] = 's';
        rows[1][0] = 'p';
        for (const char letter : std::string("ppsm")) {
            const int x = std::array{0, 1, 1, 8, 16}[random.below(5)];
            const bool wouldTouchACanyon = x == 8 && letter != 'p';
            if (random.oneIn(wouldTouchACanyon ? 8 : 1)) {
                rows[x == 0 ? 2 : 1 + random.below(2)][x] = letter;
            }
        }
        Board level =
            clockedLevel(starcraft::game(), rows, {{"range", 2}, {"reload", random.between(5, 7)}});
        if (const std::optional<ElementId> field = level.find(starcraft::fieldPiece)) {
            level.setStack(*field, {{starcraft::fieldPiece, 100 - 8 * random.between(1, 3)}});
        }
        return level;
    };
    expectAgreement<starcraft::StarCraftPhysics>(twoCanyons, starcraft::searchCanyons, 120);
}

TEST(Tron, ACrashWipesTheTrailAndTheLastCycleWins) {
    const Board level = clockedLevel(tron::game(), {"rre.#..", "@......", "e....##"});
    const auto match = afterTicks(tron::game(), level, ".");
    EXPECT_NE(match->board().ground({0, 0}), tron::grid);
    EXPECT_THAT(match->play("u").error().cause.english(), testing::HasSubstr("crash"));
    must(match->play("pass"));
    EXPECT_EQ(match->board().ground({0, 0}), tron::grid);
    EXPECT_EQ(afterTicks(tron::game(), level, ".....")->outcome(), Outcome::FirstWins);
}

TEST(Tron, TwoCyclesThatMeetBothCrash) {
    EXPECT_EQ(afterTicks(tron::game(), clockedLevel(tron::game(), {"@.w"}), ".")->outcome(),
              Outcome::SecondWins);
}

TEST(Tron, ASpentPathCannotBeRiddenAgain) {
    const auto match =
        afterTicks(tron::game(), clockedExample("tron/3-two-dead-ends"), "rrrrrrrdl");
    EXPECT_FALSE(match->play("u"));
    must(match->play("pass"));
    EXPECT_EQ(match->outcome(), Outcome::SecondWins);
}

TEST(Tron, WithoutAHeadStartThePlayerEscapes) {
    EXPECT_EQ(solve("tron", clockedExample("tron/3-two-dead-ends")).outcome, Outcome::SecondWins);
    EXPECT_EQ(solve("tron", clockedExample("tron/4-no-head-start")).outcome, Outcome::FirstWins);
}

TEST(Tron, AllOpponentsOfAReductionCrashTogetherAndDrawPartOfTheirBorders) {
    const auto chain = tetrahedronIn("tron");
    Budget unlimited;
    const tron::Forecast forecast = tron::TronPhysics(chain->result()).forecast(unlimited);
    EXPECT_EQ(forecast.firstCrash, forecast.lastCrash);
    EXPECT_EQ(countOf(must(ChainPlay(chain).carryOver(unlimited)).line), forecast.lastCrash);
    EXPECT_EQ(tron::TronPhysics(chain->result()).initial().actors.size(), 4);
}

TEST(Tron, AMeanderLeavesLessThanASideOfALocation) {
    for (int radius = 2; radius < 40; radius += 1 + radius / 8) {
        const int side = 2 * radius + 1;
        const auto isInside = [radius](Cell cell) {
            return std::max(std::abs(cell.x), std::abs(cell.y)) <= radius;
        };
        for (const Direction out : {Direction::Up, Direction::Right, Direction::Down}) {
            const std::vector<Cell> course =
                tours::courseThrough({stepOf(Direction::Left, radius), {}, stepOf(out, radius)});
            EXPECT_GT(countOf(tron::meander(course, isInside)), side * side - side) << radius;
        }
    }
}

TEST(Tron, TheSearchByRoomsAgreesWithAPlainOne) {
    const auto besideARace = [](Random& random) {
        std::vector<std::string> rows = tiles::randomRows(random, {6, 4}, "##...", "@");
        rows.emplace_back(random.oneIn(3) ? "###.##" : "######");
        rows.emplace_back(random.oneIn(2) ? "e....v" : "..e..v");
        rows.emplace_back("....." + std::string(random.oneIn(3) ? "." : "<"));
        rows.back()[random.below(5)] = "#n."[random.below(3)];
        return clockedLevel(tron::game(), rows);
    };
    expectAgreement<tron::TronPhysics>(besideARace, tron::searchRooms, 400);
}

}  // namespace
}  // namespace gadgetry::test
