#include <QClipboard>
#include <QSpinBox>

#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/games/hive/hive.hpp"
#include "tests/widgets/window_fixture.hpp"

namespace gadgetry::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class HexWindow : public Window {
protected:
    void startDrawing() const {
        open("hive", findGame("hive")->blank(), Mode::Draw);
        canvas().lookAt({}, 1);
    }

    std::vector<Cell> filled() const {
        std::vector<Cell> cells;
        cells.reserve(drawing().stacks().size());
        for (const auto& [element, stack] : drawing().stacks()) {
            cells.push_back(element.cell());
        }
        return cells;
    }
};

TEST_F(HexWindow, ALineTurnsBySixtyDegreesAndMirrors) {
    startDrawing();
    press("line");
    drag({at(-1, 0), at(1, 0)});
    ASSERT_THAT(filled(), ElementsAre(Cell{-1, 0}, Cell{0, 0}, Cell{1, 0}));
    key(Qt::Key_A, Qt::ControlModifier);
    press("rotate");
    EXPECT_THAT(filled(), ElementsAre(Cell{0, -1}, Cell{0, 0}, Cell{0, 1}));
    press("mirror");
    EXPECT_THAT(filled(), ElementsAre(Cell{1, -1}, Cell{0, 0}, Cell{-1, 1}));
    drag({at(0, 0), at(1, 0), at(2, 0)});
    EXPECT_THAT(filled(), ElementsAre(Cell{3, -1}, Cell{2, 0}, Cell{1, 1}));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(filled(), ElementsAre(Cell{1, -1}, Cell{0, 0}, Cell{-1, 1}));
}

TEST_F(HexWindow, AReducedTumbleweedBoardIsPlayedOutToItsFinalScore) {
    Budget unlimited;
    const Route* route = findRoute("schaefer", "tumbleweed", "");
    window->openDocument(
        documentOf(must(buildChain(
            {route, position("schaefer", R"({"text": "exists a b: a | b"})")}, unlimited))),
        Mode::Play);
    settle();
    press("playOut");
    ASSERT_TRUE(eventually([&] { return tab().session().match()->outcome() != Outcome::Open; }));
    EXPECT_EQ(tab().session().match()->outcome(), Outcome::FirstWins);
}

TEST_F(HexWindow, PiecesStackAndASplitHiveIsReported) {
    startDrawing();
    click(at(0, 0));
    press("palette Black Beetle");
    press("stack");
    click(at(0, 0));
    EXPECT_THAT(drawing().stack(ElementId::of({0, 0})),
                ElementsAre(Piece{hive::queen, 0}, Piece{hive::beetle, 1}));
    click(at(3, 0));
    ASSERT_TRUE(eventually([&] { return !canvas().overlay().problems.empty(); }));
    EXPECT_THAT(canvas().overlay().problems.front().text.english(), HasSubstr("split"));
    press("eraser");
    click(at(0, 0));
    EXPECT_EQ(drawing().stack(ElementId::of({0, 0})).size(), 1);
}

TEST_F(HexWindow, FillTakesAnEnclosedRegionAndNotTheOpenTable) {
    startDrawing();
    drag({at(1, 0), at(0, 1), at(-1, 1), at(-1, 0), at(0, -1), at(1, -1)});
    press("fill");
    click(at(3, 0));
    EXPECT_EQ(filled().size(), 6);
    click(at(0, 0));
    EXPECT_EQ(filled().size(), 7);
}

TEST_F(HexWindow, APieceComesFromTheHandAndTheEngineSaysThatItEstimates) {
    open("hive", findGame("hive")->blank(), Mode::Play);
    press("hand.0.0");
    EXPECT_THAT(textOf("playMessage"), HasSubstr("Queen may not"));
    press("hand.1.0");
    click(at(0, 0));
    ASSERT_THAT(played(), ElementsAre("wA@0,0"));
    press("engineMove");
    ASSERT_TRUE(eventually([&] { return played().size() == 2; }));
    EXPECT_THAT(textOf("playMessage"), HasSubstr("estimate"));
}

TEST_F(HexWindow, APastedGameOpensAtItsEndAndLensesFollowThePlay) {
    open("hive", findGame("hive")->blank(), Mode::Play);
    const DocumentTab* first = &tab();
    QGuiApplication::clipboard()->setText("Base;InProgress;Black[2];wS1;bG1 -wS1;wQ wS1/");
    key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return &tab() != first; }));
    EXPECT_EQ(played().size(), 3);
    press("lens pins");
    ASSERT_TRUE(eventually([&] { return !canvas().overlay().sightings.empty(); }));
    EXPECT_THAT(canvas().overlay().sightings.front().elements, ElementsAre(ElementId::of({0, 0})));
    press("previous");
    ASSERT_TRUE(eventually([&] { return !canvas().overlay().sightings.empty(); }));
    EXPECT_TRUE(canvas().overlay().sightings.front().elements.empty());
}

}  // namespace

}  // namespace gadgetry::test
