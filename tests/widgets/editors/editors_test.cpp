#include <QSpinBox>

#include "core/board/edit/grid_edits.hpp"
#include "core/catalog.hpp"
#include "core/games/maze/maze.hpp"
#include "core/graph/planar/geometry.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/examples.hpp"

namespace gadgetry::test {
namespace {

class MazeEditor : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        press("draw", &find("card maze"));
    }

    int walls() const {
        int count = 0;
        for (const Cell cell : boxCells({{1, 1}, {13, 9}})) {
            count += drawing().ground(cell) == maze::wall ? 1 : 0;
        }
        return count;
    }

    bool holds(Cell cell, maze::Thing thing) const {
        return drawing().piece(ElementId::of(cell), maze::kindOf(thing)) != nullptr;
    }
};

TEST_F(MazeEditor, AStrokeIsOneUndoStep) {
    press("brush");
    drag({at(3, 2), at(6, 2), at(6, 4)});
    EXPECT_EQ(walls(), 6);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(walls(), 0);
    key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(walls(), 6);
}

TEST_F(MazeEditor, LineBoxFillAndEraser) {
    press("line");
    drag({at(2, 8), at(4, 3), at(5, 8)});
    EXPECT_EQ(walls(), 4);
    press("rectangle");
    drag({at(3, 2), at(9, 7), at(6, 5)});
    EXPECT_EQ(walls(), 4 + 12);
    press("fill");
    click(at(4, 3));
    EXPECT_EQ(walls(), 4 + 16);
    press("eraser");
    drag({at(2, 8), at(5, 8)});
    EXPECT_EQ(walls(), 16);
}

TEST_F(MazeEditor, WiringAPlateClearsItsProblemAndOpensTheDoor) {
    press("line");
    drag({at(7, 1), at(7, 9)});
    press("brush");
    press("palette Door");
    click(at(7, 5));
    press("palette Plate");
    click(at(3, 3));
    ASSERT_TRUE(eventually([&] { return canvas().overlay().problems.size() == 1; }));
    EXPECT_EQ(canvas().overlay().problems[0].elements, std::vector{ElementId::of({3, 3})});
    press("solve");
    settle();
    EXPECT_EQ(textOf("verdict"), "Unsolvable");

    press("wire-plus");
    drag({at(3, 3), at(7, 5)});
    EXPECT_EQ(textOf("verdict"), "No verdict yet");
    ASSERT_TRUE(eventually([&] { return canvas().overlay().problems.empty(); }));
    press("solve");
    settle();
    EXPECT_EQ(textOf("verdict"), "Solvable");
}

TEST_F(MazeEditor, ASelectionMovesTurnsAndPastesWithoutHarmingWhatItPasses) {
    press("palette Key");
    click(at(3, 3));
    press("palette Item");
    click(at(8, 3));
    press("select");
    drag({at(3, 3), at(5, 3)});
    drag({at(3, 3), at(7, 3)});
    EXPECT_FALSE(holds({8, 3}, maze::Thing::Item));
    drag({at(7, 3), at(7, 6)});
    EXPECT_TRUE(holds({8, 3}, maze::Thing::Item));
    EXPECT_TRUE(holds({7, 6}, maze::Thing::Key));
    press("mirror");
    EXPECT_TRUE(holds({9, 6}, maze::Thing::Key));
    press("rotate");
    EXPECT_TRUE(holds({8, 7}, maze::Thing::Key));
    key(Qt::Key_X, Qt::ControlModifier);
    EXPECT_FALSE(holds({8, 7}, maze::Thing::Key));
    paste();
    click(at(2, 3));
    EXPECT_TRUE(holds({2, 4}, maze::Thing::Key));
    while (tab().model().undoStack().canUndo()) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(drawing(), findGame("maze")->blank());
}

