// The game, its solver and its certificates.

#include "core/games/spiders/spiders.hpp"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/document/certificate_file.hpp"
#include "core/game/analysis.hpp"
#include "core/games/spiders/format/certificate.hpp"
#include "core/games/spiders/rules/rules.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

using testing::HasSubstr;

const Game& spidersGame() {
    return *findGame("spiders");
}

Board webOf(const std::string& edges, const std::string& pieces) {
    return position("spiders",
                    R"({"nodes": [{"id":"a"},{"id":"b"},{"id":"c"},{"id":"d"}], "edges": [)" +
                        edges + "], " + pieces + "}");
}

/// Up to four spiders on few nodes, so that they get in each other's way. Every other web has
/// twins: nodes with the same neighbours.
Board crowdedWeb(int seed) {
    Random random(seed);
    const int nodes = random.between(4, 7);
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    for (int index = 0; index < nodes; ++index) {
        edit.addNode({"n" + std::to_string(index), Point{60.0 * index, 0}});
    }
    const auto join = [&](int from, int to) {
        edit.addEdge({ElementId::node(from), ElementId::node(to)});
    };
    for (int index = 1; index < nodes; ++index) {
        join(std::max(0, index - random.between(1, 3)), index);
    }
    const int from = random.below(nodes - 2);
    const int to = random.between(from + 1, nodes - 1);
    for (int extra = 0; extra < 2; ++extra) {
        if (seed % 2 == 0) {
            edit.addEdge({ElementId::node(from), ElementId::node(to), false, 2});
        } else {
            join(random.below(nodes - 2), nodes - 1 - extra);
        }
    }
    for (int index = random.between(1, nodes / 2) - 1; index >= 0; --index) {
        edit.setStack(ElementId::node(index), {{spiders::spider}});
    }
    if (seed % 6 == 0) {
        edit.setStack(ElementId::edge(nodes - 1).innerNode(1), {{spiders::spider}});
    }
    for (int index = random.between(1, 2); index > 0; --index) {
        edit.setStack(ElementId::node(nodes - index), {{spiders::fly}});
    }
    edit.setSetting(spiders::attackerToMove, seed % 5 == 0 ? std::optional(1) : std::nullopt);
    return board;
}

Outcome plainMinimax(const spiders::SpidersRules& rules, spiders::Situation& state,
                     std::map<Key, Outcome>& known) {
    Key key;
    spiders::SpidersRules::key(state, key);
    if (known.contains(key)) {
        return known[key];
    }
    Outcome outcome = rules.outcome(state);
    std::vector<spiders::WebMove> moves;
    if (outcome == Outcome::Open) {
        rules.moves(state, moves);
    }
    for (std::size_t index = 0; index < moves.size() && outcome != winFor(state.toMove); ++index) {
        const auto before = spiders::SpidersRules::make(state, moves[index]);
        outcome = plainMinimax(rules, state, known);
        spiders::SpidersRules::undo(state, moves[index], before);
    }
    return known[key] = outcome;
}

Outcome plainMinimax(const Board& board) {
    const spiders::SpidersRules rules(board);
    spiders::Situation state = rules.initial();
    std::map<Key, Outcome> known;
    return plainMinimax(rules, state, known);
}

CheckStatus checkOnWeb(const Board& board, const Certificate& certificate) {
    Budget unlimited;
    const Result<CheckReport> report = spidersGame().check(board, certificate, unlimited);
    return report ? report->status : CheckStatus::Rejected;
}

TEST(Spiders, WebsWithNothingToPlayForAreFinished) {
    for (const auto& [pieces, outcome] : std::map<std::string, Outcome>{
             {R"("spiders": [], "flies": ["b"])", Outcome::FirstWins},
             {R"("spiders": ["a"], "flies": [])", Outcome::FirstWins},
             {R"("spiders": ["a"], "flies": ["a"])", Outcome::SecondWins}}) {
        const Board board = webOf(R"(["a","b"])", pieces);
        EXPECT_EQ(must(spidersGame().start(board, Depiction::On))->outcome(), outcome);
        const Verdict verdict = solve("spiders", board);
        EXPECT_EQ(verdict.outcome, outcome);
        EXPECT_EQ(checkOnWeb(board, verdict.certificate), CheckStatus::Accepted);
    }
}

