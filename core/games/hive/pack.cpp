#include "core/games/hive/pack.hpp"

#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/geography/reduction/reduction.hpp"
#include "core/games/hive/format/uhp.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/reduction.hpp"

namespace gadgetry::hive {

GamePack pack() {
    const std::shared_ptr<const Reduction> position = hivePosition();
    GamePack own =
        builtInPack(game(), {{game().descriptor().name, "hive"},
                             {msg("manual", "From a formula to Hive"), "hive-reduction"}});
    own.routes = {
        {.sourceGame = "formula",
         .id = "grasshoppers",
         .name = msg("route", "Hive"),
         .citation = "Andel and Rin, Theorem 14",
         .stages = {formula::prenex(), formula::cnf(), formula::alternating(),
                    geography::diamonds(), geography::degreeThree(), position},
         .showpiece = formula::typed("forall x exists y: (x | !y) & (!x | y)"),
         .trialSize = 3},
        {.sourceGame = "formula",
         .id = "spider-quantifiers",
         .name = msg("route", "Hive with Spider quantifiers"),
         .citation = "Andel and Rin, Theorem 14 and section 3.1.2",
         .stages = {formula::prenex(), formula::cnf(), spiderQuantifiers()},
         .showpiece = formula::typed("exists x forall y: (x | y) & (x | !y)"),
         .trialSize = 3},
        {.sourceGame = "formula",
         .id = "without-spiders",
         .name = msg("route", "Hive without Spiders"),
         .citation = "Andel and Rin, Theorem 14 and section 4",
         .stages = {formula::prenex(), formula::cnf(), formula::alternating(),
                    geography::diamonds(), geography::degreeThree(), hivePositionWithoutSpiders()},
         .showpiece = formula::typed("exists x: x & (x | !x)"),
         .trialSize = 2},
        {.sourceGame = "geography",
         .id = "grasshoppers",
         .name = msg("route", "Hive"),
         .citation = "Andel and Rin, Theorems 11 and 14",
         .stages = {geography::degreeThree(), position},
         .showpiece = [] { return layeredGeography(1, 8); },
         .trialSize = 8,
         .sample = layeredGeography}};
    own.protocols = {{"uhp", "Be a Universal Hive Protocol engine", serveUhp}};
    own.leadsPaper = true;
    return own;
}

}  // namespace gadgetry::hive
