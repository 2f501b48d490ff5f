#include "core/games/spiders/solver/deductions.hpp"

#include <algorithm>
#include <set>

#include "core/base/flood.hpp"

namespace gadgetry::spiders {

namespace {

using Kind = WebClaim::Kind;

void demand(bool holds, const Message& otherwise) {
    if (!holds) {
        refuse(otherwise);
    }
}

/// The rule by which the defender wins, stated apart from the search's own.
Bits placesLinkedToFlies(const Web& web, const Bits& intact) {
    Bits linked(web.placeCount());
    Flood<Place> flood(web.flies());
    for (const Place target : web.flies()) {
        linked.set(target.value);
    }
    for (const Place place : flood) {
        for (const Web::Arc& arc : web.arcs(place)) {
            if (intact[arc.thread.value] && !linked.test_set(arc.to.value)) {
                flood.add(arc.to);
            }
        }
    }
    return linked;
}

Message doesNotFit() {
    return msg("check", "It does not fit this web or its premises.");
}

}  // namespace

Exchange::Exchange(const Web& web, const std::vector<std::pair<int, int>>& pairs) {
    const Message fault = msg("check", "Its exchange of places does not map the web onto itself.");
    for (const auto& [one, other] : pairs) {
        demand(std::min(one, other) >= 0 && std::max(one, other) < web.placeCount() &&
                   web.isFly(Place(one)) == web.isFly(Place(other)),
               fault);
        demand(places_.emplace(one, other).second && places_.emplace(other, one).second, fault);
    }
    for (const auto& [place, image] : places_) {
        std::map<Place, Thread> imageThreads;
        for (const Web::Arc& arc : web.arcs(image)) {
            demand(imageThreads.emplace(arc.to, arc.thread).second, fault);
        }
        for (const Web::Arc& arc : web.arcs(place)) {
            demand(imageThreads.contains(of(arc.to)), fault);
            threads_[arc.thread] = imageThreads.at(of(arc.to));
        }
    }
}

Place Exchange::of(Place place) const {
    const auto image = places_.find(place);
    return image == places_.end() ? place : image->second;
}

Thread Exchange::of(Thread thread) const {
    const auto image = threads_.find(thread);
    return image == threads_.end() ? thread : image->second;
}

Bits Exchange::ofPlaces(const Bits& places) const {
    Bits result = places;
    for (const auto& [place, image] : places_) {
        result[image.value] = places[place.value];
    }
    return result;
}

Bits Exchange::ofThreads(const Bits& threads) const {
    Bits result = threads;
    for (const auto& [thread, image] : threads_) {
        result[image.value] = threads[thread.value];
    }
    return result;
}

Deductions::Deductions(const Web& web, const Situation& start, const WebProof& proof,
                       Budget& budget)
    : web_(web), start_(start), proof_(proof), statements_(proof.claims.size()) {
    demand(!proof.claims.empty(), msg("check", "The proof has no claims."));
    for (const auto& runs : proof.sets) {
        spendOrRefuse(budget, 0);
        Bits set(web.placeCount());
        for (const auto& [first, end] : runs) {
            demand(first >= 0 && first <= end && end <= web.placeCount(),
                   msg("check", "The proof names places that this web does not have."));
            set.set(first, end - first, true);
        }
        sets_.push_back(std::make_shared<const Bits>(std::move(set)));
    }
    if (proof.winner == defender) {
        handDownCuts();
    }
    for (ClaimId id; id.value < countOf(proof.claims); ++id.value) {
        spendOrRefuse(budget, 0);
        const Status deduced = guarded([&] {
            if (proof.winner == attacker) {
                deduceCarrier(id);
            } else if (statements_[id.value].cut) {
                deduceBox(id);
            }
            return Done{};
        });
        if (!deduced) {
            refuse(msg("check", "Claim %1 is wrong. %2").arg(id.value).arg(deduced.error().cause));
        }
    }
}

Place Deductions::place(int number) const {
    demand(number >= 0 && number < web_.placeCount(), doesNotFit());
    return Place(number);
}

Thread Deductions::thread(int number) const {
    demand(number >= 0 && number < web_.threadCount(), doesNotFit());
    return Thread(number);
}

const Deductions::Statement& Deductions::onlyPremise(const WebClaim& claim) const {
    demand(claim.premises.size() == 1, doesNotFit());
    return (*this)[claim.premises.front()];
}

/// From the last claim to the first. A claim that none rests on gets no cuts, and is passed over.
void Deductions::handDownCuts() {
    statements_.back().cut.emplace();
    for (ClaimId id(countOf(statements_) - 1); id.value >= 0; --id.value) {
        const WebClaim& claim = proof_.claims[id.value];
        std::optional<std::vector<int>> cut = statements_[id.value].cut;
        if (!cut) {
            continue;
        }
        if (claim.kind == Kind::Cut) {
            cut->insert(cut->end(), claim.threads.begin(), claim.threads.end());
        }
        std::ranges::sort(*cut);
        for (const ClaimId premise : claim.premises) {
            std::optional<std::vector<int>>& given = statements_[premise.value].cut;
            demand(!given || given == cut,
                   msg("check", "Claim %1 is used on two different webs.").arg(premise.value));
            given = cut;
        }
    }
}

Bits Deductions::intactFor(ClaimId id) const {
    Bits intact = start_.intact;
    for (const int number : (*this)[id].cut.value_or(std::vector<int>())) {
        intact.reset(thread(number).value);
    }
    return intact;
}

void Deductions::deduceCarrier(ClaimId id) {
    const WebClaim& claim = proof_.claims[id.value];
    Statement& statement = statements_[id.value];
    statement.threads.resize(web_.threadCount());
    if (claim.kind == Kind::Mirror) {
        deduceMirror(id);
    } else if (claim.kind == Kind::Steps) {
        deduceSteps(claim, statement);
    } else {
        demand(claim.kind == Kind::Threats && !claim.premises.empty(), doesNotFit());
        statement.mover = defender;
        Bits inAll = Bits(web_.threadCount()).set();
        for (const ClaimId premise : claim.premises) {
            demand((*this)[premise].mover != defender, doesNotFit());
            inAll &= (*this)[premise].threads;
            statement.threads |= (*this)[premise].threads;
            statement.spiders.insert(statement.spiders.end(), (*this)[premise].spiders.begin(),
                                     (*this)[premise].spiders.end());
        }
        demand(inAll.none(), msg("check", "One cut stops all its attacks."));
    }
    std::ranges::sort(statement.spiders);
    statement.spiders.erase(std::ranges::unique(statement.spiders).begin(),
                            statement.spiders.end());
}

void Deductions::deduceSteps(const WebClaim& claim, Statement& statement) const {
    std::set<std::pair<Place, Place>> joined;
    for (const int number : claim.threads) {
        const auto [one, other] = web_.ends(thread(number));
        joined.insert({{one, other}, {other, one}});
        statement.threads.set(number);
    }
    std::set<Place> origins;
    std::set<Place> goals;
    for (const auto& [from, to] : claim.pairs) {
        const bool walkable = from == to || joined.contains({place(from), place(to)});
        demand(walkable && origins.insert(place(from)).second && goals.insert(place(to)).second,
               msg("check", "Its steps are no legal move."));
    }
    statement.spiders.assign(origins.begin(), origins.end());
    statement.mover = attacker;
    if (claim.premises.empty()) {
        demand(std::ranges::any_of(goals, [&](Place goal) { return web_.isFly(goal); }),
               msg("check", "Its steps reach no fly."));
        if (origins == goals) {
            statement.mover.reset();
        }
        return;
    }
    const Statement& premise = onlyPremise(claim);
    demand(premise.mover != attacker && std::ranges::includes(goals, premise.spiders),
           doesNotFit());
    statement.threads |= premise.threads;
}

void Deductions::deduceBox(ClaimId id) {
    const WebClaim& claim = proof_.claims[id.value];
    Statement& statement = statements_[id.value];
    if (claim.kind == Kind::Mirror) {
        deduceMirror(id);
    } else if (claim.kind == Kind::Safe) {
        statement.box.assign(start_.spiders.size(), std::make_shared<const Bits>(
                                                        ~placesLinkedToFlies(web_, intactFor(id))));
    } else if (claim.kind == Kind::Cut) {
        demand(claim.threads.size() == 1 && onlyPremise(claim).mover != defender, doesNotFit());
        demand(intactFor(id)[thread(claim.threads.front()).value],
               msg("check", "It cuts a thread that is gone already."));
        statement.mover = defender;
        statement.box = onlyPremise(claim).box;
    } else {
        demand(claim.kind == Kind::Cover && claim.sets.size() == start_.spiders.size(),
               doesNotFit());
        demand(std::ranges::none_of(
                   claim.premises,
                   [&](ClaimId premise) { return (*this)[premise].mover == attacker; }),
               doesNotFit());
        statement.mover = attacker;
        for (const int set : claim.sets) {
            statement.box.push_back(sets_[set]);
        }
    }
}

void Deductions::deduceMirror(ClaimId id) {
    const WebClaim& claim = proof_.claims[id.value];
    const Statement& premise = onlyPremise(claim);
    const Exchange exchange(web_, claim.pairs);
    Statement& statement = statements_[id.value];
    statement.mover = premise.mover;
    if (proof_.winner == attacker) {
        statement.threads = exchange.ofThreads(premise.threads);
        for (const Place spider : premise.spiders) {
            statement.spiders.push_back(exchange.of(spider));
        }
        return;
    }
    const Bits intact = intactFor(id);
    demand(exchange.ofThreads(intact) == intact,
           msg("check", "The places that it exchanges are not cut alike."));
    for (const std::shared_ptr<const Bits>& set : premise.box) {
        const auto image = std::make_shared<const Bits>(exchange.ofPlaces(*set));
        statement.box.push_back(*image == *set ? set : image);
    }
}

}  // namespace gadgetry::spiders
