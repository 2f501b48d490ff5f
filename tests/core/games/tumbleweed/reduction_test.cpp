#include <ranges>

#include <gmock/gmock.h>

#include "core/base/file.hpp"
#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/explain/twins.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/solver/door_proof.hpp"
#include "core/games/tumbleweed/solver/exact_play.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/tumbleweed_boards.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

const char* const redsFormula = "exists a b c d: (a | b) & (b | c | d)";
const char* const whitesFormula = "exists a b c d: a & (b | c) & (c | d)";

std::shared_ptr<const Chain> weedChain(const std::string& formula,
                                       const Variation& variation = {}) {
    return std::make_shared<const Chain>(reduceToTumbleweed(boardOf(parse(formula)), variation));
}

Outcome byDoors(const Board& board) {
    const std::vector<Side> proved = sidesProved(board);
    EXPECT_LE(proved.size(), 1) << "both sides cannot win";
    return proved.empty() ? Outcome::Open : winFor(proved.front());
}

/// For each claim, "y" or "n".
std::string claimsHolding(const Chain& chain) {
    const std::vector<Step>& steps = chain.links.back().stage.trace.steps();
    std::string holding;
    for (const auto& row : steps[steps.size() - 2].table | std::views::drop(1)) {
        holding += row.back().english().front();
    }
    return holding;
}

/// A reduced board, played by hand and by its guide.
class GuidedGame {
public:
    explicit GuidedGame(std::shared_ptr<const Chain> chain)
        : chain_(std::move(chain)),
          play_(chain_),
          match_(must(findGame("tumbleweed")->start(chain_->result(), Depiction::On))) {}

    Match& match() { return *match_; }

    bool isOnProtocol() { return play_.goTo(match_->line()); }

    const Line& sourceLine() { return play_.match(play_.anchor()).line(); }

    Commentary comment() const {
        return chain_->links.back().stage.guide->comment(*match_).value_or(Commentary());
    }

    std::string guidedMove() {
        Budget unlimited;
        play_.goTo(match_->line());
        return play_.carriedMoves(unlimited).at(0);
    }

    void follow(int moves) {
        for (; moves > 0 && match_->outcome() == Outcome::Open; --moves) {
            must(match_->play(guidedMove()));
        }
    }

    Outcome playOut() {
        follow(std::numeric_limits<int>::max());
        return match_->outcome();
    }

    /// A legal move among the lines and gadgets, or a pass.
    std::string strayMove(Random& random) const {
        Line moves = match_->legalMoves();
        std::erase_if(moves, [this](const std::string& move) {
            const std::optional<Cell> cell = tumbleweed::placementOf(move);
            const Trace& trace = chain_->links.back().stage.trace;
            return cell &&
                   trace.originOf(ElementId::of(*cell))->role.english().starts_with("Territory");
        });
        return moves[random.below(countOf(moves))];
    }

private:
    std::shared_ptr<const Chain> chain_;
    ChainPlay play_;
    std::unique_ptr<Match> match_;
};

TEST(Schaefer, TheSolverAgreesWithANaiveOneOnLargerFormulas) {
    std::map<Outcome, int> outcomes;
    for (int seed = 0; seed < 60; ++seed) {
        const Board board = schaefer::randomPositiveCnf(seed, 8);
        const Outcome outcome = solve("schaefer", board, {.certificate = false}).outcome;
        EXPECT_EQ(outcome, naiveSolve(*findGame("schaefer"), board).outcome) << "seed " << seed;
        ++outcomes[outcome];
    }
    EXPECT_GT(std::min(outcomes[Outcome::FirstWins], outcomes[Outcome::SecondWins]), 10);
}

TEST(Schaefer, AVariableIsTakenByNameNumberOrClick) {
    const auto match =
        must(findGame("schaefer")->start(boardOf(parse(whitesFormula)), Depiction::On));
    must(match->goTo({"a", "-3"}));
    EXPECT_EQ(match->line(), (Line{"1", "3"}));
    EXPECT_EQ(must(match->approach(ElementId::variable(2))), Line{"2"});
    EXPECT_EQ(must(match->approach(ElementId::literal(2, 1))), Line{"4"});
    EXPECT_THAT(match->play("c").error().cause.english(), HasSubstr("c is taken"));
    must(match->goTo({"1", "3", "2", "4"}));
    EXPECT_EQ(match->outcome(), Outcome::SecondWins);
}

