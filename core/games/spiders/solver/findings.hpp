#pragma once

#include <deque>
#include <memory>
#include <unordered_map>

#include "core/games/spiders/solver/move_cover.hpp"
#include "core/games/spiders/solver/web_proof.hpp"

namespace gadgetry::spiders {

/// A claim, with the carrier or the box that it establishes.
struct Finding {
    WebClaim claim;
    /// A carrier's threads, and the spiders that it needs, by their index.
    Bits threads = Bits();
    Bits spiders = Bits();
    /// Null for a carrier.
    std::shared_ptr<const Box> box = {};
};

/// All that a search has established. A carrier serves wherever its threads are intact and its
/// spiders in place; a box serves on the very threads that it was found on.
class Findings {
public:
    const Finding& operator[](ClaimId id) const { return findings_[id.value]; }

    ClaimId add(Finding finding);

    void remember(ClaimId id, const Situation& situation);
    std::optional<ClaimId> recall(const Situation& situation) const;

    /// The claims that `root` rests on.
    WebProof proofOf(ClaimId root) const;

private:
    /// Carriers by the place of each spider in turn, or by `unused`.
    struct Branch {
        std::map<Place, std::unique_ptr<Branch>> next;
        std::vector<ClaimId> carriers;
    };

    std::optional<ClaimId> findCarrier(const Branch& branch, const Situation& situation,
                                       std::size_t spider) const;

    std::deque<Finding> findings_;
    /// Both by the side to move.
    std::array<Branch, 2> carriers_;
    std::array<std::unordered_map<Bits, std::vector<ClaimId>>, 2> boxes_;
};

}  // namespace gadgetry::spiders
