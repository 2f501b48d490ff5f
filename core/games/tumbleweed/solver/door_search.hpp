#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "core/games/tumbleweed/solver/score_bound.hpp"

namespace gadgetry::tumbleweed {

/// Looks for one side's win on the core of a TerritoryMap, by threats alone: after each of the
/// prover's moves, one more would make the ScoreBound show a win.
///
/// The prover tries few moves, so a failure proves nothing. The opponent gets every legal move and
/// the pass, and often several moves at once. That is sound by the lemma that an extra or stronger
/// stone never hurts its owner: the searched position is never better for the prover than any real
/// one that it stands for.
///
/// Both entries refuse (see `guarded`) when the budget is spent.
class DoorSearch {
public:
    DoorSearch(const TerritoryMap& territoryMap, Colour prover, Budget& budget);

    /// With the prover to move: its move, which is Arena::wall if any move will do.
    std::optional<Site> winningMove();
    /// With the opponent to move.
    bool winsAgainstAll();

private:
    friend class DoorTreeWriter;

    using Placement = std::pair<Site, Stone>;

    struct Candidate {
        Site site;
        /// The door that it is only a step towards.
        std::optional<DoorId> towards = {};
    };

    /// The test's result after a move of the prover; false if that is illegal.
    template <class Test>
    bool after(Site site, const Test& test);

    void listCandidates();
    bool isWorthTrying(const Candidate& candidate);
    std::optional<Site> finishingMove();
    std::optional<Site> searchMove();
    std::vector<Site> urgentMoves();
    std::optional<Site> firstThreat();
    void grantForcingMoves();
    std::vector<Placement> forcingMovesIn(ZoneId guard);
    std::vector<Site> carrierOf(Site finish) const;
    bool answersEveryReply();

    const TerritoryMap& territoryMap_;
    Colour prover_;
    Budget& budget_;
    ScoreBound scoreBound_;
    /// The prover's moves: captures, then the cells before each door, then the doors.
    std::vector<Candidate> candidates_;
    /// The door near a site, or the site itself. Replies with the same one are granted together.
    PerSite<Site> neighbourhood_;
    std::optional<Site> lastFinish_;
    std::unordered_map<Key, std::optional<Site>> known_;
};

}  // namespace gadgetry::tumbleweed