TEST(TumbleweedReduction, RefusesWhatIsNoPositiveCnfOrTooLarge) {
    std::string huge = "x0";
    for (int variable = 1; variable < 60; ++variable) {
        huge += " & x" + std::to_string(variable);
    }
    const std::map<std::string, std::string> reasons = {
        {"exists a b: (a | b) & (a | !b)", "Clause 2 has the negation of b"},
        {"exists a forall b: a | b", "b has a universal quantifier"},
        {"exists a b c: a | (b & c)", "positive CNF"},
        {huge, "limit of 2000"}};
    for (const auto& [formula, reason] : reasons) {
        Budget unlimited;
        const Result<Chain> chain = buildChain(
            {findRoute("formula", "tumbleweed", ""), boardOf(parse(formula))}, unlimited);
        ASSERT_FALSE(chain) << formula;
        EXPECT_THAT(chain.error().cause.english(), HasSubstr(reason));
    }
}

TEST(TumbleweedReduction, ProvesTheNineSharedBoardsAndBuildsTheirLike) {
    SKIP_WITHOUT_SHARED_DATA();
    int boards = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(shared("gadgets/tumbleweed/boards"))) {
        SCOPED_TRACE(file.path().string());
        const JsonView root = JsonView::parse(must(readTextFile(file.path())));
        Line clauses;
        int variables = 0;
        for (const JsonView& clause : root.at("formula").list()) {
            clauses.push_back(joined(clause.names(), " ") + " 0\n");
            variables = std::max(variables, clause.list().back().integer(1, 8));
        }
        const TemporaryFolder folder;
        const std::string header =
            "p cnf " + std::to_string(variables) + " " + std::to_string(clauses.size()) + "\n";
        const Board board = load(file.path()).board;
        const Board ours =
            reduceToTumbleweed(load(folder.write("f.cnf", header + joined(clauses, ""))).board)
                .result();

        const tumbleweed::TerritoryMap territoryMap =
            mapTerritories(contestOf(tumbleweed::Field(board)));
        EXPECT_EQ(countOf(territoryMap.core.sites()),
                  root.at("sizes").at("lambda").integer(0, 9999));
        const Verdict verdict = solve("tumbleweed", board);
        EXPECT_EQ(findGame("tumbleweed")->descriptor().resultId(verdict.outcome),
                  root.at("winner").text());
        EXPECT_THAT(verdict.basis.english(), HasSubstr("monotonicity lemma"));
        EXPECT_EQ(byDoors(board), verdict.outcome);
        EXPECT_EQ(byDoors(ours), verdict.outcome);
        EXPECT_EQ(mapTerritories(contestOf(tumbleweed::Field(ours))).core.sites().size(),
                  territoryMap.core.sites().size());
        ++boards;
    }
    EXPECT_EQ(boards, 9);
}

TEST(TumbleweedReduction, TheBareBoardHasTheWinnerOfSchaefersGame) {
    std::map<Outcome, int> outcomes;
    for (int seed = 0; seed < 80; ++seed) {
        const Board formula = schaefer::randomPositiveCnf(seed, 6);
        const Outcome expected = naiveSolve(*findGame("schaefer"), formula).outcome;
        EXPECT_EQ(byDoors(reduceToTumbleweed(formula).result()), expected) << "seed " << seed;
        ++outcomes[expected];
    }
    EXPECT_GT(std::min(outcomes[Outcome::FirstWins], outcomes[Outcome::SecondWins]), 15);
    EXPECT_EQ(byDoors(weedChain("(a | b | c | d | e | f | a) & g")->result()), Outcome::FirstWins);
}

TEST(TumbleweedReduction, TheBareBoardHasTheTruthOfAFormulaOfTwoVariables) {
    const std::map<std::string, Outcome> winners = {
        {"forall x exists y: x <-> y", Outcome::FirstWins},
        {"exists y forall x: x <-> y", Outcome::SecondWins},
        {"exists x forall y: x | y", Outcome::FirstWins},
        {"forall x exists y: x & y", Outcome::SecondWins}};
    for (const auto& [formula, winner] : winners) {
        const Chain chain = reduce(boardOf(parse(formula)), "tumbleweed", "guards-race");
        const Document bare = must(readDocument(
            builtInCatalog(), writeDocument({findGame("tumbleweed"), chain.result()})));
        EXPECT_EQ(solve("tumbleweed", bare.board, {.certificate = false}).outcome, winner)
            << formula;
    }
}

