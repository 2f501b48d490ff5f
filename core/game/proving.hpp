#pragma once

#include <memory>

#include "core/check/referee.hpp"
#include "core/game/game.hpp"

/// Proofs that no search leaves behind, and the rules by which proofs are checked.
namespace gadgetry {

/// An ability (see abilities.hpp): states its rules a second time, for the checkers.
class SecondRules {
public:
    virtual ~SecondRules() = default;

    /// The board must be valid. Null if it has a rule that the statement leaves out.
    virtual std::unique_ptr<Referee> referee(const Board& board) const = 0;
};

/// An ability: writes out a proof of its own kind for a position that its search has decided.
class Certification {
public:
    virtual ~Certification() = default;

    /// Empty if it has none. Refuses (see `guarded`) one that would be too large, and when the
    /// budget is spent.
    virtual Certificate certify(const Board& board, Outcome outcome, Budget& budget) const = 0;
};

/// Refuses (see `guarded`), in the words that users read beside a verdict.
[[noreturn]] void refuseLargeCertificate(std::int64_t mostPositions);

/// A certificate for an outcome that came without one, or why there is none. It may take longer
/// than the search did, so the answer should be given first.
Result<Certificate> certify(const Game& game, const Board& board, Outcome outcome, Budget& budget);

/// What stands behind a verdict.
struct Proof {
    /// Null if there is none.
    std::shared_ptr<const Certificate> certificate = {};
    /// Without a certificate, the status is OutOfBudget and the reason says why there is none.
    CheckReport check = {};
};

/// Checks the certificate that came with a decided outcome, or else one from `certify`.
Proof prove(const Game& game, const Board& board, Outcome outcome,
            std::shared_ptr<const Certificate> given, Budget& budget);

}  // namespace gadgetry
