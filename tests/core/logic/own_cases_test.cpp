// Families of formulas whose truth is known by an argument.

#include <gtest/gtest.h>

#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

std::string clauseLine(const std::vector<int>& literals) {
    std::string line;
    for (const int literal : literals) {
        line += std::to_string(literal) + " ";
    }
    return line + "0\n";
}

std::string xorClauses(int sum, int one, int other) {
    return clauseLine({-sum, one, other}) + clauseLine({-sum, -one, -other}) +
           clauseLine({sum, -one, other}) + clauseLine({sum, one, -other});
}

/// Variable n + 1 must equal the parity of the first n, which are universal. That is true if it is
/// chosen after them, and false if before the last.
std::string parityFormula(int n, bool isChosenLast) {
    const int guess = n + 1;
    std::string text = "p cnf " + std::to_string(2 * n) + " " + std::to_string(4 * n - 2) + "\n";
    for (int variable = 1; variable < n; ++variable) {
        text += "a " + clauseLine({variable});
    }
    text += isChosenLast ? "a " + clauseLine({n}) + "e " + clauseLine({guess})
                         : "e " + clauseLine({guess}) + "a " + clauseLine({n});
    std::string clauses;
    int sum = 1;
    for (int variable = 2; variable <= n; ++variable) {
        text += "e " + clauseLine({n + variable});
        clauses += xorClauses(n + variable, sum, variable);
        sum = n + variable;
    }
    return text + clauses + clauseLine({guess, -sum}) + clauseLine({-guess, sum});
}

/// The players alternate, and ∃ must repeat each value of ∀, or foretell the last one.
std::string echoFormula(int rounds, bool foretellsTheLast) {
    std::string prefix =
        "p cnf " + std::to_string(2 * rounds) + " " + std::to_string(2 * rounds) + "\n";
    std::string clauses;
    for (int said = 1; said < 2 * rounds; said += 2) {
        const std::string call = "a " + clauseLine({said});
        const std::string echo = "e " + clauseLine({said + 1});
        prefix += foretellsTheLast && said + 1 == 2 * rounds ? echo + call : call + echo;
        clauses += clauseLine({said, -said - 1}) + clauseLine({-said, said + 1});
    }
    return prefix + clauses;
}

void expectProvedAs(const std::string& qdimacs, bool truth) {
    const TemporaryFolder folder;
    const Document document = load(folder.write("own.qdimacs", qdimacs));
    Budget unlimited;
    const Verdict verdict = must(document.game->solve(document.board, {}, unlimited));
    EXPECT_EQ(verdict.outcome, truth ? Outcome::FirstWins : Outcome::SecondWins);
    EXPECT_EQ(claimOf(verdict.certificate), verdict.outcome);
    EXPECT_EQ(must(document.game->check(document.board, verdict.certificate, unlimited)).status,
              CheckStatus::Accepted);
}

TEST(QbfSolver, OurOwnFamiliesAreDecidedAndTheirProofsCheck) {
    for (const bool truth : {true, false}) {
        for (const int size : {2, 5, 9}) {
            SCOPED_TRACE(std::to_string(size) + (truth ? ", true" : ", false"));
            expectProvedAs(parityFormula(size, truth), truth);
            expectProvedAs(echoFormula(size, !truth), truth);
        }
    }
}

}  // namespace
}  // namespace gadgetry::test
