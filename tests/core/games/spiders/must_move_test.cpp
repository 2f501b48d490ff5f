// The rule that every spider must move.

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"
#include "core/game/analysis.hpp"
#include "core/games/spiders/format/certificate.hpp"
#include "core/games/spiders/reduction/reduction.hpp"
#include "core/games/spiders/rules/rules.hpp"
#include "core/games/spiders/rules/staging.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {

namespace {

using spiders::Place;
using spiders::Situation;
using spiders::Web;

Board withMustMove(Board board, bool holds = true) {
    BoardEdit(board).setSetting(spiders::everySpiderMoves, holds ? std::optional(1) : std::nullopt);
    return board;
}

/// Two spiders must pass t in a row. The second can wait for its turn only if u is out of reach.
Board queueAtT(const std::string& moreEdges) {
    return position("spiders", R"({"nodes": [{"id":"u"},{"id":"p"},{"id":"q"},{"id":"t"},{"id":"a"},
        {"id":"b"},{"id":"c"},{"id":"F"},{"id":"G"}],
        "edges": [["p","t"],["q","t"],["t","a"],["a","b"],["t","c"],["t","F"],["a","F"],["b","G"],
        ["c","G"],["p","u"])" + moreEdges +
                                   R"(],
        "spiders": ["p","q"], "flies": ["F","G"], "to_move": "attacker", "must_move": true})");
}

/// One in eight is that queue with an edge moved, since waiting seldom matters on a random web.
Board marchingWeb(int seed) {
    Random random(seed);
    if (seed % 8 == 0) {
        Board board = queueAtT(R"(,["q","u"])");
        auto [id, edge] = *std::next(board.edges().begin(), random.between(7, 10));
        Edge moved = edge;
        moved.to = ElementId::node((edge.from.index + random.between(1, 8)) % 9);
        board.setEdge(id, moved);
        return board;
    }
    const int nodes = random.between(5, 8);
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    for (int index = 0; index < nodes; ++index) {
        edit.addNode({"n" + std::to_string(index), Point{60.0 * index, 0}});
    }
    for (int index = 1; index <= nodes + 1; ++index) {
        const int to = std::min(index, nodes - 1 - index / nodes * random.below(2));
        edit.addEdge(
            {ElementId::node(std::max(0, to - random.between(1, 3))), ElementId::node(to)});
    }
    for (int index = random.between(1, nodes / 2) - 1; index >= 0; --index) {
        edit.setStack(ElementId::node(index), {{spiders::spider}});
    }
    edit.setStack(ElementId::node(nodes - 1), {{spiders::fly}});
    edit.setSetting(spiders::attackerToMove, seed % 3 == 0 ? std::optional(1) : std::nullopt);
    return withMustMove(board);
}

/// From the wording of the rule, by trying every node for every spider.
void addMarches(const Web& web, const Situation& now, std::vector<Place> after,
                std::set<std::string>& moves) {
    const auto isJoined = [&](Place one, Place other) {
        return web.between(one, other, now.intact).has_value();
    };
    for (Place place; place.value < web.placeCount(); ++place.value) {
        if (std::ranges::count(after, place) > 0) {
            continue;
        }
        if (after.size() < now.spiders.size()) {
            const Place from = now.spiders[after.size()];
            if (place == from || isJoined(from, place)) {
                std::vector<Place> longer = after;
                longer.push_back(place);
                addMarches(web, now, longer, moves);
            }
            continue;
        }
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (after[index] == now.spiders[index] && isJoined(after[index], place)) {
                return;
            }
        }
    }
    if (after.size() == now.spiders.size()) {
        moves.insert(textOf(web, {.after = after}));
    }
}

