#pragma once

#include <memory>

#include "core/base/budget.hpp"
#include "core/games/spiders/rules/web.hpp"
#include "core/games/spiders/solver/web_proof.hpp"

namespace gadgetry::spiders {

/// What each claim of a proof says, worked out from the web and its premises alone. It shares no
/// code with the search.
class Deductions {
public:
    struct Statement {
        /// Nothing if the claim holds whoever is to move.
        std::optional<Side> mover = {};
        /// A carrier.
        Bits threads = Bits();
        std::vector<Place> spiders = {};
        /// A box, and the threads that are gone where it holds.
        std::vector<std::shared_ptr<const Bits>> box = {};
        std::optional<std::vector<int>> cut = {};
    };

    /// Refuses (see `guarded`) a claim that does not follow from its premises. Only whether the
    /// boxes of a Cover claim leave no gap is left to `checkWebProof`.
    Deductions(const Web& web, const Situation& start, const WebProof& proof, Budget& budget);

    const Statement& operator[](ClaimId id) const { return statements_[id.value]; }

    /// The threads on which a box holds.
    Bits intactFor(ClaimId id) const;

private:
    void handDownCuts();
    void deduceCarrier(ClaimId id);
    void deduceSteps(const WebClaim& claim, Statement& statement) const;
    void deduceBox(ClaimId id);
    void deduceMirror(ClaimId id);
    const Statement& onlyPremise(const WebClaim& claim) const;
    Place place(int number) const;
    Thread thread(int number) const;

    const Web& web_;
    const Situation& start_;
    const WebProof& proof_;
    std::vector<std::shared_ptr<const Bits>> sets_;
    std::vector<Statement> statements_;
};

/// The exchange of places that a Mirror claim names.
class Exchange {
public:
    /// Refuses (see `guarded`) one that does not map the web, with its flies, onto itself.
    Exchange(const Web& web, const std::vector<std::pair<int, int>>& pairs);

    Place of(Place place) const;
    Thread of(Thread thread) const;
    Bits ofPlaces(const Bits& places) const;
    Bits ofThreads(const Bits& threads) const;

private:
    std::map<Place, Place> places_;
    std::map<Thread, Thread> threads_;
};

}  // namespace gadgetry::spiders
