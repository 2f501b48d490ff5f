#include "core/games/spiders/solver/proof_check.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::spiders {

namespace {

/// Looks for a joint move out of a claim's box that lands in none of its premises' boxes.
class GapSearch {
public:
    GapSearch(const Web& web, const Deductions& deductions, ClaimId id, const WebClaim& claim,
              Budget& budget)
        : budget_(budget), boxes_(claim.premises.size()) {
        const Bits intact = deductions.intactFor(id);
        for (std::size_t spider = 0; spider < deductions[id].box.size(); ++spider) {
            const Bits& set = *deductions[id].box[spider];
            std::vector<const Bits*> sides;
            sides.reserve(boxes_);
            for (const ClaimId premise : claim.premises) {
                sides.push_back(deductions[premise].box[spider].get());
            }
            const Bits reach = reachOf(web, intact, set);
            landings_.push_back(set.count() == 1 ? eachLanding(reach, sides)
                                                 : worstLandings(reach, sides));
        }

        holdTheRest_.assign(landings_.size() + 1, Bits(boxes_).set());
        for (std::size_t spider = landings_.size(); spider-- > 0;) {
            holdTheRest_[spider] = holdTheRest_[spider + 1];
            for (const Landing& landing : landings_[spider]) {
                holdTheRest_[spider] &= landing.boxes;
            }
        }
    }

    bool findsGap() { return findsGap(0, Bits(boxes_).set()); }

private:
    /// Where a spider may land, by the boxes that hold it there. The place is given only for a
    /// spider that is known to stand on one place; the others are taken never to be in anybody's
    /// way.
    struct Landing {
        Bits boxes;
        std::optional<std::size_t> place;
    };

    static Bits reachOf(const Web& web, const Bits& intact, const Bits& set) {
        Bits reach = set;
        for (Thread thread; thread.value < web.threadCount(); ++thread.value) {
            const auto [one, other] = web.ends(thread);
            if (set[one.value] != set[other.value] && intact[thread.value]) {
                reach.set(one.value).set(other.value);
            }
        }
        return reach;
    }

    static Bits holdersOf(std::size_t place, const std::vector<const Bits*>& sides) {
        Bits holders(sides.size());
        for (std::size_t box = 0; box < sides.size(); ++box) {
            holders[box] = (*sides[box])[place];
        }
        return holders;
    }

    static std::vector<Landing> eachLanding(const Bits& reach,
                                            const std::vector<const Bits*>& sides) {
        std::vector<Landing> landings;
        for (std::size_t place = reach.find_first(); place != Bits::npos;
             place = reach.find_next(place)) {
            landings.push_back({holdersOf(place, sides), place});
        }
        return landings;
    }

    /// A place that lies in all the boxes of another one need not be tried.
    static std::vector<Landing> worstLandings(Bits left, const std::vector<const Bits*>& sides) {
        std::vector<Landing> landings;
        while (left.any()) {
            const Bits holders = holdersOf(left.find_first(), sides);
            Bits noWorse = left;
            for (std::size_t box = holders.find_first(); box != Bits::npos;
                 box = holders.find_next(box)) {
                noWorse &= *sides[box];
            }
            left -= noWorse;
            std::erase_if(landings,
                          [&](const Landing& other) { return holders.is_subset_of(other.boxes); });
            landings.push_back({holders, std::nullopt});
        }
        return landings;
    }

    bool findsGap(std::size_t spider, const Bits& holding) {
        if (holding.intersects(holdTheRest_[spider])) {
            return false;
        }
        if (spider == landings_.size()) {
            return true;
        }
        if (!closed_.emplace(spider, holding, taken_).second) {
            return false;
        }
        spendOrRefuse(budget_, 0);
        return std::ranges::any_of(landings_[spider], [&](const Landing& landing) {
            const bool blocks = landing.place && isWantedLater(*landing.place, spider);
            if (landing.place && taken_.contains(*landing.place)) {
                return false;
            }
            if (blocks) {
                taken_.insert(landing.place.value_or(0));
            }
            const bool gap = findsGap(spider + 1, holding & landing.boxes);
            if (blocks) {
                taken_.erase(landing.place.value_or(0));
            }
            return gap;
        });
    }

