#pragma once

#include "core/check/play_checks.hpp"
#include "core/game/abilities.hpp"

namespace gadgetry {

/// The abilities of a game that has one kind of proof to itself, which is no strategy. `Kind` is a
/// GameProof that is read by its constructor, and whose `check` says what it has checked or
/// refuses (see `guarded`).
template <class Kind>
class OwnProofs : public ProofChecking, public ProofFormat {
public:
    std::string proofKind() const override { return Kind::kind; }

    std::shared_ptr<const GameProof> readProof(const JsonView& object) const override {
        return std::make_shared<const Kind>(object);
    }

    bool understands(const Certificate& certificate) const override {
        return proofIn<Kind>(certificate) != nullptr;
    }

    CheckReport checkProof(const Board& board, const Certificate& certificate,
                           Budget& budget) const override {
        orRefuse(dynamic_cast<const Game&>(*this).requireValid(board));
        return reportOf([&] { return proofIn<Kind>(certificate)->check(board, budget); }, budget);
    }
};

}  // namespace gadgetry