Side naiveWinner(const Web& web, const Situation& now, std::map<Key, Side>& known) {
    if (const Outcome outcome = web.outcome(now); outcome != Outcome::Open) {
        return outcome == Outcome::FirstWins ? spiders::defender : spiders::attacker;
    }
    Key key;
    spiders::SpidersRules::key(now, key);
    if (known.contains(key)) {
        return known[key];
    }
    std::set<std::string> moves;
    if (now.toMove == spiders::attacker) {
        addMarches(web, now, {}, moves);
    }
    for (spiders::Thread thread; thread.value < web.threadCount(); ++thread.value) {
        if (now.toMove == spiders::defender && now.intact[thread.value]) {
            moves.insert(textOf(web, {thread}));
        }
    }
    const bool wins = std::ranges::any_of(moves, [&](const std::string& move) {
        Situation next = now;
        makeMove(next, must(readMove(web, now, move)));
        return naiveWinner(web, next, known) == now.toMove;
    });
    return known[key] = wins ? now.toMove : opponent(now.toMove);
}

CheckStatus checkMarch(const Board& board, const Certificate& certificate) {
    Budget unlimited;
    const Result<CheckReport> report = spiders::game().check(board, certificate, unlimited);
    return report ? report->status : CheckStatus::Rejected;
}

TEST(MustMove, TheMovesAreThoseThatTheRuleDescribes) {
    for (int seed = 0; seed < 200; ++seed) {
        const auto match = must(spiders::game().start(marchingWeb(seed), Depiction::On));
        Random random(seed);
        while (match->outcome() == Outcome::Open) {
            const Line legal = match->legalMoves();
            if (match->toMove() == spiders::attacker) {
                const Web web(match->board());
                std::set<std::string> expected;
                addMarches(web, web.start(), {}, expected);
                ASSERT_THAT(legal, testing::UnorderedElementsAreArray(expected)) << "seed " << seed;
                ASSERT_THAT(match->offeredMoves(), testing::UnorderedElementsAreArray(expected));
            }
            must(match->play(legal[random.below(countOf(legal))]));
        }
    }
}

TEST(MustMove, ASpiderStaysOnlyWithoutAFreeNode) {
    const Board board = queueAtT("");
    const auto match = must(spiders::game().start(board, Depiction::On));
    EXPECT_THAT(match->legalMoves(), testing::UnorderedElementsAre("q,t", "t,u"));
    const Web web(board);
    EXPECT_THAT(readMove(web, web.start(), "p,t").error().cause.english(),
                testing::HasSubstr("must move"));

    const auto buttonsAfter = [&](const std::vector<ElementId>& clicks) {
        Line moves;
        for (const MoveOption& button : must(stageSteps(web, web.start(), clicks)).buttons) {
            moves.push_back(button.text);
        }
        return moves;
    };
    EXPECT_EQ(buttonsAfter({}), Line{"q,t"});
    EXPECT_EQ(buttonsAfter({ElementId::node(2), ElementId::node(3)}), Line{"t,u"});
}

TEST(MustMove, OneMoreThreadCanCostTheAttackerTheGame) {
    EXPECT_EQ(solve("spiders", queueAtT("")).outcome, Outcome::SecondWins);
    const Board larger = queueAtT(R"(,["q","u"])");
    EXPECT_EQ(solve("spiders", larger).outcome, Outcome::FirstWins);

    const Verdict waiting = solve("spiders", withMustMove(larger, false));
    EXPECT_EQ(waiting.outcome, Outcome::SecondWins);
    EXPECT_EQ(checkMarch(larger, waiting.certificate), CheckStatus::Rejected);

    // A long thread only gives the plain search more cuts to try.
    const Board padded = queueAtT(R"(,["F","G",300])");
    Budget brief({.nodes = 100});
    EXPECT_EQ(must(spiders::game().solve(withMustMove(padded, false), {}, brief)).outcome,
              Outcome::SecondWins);
    EXPECT_EQ(must(spiders::game().solve(padded, {}, brief)).outcome, Outcome::Open);
}

