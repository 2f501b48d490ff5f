#include "core/games/spiders/pack.hpp"

#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/spiders/mechanics.hpp"
#include "core/games/spiders/reduction/reduction.hpp"
#include "core/games/spiders/spiders.hpp"

namespace gadgetry::spiders {

GamePack pack() {
    GamePack own = builtInPack(game());
    own.routes = {{.sourceGame = "formula",
                   .id = "clock",
                   .name = msg("route", "Greedy Spiders"),
                   .citation = "de Haan and Wolf, Theorem 4",
                   .stages = {formula::prenex(), formula::dnf(), web()},
                   .showpiece = formula::typed(
                       "exists x1 forall x2 exists x3 forall x4: (x1 & x2 & x3) | (x1 & !x2 & x3)"),
                   .sample = smallDnf},
                  {.sourceGame = "formula",
                   .id = "planar",
                   .name = msg("route", "Planar web"),
                   .citation = "de Haan and Wolf, Lemma 3",
                   .stages = {formula::prenex(), formula::dnf(), planarDnf(), uncrossedWeb()},
                   .showpiece = formula::typed(
                       "exists x forall y exists z: (x & y & z) | (x & y & !z) | (!x & !y & !z)"),
                   .sample = smallPlanarDnf},
                  {.sourceGame = "formula",
                   .id = "restricted-defender",
                   .name = msg("route", "Web, restricted defender"),
                   .citation = "de Haan and Wolf, Metatheorem 7(2)",
                   .stages = {formula::prenex(), formula::dnf(), formula::paddedTwoBlocks(),
                              web(WebTiming::Clock, Side::First)},
                   .showpiece = formula::typed("exists x forall y: (x & y) | (x & !y)"),
                   .trialSize = 3,
                   .sample = smallExistsForallDnf,
                   .hardness = Hardness::SigmaTwo},
                  {.sourceGame = "formula",
                   .id = "restricted-attacker",
                   .name = msg("route", "Web, restricted attacker"),
                   .citation = "de Haan and Wolf, Metatheorem 7(3)",
                   .stages = {formula::prenex(), formula::cnf(), formula::claimedDnf(),
                              formula::paddedPrefix(), web(WebTiming::Clock, Side::Second)},
                   .showpiece = formula::typed("forall x exists y: (x | y) & !y"),
                   .trialSize = 2,
                   .sample = smallForallExistsCnf,
                   .hardness = Hardness::PiTwo},
                  {.sourceGame = "formula",
                   .id = "planar-restricted-defender",
                   .name = msg("route", "Planar web, restricted defender"),
                   .citation = "de Haan and Wolf, Lemma 3 and Metatheorem 7(2)",
                   .stages = {formula::prenex(), formula::dnf(), planarDnf(),
                              formula::paddedTwoBlocks(), uncrossedWeb(Side::First)},
                   .showpiece = formula::typed(
                       "exists x forall y forall z: (x & y & z) | (x & !y) | (x & y & !z)"),
                   .trialSize = 3,
                   .sample = smallExistsForallDnf,
                   .hardness = Hardness::SigmaTwo},
                  {.sourceGame = "formula",
                   .id = "planar-restricted-attacker",
                   .name = msg("route", "Planar web, restricted attacker"),
                   .citation = "de Haan and Wolf, Metatheorem 7(3)",
                   .stages = {formula::prenex(), formula::cnf(), formula::claimedDnf(), planarDnf(),
                              formula::paddedPrefix(), uncrossedWeb(Side::Second)},
                   .showpiece = formula::typed("forall x exists y: (x | y) & !y"),
                   .trialSize = 2,
                   .sample = smallForallExistsCnf,
                   .hardness = Hardness::PiTwo},
                  {.sourceGame = "formula",
                   .id = "tower-defence",
                   .name = msg("route", "Tower defence"),
                   .citation = "de Haan and Wolf, section 7",
                   .stages = {formula::prenex(), formula::cnf(), formula::claimedDnf(),
                              formula::paddedPrefix(), towerMap()},
                   .showpiece = formula::typed("forall x exists y: (x | y) & (!x | !y)"),
                   .trialSize = 2,
                   .sample = smallForallExistsCnf,
                   .hardness = Hardness::PiTwo},
                  {.sourceGame = "formula",
                   .id = "plain-f",
                   .name = msg("route", "Broken web: f as we read the text"),
                   .citation = "de Haan and Wolf, Theorem 4",
                   .stages = {formula::prenex(), formula::dnf(), web(WebTiming::PlainPaths)},
                   .showpiece = formula::typed("exists x1 forall x2 exists x3 forall x4 exists x5 "
                                               "forall x6: (x1 & x2 & x3) | (x1 & x2 & x5)"),
                   .faulty = true,
                   .sample = smallDnf}};
    own.checklist = checklist();
    own.leadsPaper = true;
    return own;
}

}  // namespace gadgetry::spiders
