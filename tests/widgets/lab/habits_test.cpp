// Ports, parts and behaviour in the lab, with real mouse and key events.

#include <QLineEdit>
#include <QPushButton>

#include "core/gadget/parts.hpp"
#include "core/games/maze/maze.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/text.hpp"
#include "widgets/lab/contract_view.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

class LabHabits : public Window {
protected:
    void newGadget(const QString& game) const {
        key(Qt::Key_H, Qt::ControlModifier);
        QMenu& games = *find<QPushButton>("newGadget").menu();
        games.popup({});
        chooseFromMenu(games, {game});
    }

    void openGadget(const std::string& id) const {
        window->openDocument(documentOf(*findGadget(id)), Mode::Draw);
        QCoreApplication::processEvents();
    }

    std::string verdict() const {
        EXPECT_TRUE(eventually([this] { return !tab().lab()->isChecking(); }));
        return textOf("gadgetVerdict");
    }

    const std::vector<Port>& ports() const { return tab().model().design().ports; }

    const std::vector<StampedPart>& parts() const { return tab().model().document().parts; }

    QPoint on(ElementId element) const { return placeOf(canvas(), element); }

    void stamp(const std::string& id, QPoint point, int turns = 0) const {
        press("stamp");
        chooseFromLibrary(QString::fromStdString(findGadget(id)->title));
        press("chooseGadget");
        for (int turn = 0; turn < turns; ++turn) {
            press("rotate");
        }
        pointAt(canvas(), point);
        click(point);
    }

    void expectPartsAreSaved() const {
        const Document& shown = tab().model().document();
        const Document saved = must(readDocument(catalog, writeDocument(shown)));
        ASSERT_EQ(saved.parts.size(), shown.parts.size());
        EXPECT_EQ(writeDocument(saved), writeDocument(shown));
    }

    void expectPartOpensAndPasses(QPoint point) const {
        const DocumentTab* composite = &tab();
        chooseAt(point, {"Open a Copy of This Part"});
        ASSERT_NE(&tab(), composite);
        EXPECT_THAT(verdict(), HasSubstr("Meets"));
        key(Qt::Key_W, Qt::ControlModifier);
    }
};

TEST_F(LabHabits, ANewGadgetIsBlankInEveryGame) {
    for (const Game* game : games()) {
        if (game->workbench() != nullptr) {
            newGadget(translated(game->descriptor().name));
            EXPECT_TRUE(drawing().stacks().empty() && drawing().nodes().empty());
            EXPECT_EQ(verdict(), "No ports yet") << game->descriptor().id;
            key(Qt::Key_W, Qt::ControlModifier);
        }
    }
}

TEST_F(LabHabits, ATemplateTakesItsPlaceUntilThatIsUndone) {
    newGadget("Door maze");
    press("templates");
    chooseFromLibrary("Valve");
    press("chooseGadget");
    EXPECT_EQ(drawing(), findGadget("maze/valve")->board);
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    tab().model().undoStack().undo();
    EXPECT_EQ(verdict(), "No ports yet");
}

TEST_F(LabHabits, WithoutAContractItShowsItsBehaviourAndTheControlsHoldStill) {
    newGadget("Door maze");
    const auto placeOfChooser = [this] { return find("contracts").mapToGlobal(QPoint()); };
    const QPoint chooser = placeOfChooser();
    press("port");
    click(at(0, 3));
    click(at(8, 3));
    EXPECT_EQ(verdict(), "No contract yet");
    EXPECT_THAT(textOf("contractHeading"), HasSubstr("Behaviour"));
    EXPECT_TRUE(find<ContractView>("contractPicture").picture().boxes.at(0).ways.at(0).isTwoWay);
    EXPECT_EQ(placeOfChooser(), chooser);
    press("adoptBehaviour");
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    EXPECT_EQ(placeOfChooser(), chooser);
    choose("contracts", "One-way");
    EXPECT_THAT(verdict(), HasSubstr("Fails"));
    EXPECT_EQ(placeOfChooser(), chooser);
}

TEST_F(LabHabits, APortIsDraggedInEachEditor) {
    newGadget("Door maze");
    press("port");
    click(at(0, 3));
    drag({at(0, 3), at(0, 4), at(0, 5)});
    EXPECT_EQ(ports().at(0), (Port{"a", ElementId::of({0, 5})}));
    EXPECT_EQ(drawing().ground({0, 5}), maze::floor);
    EXPECT_EQ(drawing().ground({0, 3}), maze::wall);

    for (const char* id : {"hive/chooser", "ncl/and"}) {
        openGadget(id);
        const std::vector<ElementId> all = wholePartOf(*findGadget(id), {}).elements;
        const ElementId free = *std::ranges::find_if(all, [this](ElementId element) {
            return std::ranges::count(ports(), element, &Port::at) == 0;
        });
        const Port before = ports().at(0);
        press("port");
        drag({on(before.at), on(free)});
        EXPECT_EQ(ports().at(0).at, free) << id;
        EXPECT_EQ(ports().at(0).name, before.name);
    }
}

TEST_F(LabHabits, PortsFollowAResizeATurnAndAMirror) {
    openGadget("maze/valve");
    const Extent before = drawing().extent();
    type("boardWidth", QString::number(before.width + 3) + "\r");
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    EXPECT_EQ(ports().at(1).at.cell().x, before.width + 2);
    press("rotate");
    EXPECT_EQ(drawing().extent(), (Extent{before.height, before.width + 3}));
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    for (const char* id : {"maze/valve", "hive/chooser", "ncl/and", "tumbleweed/variable"}) {
        openGadget(id);
        press("rotate");
        press("mirror");
        EXPECT_NE(drawing(), findGadget(id)->board);
        EXPECT_THAT(verdict(), HasSubstr("Meets")) << id;
    }
}