void expectProofWins(const Board& board, const Verdict& verdict, int seed) {
    const Replier reply =
        spiders::game().replier(board, std::make_shared<const Certificate>(verdict.certificate));
    const auto match = must(spiders::game().start(board, Depiction::Off));
    Random random(seed);
    while (match->outcome() == Outcome::Open) {
        const Line legal = match->legalMoves();
        must(match->play(winFor(match->toMove()) == verdict.outcome
                             ? reply(*match).value_or("none")
                             : legal[random.below(countOf(legal))]));
    }
    EXPECT_EQ(match->outcome(), verdict.outcome);
}

TEST(MustMove, TheSearchAgreesWithANaiveOneAndItsProofsHold) {
    std::map<std::pair<Outcome, bool>, int> kinds;
    for (int seed = 0; seed < 240; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board board = marchingWeb(seed);
        const Verdict verdict = solve("spiders", board);
        const Web web(board);
        std::map<Key, Side> known;
        ASSERT_EQ(verdict.outcome, winFor(naiveWinner(web, web.start(), known)));
        ASSERT_EQ(checkMarch(board, verdict.certificate), CheckStatus::Accepted);
        expectProofWins(board, verdict, seed);
        ++kinds[{verdict.outcome, spiders::webProofIn(verdict.certificate) != nullptr}];
    }
    EXPECT_EQ(kinds.size(), 4) << "each side must win by claims, and by the plain search";
}

TEST(MustMove, MarkedMovesAndPoliciesKeepTheRule) {
    for (int seed = 0; seed < 40; ++seed) {
        const Board board = marchingWeb(seed);
        const auto match = must(spiders::game().start(board, Depiction::On));
        Budget unlimited;
        std::size_t marked = 0;
        markMoves(spiders::game(), board, unlimited, [&](const std::string& move, Outcome outcome) {
            must(match->play(move));
            EXPECT_EQ(solve("spiders", match->board()).outcome, outcome) << "seed " << seed;
            match->undo();
            ++marked;
        });
        EXPECT_EQ(marked, match->legalMoves().size());
        for (const Policy& policy : policiesOf(spiders::game())) {
            const Verdict reply = policy.commitment->bestReply(board, {}, unlimited);
            must(match->goTo(reply.line));
            EXPECT_EQ(match->outcome(), reply.outcome) << policy.id << seed;
        }
    }
}

TEST(MustMove, EveryGadgetPassesOrFailsAsWithoutTheRule) {
    for (const std::string id :
         {"exists", "exists-fork", "forall", "forall-broken", "k", "k-broken", "h", "h-broken", "f",
          "f-broken", "clock", "clock-plain-f"}) {
        Gadget gadget = *findGadget("spiders/" + id);
        gadget.board = withMustMove(gadget.board);
        Budget unlimited;
        EXPECT_EQ(must(checkGadget(*spiders::game().workbench(), gadget, unlimited)).status,
                  gadget.design.broken ? CheckStatus::Rejected : CheckStatus::Accepted)
            << id;
    }
}

TEST(MustMove, TheReductionKeepsTheAnswer) {
    std::set<Outcome> answers;
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board source = spiders::smallDnf(seed, 4);
        const Outcome truth =
            naiveTruth(*source.formula()) ? Outcome::FirstWins : Outcome::SecondWins;
        Budget budget({.nodes = 100'000});
        const auto chain = std::make_shared<const Chain>(must(buildChain(
            {findRoute("formula", "spiders", "clock"), source, {{{spiders::everySpiderMoves, 1}}}},
            budget)));
        const Board saved =
            must(readDocument(builtInCatalog(), writeDocument(documentOf(*chain)))).board;
        ASSERT_TRUE(Web(saved).mustMove());
        const Verdict verdict = must(spiders::game().solve(saved, {}, budget));
        ASSERT_EQ(verdict.outcome, truth);
        ASSERT_EQ(checkMarch(saved, verdict.certificate), CheckStatus::Accepted);
        EXPECT_FALSE(must(ChainPlay(chain).carryOver(budget)).line.empty());
        answers.insert(truth);
    }
    EXPECT_EQ(answers.size(), 2);
}

}  // namespace

}  // namespace gadgetry::test
