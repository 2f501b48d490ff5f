#pragma once

#include "core/games/spiders/rules/moves.hpp"
#include "core/games/spiders/solver/deductions.hpp"

namespace gadgetry::spiders {

/// Plays the winner's side of a proof. All three arguments must outlive it.
class ProofPlayer {
public:
    ProofPlayer(const Web& web, const Situation& start, const WebProof& proof,
                const Deductions& deductions);

    const Situation& situation() const { return situation_; }

    /// Nothing unless the winner is to move, and has so far played by the proof.
    std::optional<WebMove> choice() const;
    void play(const WebMove& move);

private:
    const WebClaim& claim() const { return proof_.claims[at_.value_or(ClaimId()).value]; }

    void enter(ClaimId id);
    bool applies(ClaimId id) const;

    /// Between the web as it is and the web as the present claim sees it, through the mirrors
    /// passed.
    template <class Part>
    Part inPlay(Part part) const;
    template <class Part>
    Part inProof(Part part) const;

    const Web& web_;
    const WebProof& proof_;
    const Deductions& deductions_;
    Situation situation_;
    /// The spiders in the order that the boxes have them in.
    std::vector<Place> ordered_;
    std::optional<ClaimId> at_;
    std::vector<Exchange> mirrors_;
};

}  // namespace gadgetry::spiders