TEST(TumbleweedReduction, APositiveCnfWithoutForallIsSchaefersGameAndAnyOtherFormulaItself) {
    const std::map<std::string, std::string> ids = {{"exists a b: a & b", "race"},
                                                    {"exists a b: a & !b", "guards-race"},
                                                    {"exists a forall b: a | b", "guards-race"},
                                                    {"exists a b: a <-> b", "guards-race"}};
    for (const auto& [formula, id] : ids) {
        EXPECT_EQ(builtInCatalog()
                      .routeFor(*findGame("formula"), boardOf(parse(formula)), "tumbleweed")
                      ->id,
                  id)
            << formula;
    }
}

TEST(TumbleweedReduction, APassInSchaefersGameIsNeitherBuiltNorTranslated) {
    Budget unlimited;
    for (const std::string text : {"a | b", "a | b | c"}) {
        const Board passed =
            position("schaefer", R"({"to_move": "white", "text": ")" + text + "\"}");
        const Result<Chain> chain =
            buildChain({findRoute("schaefer", "tumbleweed", ""), passed}, unlimited);
        ASSERT_FALSE(chain) << text;
        EXPECT_THAT(chain.error().cause.english(), HasSubstr("Red to move"));
    }
    ChainPlay play(weedChain(redsFormula));
    EXPECT_FALSE(play.translate(play.anchor(), "pass", unlimited));
}

TEST(TumbleweedReduction, ShortClausesBesideLongOnesKeepTheirRoom) {
    for (const std::string formula :
         {"(a | b | c | d | e) & b & e & a & (c | e)", "b & e & a & (a | b | c | d | e)"}) {
        EXPECT_EQ(byDoors(weedChain(formula)->result()), Outcome::SecondWins) << formula;
    }
}

