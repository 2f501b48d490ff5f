#include "core/games/spiders/mechanics.hpp"

#include "core/games/spiders/spiders.hpp"

namespace gadgetry::spiders {
namespace {

constexpr const char* defencePositions = "defence-positions";
constexpr const char* destroyablePaths = "destroyable-paths";
constexpr const char* defenderIsRestricted = "restricted-defender";
constexpr const char* attackerIsRestricted = "restricted-attacker";

std::vector<Metatheorem> metatheoremsOfDefence() {
    const Message pspace = msg("mechanics", "PSPACE-hard");
    const Message sigma = msg("mechanics", "Σ₂ᵖ-hard");
    const Message pi = msg("mechanics", "Π₂ᵖ-hard");
    std::vector<Metatheorem> all;
    // The attacker wins just where the defender does not, so one route proves both.
    const auto addBoth = [&](const std::string& part, const char* route, const Message& forDefender,
                             const Message& forAttacker, const std::string& restriction) {
        std::vector<std::string> needs = {defencePositions, destroyablePaths};
        std::vector<std::string> excludes;
        for (const char* either : {defenderIsRestricted, attackerIsRestricted}) {
            (either == restriction ? needs : excludes).emplace_back(either);
        }
        const Message title = msg("mechanics", "Metatheorem %1");
        all.push_back({title.arg("7" + part),
                       msg("mechanics", "Can the defender keep every attacker away?"), forDefender,
                       needs, "formula", route, excludes});
        all.push_back({title.arg("8" + part),
                       msg("mechanics", "Can the attacker reach a defence position?"), forAttacker,
                       needs, "formula", route, excludes});
    };
    addBoth("(1)", "clock", pspace, pspace, "");
    addBoth("(2)", "restricted-defender", sigma, pi, defenderIsRestricted);
    addBoth("(3)", "restricted-attacker", pi, sigma, attackerIsRestricted);
    return all;
}

MechanicIds mechanicsOfWeb(const Board& board) {
    MechanicIds ids;
    if (board.find(fly)) {
        ids.insert(defencePositions);
    }
    if (!board.edges().empty()) {
        ids.insert(destroyablePaths);
    }
    return ids;
}

}  // namespace

MechanicsChecklist checklist() {
    return {
        .mechanics = {{defencePositions, msg("mechanics", "Defence positions to protect")},
                      {destroyablePaths, msg("mechanics", "Paths to destroy, one a turn")},
                      {defenderIsRestricted, msg("mechanics", "A defender with a fixed program")},
                      {attackerIsRestricted, msg("mechanics", "An attacker with a fixed program")}},
        .inclusions = {},
        .metatheorems = metatheoremsOfDefence(),
        .usedBy = mechanicsOfWeb};
}

}  // namespace gadgetry::spiders
