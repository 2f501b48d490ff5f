#pragma once

#include "core/game/analysis.hpp"
#include "core/games/spiders/rules/moves.hpp"
#include "core/games/spiders/solver/findings.hpp"
#include "core/games/spiders/solver/twins.hpp"

namespace gadgetry::spiders {

/// An exact depth-first search that knows the web and the rules, and nothing of gadgets.
///
/// Each result comes with a wider claim (see WebClaim). The defender tries only cuts that lie in
/// every carrier found so far, and the attacker only joint moves outside every box found so far.
/// Both rest on one lemma: more threads or more spiders never hurt the attacker.
///
/// That lemma fails where every spider must move, since a new thread can force a blocked spider
/// away. So this search always lets spiders wait. A box holds all the more if they may not, and so
/// does a carrier in which none does. What is left goes to `searchPlainly`.
class WebSolver {
public:
    explicit WebSolver(const Web& web) : web_(web), twins_(web) {}

    /// What is found stays known to later calls, which must have as many spiders. Refuses (see
    /// `guarded`) when the budget is spent, or plays get too long to follow.
    Side winner(const Situation& situation, Budget& budget);
    /// For the game in which spiders may wait, whatever the web's rule.
    WebProof prove(const Situation& situation, Budget& budget);

private:
    ClaimId decide(const Situation& situation, Budget& budget);
    ClaimId search();
    ClaimId defend();
    ClaimId attack();

    std::vector<ClaimId> captures(std::size_t most);
    ClaimId safeBox(const std::vector<int>& toFly);
    ClaimId stepInto(ClaimId carrier, const std::vector<Place>& goals);
    std::vector<ClaimId> mirroredCarriers(ClaimId carrier, Thread cut, Bits candidates);
    std::vector<ClaimId> mirroredBoxes(ClaimId box, const std::vector<Place>& move);

    const Web& web_;
    Twins twins_;
    Findings findings_;
    /// The situation being searched. Its spiders keep their order.
    Situation now_;
    Budget* budget_ = nullptr;
    int depth_ = 0;
};

Verdict solveWeb(const Web& web, const Situation& situation, SolveOptions options, Budget& budget);

/// One search serves all the moves, since a carrier refutes every cut outside it.
void markWebMoves(const Web& web, Line moves, Budget& budget, const MoveMarked& marked);

}  // namespace gadgetry::spiders
