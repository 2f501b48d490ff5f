#include "core/game/proving.hpp"

#include <map>

#include "core/base/interruption.hpp"
#include "core/check/position_list.hpp"
#include "core/search/state_table.hpp"

namespace gadgetry {
namespace {

/// Depth first, move by move, with no shortcut.
Certificate listPositions(Match& match, Budget& budget) {
    // The answer is there already, so this must stay a matter of a second or two.
    constexpr std::int64_t mostPositions = 100'000;
    constexpr std::int64_t mostBytes = 32'000'000;
    const std::int64_t most = std::min(mostPositions, mostBytes / (1 + std::ssize(match.key())));
    StateTable<bool> listed;
    listed.insert(match.key(), true);
    std::map<std::string, int> numbers;
    Line moves;
    std::vector<int> walk;
    std::int64_t positions = 1;
    for (std::vector<Line> untried = {match.legalMoves()}; !untried.empty();) {
        spendOrRefuse(budget, 0);
        if (untried.back().empty()) {
            untried.pop_back();
            if (!untried.empty()) {
                match.undo();
                walk.push_back(PositionList::back);
            }
            continue;
        }
        const std::string move = std::move(untried.back().back());
        untried.back().pop_back();
        orRefuse(match.play(move));
        // A goal is listed too, so that the checker contradicts a search that has missed it.
        if (match.outcome() == Outcome::SecondWins || !listed.insert(match.key(), true).second) {
            match.undo();
            continue;
        }
        if (++positions > most) {
            refuseLargeCertificate(most);
        }
        const auto [entry, isNew] = numbers.try_emplace(move, countOf(moves));
        if (isNew) {
            moves.push_back(move);
        }
        walk.push_back(entry->second);
        if (match.outcome() == Outcome::FirstWins) {
            break;
        }
        untried.push_back(match.legalMoves());
    }
    return std::make_shared<const PositionList>(std::move(moves), std::move(walk));
}

Certificate findCertificate(const Game& game, const Board& board, Outcome outcome, Budget& budget) {
    orRefuse(game.requireValid(board));
    const auto* own = game.ability<Certification>();
    Certificate certificate = own != nullptr ? own->certify(board, outcome, budget) : Certificate();
    if (hasCertificate(certificate)) {
        return certificate;
    }
    if (!game.descriptor().isPuzzle() || outcome != Outcome::SecondWins) {
        refuse(msg("check", "This answer has no certificate."));
    }
    return listPositions(*orRefuse(game.start(board, Depiction::Off)), budget);
}

}  // namespace

void refuseLargeCertificate(std::int64_t mostPositions) {
    refuse(msg("check", "A certificate would be too large: it would list more than %1 positions.")
               .arg(mostPositions));
}

Result<Certificate> certify(const Game& game, const Board& board, Outcome outcome, Budget& budget) {
    std::optional<Result<Certificate>> found;
    runInterruptibly(budget, [&] {
        found = guarded([&] { return findCertificate(game, board, outcome, budget); });
    });
    if (!found || (!*found && budget.reason() != StopReason::None)) {
        return Error{explain(budget.reason())};
    }
    return std::move(*found);
}

Proof prove(const Game& game, const Board& board, Outcome outcome,
            std::shared_ptr<const Certificate> given, Budget& budget) {
    Proof proof{std::move(given)};
    if (!proof.certificate || !hasCertificate(*proof.certificate)) {
        Result<Certificate> made = certify(game, board, outcome, budget);
        if (!made) {
            return {nullptr, {CheckStatus::OutOfBudget, made.error().cause}};
        }
        proof.certificate = std::make_shared<const Certificate>(std::move(*made));
    }
    const Result<CheckReport> report = game.check(board, *proof.certificate, budget);
    proof.check = report ? *report : CheckReport{CheckStatus::Rejected, report.error().cause};
    if (claimOf(*proof.certificate) != outcome) {
        proof.check = {CheckStatus::Rejected, msg("check", "It is a proof of another answer.")};
    }
    return proof;
}

}  // namespace gadgetry
