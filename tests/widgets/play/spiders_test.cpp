#include <QComboBox>

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/trace/schematic.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PlayingWebs : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        open("spiders", position("spiders", R"({
            "nodes": [{"id":"a","x":0,"y":0}, {"id":"b","x":0,"y":200}, {"id":"c","x":200,"y":0},
                      {"id":"d","x":200,"y":200}, {"id":"f","x":400,"y":100}],
            "edges": [["a","c"], ["b","d"], ["c","f"], ["d","f"], ["a","b"]],
            "spiders": ["a","b"], "flies": ["f"]})"),
             Mode::Play);
    }
};

TEST_F(PlayingWebs, AClickSnipsAThreadAndStagedStepsWaitToBeConfirmed) {
    click((at("a") + at("b")) / 2);
    ASSERT_THAT(played(), ElementsAre("a-b"));
    for (const char* node : {"a", "c", "b", "d"}) {
        click(at(node));
    }
    EXPECT_EQ(canvas().overlay().steps.size(), 2);
    EXPECT_EQ(played().size(), 1);
    press("choice c,d");
    EXPECT_THAT(played(), ElementsAre("a-b", "c,d"));
}

TEST_F(PlayingWebs, ACommittedSideDisclosesItsPolicyAndIsAnswered) {
    choose("commitment", "Attacker: Rush");
    press("solve");
    settle();
    EXPECT_THAT(textOf("disclosure"), HasSubstr("nearest fly"));
    press("showReply");
    EXPECT_TRUE(
        eventually([&] { return tab().session().match()->outcome() == Outcome::FirstWins; }));
}

TEST_F(PlayingWebs, AgainstACommittedAttackerTheDefenderStillChoosesByValue) {
    const Route& route = *catalog.findRoute("formula", "spiders", "tower-defence");
    Budget unlimited;
    const Chain chain = must(buildChain({&route, showpieceOf(route)}, unlimited));
    window->openDocument(documentOf(chain), Mode::Play);
    settle();
    choose("commitment", "Attacker: The proof's strategy");
    // Three forced towers for x, and one for y.
    for (std::size_t moves = 2; moves <= 8; moves += 2) {
        press("engineMove");
        ASSERT_TRUE(eventually([&] { return played().size() == moves && !isBusy(); }));
    }
    ASSERT_TRUE(eventually([&] { return textOf("choicePrompt").ends_with("Give y a value."); }));
    press("choice -2");
    EXPECT_TRUE(eventually([&] { return played().size() == 10; }));
}

TEST_F(PlayingWebs, NoPartOfTheTowerMapsSchematicCoversAnother) {
    const Route& route = *catalog.findRoute("formula", "spiders", "tower-defence");
    Budget unlimited;
    const auto schematic =
        schematicOfLastLink(must(buildChain({&route, showpieceOf(route)}, unlimited)));
    for (const Schematic::Shape& shape : schematic->shapes) {
        const auto covers = [&](const Schematic::Shape& other) {
            return other.role == SchematicRole::Part && other.bounds.overlaps(shape.bounds);
        };
        if (shape.role == SchematicRole::Part) {
            EXPECT_EQ(std::ranges::count_if(schematic->shapes, covers), 1) << shape.name.label;
        }
    }
}

TEST_F(PlayingWebs, ARefusedRouteSaysWhatIsStillShownAndOffersAnExample) {
    window->openDocument(documentOf(reduce(boardOf(parse("forall x exists y: x | y")), "spiders")),
                         Mode::Watch);
    settle();
    const Route* restricted = findRoute("formula", "spiders", "restricted-defender");
    choose("routes", translated(restricted->name));
    ASSERT_TRUE(eventually([this] {
        return tab().model().pending().value_or(DocumentModel::Pending()).error.has_value();
    }));
    EXPECT_THAT(textOf("watchNotice"), testing::HasSubstr("built before"));
    press("routeExample");
    settle();
    EXPECT_EQ(tab().model().chain()->route, restricted);
}

TEST_F(PlayingWebs, TheTowerLookChangesNoPosition) {
    const Board before = drawing();
    const QImage web = canvas().grab().toImage();
    press("otherLook");
    EXPECT_NE(canvas().grab().toImage(), web);
    EXPECT_EQ(drawing(), before);
}

}  // namespace

}  // namespace gadgetry::test
