#include "core/games/tumbleweed/solver/door_search.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace gadgetry::tumbleweed {

DoorSearch::DoorSearch(const TerritoryMap& territoryMap, Colour prover, Budget& budget)
    : territoryMap_(territoryMap),
      prover_(prover),
      budget_(budget),
      scoreBound_(territoryMap, prover, budget),
      neighbourhood_(territoryMap.core.size()) {
    for (const Site site : territoryMap.core.sites()) {
        neighbourhood_[site] = site;
    }
    listCandidates();
}

void DoorSearch::listCandidates() {
    const Arena& core = territoryMap_.core;
    SiteSet listed(core.size());
    std::vector<Candidate> approaches;
    for (DoorId door; door.value < countOf(territoryMap_.doors); ++door.value) {
        const Site doorSite = territoryMap_.doors[door.value].site;
        listed.add(doorSite);
        for (const ZoneId id : scoreBound_.zonesOf(door)) {
            const Zone& zone = scoreBound_.zone(id);
            if (!zone.isSmall() && id != scoreBound_.zonesOf(door).front()) {
                continue;
            }
            for (const Site site : zone.sites()) {
                neighbourhood_[site] = doorSite;
                if (zone.isSmall() || core[doorSite].empty()) {
                    approaches.push_back({site, door});
                }
            }
        }
    }
    for (const Site site : core.sites()) {
        if (!core[site].empty() && core[site].colour() != prover_ && listed.add(site)) {
            candidates_.push_back({site});
        }
    }
    std::ranges::copy_if(approaches, std::back_inserter(candidates_),
                         [&](const Candidate& approach) { return listed.add(approach.site); });
    std::ranges::transform(territoryMap_.doors, std::back_inserter(candidates_),
                           [](const Door& door) { return Candidate{door.site}; });
}

bool DoorSearch::isWorthTrying(const Candidate& candidate) {
    return scoreBound_.core()[candidate.site].colour() != prover_ &&
           (!candidate.towards || scoreBound_.hold(*candidate.towards) != Hold::Owned);
}

template <class Test>
bool DoorSearch::after(Site site, const Test& test) {
    const std::optional<Stone> stone = scoreBound_.core().placement(site, prover_);
    if (!stone) {
        return false;
    }
    const int before = scoreBound_.changes();
    scoreBound_.put(site, *stone);
    const bool passed = test();
    scoreBound_.rewind(before);
    return passed;
}

std::optional<Site> DoorSearch::finishingMove() {
    spendOrRefuse(budget_, 0);
    const auto showsWin = [this] { return scoreBound_.showsWin(); };
    if (scoreBound_.isBreached()) {
        return std::nullopt;
    }
    if (showsWin()) {
        return Arena::wall;
    }
    if (lastFinish_ && after(*lastFinish_, showsWin)) {
        return lastFinish_;
    }
    for (const Candidate& candidate : std::views::reverse(candidates_)) {
        if (isWorthTrying(candidate) && after(candidate.site, showsWin)) {
            return lastFinish_ = candidate.site;
        }
    }
    return std::nullopt;
}

std::optional<Site> DoorSearch::winningMove() {
    Key key = scoreBound_.key();
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    spendOrRefuse(budget_);
    const std::optional<Site> move = searchMove();
    known_.emplace(std::move(key), move);
    return move;
}

/// Races are searched in every order. Otherwise the first threat is played and never taken back,
/// which keeps a long chain of threats linear.
std::optional<Site> DoorSearch::searchMove() {
    if (const std::optional<Site> finish = finishingMove()) {
        return finish;
    }
    std::vector<Site> moves = urgentMoves();
    if (moves.empty()) {
        if (const std::optional<Site> threat = firstThreat()) {
            moves = {*threat};
        }
    }
    const auto winning = std::ranges::find_if(
        moves, [this](Site site) { return after(site, [this] { return winsAgainstAll(); }); });
    return winning == moves.end() ? std::nullopt : std::optional(*winning);
}

/// For each door that hangs on who moves first, one move that settles it. A race is won on the
/// cell farthest from the door, whose stone is the likeliest to be seen from elsewhere.
std::vector<Site> DoorSearch::urgentMoves() {
    std::vector<Site> moves;
    for (DoorId door; door.value < countOf(territoryMap_.doors); ++door.value) {
        const bool enterable = territoryMap_.doors[door.value].isOpenTo(prover_);
        if (scoreBound_.hasGuard(door) || scoreBound_.zonesOf(door).empty() ||
            scoreBound_.hold(door) != (enterable ? Hold::Hot : Hold::None)) {
            continue;
        }
        std::vector<Site> sites;
        for (const ZoneId id : scoreBound_.zonesOf(door)) {
            if (!enterable || scoreBound_.zone(id).isSmall()) {
                sites = scoreBound_.zone(id).sites();
            }
        }
        if (enterable) {
            std::ranges::reverse(sites);
        }
        const auto settling = std::ranges::find_if(sites, [&](Site site) {
            return after(site, [&] { return scoreBound_.hold(door) >= Hold::Sealed; });
        });
        if (settling != sites.end()) {
            moves.push_back(*settling);
        }
    }
    return moves;
}