TEST(TumbleweedReduction, OneCellOffATerritoryBreaksAClaimAndTheProof) {
    EXPECT_EQ(claimsHolding(*weedChain(redsFormula)), "nyyyy");
    const std::vector<std::array<std::string, 3>> cases = {
        {"shrink_alpha", redsFormula, "nnyyy"},
        {"shrink_beta", redsFormula, "nynyy"},
        {"shrink_gamma", redsFormula, "nyyyn"},
        {"shrink_omega", whitesFormula, "nyyny"}};
    for (const auto& [parameter, formula, holding] : cases) {
        const auto chain = weedChain(formula, {{{parameter, 1}}});
        EXPECT_EQ(claimsHolding(*chain), holding) << parameter;
        EXPECT_EQ(solve("tumbleweed", chain->result()).outcome, Outcome::Open) << parameter;
        Budget unlimited;
        EXPECT_EQ(must(ChainPlay(chain).carryOver(unlimited)).outcome, Outcome::Open) << parameter;
    }
    EXPECT_EQ(byDoors(weedChain(redsFormula, {{{"shrink_gamma", 100'000}}})->result()),
              Outcome::Open);
    EXPECT_EQ(byDoors(weedChain(whitesFormula, {{{"shrink_omega", 3'000}}})->result()),
              Outcome::FirstWins);
}

TEST(DoorProof, MakesNoFalseClaimAgainstPlainMinimax) {
    int claims = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        const Board board = randomEndgame(seed, 3 + seed % 4);
        const Outcome claim = byDoors(board);
        const std::optional<int> plain =
            claim == Outcome::Open ? std::nullopt : PlainMargin(board).find(5'000);
        if (plain) {
            ASSERT_EQ(claim, tumbleweed::outcomeOfMargin(*plain)) << "seed " << seed;
            ++claims;
        }
    }
    EXPECT_GT(claims, 300);
}

/// With a lead that makes the game an exact draw, any claim is a false one. The exact search stands
/// in for plain minimax, which cannot fill territories, and is itself compared with it.
TEST(DoorProof, NeverWinsADrawnBoardWithDoors) {
    int sharp = 0;
    int provedWithMore = 0;
    for (int seed = 0; seed < 400; ++seed) {
        const Board board = randomDoorBoard(seed);
        const tumbleweed::Contest contest = contestOf(tumbleweed::Field(board));
        const tumbleweed::TerritoryMap territoryMap = mapTerritories(contest);
        Budget budget({.nodes = 5'000});
        const Verdict exact = solveExactly(tumbleweed::TumbleweedRules(board), contest,
                                           {.certificate = false}, budget);
        if (territoryMap.doors.empty() || !exact.margin) {
            continue;
        }
        const int evening = exact.outcome == Outcome::FirstWins ? -*exact.margin : *exact.margin;
        ASSERT_EQ(byDoors(withLead(board, evening)), Outcome::Open) << "seed " << seed;
        ++sharp;
        const int core = countOf(territoryMap.core.sites());
        provedWithMore +=
            byDoors(withLead(board, evening + 2 * core + 1)) == Outcome::FirstWins ? 1 : 0;
    }
    EXPECT_GT(sharp, 150);
    EXPECT_GT(provedWithMore, sharp / 2) << "the boards must be ones that the proof can handle";
}

TEST(DoorProof, DoesNotCountOnGuardingTwoDoorsThatOneMoveForks) {
    Board board = tumbleweed::filledBoard(22, tumbleweed::wallStone);
    board.setGround({-2, 0}, 5, tumbleweed::emptyGround);
    for (const Cell first : {Cell{-19, 1}, Cell{3, 1}}) {
        board.setGround(first, 16, tumbleweed::emptyGround);
    }
    using enum tumbleweed::Colour;
    const std::vector<std::pair<Cell, tumbleweed::Stone>> stones = {
        {{-3, 0}, {Grey, 1}}, {{3, 0}, {Grey, 1}},   {{-3, -1}, {Red, 6}}, {{4, -1}, {Red, 6}},
        {{0, -1}, {Red, 6}},  {{-2, 1}, {White, 6}}, {{1, 1}, {White, 6}}};
    for (const auto& [cell, stone] : stones) {
        putStone(board, cell, stone);
    }
    EXPECT_EQ(solve("tumbleweed", withLead(board, -10)).outcome, Outcome::FirstWins);
    EXPECT_NE(byDoors(withLead(board, -10)), Outcome::SecondWins);
    putStone(board, {4, -1}, tumbleweed::wallStone);
    EXPECT_EQ(byDoors(withLead(board, -10)), Outcome::SecondWins) << "one door can be guarded";
}

TEST(DoorProof, KeepsItsVerdictAlongTheProtocol) {
    for (const auto& [formula, winner] : {std::pair(redsFormula, Outcome::FirstWins),
                                          std::pair(whitesFormula, Outcome::SecondWins)}) {
        GuidedGame game(weedChain(formula));
        for (int ply = 0; ply < 30; ++ply, game.follow(1)) {
            EXPECT_EQ(byDoors(game.match().board()), winner) << formula << ", ply " << ply;
        }
    }
}

TEST(TumbleweedGuide, ShowsThePhaseTheThreatAndExactlyTheRepliesThatSave) {
    GuidedGame game(weedChain(redsFormula));
    EXPECT_THAT(game.comment().text.english(), HasSubstr("Phase I:"));
    game.follow(4);
    ASSERT_TRUE(game.isOnProtocol());
    EXPECT_EQ(game.sourceLine(), Line{"2"});
    int threats = 0;
    for (; game.comment().text.english().starts_with("Phase II"); ++threats, game.follow(1)) {
        game.follow(1);
        const Commentary commentary = game.comment();
        EXPECT_THAT(commentary.text.english(), HasSubstr("Phase II"));
        ASSERT_EQ(commentary.threats.size(), 1);
        const std::string target = tumbleweed::placementText(commentary.threats.front().cell());
        for (const MoveOption& reply : game.match().options()) {
            must(game.match().play(reply.text));
            const bool listed = !reply.clicks.empty() &&
                                std::ranges::count(commentary.replies, reply.clicks.front()) > 0;
            EXPECT_EQ(listed, !game.match().option(target)) << reply.text;
            EXPECT_EQ(listed, game.isOnProtocol()) << reply.text;
            game.match().undo();
        }
    }
    EXPECT_GE(threats, 4);
    EXPECT_THAT(game.comment().text.english(), HasSubstr("Red has entered every clause"));
    EXPECT_EQ(game.playOut(), Outcome::FirstWins);
}

TEST(TumbleweedGuide, PunishesTheWinnerForAPassAtAnyPointOfTheProtocol) {
    // In "a & b" Red takes a variable, climbs its one incident and enters its clause.
    const std::vector<std::tuple<std::string, int, std::string>> lapses = {
        {"a | b", 0, "Red left"},        {"a | b", 2, "Red left"},
        {"a | b", 4, "Red left"},        {"a & b", 1, "no variable"},
        {"a & b", 3, "threat standing"}, {"a & b", 5, "threat standing"}};
    for (const auto& [formula, ply, reproach] : lapses) {
        GuidedGame game(weedChain(formula));
        game.follow(ply);
        const Side offender = game.match().toMove();
        must(game.match().play("pass"));
        EXPECT_FALSE(game.isOnProtocol()) << formula << ply;
        EXPECT_THAT(game.comment().text.english(), HasSubstr(reproach));
        EXPECT_EQ(game.playOut(), winFor(opponent(offender))) << formula << ply;
    }
}

TEST(TumbleweedGuide, WinsAgainstAnOpponentWhoStraysAmongTheGadgets) {
    std::set<Outcome> winners;
    for (int seed = 0; seed < 24; ++seed) {
        Random random(seed);
        const Board formula = schaefer::randomPositiveCnf(seed, 3);
        const Outcome winner = solve("schaefer", formula).outcome;
        GuidedGame game(std::make_shared<const Chain>(reduceToTumbleweed(formula)));
        for (int ply = 0; ply < 60; ++ply) {
            const bool strays = winFor(game.match().toMove()) != winner && random.oneIn(3);
            must(game.match().play(strays ? game.strayMove(random) : game.guidedMove()));
            if (ply % 4 == seed % 4) {
                ASSERT_NE(byDoors(game.match().board()),
                          winFor(winner == Outcome::FirstWins ? Side::Second : Side::First))
                    << "seed " << seed;
            }
        }
        EXPECT_EQ(game.playOut(), winner) << "seed " << seed;
        winners.insert(winner);
    }
    EXPECT_EQ(winners.size(), 2);
}

void expectWinsAgainstRandomVariables(const std::shared_ptr<const Chain>& chain, Outcome winner,
                                      int seed) {
    Random random(seed);
    Budget unlimited;
    ChainPlay play(chain);
    play.goTo({});
    const LinkId middle(play.anchor().value + 1);
    const Match& game = play.match(middle);
    while (game.outcome() == Outcome::Open) {
        Line free = game.legalMoves();
        std::erase(free, "pass");
        const Line moves =
            winFor(game.toMove()) == winner
                ? play.carriedMoves(unlimited)
                : must(play.translate(middle, free[random.below(countOf(free))], unlimited));
        ASSERT_EQ(moves.size(), 1);
        must(play.target().play(moves.front()));
        play.mirror(play.target());
    }
    EXPECT_EQ(game.outcome(), winner) << "seed " << seed;
}

TEST(TumbleweedGuide, AFormulasStrategyWinsWhateverOrderTheVariablesAreTakenIn) {
    for (const char* text : {"forall x exists y: x <-> y", "exists y forall x: x <-> y"}) {
        const auto chain = std::make_shared<const Chain>(
            reduce(boardOf(parse(text)), "tumbleweed", "guards-race"));
        for (int seed = 0; seed < 10; ++seed) {
            expectWinsAgainstRandomVariables(
                chain, naiveTruth(parse(text)) ? Outcome::FirstWins : Outcome::SecondWins, seed);
        }
    }
}

TEST(TumbleweedGuide, TwinsStopBeforeTheTerritoriesAreFilled) {
    const Route* route = findRoute("formula", "tumbleweed", "guards-race");
    Budget unlimited;
    const Twins twins = twinsOf({route, showpieceOf(*route)}, unlimited);
    for (const Twin& twin : twins.sides) {
        EXPECT_LT(twin.moves.size(), 400);
        EXPECT_THAT(twin.phases.back().text.english(), HasSubstr("left out"));
    }
}

TEST(TumbleweedGadgets, EachPassesAndEachBrokenOneFailsForItsOwnReason) {
    const std::map<std::string, std::string> reasons = {
        {"variable", "exact search"}, {"variable-one-cell", "after +line"},
        {"incident", "exact search"}, {"incident-open", "A cheat"},
        {"crossing", "exact search"}, {"crossing-blocked", "below = 0"},
        {"clause", "exact search"},   {"clause-strong-guard", "e1 → gamma"}};
    for (const auto& [name, reason] : reasons) {
        const Gadget& gadget = *findGadget("tumbleweed/" + name);
        Budget unlimited;
        const GadgetReport report =
            must(checkGadget(*findGame("tumbleweed")->workbench(), gadget, unlimited));
        EXPECT_EQ(report.status,
                  gadget.design.broken ? CheckStatus::Rejected : CheckStatus::Accepted)
            << name;
        EXPECT_THAT(report.reason.english(), HasSubstr(reason)) << name;
    }
}

}  // namespace
}  // namespace gadgetry::test
