#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/frameworks/optics/optics.hpp"
#include "core/games/puzzle_bobble/puzzle_bobble.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/examples.hpp"

namespace gadgetry::test {
namespace {

class TileWindow : public Window {
protected:
    void playExample(const std::string& game, int index) const {
        window->openDocument(examplesOf(builtInCatalog(), *findGame(game))[index], Mode::Play);
        QCoreApplication::processEvents();
    }

    bool isSolvedSoon() const {
        return eventually(
            [this] { return tab().session().match()->outcome() == Outcome::FirstWins; });
    }
};

TEST_F(TileWindow, AClickWalksTheMinerThroughTheBoulders) {
    playExample("boulder-dash", 1);
    click(at(16, 2));
    ASSERT_TRUE(eventually([this] { return !played().empty() && !tab().session().isPlaying(); }));
    click(at(30, 1));
    EXPECT_TRUE(isSolvedSoon());
}

TEST_F(TileWindow, ThePrinceObeysTheKeys) {
    playExample("prince-of-persia", 1);
    for (const Qt::Key pressed : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}) {
        key(pressed);
    }
    EXPECT_EQ(played(), (Line{"j", "u", "r", "d"}));
}

TEST_F(TileWindow, AMirrorIsAimedWithTwoClicksAndAPolariserTurnedWithOne) {
    playExample("mindbender", 1);
    for (const Cell cell : {Cell{4, 4}, Cell{5, 4}, Cell{10, 4}, Cell{10, 2}, Cell{10, 1}}) {
        click(at(cell.x, cell.y));
    }
    EXPECT_TRUE(isSolvedSoon());
    EXPECT_EQ(played(), (Line{"4,4>0", "10,4", "10,2>12"}));
}

TEST_F(TileWindow, WaitingTurnsDeflektorsPolarisers) {
    playExample("deflektor", 1);
    press("choice pass");
    EXPECT_EQ(tab()
                  .session()
                  .match()
                  ->board()
                  .piece(ElementId::of({3, 1}), optics::polariserPiece)
                  ->variant,
              5);
}

TEST_F(TileWindow, AClickOnABubbleShootsItsColour) {
    playExample("puzzle-bobble", 2);
    const Board& level = drawing();
    const auto white = std::find_if(
        level.stacks().rbegin(), level.stacks().rend(),
        [](const auto& entry) { return entry.second.front() == Piece{bobble::bubblePiece, 1}; });
    click(placeOf(canvas(), white->first));
    ASSERT_EQ(played().size(), 1);
    EXPECT_THAT(played().front(), testing::StartsWith("white"));
}

TEST_F(TileWindow, TheClockRunsTakesKeysPausesAndRewinds) {
    playExample("pac-man", 1);
    press("one tick");
    EXPECT_EQ(played(), Line{"pass"});
    press("run clock");
    key(Qt::Key_Up);
    ASSERT_TRUE(eventually([this] { return played().size() >= 3; }));
    press("run clock");
    EXPECT_EQ(Line(played().begin(), played().begin() + 3), (Line{"pass", "u", "pass"}));
    press("rewind clock");
    EXPECT_TRUE(eventually([this] { return played().empty(); }));
}

TEST_F(TileWindow, ClicksMineCrossACanyonAndStrike) {
    playExample("starcraft", 0);
    for (const Cell cell : {Cell{2, 3}, Cell{4, 3}}) {
        const std::size_t before = played().size();
        click(at(cell.x, cell.y));
        ASSERT_TRUE(
            eventually([&] { return played().size() > before && !tab().session().isPlaying(); }));
    }
    click(at(14, 3));
    EXPECT_TRUE(isSolvedSoon());
}

TEST_F(TileWindow, PaintingACannonMovesIt) {
    open("puzzle-bobble", findGame("puzzle-bobble")->blank(), Mode::Draw);
    press("palette Cannon");
    click(at(2, 5));
    EXPECT_EQ(drawing().find(bobble::cannonPiece), ElementId::of({2, 5}));
    EXPECT_TRUE(findGame("puzzle-bobble")->validate(drawing()).empty());
}

}  // namespace
}  // namespace gadgetry::test
