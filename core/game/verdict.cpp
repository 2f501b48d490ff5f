#include "core/game/verdict.hpp"

namespace gadgetry {

Outcome claimOf(const Certificate& certificate) {
    if (const auto* proof = std::get_if<StrategyProof>(&certificate)) {
        return proof->claim;
    }
    if (const auto* rules = std::get_if<QbfStrategy>(&certificate)) {
        return rules->player == Quantifier::Exists ? Outcome::FirstWins : Outcome::SecondWins;
    }
    if (const auto* proof = std::get_if<WebProof>(&certificate)) {
        return winFor(proof->winner);
    }
    return hasCertificate(certificate) ? Outcome::FirstWins : Outcome::Open;
}

}  // namespace gadgetry