TEST_F(LabHabits, APortTakesAReasonableNameOrSaysWhyNot) {
    openGadget("maze/clause");
    type("portName", "top-left 1\r");
    EXPECT_EQ(ports().at(0).name, "top-left 1");
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    type("portName", "a>b\r");
    EXPECT_THAT(textOf("portObjection"), HasSubstr("“>”"));
    type("portName", "x\r");
    EXPECT_THAT(textOf("portObjection"), HasSubstr("taken"));
    EXPECT_EQ(find<QLineEdit>("portName").text(), "top-left 1");

    const ElementId signal = ports().back().at;
    chooseAt(on(signal), {"Rename Port z…"});
    answerWith("2 z");
    EXPECT_THAT(textOf("drawHelp"), HasSubstr("signal"));
    chooseAt(on(signal), {"Rename Port z…"});
    answerWith("last");
    EXPECT_EQ(ports().back().name, "last");
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
}

TEST_F(LabHabits, AStampStaysAPartOnAGrid) {
    Board room = findGame("maze")->blank();
    BoardEdit edit(room);
    edit.resize({30, 20});
    open("maze", room, Mode::Draw);
    stamp("maze/valve", at(8, 15));
    stamp("maze/valve", at(22, 8), 1);
    ASSERT_EQ(parts().size(), 2);
    EXPECT_EQ(parts()[1].name, "Valve 2");
    const Cell port = parts()[0].design.ports.at(1).at.cell();
    drag({at(8, 15), at(9, 16)});
    EXPECT_EQ(parts()[0].design.ports.at(1).at.cell(), (port + Cell{1, 1}));
    press("palette Floor");
    const Cell other = parts()[1].design.ports.at(1).at.cell();
    drag({at(port.x + 2, port.y + 1), at(other.x, port.y + 1), at(other.x, other.y + 1)});
    press("showSchematic");
    const Schematic& schematic = *canvas().overlay().schematic.schematic;
    EXPECT_EQ(schematic.shapes.size(), 2);
    EXPECT_EQ(schematic.wires.size(), 1);
    press("showSchematic");
    expectPartsAreSaved();
    expectPartOpensAndPasses(at(22, 8));
    const Board before = drawing();
    chooseAt(at(22, 8), {"Dissolve This Part"});
    EXPECT_EQ(parts().size(), 1);
    EXPECT_EQ(drawing(), before);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(parts().size(), 2);
}

TEST_F(LabHabits, APartLeavesNoRoomInSolidGroundAndFillStopsAtIt) {
    Board rock = findGame("maze")->blank();
    BoardEdit edit(rock);
    edit.resize({30, 20});
    const GroundKind wall = rock.ground({0, 0});
    paintCells(edit, findGame("maze")->descriptor().palette, boxCells({{15, 0}, {15, 20}}), wall);
    open("maze", rock, Mode::Draw);
    stamp("maze/valve", at(22, 4));
    key(Qt::Key_Escape);
    EXPECT_TRUE(tab().page().selected().empty());
    const Cell left = parts()[0].design.ports.at(0).at.cell();
    drag({at(22, 4), at(22, 14)});
    EXPECT_EQ(drawing().ground(left), wall);
    const Cell port = parts()[0].design.ports.at(0).at.cell();
    press("palette Floor");
    click(at(port.x - 1, port.y));
    press("palette Wall");
    press("fill");
    click(at(port.x - 1, port.y));
    EXPECT_EQ(drawing().ground(port - Cell{1, 0}), wall);
    EXPECT_NE(drawing().ground(port), wall);
}

TEST_F(LabHabits, AStampStaysAPartOnHexes) {
    newGadget("Hive");
    canvas().lookAt({}, 0.3);
    stamp("hive/chooser", at(0, 0), 1);
    ASSERT_EQ(parts().size(), 1);
    const Cell grabbed = parts()[0].elements.front().cell();
    const Cell port = parts()[0].design.ports.at(0).at.cell();
    click(at(20, 0));
    drag({at(grabbed.x, grabbed.y), at(grabbed.x + 2, grabbed.y)});
    EXPECT_EQ(parts()[0].design.ports.at(0).at.cell(), (port + Cell{2, 0}));
    expectPartsAreSaved();
    expectPartOpensAndPasses(at(grabbed.x + 2, grabbed.y));
    key(Qt::Key_Delete);
    EXPECT_TRUE(parts().empty());
}

TEST_F(LabHabits, AStampStaysAPartOnAGraphWhenItIsWiredToAnother) {
    newGadget("Constraint logic");
    canvas().lookAt({}, 0.6);
    stamp("ncl/or", canvas().toWidget({-220, 0}).toPoint());
    stamp("ncl/or", canvas().toWidget({220, 0}).toPoint(), 1);
    ASSERT_EQ(parts().size(), 2);
    press("connect");
    drag({on(parts()[0].design.ports.at(0).at), on(parts()[1].design.ports.at(1).at)});
    EXPECT_EQ(parts()[0].design.ports.at(0).at.kind, ElementKind::Edge);
    EXPECT_EQ(parts()[0].design.ports.at(0).at, parts()[1].design.ports.at(1).at);
    press("pointer");
    const auto placeOfPart = [this](ElementId node) {
        return drawing().nodes().at(node).position.value_or(Point());
    };
    const Point last = placeOfPart(parts()[0].elements.back());
    const QPoint first = on(parts()[0].elements.front());
    drag({first, first + QPoint(0, 30)});
    EXPECT_NEAR(placeOfPart(parts()[0].elements.back()).y, last.y + 50, 2);
    expectPartsAreSaved();
    expectPartOpensAndPasses(on(parts()[1].elements.front()));
}

}  // namespace
}  // namespace gadgetry::test
