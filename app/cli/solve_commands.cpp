#include <algorithm>
#include <set>

#include "app/cli/files.hpp"
#include "app/cli/limit_guard.hpp"
#include "core/base/text.hpp"
#include "core/document/certificate_file.hpp"
#include "core/game/proving.hpp"
#include "core/logic/normal_forms.hpp"
#include "core/trace/chain_play.hpp"

namespace gadgetry::cli {
namespace {

/// Nothing, with a warning, where the source's answer says nothing about the board.
std::optional<Result<Verdict>> carriedVerdict(const Document& document, Budget& budget) {
    const auto instead = [](const Message& why) {
        Console::warn({{msg("cli", "%1 The board is searched instead.").arg(why)}});
        return std::nullopt;
    };
    if (!document.derivation) {
        return instead(msg("cli", "The file stores no source to carry a verdict over from."));
    }
    Result<Chain> chain = buildChain(*document.derivation, budget);
    if (!chain) {
        return instead(chain.error().cause);
    }
    if (const std::optional<Message> reason = chain->whyNothingCarriesOver()) {
        return instead(*reason);
    }
    if (!playsAlike(chain->result(), document.board)) {
        return instead(msg("cli", "The board is not the one that its source reduces to."));
    }
    return ChainPlay(std::make_shared<const Chain>(std::move(*chain))).carryOver(budget);
}

std::shared_ptr<const Commitment> shortStrategyOf(const Document& document, Budget& budget) {
    if (document.derivation) {
        const Chain chain = orRefuse(buildChain(*document.derivation, budget));
        const std::shared_ptr<const Guide>& guide = chain.links.back().stage.guide;
        if (guide && guide->restrictedSide() && playsAlike(chain.result(), document.board)) {
            return guide->shortStrategy(budget);
        }
    }
    refuse(msg("cli",
               "Only an unedited board of a route for a restricted player has a short strategy."));
}

std::shared_ptr<const Commitment> commitmentNamed(const Arguments& arguments,
                                                  const Document& document, Budget& budget) {
    const std::string& name = arguments.commit;
    std::vector<std::string> ids = {"proof"};
    for (const Policy& policy : policiesOf(*document.game)) {
        if (policy.id == lowered(name)) {
            return policy.commitment;
        }
        ids.push_back(policy.id);
    }
    if (lowered(name) == ids.front()) {
        return shortStrategyOf(document, budget);
    }
    if (!std::filesystem::exists(name)) {
        refuse(msg("cli", "--commit takes a strategy's file, or one of: %1").arg(joined(ids, " ")));
    }
    return orRefuse(commitToSaved(*document.game, document.board,
                                  orRefuse(loadCertificate(arguments.catalog, name)), budget));
}

Verdict replyVerdict(const Document& document, const Arguments& arguments, Budget& budget,
                     Console& console) {
    Result<Verdict> verdict = guarded([&] {
        const std::shared_ptr<const Commitment> commitment =
            commitmentNamed(arguments, document, budget);
        console.field("committed", document.game->descriptor().side(commitment->side()).id);
        console.field("disclosure", commitment->disclosure().english());
        Verdict reply = commitment->bestReply(document.board, {}, budget);
        reply.basis = msg("cli", "%1 is committed. %2 %3")
                          .arg(document.game->descriptor().side(commitment->side()).name)
                          .arg(commitment->disclosure())
                          .arg(reply.basis);
        return reply;
    });
    return budget.reason() != StopReason::None && !verdict
               ? Verdict{.basis = explain(budget.reason())}
               : orRefuse(std::move(verdict));
}

/// The values of the outermost block are part of the answer if its owner wins.
Exit reportQdimacs(const Formula& formula, const Verdict& verdict, Console& console) {
    const std::size_t clauses =
        formula.cnf() != nullptr ? formula.cnf()->size() : toCnf(formula).cnf()->size();
    const std::string counts =
        " " + std::to_string(formula.variableCount()) + " " + std::to_string(clauses);
    if (verdict.outcome == Outcome::Open) {
        console.say("s cnf -1" + counts);
        return Exit::LimitReached;
    }
    const bool truth = verdict.outcome == Outcome::FirstWins;
    console.say((truth ? "s cnf 1" : "s cnf 0") + counts);
    const std::vector<Block> blocks = blocksOf(formula.prefix);
    if (!blocks.empty() && (blocks.front().quantifier == Quantifier::Exists) == truth) {
        std::set<Variable> outer(blocks.front().variables.begin(), blocks.front().variables.end());
        for (const std::string& move : verdict.line) {
            const Literal literal{static_cast<int>(integerOf(move).value_or(0))};
            if (outer.erase(literal.variable()) > 0) {
                console.say("V " + move + " 0");
            }
        }
    }
    return truth ? Exit::QbfTrue : Exit::QbfFalse;
}

Exit reportPlain(const Descriptor& game, const Verdict& verdict, const Budget& budget,
                 Console& console) {
    console.say(game.resultId(verdict.outcome));
    console.say("evidence: " + evidenceId(verdict.evidence) + ". " + verdict.basis.english());
    if (verdict.cost) {
        console.say("cost: " + std::to_string(*verdict.cost) + (verdict.optimal ? " (least)" : ""));
    }
    if (verdict.margin) {
        console.say("margin: " + std::to_string(*verdict.margin));
    }
    if (!verdict.line.empty()) {
        console.say("moves: " + joined(verdict.line, " "));
    }

    console.say("nodes: " + std::to_string(budget.nodes()) + " in " +
                std::to_string(budget.seconds()) + " s");
    return verdict.outcome == Outcome::Open ? Exit::LimitReached : Exit::Answered;
}

void reportNoVerdict(bool qdimacs, Console& console, const Message& reason) {
    console.field("result", "unknown");
    console.field("evidence", evidenceId(Evidence::Search));
    console.field("basis", reason.english());
    console.flag("checked", false);
    console.moves("moves", {});
    console.say(qdimacs ? "s cnf -1" : "unknown\nevidence: search. " + reason.english());
}

/// Fails where the program has caught itself in a wrong answer.
Result<Verdict> findVerdict(const Document& document, const Arguments& arguments, Budget& budget,
                            Console& console) {
    if (!arguments.commit.empty()) {
        return replyVerdict(document, arguments, budget, console);
    }
    std::optional<Result<Verdict>> carried =
        arguments.carryOver ? carriedVerdict(document, budget) : std::nullopt;
    if (carried && *carried && arguments.optimal && (*carried)->outcome == Outcome::FirstWins &&
        document.game->descriptor().isPuzzle()) {
        Console::warn({{msg("cli",
                            "Only a search can show that a solution is shortest. The board is "
                            "searched instead.")}});
        carried.reset();
    }
    if (carried) {
        return std::move(*carried);
    }
    const bool wantsProof = !arguments.skipsCheck || !arguments.certificate.empty();
    return orRefuse(document.game->solve(document.board, {arguments.optimal, wantsProof}, budget));
}

/// It takes the verdict's certificate.
Proof findProof(const Document& document, const Arguments& arguments, Verdict& verdict,
                Budget& budget) {
    if (arguments.skipsCheck && arguments.certificate.empty()) {
        return {.check = {.reason = msg("cli", "No check was asked for.")}};
    }
    // Making a certificate would be a search of the board, or of a game in which both are free.
    const bool isSearched = verdict.evidence == Evidence::Search && arguments.commit.empty();
    if (verdict.outcome == Outcome::Open || (!isSearched && !hasCertificate(verdict.certificate))) {
        return {.check = {.reason = msg("check", "This answer has no certificate.")}};
    }
    return prove(*document.game, document.board, verdict.outcome,
                 std::make_shared<const Certificate>(std::exchange(verdict.certificate, {})),
                 budget);
}

void reportFields(const Descriptor& game, const Verdict& verdict, const Budget& budget,
                  Console& console) {
    console.field("result", game.resultId(verdict.outcome));
    console.field("evidence", evidenceId(verdict.evidence));
    console.field("basis", verdict.basis.english());
    console.count("nodes", budget.nodes());
    console.number("seconds", budget.seconds());
    console.moves("moves", verdict.line);
    if (verdict.cost) {
        console.count("cost", *verdict.cost);
        console.flag("optimal", verdict.optimal);
    }
    if (verdict.margin) {
        console.count("margin", *verdict.margin);
    }
}

/// Follows the answer, which is printed already. Nothing if its exit status stands.
std::optional<Exit> reportProof(const Document& document, const Arguments& arguments,
                                Verdict& verdict, SearchLimits limits, Console& console) {
    Budget budget(limits);
    const Proof proof = findProof(document, arguments, verdict, budget);
    const bool isChecked = proof.check.status == CheckStatus::Accepted;
    console.flag("checked", isChecked);
    if (proof.check.status == CheckStatus::Rejected) {
        console.field("result", "unknown");
        console.fail({msg("cli", "The checker rejected the proof, so nothing is claimed. %1")
                          .arg(proof.check.reason)});
        return Exit::Failed;
    }
    console.field("check", proof.check.reason.english());
    console.number("check_seconds", budget.seconds());
    if (verdict.outcome != Outcome::Open && !arguments.qdimacs) {
        console.say((isChecked ? "checked: " : "not checked: ") + proof.check.reason.english());
    }
    if (arguments.certificate.empty()) {
        return std::nullopt;
    }
    if (proof.certificate) {
        orRefuse(saveCertificate(*proof.certificate, arguments.certificate));
        return std::nullopt;
    }
    Console::warn({{msg("cli", "This answer has no certificate, so %1 was not written.")
                        .arg(arguments.certificate)}});
    return budget.exhausted() ? std::optional(Exit::LimitReached) : std::nullopt;
}

Exit reportEstimate(const Document& document, SearchLimits limits, Console& console) {
    const Game& game = *document.game;
    if (!canEstimate(game, document.board) ||
        orRefuse(game.start(document.board, Depiction::Off))->outcome() != Outcome::Open) {
        refuse(msg("cli",
                   "--estimate needs an unfinished game of Hive or Tumbleweed, of the size that "
                   "people play."));
    }
    limits.seconds = limits.seconds.value_or(1);
    Budget budget(limits);
    const Estimate estimate = game.ability<Estimation>()->estimate(document.board, budget);
    console.field("result", "unknown");
    console.field("evidence", evidenceId(Evidence::Estimate));
    console.flag("checked", false);
    console.count("depth", estimate.depth);
    console.count("nodes", budget.nodes());
    console.number("seconds", budget.seconds());
    console.moves("moves", {estimate.move});
    console.say("unknown\nevidence: estimate, at depth " + std::to_string(estimate.depth) +
                "\nmoves: " + estimate.move);
    return Exit::Answered;
}

}  // namespace

Exit solve(const Arguments& arguments, Console& console) {
    LimitGuard guard(arguments.limits, console,
                     std::bind_front(reportNoVerdict, arguments.qdimacs));
    const Document document = load(arguments, console);
    if (arguments.estimate) {
        guard.dismiss();
        return reportEstimate(document, guard.remaining(), console);
    }
    if (arguments.qdimacs &&
        (!document.board.formula() || document.game->ability<BorrowedFiles>() != nullptr)) {
        refuse(msg("cli", "--qdimacs needs a formula."));
    }
    Budget budget(guard.remaining());
    Result<Verdict> verdict = findVerdict(document, arguments, budget, console);
    guard.dismiss();
    if (!verdict) {
        console.fail(verdict.error());
        return Exit::Failed;
    }
    const Descriptor& game = document.game->descriptor();
    reportFields(game, *verdict, budget, console);
    const Exit exit = arguments.qdimacs
                          ? reportQdimacs(*document.board.formula(), *verdict, console)
                          : reportPlain(game, *verdict, budget, console);
    Console::flush();
    return reportProof(document, arguments, *verdict, guard.remaining(), console).value_or(exit);
}

Exit check(const Arguments& arguments, Console& console) {
    LimitGuard guard(arguments.limits, console, reportUnknown);
    const Document document = load(arguments, console);
    const Certificate certificate =
        orRefuse(loadCertificate(arguments.catalog, arguments.certificate));
    Budget budget(guard.remaining());
    const CheckReport report = orRefuse(document.game->check(document.board, certificate, budget));
    guard.dismiss();
    const std::string claim = document.game->descriptor().resultId(claimOf(certificate));
    console.field("claim", claim);
    console.field("reason", report.reason.english());
    const auto conclude = [&](const std::string& result, const std::string& detail, Exit exit) {
        console.field("result", result);
        console.say(result + ": " + detail);
        return exit;
    };
    if (report.status == CheckStatus::Accepted) {
        return conclude("accepted", claim + ". " + report.reason.english(), Exit::Answered);
    }
    if (report.status == CheckStatus::OutOfBudget) {
        return conclude("unknown", report.reason.english(), Exit::LimitReached);
    }
    console.moves("moves", report.refutation);
    return conclude("rejected",
                    report.reason.english() + "\nmoves: " + joined(report.refutation, " "),
                    Exit::Failed);
}

}  // namespace gadgetry::cli