TEST(Spiders, SpidersWaitAndFollowButNeverShareANode) {
    const auto match = must(
        spidersGame().start(webOf(R"(["a","b"],["b","c"],["c","d",2])",
                                  R"("spiders": ["a","b"], "flies": ["d"], "to_move": "attacker")"),
                            Depiction::On));
    EXPECT_THAT(match->legalMoves(), testing::UnorderedElementsAre("a,b", "a,c", "b,c"));
    EXPECT_FALSE(match->play("b,b"));
    EXPECT_FALSE(match->play("c,d"));
    must(match->play("c, b"));
    EXPECT_THAT(match->legalMoves(),
                testing::UnorderedElementsAre("a-b", "b-c", "c-e2.1", "d-e2.1"));
}

TEST(Spiders, OutsideCasesHaveTheListedWinnersAndMoves) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& row : readTable(shared("cases/spiders/expected.tsv"))) {
        const Document document = load(shared("cases/spiders/" + row.at("file")));
        const Descriptor& game = document.game->descriptor();
        EXPECT_EQ(game.resultId(solve(game.id, document.board).outcome), row.at("winner"))
            << row.at("file");
        const Side mover = must(document.game->start(document.board, Depiction::Off))->toMove();
        std::vector<std::string> winning;
        Budget unlimited;
        markMoves(*document.game, document.board, unlimited,
                  [&](const std::string& move, Outcome outcome) {
                      if (outcome == winFor(mover)) {
                          winning.push_back(move);
                      }
                  });
        std::ranges::sort(winning);
        EXPECT_EQ(winning.empty() ? "-" : joined(winning, " "), row.at("winning_moves"))
            << row.at("file");
    }
}

TEST(Spiders, OutsideReducedWebsHaveTheListedWinners) {
    SKIP_WITHOUT_SHARED_DATA();
    for (const auto& row : readTable(shared("gadgets/spiders/positions.tsv"))) {
        const Board board = load(shared("gadgets/spiders/" + row.at("file"))).board;
        const Verdict verdict = solve("spiders", board);
        EXPECT_EQ(spiders::threadsOf(board), std::stoi(row.at("edges")));
        EXPECT_EQ(spidersGame().descriptor().resultId(verdict.outcome), row.at("winner"));
        EXPECT_EQ(checkOnWeb(board, verdict.certificate), CheckStatus::Accepted);
    }
}

TEST(Spiders, PruningAgreesWithPlainMinimaxOnCrowdedWebs) {
    std::map<Outcome, int> outcomes;
    std::set<spiders::WebClaim::Kind> kinds;
    for (int seed = 0; seed < 400; ++seed) {
        const Board board = crowdedWeb(seed);
        const Verdict verdict = solve("spiders", board);
        ASSERT_EQ(verdict.outcome, plainMinimax(board)) << "seed " << seed;
        ASSERT_EQ(checkOnWeb(board, verdict.certificate), CheckStatus::Accepted) << "seed " << seed;
        ++outcomes[verdict.outcome];
        for (const spiders::WebClaim& claim : spiders::webProofIn(verdict.certificate)->claims) {
            kinds.insert(claim.kind);
        }
    }
    EXPECT_GT(outcomes[Outcome::FirstWins], 50);
    EXPECT_GT(outcomes[Outcome::SecondWins], 50);
    EXPECT_EQ(kinds.size(), 6) << "every rule must come up";
}

