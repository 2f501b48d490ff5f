// What someone who draws expects of each of the three editors, with real mouse and key events.

#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/maze/maze.hpp"
#include "tests/widgets/window_fixture.hpp"

namespace gadgetry::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class DrawHabits : public Window {
protected:
    void openMaze() const { open("maze", findGame("maze")->blank(), Mode::Draw); }

    void openTable() const {
        open("hive", findGame("hive")->blank(), Mode::Draw);
        canvas().lookAt({}, 1);
    }

    void openPath() const {
        open("graph", position("graph", R"({"nodes": [{"id":"a","x":0,"y":0},
            {"id":"b","x":100,"y":0}, {"id":"c","x":100,"y":60}], "edges": [["a","b"],["b","c"]]})"),
             Mode::Draw);
        canvas().lookAt({100, 100}, 1);
    }

    const Stack& stackAt(int x, int y) const { return drawing().stack(ElementId::of({x, y})); }

    std::vector<int> variantsOf(PieceKind kind) const {
        std::vector<int> variants;
        for (const auto& [element, stack] : drawing().stacks()) {
            if (stack.back().kind == kind) {
                variants.push_back(stack.back().variant);
            }
        }
        return variants;
    }

    Point placeOfNode(int index) const {
        return std::next(drawing().nodes().begin(), index)->second.position.value_or(Point());
    }
};

TEST_F(DrawHabits, TheRightButtonGivesAMenuOnAGrid) {
    openMaze();
    press("palette Door");
    click(at(4, 4));
    chooseAt(at(4, 4), {"Door", "Open"});
    EXPECT_EQ(stackAt(4, 4).at(0).variant, 1);
    chooseAt(at(4, 4), {"Rename"});
    type("pieceName", "gate\r");
    EXPECT_EQ(stackAt(4, 4).at(0).name, "gate");
    chooseAt(at(4, 4), {"Delete"});
    EXPECT_TRUE(stackAt(4, 4).empty());
}

TEST_F(DrawHabits, TheRightButtonGivesAMenuOnHexes) {
    openTable();
    chooseAt(at(0, 0), {"Draw Here"});
    chooseAt(at(0, 0), {"Queen", "Black"});
    EXPECT_THAT(stackAt(0, 0), ElementsAre(Piece{hive::queen, 1}));
    chooseAt(at(0, 0), {"Erase"});
    EXPECT_TRUE(drawing().stacks().empty());
}

TEST_F(DrawHabits, TheRightButtonGivesAMenuOnAGraph) {
    openPath();
    const Edge before = drawing().edges().begin()->second;
    chooseAt((at("a") + at("b")) / 2, {"Turn the Edge Round"});
    EXPECT_EQ(drawing().edges().begin()->second.from, before.to);
    chooseAt(at("c"), {"Delete"});
    EXPECT_EQ(drawing().nodes().size(), 2);
    chooseAt(canvas().toWidget({0, 150}).toPoint(), {"Select All"});
    EXPECT_EQ(canvas().overlay().selection.size(), 2);
}

TEST_F(DrawHabits, SeveralCellsAreChangedAtOnce) {
    openMaze();
    press("palette Door");
    drag({at(3, 3), at(5, 3)});
    press("select");
    drag({at(2, 2), at(6, 4)});
    choose("pieceVariant", "Open");
    EXPECT_THAT(variantsOf(maze::kindOf(maze::Thing::Door)), ElementsAre(1, 1, 1));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(variantsOf(maze::kindOf(maze::Thing::Door)), ElementsAre(0, 0, 0));
    press("fillSelection");
    EXPECT_EQ(variantsOf(maze::kindOf(maze::Thing::Door)).size(), 15);
}

TEST_F(DrawHabits, SeveralHexesAreChangedAtOnce) {
    openTable();
    press("palette White Ant");
    drag({at(-1, 0), at(1, 0)});
    key(Qt::Key_A, Qt::ControlModifier);
    choose("pieceVariant", "Black");
    EXPECT_THAT(variantsOf(hive::ant), ElementsAre(1, 1, 1));
}

TEST_F(DrawHabits, SeveralNodesAndEdgesAreChangedAtOnce) {
    openPath();
    key(Qt::Key_A, Qt::ControlModifier);
    type("edgeLength", "4\r");
    type("nodeLabel", "$x_1$\r");
    for (const auto& [id, edge] : drawing().edges()) {
        EXPECT_EQ(edge.length, 4);
    }
    for (const auto& [id, node] : drawing().nodes()) {
        EXPECT_EQ(node.label, "$x_1$");
    }
}

TEST_F(DrawHabits, APasteTurnsAndMirrorsUnderThePointerOnAGrid) {
    openMaze();
    press("palette Key");
    click(at(3, 3));
    press("select");
    drag({at(3, 3), at(5, 3)});
    press("copy");
    paste();
    const Board before = drawing();
    press("mirror");
    press("rotate");
    EXPECT_EQ(drawing(), before);
    click(at(9, 5));
    EXPECT_EQ(stackAt(9, 6), stackAt(3, 3));
    paste();
    key(Qt::Key_Escape);
    click(at(11, 3));
    EXPECT_TRUE(stackAt(10, 3).empty());
}

TEST_F(DrawHabits, APasteTurnsAndMirrorsUnderThePointerOnHexes) {
    openTable();
    press("palette White Ant");
    drag({at(-1, -2), at(1, -2)});
    key(Qt::Key_A, Qt::ControlModifier);
    press("copy");
    paste();
    key(Qt::Key_R);
    press("mirror");
    EXPECT_EQ(drawing().stacks().size(), 3);
    click(at(0, 1));
    for (const Cell cell : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 2}}) {
        EXPECT_EQ(stackAt(cell.x, cell.y).size(), 1);
    }
}

