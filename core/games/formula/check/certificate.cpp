#include "core/games/formula/check/certificate.hpp"

#include <nlohmann/json.hpp>

#include "core/check/number_text.hpp"
#include "core/check/play_checks.hpp"
#include "core/check/qbf_check.hpp"
#include "core/check/rewrite_check.hpp"
#include "core/document/certificate_file.hpp"

namespace gadgetry::formula {

RewriteCertificate::RewriteCertificate(const JsonView& object)
    : derivation_{{}, readQbfStrategy(object)} {
    constexpr int fields = 4;
    const std::vector<int> numbers = readNumberText(object.at("rewrites"), fields);
    for (std::size_t at = 0; at < numbers.size(); at += fields) {
        if (numbers[at] < 0 || numbers[at] > static_cast<int>(qbf::Rewrite::Kind::JoinBlocks)) {
            object.at("rewrites")
                .reject(msg("file", "No rewrite has the number %1.").arg(numbers[at]));
        }
        derivation_.rewrites.push_back({static_cast<qbf::Rewrite::Kind>(numbers[at]),
                                        {numbers[at + 1]},
                                        qbf::ClauseId(numbers[at + 2]),
                                        qbf::ClauseId(numbers[at + 3])});
    }
}

Outcome RewriteCertificate::claim() const {
    return derivation_.strategy.player == Quantifier::Exists ? Outcome::FirstWins
                                                             : Outcome::SecondWins;
}

void RewriteCertificate::write(Json& object) const {
    writeCertificate(derivation_.strategy, object);
    object["kind"] = kind;
    std::vector<int> numbers;
    for (const qbf::Rewrite& rewrite : derivation_.rewrites) {
        numbers.insert(numbers.end(), {static_cast<int>(rewrite.kind), rewrite.literal.dimacs,
                                       rewrite.clause.value, rewrite.other.value});
    }
    object["rewrites"] = numberText(numbers);
}

CheckReport RewriteCertificate::check(const Formula& formula, Budget& budget) const {
    const auto checkAll = [&] {
        const Formula rewritten = checkRewrites(formula, derivation_.rewrites, budget);
        const CheckReport report = checkQbfStrategy(rewritten, derivation_.strategy, budget);
        if (report.status != CheckStatus::Accepted) {
            refuse(report.reason);
        }
        return msg("check",
                   "The premise of each rewrite of the formula was tested (rewrites: %1). On what "
                   "they leave, a SAT solver finds no play that beats the winner's strategy.")
            .arg(countOf(derivation_.rewrites));
    };
    return reportOf(checkAll, budget);
}

}  // namespace gadgetry::formula