TEST_F(MazeEditor, ResizingZoomingPanningAndTheMinimap) {
    type("boardWidth", "400\r");
    EXPECT_EQ(drawing().extent().width, 400);
    const double fitted = canvas().scale();
    for (int times = 0; times < 8; ++times) {
        press("zoom-in");
    }
    EXPECT_GT(canvas().scale(), 4 * fitted);
    const QPoint before = at(0, 0);
    drag({{300, 200}, {340, 230}}, Qt::RightButton);
    EXPECT_LE((at(0, 0) - before - QPoint(40, 30)).manhattanLength(), 2);
    click((canvas().minimapRect().topLeft() + QPointF(1, 1)).toPoint());
    EXPECT_TRUE(canvas().rect().contains(at(1, 1)));
    EXPECT_EQ(walls(), 0);
    press("fit");
    EXPECT_TRUE(eventually([&] { return std::abs(canvas().scale() - fitted) < 1e-9; }));
}

class GraphEditing : public Window {
protected:
    bool badgeSays(const std::string& text) const {
        return eventually([&] { return textOf("planarity").ends_with(text); });
    }
};

TEST_F(GraphEditing, NodesEdgesLoopsAndTheirProperties) {
    press("draw", &find("card graph"));
    click({200, 200});
    drag({at("a"), {420, 200}});
    drag({at("a"), {300, 100}, at("b")});
    drag({at("b"), {420, 360}, at("b")});
    ASSERT_EQ(drawing().nodes().size(), 2);
    ASSERT_EQ(drawing().edges().size(), 3);
    type("edgeWeight", "2.5\r");
    type("edgeLength", "7\r");
    QTest::mouseClick(&find("edgeDirected"), Qt::LeftButton, {}, {6, 8});
    EXPECT_EQ(drawing().edges().rbegin()->second,
              (Edge{ElementId::node(1), ElementId::node(1), true, 7, 2.5}));

    press("pointer");
    QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, at("a"));
    type("nodeName", "b\r");
    EXPECT_EQ(drawing().nodes().begin()->second.name, "a");
    type("nodeName", "<i>hub\r");
    click(at("<i>hub"));
    canvas().setFocus();
    key(Qt::Key_Delete);
    EXPECT_EQ(drawing().nodes().size(), 1);
    EXPECT_EQ(drawing().edges().size(), 1);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(drawing().edges().size(), 3);
}

TEST_F(GraphEditing, RubberBandMoveSnapAndClipboard) {
    open(
        "graph",
        position(
            "graph",
            R"({"nodes": [{"id":"a","x":0,"y":0}, {"id":"b","x":100,"y":0}, {"id":"c","x":300,"y":200}], "edges": [["a","b"],["b","c"]]})"),
        Mode::Draw);
    press("snap");
    drag({at("a") - QPoint(50, 50), at("b") + QPoint(50, 50)});
    EXPECT_EQ(canvas().overlay().selection.size(), 2);
    drag({at("a"), canvas().toWidget({8, 93}).toPoint()});
    EXPECT_EQ(drawing().nodes().at(ElementId::node(1)).position, (Point{100, 100}));
    press("copy");
    press("paste");
    settle();
    click(canvas().toWidget({200, 0}).toPoint());
    EXPECT_EQ(drawing().nodes().size(), 5);
    EXPECT_EQ(drawing().edges().size(), 3);
}

TEST_F(GraphEditing, TheBadgeIsLiveAndUntangleRemovesCrossings) {
    open("graph", examplesOf(builtInCatalog(), *findGame("graph")).at(1).board, Mode::Draw);
    ASSERT_TRUE(badgeSays("Not planar"));
    EXPECT_GE(canvas().overlay().witness.size(), 6 + 9);
    press("eraser");
    click(at("a1"));
    click(at("a2"));
    ASSERT_TRUE(badgeSays("✓ Planar"));
    EXPECT_TRUE(canvas().overlay().witness.empty());
    const auto crossingFree = [&] {
        Drawing points;
        for (const auto& [id, node] : drawing().nodes()) {
            points.push_back(node.position.value_or(Point()));
        }
        return isCrossingFree(simpleGraphOf(drawing(), NodeIndex(drawing())), points);
    };
    ASSERT_FALSE(crossingFree());
    press("untangle");
    EXPECT_TRUE(eventually(crossingFree));
}

}  // namespace
}  // namespace gadgetry::test
