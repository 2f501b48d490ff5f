#include <gmock/gmock.h>

#include "core/base/limits.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/check/qbf_check.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/normal_forms.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;
using FormulaReader = Result<Formula> (*)(std::string_view, Warnings&);

Formula readWith(FormulaReader reader, const std::string& text) {
    Warnings warnings;
    Formula formula = must(reader(text, warnings));
    formula.typed.clear();
    return formula;
}

Error errorOf(FormulaReader reader, const std::string& text) {
    Warnings warnings;
    const Result<Formula> formula = reader(text, warnings);
    return formula ? Error{Message::verbatim("accepted")} : formula.error();
}

std::string complaint(FormulaReader reader, const std::string& text) {
    return errorOf(reader, text).describe().english();
}

TEST(TypedFormula, EverySpellingMeansTheSame) {
    const Formula expected = readWith(readTypedFormula, "exists x1 forall y: (x1 | !y) & (x1 | y)");
    ASSERT_NE(expected.cnf(), nullptr);
    for (const char* text :
         {"∃x₁ ∀y (x₁ ∨ ¬y) ∧ (x₁ ∨ y)",
          R"($\exists x_{1}\, \forall y \left(x_1 \lor \neg y\right) \wedge (x_1 \vee y)$)",
          "EXISTS x1. FORALL y. (x1 OR NOT y) AND (x1 or y)",
          "(∃x1)(∀y)[(x1 \\/ ~y) /\\ (x1 || y)]",
          "# a comment\r\nexists x1\r\n\r\nforall y:\t(x1 + \\overline{y}) && (x1 | !!y)"}) {
        EXPECT_EQ(readWith(readTypedFormula, text), expected) << text;
    }
}

TEST(TypedFormula, ConnectivesBindAsUsual) {
    for (const char* law :
         {"(a | b & c) <-> (a | (b & c))", "(a -> b -> c) <-> (a -> (b -> c))",
          "(a | b -> c) <-> ((a | b) -> c)", "(!a & b) <-> ((!a) & b)",
          "(a xor b & c) <-> (a xor (b & c))", "(a | b xor c) <-> (a | (b xor c))"}) {
        EXPECT_TRUE(naiveTruth(parse(std::string("forall a b c: ") + law))) << law;
    }
    EXPECT_TRUE(naiveTruth(parse("forall x exists y x <-> y")));
    EXPECT_FALSE(naiveTruth(parse("exists y forall x x <-> y")));
}

TEST(TypedFormula, FreeVariablesAreOutermostAndWarnedOf) {
    Warnings warnings;
    const Formula formula = must(readTypedFormula("forall x: x <-> y", warnings));
    EXPECT_FALSE(naiveTruth(formula));
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_THAT(warnings[0].cause.english(), HasSubstr("outermost: y"));
}

TEST(TypedFormula, NumberedNamesKeepTheirNumbers) {
    EXPECT_EQ(*parse("exists x7 x2: x7 | !x2").cnf(), (Cnf{{{7}, {-2}}}));
}

TEST(TypedFormula, ErrorsPointAtTheirCause) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"x & (y | z", "("},      {"x & y)", ")"},   {"x y", "y"}, {"x & | y", "|"},
        {"x ? y", "?"},           {"∃x ∃x: x", "x"}, {"x &", "&"}, {"x \\foo y", "\\foo"},
        {"exists : x", "exists"}, {"x & 12", "12"}};
    for (const auto& [text, culprit] : cases) {
        const Location where = errorOf(readTypedFormula, text).where;
        EXPECT_EQ(text.substr(where.offset, where.length), culprit) << text;
    }
    EXPECT_EQ(errorOf(readTypedFormula, "x &\n\ny ?").where.line, 3);
}