TEST(Spiders, NoProofIsAcceptedForAWebWithTheOtherWinner) {
    int tried = 0;
    for (int seed = 0; seed < 400; ++seed) {
        const Board board = crowdedWeb(seed);
        const Verdict verdict = solve("spiders", board);
        // Moving one end of one edge keeps the numbers of all places and threads.
        for (auto [id, edge] : board.edges()) {
            Board other = board;
            edge.to = ElementId::node((edge.to.index + 1) % countOf(board.nodes()));
            other.setEdge(id, edge);
            if (edge.from != edge.to && solve("spiders", other).outcome != verdict.outcome) {
                ASSERT_EQ(checkOnWeb(other, verdict.certificate), CheckStatus::Rejected)
                    << "seed " << seed;
                ++tried;
            }
        }
    }
    EXPECT_GT(tried, 100);
}

TEST(Spiders, AProofWithAPremiseLeftOutIsRejected) {
    const Board board =
        reduce(boardOf(parse("exists x forall y: (x & y) | (x & !y)")), "spiders").result();
    const spiders::WebProof whole = *spiders::webProofIn(solve("spiders", board).certificate);
    int rejected = 0;
    for (std::size_t index = 0; index < whole.claims.size(); ++index) {
        if (whole.claims[index].premises.size() == 1) {
            spiders::WebProof proof = whole;
            proof.claims[index].premises.clear();
            EXPECT_EQ(checkOnWeb(board, spiders::certificateOf(proof)), CheckStatus::Rejected)
                << "claim " << index;
            ++rejected;
        }
    }
    EXPECT_GT(rejected, 10);
}

TEST(Spiders, AProofPlaysAndWinsAgainstRandomMoves) {
    for (int seed = 0; seed < 300; ++seed) {
        const Board board = crowdedWeb(seed);
        const Verdict verdict = solve("spiders", board);
        const Replier reply =
            spidersGame().replier(board, std::make_shared<const Certificate>(verdict.certificate));
        const auto match = must(spidersGame().start(board, Depiction::Off));
        Random random(seed);
        while (match->outcome() == Outcome::Open) {
            const Line legal = match->legalMoves();
            must(match->play(winFor(match->toMove()) == verdict.outcome
                                 ? reply(*match).value_or("none")
                                 : legal[random.below(countOf(legal))]));
        }
        ASSERT_EQ(match->outcome(), verdict.outcome) << "seed " << seed;
    }
}

bool canBeBeaten(const Commitment& commitment, const Board& board, Match& match) {
    if (match.outcome() != Outcome::Open) {
        return match.outcome() != winFor(commitment.side());
    }
    Budget unlimited;
    const Line moves = match.toMove() == commitment.side()
                           ? Line{commitment.move(board, match.line(), unlimited)}
                           : match.legalMoves();
    return std::ranges::any_of(moves, [&](const std::string& move) {
        must(match.play(move));
        const bool beaten = canBeBeaten(commitment, board, match);
        match.undo();
        return beaten;
    });
}

TEST(Spiders, TheBestReplyToAPolicyAgreesWithTryingEveryReply) {
    int weakerThanPerfect = 0;
    for (int seed = 0; seed < 60; ++seed) {
        const Board board = spidersGame().sample(seed);
        for (const Policy& policy : policiesOf(spidersGame())) {
            Budget unlimited;
            const Verdict reply = policy.commitment->bestReply(board, {}, unlimited);
            const auto match = must(spidersGame().start(board, Depiction::Off));
            ASSERT_EQ(reply.outcome != winFor(policy.commitment->side()),
                      canBeBeaten(*policy.commitment, board, *match))
                << policy.id << seed;
            must(match->goTo(reply.line));
            EXPECT_EQ(match->outcome(), reply.outcome);
            weakerThanPerfect += reply.outcome != plainMinimax(board) ? 1 : 0;
        }
    }
    EXPECT_GT(weakerThanPerfect, 0);
}

TEST(Spiders, AWebPastTheLimitIsRefused) {
    const Board board = webOf(R"(["a","b",1000000],["b","c",1000000],["c","d"])",
                              R"("spiders": ["a"], "flies": ["d"])");
    EXPECT_THAT(spidersGame().requireValid(board).error().cause.english(), HasSubstr("limit"));
}

}  // namespace

}  // namespace gadgetry::test
