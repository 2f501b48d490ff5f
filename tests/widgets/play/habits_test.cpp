// What a player expects of a board, with real mouse and key events.

#include <QComboBox>
#include <QListWidget>

#include "core/document/examples.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/play/clock_bar.hpp"
#include "widgets/play/move_tree_view.hpp"

namespace gadgetry::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class PlayHabits : public Window {
protected:
    void openRoom() const {
        open("maze",
             position("maze", R"({"rows": ["....", ".#.."], "start": [0,0], "exit": [3,1]})"),
             Mode::Play);
    }

    /// After wS1, bG1, wQ and bQ in a row. White is to move.
    void openHive() const {
        open("hive", position("hive", R"({"stacks": [
            {"q": -1, "r": 0, "pieces": ["wQ"]}, {"q": 0, "r": 0, "pieces": ["wS"]},
            {"q": 1, "r": 0, "pieces": ["bG"]}, {"q": 2, "r": 0, "pieces": ["bQ"]}],
            "hand": {"wA": 3, "bA": 3}})"),
             Mode::Play);
    }

    void openCorridors() const {
        open("pac-man", position("pac-man", R"({"rows": [
            "#########", "#@+++++.#", "#####+###", "#####+###", "#########"]})"),
             Mode::Play);
        choose("clock speed", "Speed 4×");
    }

    MoveTreeView& tree() const { return find<MoveTreeView>("moveTree"); }

    MoveNode nodeOf(const Line& line) const {
        return tab().session().tree().find(line).value_or(MoveNode());
    }

    void chooseOn(const Line& line, const QString& entry) const {
        QTest::mouseClick(tree().viewport(), Qt::RightButton, {},
                          tree().placeOf(nodeOf(line)).center());
        chooseFromMenu(find<QMenu>("contextMenu"), {entry});
    }

    Line mainLine() const {
        const MoveTree& moves = tab().session().tree();
        return moves.lineTo(moves.endFrom(MoveNode()));
    }

    void playTwoLines() const {
        for (const Qt::Key pressed : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Home, Qt::Key_Down}) {
            key(pressed);
        }
    }
};

TEST_F(PlayHabits, AHivePieceIsDraggedAndTheBoardHoldsStill) {
    openHive();
    playBothSides();
    const QPoint before = at(0, 0);
    drag({at(-1, 0), at(-1, 1) + QPoint(9, 9), at(-1, 1)});
    EXPECT_THAT(played(), ElementsAre("-1,0>-1,1"));
    EXPECT_THAT(canvas().overlay().lastMove,
                ElementsAre(ElementId::of({-1, 0}), ElementId::of({-1, 1})));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(canvas().overlay().lastMove.empty());
    canvas().holdStill();
    const QPoint still = at(0, 0);
    drag({at(0, 0), at(0, 1)});
    EXPECT_THAT(textOf("playMessage"), HasSubstr("Hive"));
    drag({at(-1, 0), at(2, 1)});
    EXPECT_TRUE(played().empty());
    EXPECT_TRUE(canvas().overlay().selection.empty());
    EXPECT_EQ(at(0, 0), still);
    drag({at(0, 1), at(1, 1)});
    EXPECT_NE(at(0, 0), before);
}

TEST_F(PlayHabits, APieceIsDraggedFromTheHand) {
    openHive();
    QWidget& hand = find("hand.1.0");
    const QPoint goal = hand.mapFromGlobal(canvas().mapToGlobal(at(-2, 0)));
    QTest::mousePress(&hand, Qt::LeftButton);
    pointAt(hand, goal, Qt::LeftButton);
    EXPECT_TRUE(canvas().overlay().dragged);
    QTest::mouseRelease(&hand, Qt::LeftButton, {}, goal);
    EXPECT_EQ(played().at(0), "wA@-2,0");
}

TEST_F(PlayHabits, TheFirstPieceGoesAnywhereAndTheTableHoldsStillAsItGrows) {
    open("hive", findGame("hive")->blank(), Mode::Play);
    playBothSides();
    press("hand.1.0");
    click(at(1, 1));
    settle();
    ASSERT_THAT(played(), ElementsAre("wA@0,0"));
    const QPoint first = at(0, 0);
    tab().session().play({"bA@1,0"});
    settle();
    EXPECT_EQ(at(0, 0), first);
    EXPECT_EQ(tab().session().wordsOf(MoveNode(2)).english(),
              "Black's Ant is placed on the east side of White's Ant");
}

TEST_F(PlayHabits, AnAvatarATokenAndASpiderAreDragged) {
    openRoom();
    drag({at(0, 0), at(2, 1)});
    settle();
    EXPECT_EQ(played().size(), 3);
    EXPECT_THAT(canvas().overlay().lastMove, Contains(ElementId::of({2, 1})));

    key(Qt::Key_H, Qt::ControlModifier);
    press("play", &find("card geography"));
    drag({at("s"), at("a")});
    EXPECT_EQ(played().at(0), "a");

    open("spiders", position("spiders", R"({
        "nodes": [{"id":"a","x":0,"y":0}, {"id":"b","x":200,"y":0}, {"id":"c","x":200,"y":200},
                  {"id":"f","x":400,"y":100}],
        "edges": [["a","b"], ["a","c"], ["b","f"], ["c","f"]], "spiders": ["a"], "flies": ["f"]})"),
         Mode::Play);
    playBothSides();
    click((at("c") + at("f")) / 2);
    drag({at("a"), at("b")});
    EXPECT_THAT(played(), ElementsAre("c-f", "b"));
}