std::optional<Site> DoorSearch::firstThreat() {
    const auto threat = std::ranges::find_if(candidates_, [this](const Candidate& candidate) {
        return isWorthTrying(candidate) &&
               after(candidate.site, [this] { return finishingMove().has_value(); });
    });
    return threat == candidates_.end() ? std::nullopt : std::optional(threat->site);
}

/// The opponent's moves that the prover would have to answer inside the guard, as it was at the
/// start. There is at most one in any real play, since the answer seals the guard.
std::vector<DoorSearch::Placement> DoorSearch::forcingMovesIn(ZoneId guard) {
    const std::vector<Site>& sites = scoreBound_.zone(guard).sites();
    const int before = scoreBound_.changes();
    for (const Site site : sites) {
        if (scoreBound_.core()[site] != territoryMap_.core[site]) {
            scoreBound_.put(site, territoryMap_.core[site]);
        }
    }
    const int untouched = scoreBound_.changes();
    std::vector<Placement> forcing;
    for (const Site site : sites) {
        if (const std::optional<Stone> stone = scoreBound_.core().placement(site, rival(prover_))) {
            scoreBound_.put(site, *stone);
            if (scoreBound_.hold(guard) == Hold::None) {
                forcing.emplace_back(site, *stone);
            }
            scoreBound_.rewind(untouched);
        }
    }
    scoreBound_.rewind(before);
    return forcing;
}

/// A forcing move and its answer leave the opponent to move again. Giving it all such stones for
/// nothing, without the answers, covers every order in which it could have played them.
void DoorSearch::grantForcingMoves() {
    for (bool granted = true; std::exchange(granted, false);) {
        for (const ZoneId guard : std::views::reverse(scoreBound_.guards())) {
            for (const auto& [site, stone] : forcingMovesIn(guard)) {
                const Stone present = scoreBound_.core()[site];
                if (present.colour() != stone.colour() || present.strength() < stone.strength()) {
                    scoreBound_.put(site, stone);
                    granted = true;
                }
            }
        }
    }
}

/// The only sites on which a reply can spoil that finish.
std::vector<Site> DoorSearch::carrierOf(Site finish) const {
    std::vector<Site> sites;
    if (finish != Arena::wall) {
        sites = scoreBound_.core().seenFrom(finish);
        sites.push_back(finish);
    }
    for (const ZoneId id : scoreBound_.zonesUsed()) {
        sites.insert(sites.end(), scoreBound_.zone(id).sites().begin(),
                     scoreBound_.zone(id).sites().end());
    }
    // A guard keeps the opponent from its door, though the granted stones may not show that.
    for (const ZoneId guard : scoreBound_.guards()) {
        std::erase(sites, scoreBound_.zone(guard).sites().front());
    }
    std::ranges::sort(sites);
    sites.erase(std::ranges::unique(sites).begin(), sites.end());
    return sites;
}

bool DoorSearch::winsAgainstAll() {
    const int before = scoreBound_.changes();
    grantForcingMoves();
    const bool wins = answersEveryReply();
    scoreBound_.rewind(before);
    return wins;
}

bool DoorSearch::answersEveryReply() {
    const std::optional<Site> finish = finishingMove();
    if (!finish) {
        return false;
    }
    const int before = scoreBound_.changes();
    std::map<Site, std::vector<Placement>> saving;
    for (const Site site : carrierOf(*finish)) {
        const std::optional<Stone> stone = scoreBound_.core().placement(site, rival(prover_));
        if (!stone) {
            continue;
        }
        scoreBound_.put(site, *stone);
        const bool saves = !finishingMove();
        scoreBound_.rewind(before);
        if (saves && scoreBound_.isInGuard(site)) {
            return false;
        }
        if (saves) {
            saving[neighbourhood_[site]].emplace_back(site, *stone);
        }
    }
    return std::ranges::all_of(saving, [&](const auto& group) {
        for (const auto& [site, stone] : group.second) {
            scoreBound_.put(site, stone);
        }
        const bool answered = winningMove().has_value();
        scoreBound_.rewind(before);
        return answered;
    });
}

}  // namespace gadgetry::tumbleweed
