#include "core/games/spiders/solver/proof_player.hpp"

#include <algorithm>
#include <ranges>

namespace gadgetry::spiders {

template <class Part>
Part ProofPlayer::inPlay(Part part) const {
    for (const Exchange& mirror : std::views::reverse(mirrors_)) {
        part = mirror.of(part);
    }
    return part;
}

template <class Part>
Part ProofPlayer::inProof(Part part) const {
    for (const Exchange& mirror : mirrors_) {
        part = mirror.of(part);
    }
    return part;
}

ProofPlayer::ProofPlayer(const Web& web, const Situation& start, const WebProof& proof,
                         const Deductions& deductions)
    : web_(web),
      proof_(proof),
      deductions_(deductions),
      situation_(start),
      ordered_(start.spiders) {
    enter(ClaimId(countOf(proof.claims) - 1));
}

void ProofPlayer::enter(ClaimId id) {
    at_ = id;
    while (claim().kind == WebClaim::Kind::Mirror) {
        mirrors_.emplace_back(web_, claim().pairs);
        at_ = claim().premises.front();
    }
}

bool ProofPlayer::applies(ClaimId id) const {
    const Deductions::Statement& statement = deductions_[id];
    if (proof_.winner == defender) {
        return std::ranges::equal(statement.box, ordered_, [&](const auto& set, Place place) {
            return (*set)[inProof(place).value];
        });
    }
    const Bits cut = ~situation_.intact;
    for (std::size_t thread = cut.find_first(); thread != Bits::npos;
         thread = cut.find_next(thread)) {
        if (statement.threads[inProof(Thread(static_cast<int>(thread))).value]) {
            return false;
        }
    }
    return true;
}

std::optional<WebMove> ProofPlayer::choice() const {
    if (!at_ || situation_.toMove != proof_.winner) {
        return std::nullopt;
    }
    if (claim().kind == WebClaim::Kind::Cut) {
        // Parallel threads are all alike, and the rules cut the first.
        const auto [one, other] = web_.ends(inPlay(Thread(claim().threads.front())));
        const std::optional<Thread> first = web_.between(one, other, situation_.intact);
        return first ? std::optional(WebMove{*first}) : std::nullopt;
    }
    if (claim().kind != WebClaim::Kind::Steps) {
        return std::nullopt;
    }
    // A spider that the carrier does not need may stand in the way, and then takes over the role.
    std::vector<Place> goals = situation_.spiders;
    for (const auto& [from, to] : claim().pairs) {
        const auto mover = std::ranges::find(situation_.spiders, inPlay(Place(from)));
        if (mover == situation_.spiders.end()) {
            return std::nullopt;
        }
        goals[mover - situation_.spiders.begin()] = inPlay(Place(to));
    }
    return madeLegal(web_, situation_, std::move(goals));
}

void ProofPlayer::play(const WebMove& move) {
    const std::optional<WebMove> own = choice();
    const bool strays =
        situation_.toMove == proof_.winner && (!own || textOf(web_, *own) != textOf(web_, move));
    for (Place& place : ordered_) {
        if (!move.isCut()) {
            place = move.after[std::ranges::find(situation_.spiders, place) -
                               situation_.spiders.begin()];
        }
    }
    makeMove(situation_, move);

    const std::vector<ClaimId> premises =
        at_ && !strays ? claim().premises : std::vector<ClaimId>();
    const auto next =
        std::ranges::find_if(premises, [&](ClaimId id) { return own || applies(id); });
    if (next == premises.end()) {
        at_.reset();
    } else {
        enter(*next);
    }
}

}  // namespace gadgetry::spiders