TEST(TypedFormula, DeepNestingIsRefusedAndLongChainsAreNot) {
    EXPECT_THAT(complaint(readTypedFormula, std::string(100'000, '(') + "x"),
                HasSubstr("nested deeper"));
    std::string chain = "x";
    for (int link = 0; link < 20'000; ++link) {
        chain += " xor y";
    }
    EXPECT_LT(toCnf(parse(chain)).cnf()->size(), 200'000);
}

TEST(Qdimacs, ReadsFilesAsPeopleWriteThem) {
    const Formula clean = readWith(readQdimacs, "p cnf 2 2\na 1 0\ne 2 0\n1 2 0\n-1 -2 0\n");
    for (const char* text :
         {"My formula\r\n\r\nP  CNF 2 2\r\nA 1 0\r\nc late comment\r\nE\t2 0\r\n 1 2 0 -1\r\n-2 "
          "0\r\n%\r\n0\r\n",
          "p cnf 1 9\ne 0\na 1\ne 2 0\n1 +2 0\n-1 -2", "p cnf 2 2\ra 1 0\re 2 0\r1 2 0\r-1 -2 0"}) {
        EXPECT_EQ(readWith(readQdimacs, text), clean) << text;
    }
}

TEST(Qdimacs, APercentSignInTheMiddleHidesNoClause) {
    EXPECT_EQ(readWith(readQdimacs, "p cnf 1 2\n1 0\n% second part\n%\n-1 0\n").cnf()->size(), 2);
}

TEST(NormalForms, AnExponentialPrenexFormIsRefused) {
    std::string text = "x";
    for (int level = 0; level < 30; ++level) {
        text.insert(0, "(exists y: y <-> ").append(")");
    }
    EXPECT_THAT(guarded([&] { return toPrenex(parse(text)); }).error().cause.english(),
                HasSubstr("times as large"));
}

TEST(Qdimacs, NamesTheLineAndTheCause) {
    EXPECT_THAT(complaint(readQdimacs, "c\n1 2 0\n"), HasSubstr("Line 2: The header"));
    EXPECT_THAT(complaint(readQdimacs, "p cnf 2 1\ne 1 0\na 1 0\n"),
                HasSubstr("Line 3: The variable 1 is quantified twice"));
    EXPECT_THAT(complaint(readQdimacs, "p cnf 2 1\n\n1 x 0\n"),
                HasSubstr("Line 3: “x” is not a literal"));
    EXPECT_THAT(complaint(readQdimacs, "p cnf 2 1\n1 0\na 2 0\n"),
                HasSubstr("Line 3: Quantifiers must come before"));
    EXPECT_THAT(complaint(readQdimacs, "p cnf 2000000000 1\n"),
                HasSubstr(std::to_string(limits::variables)));
    EXPECT_THAT(complaint(readQdimacs, "p cnf 1 1\n-9999999999 0"),
                HasSubstr(std::to_string(limits::variables)));
}

TEST(Qcir, TakesGatesInAnyOrderAndQuantifiersInside) {
    EXPECT_TRUE(naiveTruth(readWith(
        readQcir,
        "# note\nFORALL(a)\noutput(top)\ntop = exists(b; same)\nsame = xor(a, -b) # iff\n")));
    EXPECT_FALSE(naiveTruth(
        readWith(readQcir, "#QCIR-G14\nfree(b)\nforall(a)\noutput(g)\ng = ite(a, b, -b)\n")));
}

TEST(Qcir, NamesTheLineAndTheCause) {
    EXPECT_THAT(complaint(readQcir, "output(g)\ng = and(h)\nh = or(g)\n"),
                HasSubstr("Line 3: The gate g depends on itself"));
    EXPECT_THAT(complaint(readQcir, "output(g)\ng = and(a)\ng = or(a)\n"),
                HasSubstr("Line 3: The gate g is already defined"));
    EXPECT_THAT(complaint(readQcir, "output(g)\ng = nand(a)\n"),
                HasSubstr("Line 2: “nand” is not a gate"));
    EXPECT_THAT(complaint(readQcir, "output(g)\ng = xor(a)\n"), HasSubstr("Line 2"));
    EXPECT_THAT(complaint(readQcir, "#QCIR-G14\nforall x\noutput(x)\n"), HasSubstr("Line 2"));
    EXPECT_THAT(complaint(readQcir, "exists(a)\n"), HasSubstr("output"));
}

TEST(FormulaWriters, KeepTheTruth) {
    for (int seed = 0; seed < 300; ++seed) {
        const Formula formula = randomCircuit(seed, true);
        const bool truth = naiveTruth(formula);
        EXPECT_EQ(naiveTruth(readWith(readQcir, writeQcir(formula))), truth) << "seed " << seed;
        EXPECT_EQ(naiveTruth(parse(must(writeTypedFormula(formula)))), truth) << "seed " << seed;
        EXPECT_EQ(naiveTruth(readWith(readQdimacs, writeQdimacs(toCnf(formula)))), truth)
            << "seed " << seed;
    }
}

TEST(NormalForms, KeepTheTruthAndHaveTheirShape) {
    for (int seed = 0; seed < 600; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Formula formula = randomCircuit(seed, seed % 2 == 0);
        const Formula prenex = toPrenex(formula);
        const Formula dnf = toDnf(formula);
        const Formula narrow = toWidthThree(toCnf(formula)).formula;
        const Formula alternating = toAlternating(toCnf(formula));
        for (const Formula* form : {&prenex, &dnf, &narrow, &alternating}) {
            if (form->prefix.size() <= 16) {
                ASSERT_EQ(naiveTruth(*form), naiveTruth(formula));
            }
        }
        EXPECT_TRUE(prenex.isPrenex());
        EXPECT_TRUE(isDnf(dnf));
        for (const Clause& clause : *narrow.cnf()) {
            EXPECT_LE(clause.size(), 3);
        }
        ASSERT_EQ(alternating.prefix.size() % 2, 1);
        for (std::size_t index = 0; index < alternating.prefix.size(); ++index) {
            EXPECT_EQ(alternating.prefix[index].quantifier == Quantifier::Exists, index % 2 == 0);
        }
    }
}

TEST(NormalForms, SmallPartsNeedNoNewVariables) {
    EXPECT_EQ(must(writeTypedFormula(toCnf(parse("forall x exists y: x <-> y")))),
              "forall x exists y: (!x | y) & (x | !y)");
}

TEST(NormalForms, TheTabledDnfKeepsTheTruthUnderAnyPrefixAndHasFewTerms) {
    for (int seed = 0; seed < 200; ++seed) {
        const Formula formula =
            seed % 2 == 0 ? randomFormula(seed, {3, 3, 2, 3}) : randomCircuit(seed, false);
        const std::optional<Formula> tabled = toTabledDnf(formula);
        ASSERT_TRUE(tabled || countOf(formula.prefix) > 6) << "seed " << seed;
        Formula dnf = tabled.value_or(formula);
        Formula given = formula;
        ASSERT_EQ(dnf.prefix, given.prefix);
        ASSERT_TRUE(seed % 2 == 1 || termsOf(dnf).value_or(Terms(9)).size() <= 4)
            << "seed " << seed;
        Random random(seed);
        for (int round = 0; round < 8; ++round) {
            for (Binding& binding : given.prefix) {
                binding.quantifier = random.oneIn(2) ? Quantifier::Exists : Quantifier::Forall;
            }
            dnf.prefix = given.prefix;
            ASSERT_EQ(naiveTruth(dnf), naiveTruth(given)) << "seed " << seed;
        }
    }
}

TEST(QbfSolver, ItsRepliesWinTheFormulaGame) {
    const Game& game = *findGame("formula");
    for (int seed = 0; seed < 200; ++seed) {
        const Board board =
            boardOf(seed % 2 == 0 ? randomFormula(seed, {8, 8, 2, 3}) : randomCircuit(seed, true));
        const Verdict verdict = solve("formula", board);
        const auto match = must(game.start(board, Depiction::On));
        Random random(seed);
        while (match->outcome() == Outcome::Open) {
            const Line legal = match->legalMoves();
            must(match->play(game.replier(board, std::make_shared<const Certificate>(
                                                     verdict.certificate))(*match)
                                 .value_or(legal[random.below(countOf(legal))])));
        }
        EXPECT_EQ(match->outcome(), verdict.outcome) << "seed " << seed;
    }
}

TEST(QbfChecker, GivesThePlayThatBeatsATamperedRule) {
    Budget unlimited;
    const Formula formula = parse("forall x exists y: (x | !y) & (!x | y)");
    const QbfStrategy alwaysTrue{Quantifier::Exists, {}, {{1, {}, {Variable(2)}}}};
    const CheckReport report = checkQbfStrategy(formula, alwaysTrue, unlimited);
    EXPECT_EQ(report.status, CheckStatus::Rejected);
    EXPECT_EQ(report.refutation, (Line{"-1", "2"}));
}

TEST(QbfChecker, RejectsRulesThatLookAheadOrPlayForTheOpponent) {
    Budget unlimited;
    const Formula formula = parse("exists y forall x: (x | !y) & (!x | y)");
    const QbfStrategy peeking{Quantifier::Exists, {{{2}}}, {{0, {ConditionId(0)}, {Variable(1)}}}};
    const QbfStrategy usurping{
        Quantifier::Exists, {}, {{0, {}, {Variable(1)}}, {1, {}, {Variable(2)}}}};
    EXPECT_EQ(checkQbfStrategy(formula, peeking, unlimited).status, CheckStatus::Rejected);
    EXPECT_EQ(checkQbfStrategy(formula, usurping, unlimited).status, CheckStatus::Rejected);
}

TEST(FormulaFiles, AwkwardInputsGiveTheirAnswers) {
    const auto rows = readTable(testData("formulas/expected.tsv"));
    ASSERT_FALSE(rows.empty());
    for (const auto& row : rows) {
        const Document document = load(testData("formulas/" + row.at("file")));
        EXPECT_EQ(document.game->descriptor().resultId(solve("formula", document.board).outcome),
                  row.at("expected"))
            << row.at("file");
    }
}

/// The budget counts SAT calls, so the test does not depend on the machine's speed.
TEST(FormulaFiles, OutsideFilesGetNoWrongAnswer) {
    SKIP_WITHOUT_SHARED_DATA();
    int solved = 0;
    for (const auto& row : readTable(shared("data/qbf/expected.tsv"))) {
        const Document document = load(shared("data/qbf/" + row.at("file")));
        Budget budget({.nodes = 17'000});
        const Verdict verdict = must(document.game->solve(document.board, {}, budget));
        if (verdict.outcome == Outcome::Open) {
            continue;
        }
        ++solved;
        EXPECT_EQ(document.game->descriptor().resultId(verdict.outcome), row.at("truth"))
            << row.at("file");
        Budget unlimited;
        if (budget.nodes() < 3000) {
            EXPECT_EQ(
                must(document.game->check(document.board, verdict.certificate, unlimited)).status,
                CheckStatus::Accepted)
                << row.at("file");
        }
    }
    EXPECT_GE(solved, 40);
}

}  // namespace
}  // namespace gadgetry::test
