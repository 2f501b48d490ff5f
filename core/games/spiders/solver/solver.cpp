#include "core/games/spiders/solver/solver.hpp"

#include <algorithm>

#include "core/games/spiders/format/certificate.hpp"
#include "core/games/spiders/solver/cut_order.hpp"
#include "core/games/spiders/solver/plain_search.hpp"
#include "core/games/spiders/solver/policies.hpp"
#include "core/games/spiders/solver/proof_player.hpp"

namespace gadgetry::spiders {

namespace {

bool holdsUnderTheRule(const Web& web, const WebProof& proof) {
    const auto waits = [&](const std::pair<int, int>& step) {
        return step.first == step.second && !web.isFly(Place(step.first));
    };
    return !web.mustMove() || std::ranges::none_of(proof.claims, [&](const WebClaim& claim) {
        return claim.kind == WebClaim::Kind::Steps && std::ranges::any_of(claim.pairs, waits);
    });
}

Message basisOf(const Web& web, Side winner) {
    if (winner == defender) {
        return msg("spiders", "The search found a saving cut for every joint move of the spiders.");
    }
    return web.mustMove()
               ? msg("spiders",
                     "The search found attacks in which no spider waits, and which no cut stops "
                     "all at once. It rests on the lemma that more threads or spiders never stop "
                     "such an attack.")
               : msg("spiders",
                     "The search found attacks that no cut stops all at once. It rests on the "
                     "lemma that more threads or spiders never hurt the attacker.");
}

}  // namespace

Side WebSolver::winner(const Situation& situation, Budget& budget) {
    const ClaimId found = decide(situation, budget);
    if (findings_[found].box) {
        return defender;
    }
    if (!web_.mustMove() || holdsUnderTheRule(web_, findings_.proofOf(found))) {
        return attacker;
    }
    const Outcome outcome = searchPlainly(web_, situation, {.certificate = false}, budget).outcome;
    if (outcome == Outcome::Open) {
        refuse(explain(budget.reason()));
    }
    return outcome == winFor(defender) ? defender : attacker;
}

WebProof WebSolver::prove(const Situation& situation, Budget& budget) {
    return findings_.proofOf(decide(situation, budget));
}

ClaimId WebSolver::decide(const Situation& situation, Budget& budget) {
    now_ = situation;
    budget_ = &budget;
    depth_ = 0;
    const Outcome outcome = web_.outcome(now_);
    if (outcome == winFor(defender)) {
        return safeBox(web_.distances(web_.flies(), now_.intact));
    }
    if (outcome == winFor(attacker)) {
        const Place caught =
            *std::ranges::find_if(now_.spiders, [&](Place place) { return web_.isFly(place); });
        return findings_.add({{WebClaim::Kind::Steps, {}, {{caught.value, caught.value}}}});
    }
    return search();
}

ClaimId WebSolver::search() {
    // A frame takes under 1 kB of the stack. No play of a web that can be decided comes near this.
    constexpr int mostMovesAhead = 2'000;
    if (const std::optional<ClaimId> known = findings_.recall(now_)) {
        return *known;
    }
    spendOrRefuse(*budget_);
    if (++depth_ > mostMovesAhead) {
        refuse(msg("spiders", "The search met a play of more than %1 moves, and gave up.")
                   .arg(mostMovesAhead));
    }
    const ClaimId found = now_.toMove == defender ? defend() : attack();
    --depth_;
    findings_.remember(found, now_);
    return found;
}

/// A spider next to a fly is a carrier of one thread.
std::vector<ClaimId> WebSolver::captures(std::size_t most) {
    std::vector<ClaimId> found;
    for (std::size_t spider = 0; spider < now_.spiders.size(); ++spider) {
        for (const Web::Arc& arc : web_.arcs(now_.spiders[spider])) {
            if (found.size() == most || !web_.isFly(arc.to) || !now_.intact[arc.thread.value]) {
                continue;
            }
            found.push_back(findings_.add({{WebClaim::Kind::Steps,
                                            {},
                                            {{now_.spiders[spider].value, arc.to.value}},
                                            {arc.thread.value}},
                                           Bits(web_.threadCount()).set(arc.thread.value),
                                           Bits(now_.spiders.size()).set(spider)}));
        }
    }
    return found;
}

ClaimId WebSolver::defend() {
    Finding threats{{WebClaim::Kind::Threats}, Bits(web_.threadCount()), Bits(now_.spiders.size())};
    Bits candidates = now_.intact;
    const auto addThreat = [&](ClaimId carrier) {
        candidates &= findings_[carrier].threads;
        threats.claim.premises.push_back(carrier);
        threats.threads |= findings_[carrier].threads;
        threats.spiders |= findings_[carrier].spiders;
    };
    std::ranges::for_each(captures(2), addThreat);

    for (const Thread cut :
         candidates.none() ? std::vector<Thread>() : orderCuts(web_, now_, candidates)) {
        if (!candidates[cut.value]) {
            continue;
        }
        now_.intact.reset(cut.value);
        now_.toMove = attacker;
        const ClaimId found = search();
        now_.intact.set(cut.value);
        now_.toMove = defender;
        if (findings_[found].box) {
            return findings_.add({.claim = {WebClaim::Kind::Cut, {found}, {}, {cut.value}},
                                  .box = findings_[found].box});
        }
        addThreat(found);
        std::ranges::for_each(mirroredCarriers(found, cut, candidates), addThreat);
    }
    return findings_.add(std::move(threats));
}

/// Those that rule out further candidates.
std::vector<ClaimId> WebSolver::mirroredCarriers(ClaimId carrier, Thread cut, Bits candidates) {
    const auto isTaken = [&](Place place) { return std::ranges::count(now_.spiders, place) > 0; };
    std::vector<ClaimId> images;
    for (const Place end : {web_.ends(cut).first, web_.ends(cut).second}) {
        for (const Place twin : twins_.classOf(end)) {
            if (twin == end || isTaken(end) || isTaken(twin) || candidates.none()) {
                continue;
            }
            const TwinSwap swap = twins_.swapOf(end, twin);
            Bits threads = findings_[carrier].threads;
            exchangeBits(threads, swap.threads);
            if (!swap.keeps(now_.intact) || candidates.is_subset_of(threads)) {
                continue;
            }
            candidates &= threads;
            images.push_back(findings_.add({{WebClaim::Kind::Mirror, {carrier}, swap.places},
                                            std::move(threads),
                                            findings_[carrier].spiders}));
        }
    }
    return images;
}

ClaimId WebSolver::safeBox(const std::vector<int>& toFly) {
    Bits harmless(web_.placeCount());
    for (std::size_t place = 0; place < toFly.size(); ++place) {
        harmless[place] = toFly[place] == unreachable;
    }
    return findings_.add({.claim = {WebClaim::Kind::Safe},
                          .box = std::make_shared<const Box>(now_.spiders.size(), harmless)});
}

ClaimId WebSolver::attack() {
    if (const std::vector<ClaimId> capture = captures(1); !capture.empty()) {
        return capture.front();
    }
    const std::vector<int> toFly = web_.distances(web_.flies(), now_.intact);
    const auto distanceOf = [&](Place place) { return toFly[place.value]; };
    if (distanceOf(std::ranges::min(now_.spiders, {}, distanceOf)) == unreachable) {
        return safeBox(toFly);
    }

    std::vector<std::vector<Place>> steps;
    steps.reserve(now_.spiders.size());
    for (const Place place : now_.spiders) {
        // A carrier in which a spider waits is of no use where all must move, so that comes last.
        std::ranges::stable_sort(
            steps.emplace_back(stepsFrom(web_, now_.intact, place)), {}, [&](Place step) {
                return std::pair(web_.mustMove() && step == place, distanceOf(step));
            });
    }
    MoveCover cover(std::move(steps), *budget_);
    WebClaim covered{WebClaim::Kind::Cover};
    while (std::optional<std::vector<Place>> move = cover.findOpenMove()) {
        std::swap(now_.spiders, *move);
        now_.toMove = defender;
        const ClaimId found = search();
        std::swap(now_.spiders, *move);
        now_.toMove = attacker;
        if (!findings_[found].box) {
            return stepInto(found, *move);
        }
        std::vector<ClaimId> boxes = mirroredBoxes(found, *move);
        boxes.insert(boxes.begin(), found);
        for (const ClaimId box : boxes) {
            cover.add(*findings_[box].box);
            covered.premises.push_back(box);
        }
    }
    return findings_.add(
        {.claim = std::move(covered),
         .box = std::make_shared<const Box>(cover.widened(web_, now_.intact, now_.spiders))});
}

ClaimId WebSolver::stepInto(ClaimId carrier, const std::vector<Place>& goals) {
    Finding steps{
        {WebClaim::Kind::Steps, {carrier}}, findings_[carrier].threads, findings_[carrier].spiders};
    for (std::size_t spider = 0; spider < goals.size(); ++spider) {
        if (!steps.spiders[spider]) {
            continue;
        }
        const Place from = now_.spiders[spider];
        steps.claim.pairs.emplace_back(from.value, goals[spider].value);
        const std::optional<Thread> walked = web_.between(from, goals[spider], now_.intact);
        if (walked && from != goals[spider]) {
            steps.threads.set(walked->value);
            steps.claim.threads.push_back(walked->value);
        }
    }
    return findings_.add(std::move(steps));
}

std::vector<ClaimId> WebSolver::mirroredBoxes(ClaimId box, const std::vector<Place>& move) {
    const Box& original = *findings_[box].box;
    std::vector<ClaimId> images;
    for (std::size_t spider = 0; spider < move.size(); ++spider) {
        for (const Place twin : twins_.classOf(move[spider])) {
            if (original[spider][twin.value]) {
                continue;
            }
            const TwinSwap swap = twins_.swapOf(move[spider], twin);
            if (!swap.keeps(now_.intact)) {
                continue;
            }
            spendOrRefuse(*budget_, 0);
            Box image = original;
            for (Bits& set : image) {
                exchangeBits(set, swap.places);
            }
            images.push_back(findings_.add({.claim = {WebClaim::Kind::Mirror, {box}, swap.places},
                                            .box = std::make_shared<const Box>(std::move(image))}));
        }
    }
    return images;
}

Verdict solveWeb(const Web& web, const Situation& situation, SolveOptions options, Budget& budget) {
    Result<Verdict> solved = guarded([&] {
        WebProof proof = WebSolver(web).prove(situation, budget);
        if (!holdsUnderTheRule(web, proof)) {
            return searchPlainly(web, situation, options, budget);
        }
        Verdict verdict{.outcome = winFor(proof.winner), .basis = basisOf(web, proof.winner)};
        const Deductions deductions(web, situation, proof, budget);
        ProofPlayer player(web, situation, proof, deductions);
        while (web.outcome(player.situation()) == Outcome::Open) {
            const WebMove move = player.choice().value_or(obviousMove(web, player.situation()));
            verdict.line.push_back(textOf(web, move));
            player.play(move);
        }
        if (options.certificate) {
            verdict.certificate = certificateOf(std::move(proof));
        }
        return verdict;
    });
    return solved ? std::move(*solved) : Verdict{.basis = solved.error().cause};
}

void markWebMoves(const Web& web, Line moves, Budget& budget, const MoveMarked& marked) {
    constexpr std::int64_t firstSlice = 200;
    constexpr std::int64_t lastSlice = std::int64_t{1} << 40;
    WebSolver solver(web);
    for (std::int64_t nodes = firstSlice;
         !moves.empty() && nodes < lastSlice && !budget.exhausted(); nodes *= 4) {
        std::erase_if(moves, [&](const std::string& move) {
            Budget slice = Budget::slice(budget, nodes);
            const Result<Side> winner = guarded([&] {
                spendOrRefuse(slice, 0);
                Situation next = web.start();
                makeMove(next, orRefuse(readMove(web, next, move)));
                return solver.winner(next, slice);
            });
            if (winner) {
                marked(move, winFor(*winner));
            }
            return static_cast<bool>(winner);
        });
    }
}

}  // namespace gadgetry::spiders
