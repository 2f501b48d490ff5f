#include <gmock/gmock.h>

#include "core/document/examples.hpp"
#include "core/lab/campaign.hpp"
#include "core/registry/route_map.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/guest_pack.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

TEST(Catalogs, APackThatIsAddedIsKnownToThatCatalogAlone) {
    Catalog catalog = builtInCatalog();
    const Catalog before = catalog;
    const Route* plates = catalog.findRoute("formula", "maze", "");
    must(catalog.add(guestPack()));
    const Game& guest = *catalog.findGame("guest");
    EXPECT_EQ(before.findGame("guest"), nullptr);
    EXPECT_EQ(findGame("guest"), nullptr);
    EXPECT_EQ(catalog.findRoute("formula", "maze", ""), plates);

    const std::string text = writeDocument(examplesOf(catalog, guest).at(0));
    EXPECT_EQ(must(readDocument(catalog, text)).game, &guest);
    EXPECT_FALSE(readDocument(before, text));
    EXPECT_EQ(catalog.findGadget("guest/plank")->title, "A plank");
    EXPECT_THAT(*catalog.findResource("docs/guest.md"), HasSubstr("planks"));
    EXPECT_EQ(std::ranges::count(routeMap(catalog).arrows, &guest, &MapArrow::to), 1);
}

TEST(Catalogs, AKitAloneMakesAReductionThatKeepsTheAnswers) {
    Catalog catalog = builtInCatalog();
    must(catalog.add(guestPack()));
    const Campaign campaign{catalog.findRoute("graph", "guest", ""), {}, 0, 600};
    std::set<Outcome> answers;
    Budget unlimited;
    for (int seed = 0; seed < 14; ++seed) {
        const Trial trial = must(runTrial(campaign, instanceFor(campaign, seed), unlimited));
        EXPECT_EQ(trial.finding(), Finding::Agrees) << "seed " << seed;
        answers.insert(trial.targetOutcome);
    }
    EXPECT_EQ(answers.size(), 2);

    const Chain chain = must(buildChain({campaign.route, showpieceOf(*campaign.route)}, unlimited));
    EXPECT_EQ(chain.links.back().stage.trace.step(StepId(2)).caption.english(),
              "The guest must come here.");
    const Document saved = must(readDocument(catalog, writeDocument(documentOf(chain))));
    EXPECT_EQ(saved.derivation.value_or(Derivation()).route, campaign.route);
}

TEST(Catalogs, RestrictingAPlayerGivesAnArrowAndMetatheoremsOfItsOwnClass) {
    std::set<Hardness> classes;
    for (const MapArrow& arrow : routeMap(builtInCatalog()).arrows) {
        if (arrow.to == findGame("spiders")) {
            classes.insert(arrow.hardness);
        }
    }
    EXPECT_EQ(classes, (std::set{Hardness::SigmaTwo, Hardness::PiTwo, Hardness::PSpace}));

    MechanicsChecklist all;
    for (const GamePack* pack : builtInCatalog().packs()) {
        all.add(pack->checklist.value_or(MechanicsChecklist()));
    }
    const auto claimsFor = [&](const std::string& restriction) {
        std::vector<std::string> claims;
        for (const Metatheorem* theorem :
             all.metatheoremsFor({"defence-positions", "destroyable-paths", restriction})) {
            claims.push_back(theorem->title.english() + " " + theorem->hardness.english());
        }
        return claims;
    };
    using testing::ElementsAre;
    EXPECT_THAT(claimsFor(""),
                ElementsAre("Metatheorem 7(1) PSPACE-hard", "Metatheorem 8(1) PSPACE-hard"));
    EXPECT_THAT(claimsFor("restricted-defender"),
                ElementsAre("Metatheorem 7(2) Σ₂ᵖ-hard", "Metatheorem 8(2) Π₂ᵖ-hard"));
    EXPECT_THAT(claimsFor("restricted-attacker"),
                ElementsAre("Metatheorem 7(3) Π₂ᵖ-hard", "Metatheorem 8(3) Σ₂ᵖ-hard"));
}

TEST(Catalogs, APackThatDoesNotFitChangesNothing) {
    Catalog catalog = builtInCatalog();
    EXPECT_THAT(catalog.add(guestPack("maze")).error().cause.english(), HasSubstr("already"));

    GamePack malformed = guestPack();
    malformed.resources["gadgets/guest/other.gadgetry"] = "{\n\"format\": 3}";
    const Error error = catalog.add(std::move(malformed)).error();
    EXPECT_EQ(error.file, "gadgets/guest/other.gadgetry");
    EXPECT_EQ(error.where.line, 2);

    GamePack hollow = guestPack();
    hollow.routes.front().stages.clear();
    EXPECT_THAT(catalog.add(std::move(hollow)).error().cause.english(), HasSubstr("no reduction"));
    EXPECT_EQ(catalog.games(), games());
    EXPECT_EQ(catalog.routes().size(), routes().size());

    Catalog empty;
    EXPECT_THAT(empty.add(guestPack()).error().cause.english(),
                HasSubstr("needs the game “graph”"));
    EXPECT_TRUE(empty.games().empty());
}

TEST(Catalogs, EveryBuiltInFileBelongsToAGame) {
    std::set<std::string> owned;
    for (const GamePack* pack : builtInCatalog().packs()) {
        for (const auto& [path, text] : pack->resources) {
            owned.insert(path);
        }
        for (const ManualPage& page : pack->manual) {
            EXPECT_TRUE(pack->resources.contains("docs/" + page.name + ".md")) << page.name;
        }
    }
    for (const char* kind : {"gadgets/", "kits/", "examples/"}) {
        for (const auto& [path, text] : resourcesUnder(builtInResources(), kind)) {
            EXPECT_TRUE(owned.contains(path) || path.starts_with("examples/lab/")) << path;
        }
    }
}

}  // namespace
}  // namespace gadgetry::test