    bool isWantedLater(std::size_t place, std::size_t spider) const {
        return std::any_of(landings_.begin() + static_cast<std::ptrdiff_t>(spider) + 1,
                           landings_.end(), [&](const std::vector<Landing>& later) {
                               return std::ranges::count(later, place, &Landing::place) > 0;
                           });
    }

    Budget& budget_;
    std::size_t boxes_;
    std::vector<std::vector<Landing>> landings_;
    std::vector<Bits> holdTheRest_;
    std::set<std::size_t> taken_;
    std::set<std::tuple<std::size_t, Bits, std::set<std::size_t>>> closed_;
};

bool isAbout(const Deductions::Statement& statement, const Situation& situation, Side winner) {
    if (statement.mover == opponent(situation.toMove)) {
        return false;
    }
    if (winner == attacker) {
        return statement.threads.is_subset_of(situation.intact) &&
               std::ranges::includes(situation.spiders, statement.spiders);
    }
    return std::ranges::equal(statement.box, situation.spiders,
                              [](const auto& set, Place place) { return (*set)[place.value]; });
}

/// Other spiders can always be got out of the way of steps that are all real (see `madeLegal`).
/// Whether a spider may wait depends on threads outside the carrier.
void requireNoWaiting(const Web& web, ClaimId id, const WebClaim& claim) {
    for (const auto& [from, to] : claim.pairs) {
        if (from == to && !web.isFly(Place(from))) {
            refuse(
                msg("check", "Claim %1 has a spider wait, but on this web every spider must move.")
                    .arg(id.value));
        }
    }
}

Message whatWasChecked(const Web& web, Side winner) {
    if (winner == defender) {
        return msg("check",
                   "Every box was checked against all joint moves, by the rules alone (claims: "
                   "%1).");
    }
    return web.mustMove()
               ? msg("check",
                     "Every carrier was checked by the rules (claims: %1), assuming that more "
                     "threads or spiders never stop an attack in which no spider waits.")
               : msg("check",
                     "Every carrier was checked by the rules (claims: %1), assuming that more "
                     "threads or spiders never hurt the attacker.");
}

}  // namespace

CheckReport checkWebProof(const Web& web, const Situation& situation, const WebProof& proof,
                          Budget& budget) {
    const Status checked = guarded([&] {
        const Deductions deductions(web, situation, proof, budget);
        if (!isAbout(deductions[ClaimId(countOf(proof.claims) - 1)], situation, proof.winner)) {
            refuse(msg("check", "The last claim is not about this position."));
        }
        for (ClaimId id; id.value < countOf(proof.claims); ++id.value) {
            spendOrRefuse(budget);
            const WebClaim& claim = proof.claims[id.value];
            if (web.mustMove() && proof.winner == attacker && claim.kind == WebClaim::Kind::Steps) {
                requireNoWaiting(web, id, claim);
            }
            if (claim.kind == WebClaim::Kind::Cover && deductions[id].cut &&
                GapSearch(web, deductions, id, claim, budget).findsGap()) {
                refuse(msg("check",
                           "Claim %1 is wrong. The spiders have a move that it does not answer.")
                           .arg(id.value));
            }
        }
        return Done{};
    });
    if (!checked) {
        return {
            budget.reason() == StopReason::None ? CheckStatus::Rejected : CheckStatus::OutOfBudget,
            budget.reason() == StopReason::None ? checked.error().cause : explain(budget.reason())};
    }
    return {CheckStatus::Accepted, whatWasChecked(web, proof.winner).arg(countOf(proof.claims))};
}

}  // namespace gadgetry::spiders
