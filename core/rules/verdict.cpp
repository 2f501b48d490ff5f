#include "core/rules/verdict.hpp"

namespace gadgetry {

bool isPlayable(const Certificate& certificate) {
    const auto* own = std::get_if<std::shared_ptr<const GameProof>>(&certificate);
    return own != nullptr ? (*own)->isStrategy() : hasCertificate(certificate);
}

Outcome claimOf(const Certificate& certificate) {
    if (const auto* proof = std::get_if<StrategyProof>(&certificate)) {
        return proof->claim;
    }
    if (const auto* rules = std::get_if<QbfStrategy>(&certificate)) {
        return rules->player == Quantifier::Exists ? Outcome::FirstWins : Outcome::SecondWins;
    }
    if (const auto* proof = std::get_if<std::shared_ptr<const GameProof>>(&certificate)) {
        return (*proof)->claim();
    }
    return hasCertificate(certificate) ? Outcome::FirstWins : Outcome::Open;
}

}  // namespace gadgetry