TEST_F(DrawHabits, APasteTurnsAndMirrorsUnderThePointerOnAGraph) {
    openPath();
    key(Qt::Key_A, Qt::ControlModifier);
    press("copy");
    paste();
    press("rotate");
    key(Qt::Key_M);
    EXPECT_EQ(drawing().nodes().size(), 3);
    click(canvas().toWidget({0, 200}).toPoint());
    ASSERT_EQ(drawing().nodes().size(), 6);
    EXPECT_EQ(placeOfNode(4) - placeOfNode(3), (Point{0, 100}));
    EXPECT_EQ(placeOfNode(5) - placeOfNode(4), (Point{60, 0}));
    EXPECT_NEAR(placeOfNode(3).y, 150, 2);
}

TEST_F(DrawHabits, WallsShowTheirGridOnlyWhileOneDraws) {
    openMaze();
    const auto coloursAlongWall = [this] {
        const QImage shown = canvas().grab().toImage();
        std::set<QRgb> colours;
        for (int x = at(3, 0).x(); x < at(6, 0).x(); ++x) {
            colours.insert(shown.pixel(x, at(3, 0).y()));
        }
        return colours.size();
    };
    EXPECT_GT(coloursAlongWall(), 1);
    key(Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(coloursAlongWall(), 1);
}

TEST_F(DrawHabits, AGridGrowsWhereOneDrawsPastItsEdge) {
    openMaze();
    const Board before = drawing();
    const Cell start = before.find(maze::kindOf(maze::Thing::Start)).value_or(ElementId()).cell();
    canvas().lookAt({200, 200}, 0.7);
    const QPoint startOnScreen = at(start.x, start.y);
    press("palette Floor");
    drag({at(1, 1), at(-2, 1), at(-2, -1)});
    EXPECT_EQ(drawing().extent(), (Extent{before.extent().width + 2, before.extent().height + 1}));
    EXPECT_EQ(drawing().ground({0, 0}), maze::floor);
    EXPECT_EQ(drawing().ground({1, 0}), maze::wall);
    EXPECT_EQ(drawing().find(maze::kindOf(maze::Thing::Start)), ElementId::of(start + Cell{2, 1}));
    EXPECT_LE((at(start.x + 2, start.y + 1) - startOnScreen).manhattanLength(), 2);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(drawing(), before);
    press("eraser");
    click(at(-1, 3));
    EXPECT_EQ(drawing(), before);
}

TEST_F(DrawHabits, AHexagonGrowsAndItsSetUpEndsWithTheFirstStone) {
    open("tumbleweed", findGame("tumbleweed")->blank(), Mode::Draw);
    const int side = hexagonSide(drawing().extent());
    click(at(side, 0));
    EXPECT_EQ(hexagonSide(drawing().extent()), side + 1);
    EXPECT_NE(drawing().ground({side, 0}), drawing().ground({side - 1, 0}));
    EXPECT_THAT(tab().session().match()->status().english(), testing::Not(HasSubstr("Set-up")));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(tab().session().match()->status().english(), HasSubstr("Set-up"));
}

TEST_F(DrawHabits, APieceIsPickedUpAsTheBrushInEachEditor) {
    openMaze();
    press("palette Door");
    choose("paintVariant", "Open");
    click(at(3, 3));
    press("palette Wall");
    QTest::mouseClick(&canvas(), Qt::LeftButton, Qt::ControlModifier, at(3, 3));
    click(at(6, 3));
    EXPECT_THAT(variantsOf(maze::kindOf(maze::Thing::Door)), ElementsAre(1, 1));

    openTable();
    press("palette Black Beetle");
    click(at(0, 0));
    press("palette White Ant");
    pointAt(canvas(), at(0, 0));
    canvas().setFocus();
    key(Qt::Key_I);
    click(at(1, 0));
    EXPECT_EQ(stackAt(1, 0), stackAt(0, 0));

    open("spiders", position("spiders", R"({"nodes": [{"id":"a","x":0,"y":0},
        {"id":"b","x":200,"y":0}, {"id":"f","x":400,"y":0}], "edges": [["a","b"], ["b","f"]],
        "spiders": ["a"], "flies": ["f"]})"),
         Mode::Draw);
    chooseAt(at("f"), {"Pick Up as the Brush"});
    click(at("b"));
    EXPECT_EQ(drawing().stack(ElementId::node(1)), drawing().stack(ElementId::node(2)));
}

TEST_F(DrawHabits, HandsShrinkAsPiecesAreDrawnAndGetThemBack) {
    openTable();
    const auto antsInHand = [this] { return drawing().setting(handKey({hive::ant, 0})); };
    press("hand.1.0", &find("drawnHands"));
    drag({at(0, 0), at(1, 0)});
    EXPECT_EQ(antsInHand(), 1);
    drag({at(2, 0), at(3, 0)});
    EXPECT_EQ(antsInHand(), std::nullopt);
    press("eraser");
    click(at(3, 0));
    EXPECT_EQ(antsInHand(), std::nullopt);
    click(at(2, 0));
    EXPECT_EQ(antsInHand(), 1);
    while (tab().model().undoStack().canUndo()) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(drawing(), findGame("hive")->blank());
}

}  // namespace
}  // namespace gadgetry::test