TEST_F(PlayHabits, HiveIsWrittenAsItsPlayersDo) {
    openHive();
    playBothSides();
    EXPECT_EQ(canvas().overlay().pieceNumbers.at(ElementId::of({1, 0})), 1);
    settle();
    auto& list = find<QListWidget>("legalMoves");
    QListWidgetItem* move = list.findItems("wA1 -wQ", Qt::MatchExactly).at(0);
    list.scrollToItem(move);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(move).center());
    settle();
    ASSERT_TRUE(eventually([this] { return !played().empty(); }));
    EXPECT_THAT(played(), ElementsAre("wA@-2,0"));
    EXPECT_EQ(tab().session().labelOf(MoveNode(1)), "wA1 -wQ");
}

TEST_F(PlayHabits, UndoTakesBackTheEnginesReplyTooAndLeavesTheDrawing) {
    open("geography", examplesOf(catalog, *findGame("geography")).front().board, Mode::Play);
    EXPECT_EQ(find<QComboBox>("secondPlayer").currentText(), "Engine");
    click(at("a"));
    settle();
    ASSERT_EQ(played().size(), 2);
    key(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_TRUE(played().empty());
    key(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_THAT(played(), ElementsAre("a"));
}

TEST_F(PlayHabits, TheEngineTakesTheSideThatIsNotToMove) {
    openHive();
    EXPECT_EQ(tab().engine().player(tab().session().match()->toMove()), Player::Human);
    EXPECT_EQ(tab().engine().player(opponent(tab().session().match()->toMove())), Player::Search);
}

TEST_F(PlayHabits, ALineIsPromotedCommentedOnAndDeletedAndAllOfThatIsSaved) {
    openRoom();
    playTwoLines();
    EXPECT_GT(tree().placeOf(nodeOf({"d"})).left(), tree().placeOf(MoveNode()).left());
    chooseOn({"d"}, "Make This the Main Line");
    EXPECT_THAT(mainLine(), ElementsAre("d"));
    chooseOn({"r"}, "Comment…");
    answerWith("<b>The only way</b>");
    EXPECT_TRUE(tab().isModified());

    const Document saved = must(readDocument(catalog, writeDocument(tab().model().document())));
    EXPECT_EQ(saved.moves.lineTo(saved.moves.endFrom(MoveNode())), Line{"d"});
    EXPECT_EQ(saved.moves.comments().at(saved.moves.find({"r"}).value_or(MoveNode())),
              "<b>The only way</b>");

    chooseOn({"r"}, "Delete from Here");
    EXPECT_EQ(tab().session().tree().size(), 2);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(tab().session().tree().comments().at(nodeOf({"r"})), "<b>The only way</b>");
    EXPECT_EQ(tab().session().tree().size(), 4);
}

TEST_F(PlayHabits, DeletingTheLineThatPlayIsOnGoesBack) {
    openRoom();
    playTwoLines();
    press("trash");
    EXPECT_TRUE(played().empty());
    key(Qt::Key_End);
    EXPECT_THAT(played(), ElementsAre("r", "r"));
}

TEST_F(PlayHabits, APositionBecomesTheDrawingAndUndoBringsBackTheMoves) {
    openRoom();
    const Board before = drawing();
    key(Qt::Key_Right);
    const Board reached = tab().session().match()->board();
    press("adoptPosition");
    EXPECT_EQ(tab().mode(), Mode::Draw);
    EXPECT_EQ(drawing(), reached);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(drawing(), before);
    EXPECT_EQ(played(), Line{"r"});
}

TEST_F(PlayHabits, TheRightButtonOffersTheMovesOfAPlace) {
    openRoom();
    chooseAt(at(1, 0), {"Right"});
    EXPECT_EQ(played(), Line{"r"});
    chooseAt(at(3, 0), {"Take Back"});
    EXPECT_TRUE(played().empty());
}

TEST_F(PlayHabits, PacManStartsOnAKeyKeepsGoingAndTakesAnEarlyTurn) {
    openCorridors();
    key(Qt::Key_Right);
    key(Qt::Key_Down);
    ASSERT_TRUE(eventually([this] { return played().size() >= 7; }));
    EXPECT_EQ(Line(played().begin(), played().begin() + 7),
              (Line{"r", "r", "r", "r", "d", "d", "pass"}));
    key(Qt::Key_P);
    const std::size_t paused = played().size();
    key(Qt::Key_Up);
    EXPECT_EQ(played().size(), paused + 1);
    EXPECT_FALSE(find<ClockBar>({}).isRunning());
}

TEST_F(PlayHabits, ALongLineIsReachedAndLeftAgain) {
    Document document{findGame("maze"),
                      position("maze", R"({"rows": ["..."], "start": [0,0], "exit": [2,0]})")};
    Line line;
    for (int step = 0; step < 20'000; ++step) {
        line.insert(line.end(), {"r", "l"});
    }
    document.moves.select(document.moves.addLine(MoveNode(), line));
    window->openDocument(document, Mode::Play);
    settle();
    EXPECT_EQ(played(), line);
    key(Qt::Key_Home);
    key(Qt::Key_Right);
    settle();
    EXPECT_EQ(played(), Line{"r"});
}

}  // namespace
}  // namespace gadgetry::test
