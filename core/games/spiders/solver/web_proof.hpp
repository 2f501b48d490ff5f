#pragma once

#include <vector>

#include "core/base/id.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry::spiders {

using ClaimId = Id<struct ClaimTag>;

/// One line of a proof about a web of Greedy Spiders. Places and threads go by their numbers.
///
/// A carrier is a set of threads and spiders with which the attacker wins, whatever else there is.
/// A box is a set of places for each spider, wherever in which the defender wins on the threads
/// that are left. The checker works out each carrier itself.
struct WebClaim {
    enum class Kind : std::uint8_t {
        /// The spiders take the steps in `pairs`, along `threads`, onto a fly or into the premise's
        /// carrier.
        Steps,
        /// No thread lies in the carriers of all the premises, so every cut leaves one whole.
        Threats,
        /// The box of the places that no fly can be reached from.
        Safe,
        /// The defender cuts the one thread in `threads`, and has the premise's box.
        Cut,
        /// Every joint move from the box `sets` lands in the box of some premise.
        Cover,
        /// The premise, with the places in `pairs` exchanged.
        Mirror
    };

    Kind kind = Kind::Safe;
    std::vector<ClaimId> premises = {};
    std::vector<std::pair<int, int>> pairs = {};
    std::vector<int> threads = {};
    /// For each spider, in the order of their places at the start, an index into the proof's sets.
    std::vector<int> sets = {};
};

/// Each claim rests on earlier ones, and the last is about the position itself.
struct WebProof {
    Side winner = Side::First;
    /// Sets of places, as runs from a first place to just before another.
    std::vector<std::vector<std::pair<int, int>>> sets;
    std::vector<WebClaim> claims;
};

}  // namespace gadgetry::spiders
