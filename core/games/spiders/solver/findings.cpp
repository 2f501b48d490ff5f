#include "core/games/spiders/solver/findings.hpp"

#include <algorithm>

namespace gadgetry::spiders {

namespace {

constexpr Place unusedSpider(-1);

std::size_t tableOf(const Situation& situation) {
    return static_cast<std::size_t>(situation.toMove);
}

std::vector<std::pair<int, int>> runsIn(const Bits& set) {
    std::vector<std::pair<int, int>> runs;
    for (std::size_t at = set.find_first(); at != Bits::npos; at = set.find_next(at)) {
        const int place = static_cast<int>(at);
        if (runs.empty() || runs.back().second != place) {
            runs.emplace_back(place, place);
        }
        ++runs.back().second;
    }
    return runs;
}

}  // namespace

ClaimId Findings::add(Finding finding) {
    findings_.push_back(std::move(finding));
    return ClaimId(countOf(findings_) - 1);
}

void Findings::remember(ClaimId id, const Situation& situation) {
    const Finding& finding = (*this)[id];
    if (finding.box) {
        boxes_[tableOf(situation)][situation.intact].push_back(id);
        return;
    }
    Branch* branch = &carriers_[tableOf(situation)];
    for (std::size_t spider = 0; spider < situation.spiders.size(); ++spider) {
        std::unique_ptr<Branch>& next =
            branch->next[finding.spiders[spider] ? situation.spiders[spider] : unusedSpider];
        if (!next) {
            next = std::make_unique<Branch>();
        }
        branch = next.get();
    }
    branch->carriers.push_back(id);
}

std::optional<ClaimId> Findings::findCarrier(const Branch& branch, const Situation& situation,
                                             std::size_t spider) const {
    if (spider == situation.spiders.size()) {
        // The newest are the likeliest to fit.
        const auto found = std::find_if(
            branch.carriers.rbegin(), branch.carriers.rend(),
            [&](ClaimId id) { return (*this)[id].threads.is_subset_of(situation.intact); });
        return found == branch.carriers.rend() ? std::nullopt : std::optional(*found);
    }
    for (const Place key : {unusedSpider, situation.spiders[spider]}) {
        const auto next = branch.next.find(key);
        if (next == branch.next.end()) {
            continue;
        }
        if (const std::optional<ClaimId> found =
                findCarrier(*next->second, situation, spider + 1)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<ClaimId> Findings::recall(const Situation& situation) const {
    if (const std::optional<ClaimId> carrier =
            findCarrier(carriers_[tableOf(situation)], situation, 0)) {
        return carrier;
    }
    const auto& table = boxes_[tableOf(situation)];
    const auto boxes = table.find(situation.intact);
    if (boxes == table.end()) {
        return std::nullopt;
    }
    for (const ClaimId id : boxes->second) {
        const auto holds = [](const Bits& set, Place place) { return set[place.value]; };
        if (std::ranges::equal(*(*this)[id].box, situation.spiders, holds)) {
            return id;
        }
    }
    return std::nullopt;
}

WebProof Findings::proofOf(ClaimId root) const {
    std::vector<bool> needed(root.value + 1);
    needed.back() = true;
    for (ClaimId id = root; id.value >= 0; --id.value) {
        for (const ClaimId premise :
             needed[id.value] ? (*this)[id].claim.premises : std::vector<ClaimId>()) {
            needed[premise.value] = true;
        }
    }

    WebProof proof{(*this)[root].box ? defender : attacker, {}, {}};
    std::vector<ClaimId> renumbered(needed.size());
    std::unordered_map<Bits, int> setNumbers;
    for (ClaimId id; id <= root; ++id.value) {
        if (!needed[id.value]) {
            continue;
        }
        renumbered[id.value] = ClaimId(countOf(proof.claims));
        WebClaim& claim = proof.claims.emplace_back((*this)[id].claim);
        for (ClaimId& premise : claim.premises) {
            premise = renumbered[premise.value];
        }
        if (claim.kind != WebClaim::Kind::Cover) {
            continue;
        }
        for (const Bits& set : *(*this)[id].box) {
            const auto [entry, added] = setNumbers.try_emplace(set, countOf(proof.sets));
            if (added) {
                proof.sets.push_back(runsIn(set));
            }
            claim.sets.push_back(entry->second);
        }
    }
    return proof;
}

}  // namespace gadgetry::spiders
