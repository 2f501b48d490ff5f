#include <QListWidget>
#include <QSpinBox>

#include <gmock/gmock.h>

#include "core/catalog.hpp"
#include "core/games/ncl/ncl.hpp"
#include "core/games/snowman/reduction/reduction.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/lab/contract_view.hpp"
#include "widgets/library/own_gadgets.hpp"
#include "widgets/page/timeline.hpp"

namespace gadgetry::test {

namespace {

using testing::HasSubstr;

class LabWindow : public Window {
protected:
    void openGadget(const std::string& id) const {
        window->openDocument(documentOf(*findGadget(id)), Mode::Draw);
    }

    std::string verdict() const {
        EXPECT_TRUE(eventually([this] { return !tab().lab()->isChecking(); }));
        return textOf("gadgetVerdict");
    }

    void watch(const Derivation& derivation) const {
        window
            ->openDocument({findGame(derivation.route->sourceGame), derivation.source}, Mode::Watch)
            ->model()
            .reduce(derivation);
    }
};

TEST_F(LabWindow, AGadgetIsCheckedAgainAsItIsDrawn) {
    openGadget("maze/wire");
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    press("palette Wall");
    click(at(4, 2));
    EXPECT_THAT(verdict(), HasSubstr("Fails"));
    EXPECT_EQ(find<ContractView>("contractPicture").picture().count(ContractPicture::Mark::Missing),
              1);
    tab().model().undoStack().undo();
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
    choose("contracts", "One-way");
    EXPECT_THAT(verdict(), HasSubstr("Fails"));
    EXPECT_EQ(
        find<ContractView>("contractPicture").picture().count(ContractPicture::Mark::Forbidden), 1);
}

TEST_F(LabWindow, PortsAreMarkedAndUndoneWithTheBoard) {
    openGadget("maze/wire");
    const Board before = drawing();
    press("port");
    click(at(4, 0));
    EXPECT_EQ(tab().model().design().ports.size(), 3);
    EXPECT_NE(drawing(), before);
    EXPECT_EQ(verdict(), "Not ready");
    tab().model().undoStack().undo();
    EXPECT_EQ(tab().model().design().ports.size(), 2);
    EXPECT_EQ(drawing(), before);
}

TEST_F(LabWindow, CheckAnimatesTheCheatOfTheFailedAnd) {
    QMenu& examples = *find<QPushButton>("gadgetExamples").menu();
    examples.popup({});
    chooseFromMenu(examples, {"Find the cheat"});
    press("checkGadget");
    ASSERT_TRUE(eventually([this] { return tab().mode() == Mode::Watch; }));
    auto& view = find<DemonstrationView>("demonstration");
    ASSERT_TRUE(eventually([&] { return !view.isBusy(); }));
    const Board start = view.plays().at(0).play.board;
    while (view.step(1)) {
    }
    EXPECT_THAT(find<StepList>("playSteps").toPlainText().toStdString(), HasSubstr("A cheat"));
    EXPECT_NE(*canvas().board(), start);
    press("tryGadget");
    press("openRig");
    EXPECT_FALSE(tab().model().isGadget());
    EXPECT_EQ(drawing(), start);
}

TEST_F(LabWindow, AContractIsStatedOnItsDiagram) {
    openGadget("maze/valve");
    choose("contracts", "Wire");
    EXPECT_THAT(verdict(), HasSubstr("Fails"));
    press("editContract");
    press("clearContract");
    auto& diagram = find<ContractView>("editableDiagram");
    QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.centreOf(MachineState(0)).toPoint());
    press("useContract");
    EXPECT_EQ(std::get<Machine>(tab().model().design().contract).transitions.at(0).event, "a>b");
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
}

TEST_F(LabWindow, ATurnedStampIsPutDownAndLiftedAgain) {
    open("maze", findGame("maze")->blank(), Mode::Draw);
    press("stamp");
    chooseFromLibrary("Valve");
    press("rotateStamp");
    press("chooseGadget");
    pointAt(canvas(), at(7, 5));
    click(at(7, 5));
    EXPECT_EQ(drawing().stack(ElementId::of({7, 5})).at(0).name, "d");
    EXPECT_EQ(drawing().stack(ElementId::of({7, 4})).at(0).links.size(), 1);
    press("lift");
    ASSERT_TRUE(tab().model().isGadget());
    choose("contracts", "One-way");
    EXPECT_THAT(verdict(), HasSubstr("Meets"));
}

TEST_F(LabWindow, AnOwnGadgetIsListedAsTextAndStandsIn) {
    Gadget own = *findGadget("maze/forall-no-valve-b");
    own.title = "<b>mine</b> & ../yours";
    must(saveOwnGadget(catalog, own));
    key(Qt::Key_L, Qt::ControlModifier);
    chooseFromLibrary("★ <b>mine</b> & ../yours");
    press("chooseGadget");
    EXPECT_EQ(drawing(), own.board);
    emit tab().standInChosen(
        findRoute("formula", "maze", ""),
        {.standIns = {{"maze/forall", std::make_shared<const Gadget>(tab().lab() -> gadget())}}});
    settle();
    press("unfoldEngine");
    EXPECT_THAT(textOf("carried"), HasSubstr("stands in"));

    const DocumentTab* tested = &tab();
    press("testReduction");
    press("startCampaign");
    ASSERT_TRUE(eventually([&] { return &tab() != tested; }));
    settle();
    EXPECT_EQ(tab().model().chain()->source().formula()->prefix.size(), 1);
}

TEST_F(LabWindow, AStepsGadgetOpensInTheLabAndParametersRebuild) {
    watch({findRoute("ncl", "snowman", ""), snowman::failedAndInstance()});
    settle();
    find<QSpinBox>("parameter k").setValue(4);
    settle();
    EXPECT_EQ(drawing().setting("k"), 4);
    tab().page().findChild<Timeline*>()->seek(3);
    press("liftStep");
    EXPECT_THAT(tab().name().toStdString(), HasSubstr("AND"));
}

TEST_F(LabWindow, ARefusedGraphHasItsOffenderLit) {
    Board improper = snowman::failedAndInstance();
    improper.setStack(ElementId::edge(4), {});
    watch({findRoute("ncl", "snowman", ""), improper});
    ASSERT_TRUE(eventually([this] {
        return tab().model().pending().value_or(DocumentModel::Pending()).error.has_value();
    }));
    EXPECT_EQ(find<Canvas>("pane0").overlay().problems.at(0).elements,
              std::vector{ElementId::edge(4)});
}

TEST_F(LabWindow, AFlipInTheGraphPlaysThePushesInTheLevel) {
    watch({findRoute("ncl", "snowman", ""), snowman::failedAndInstance()});
    settle();
    tab().setMode(Mode::Play);
    auto& graph = find<Canvas>("pane0");
    const Edge before = graph.board()->edges().at(ElementId::edge(0));
    QTest::mouseClick(&graph, Qt::LeftButton, {}, placeOf(graph, ElementId::edge(0)));
    settle();
    EXPECT_EQ(graph.board()->edges().at(ElementId::edge(0)).from, before.to);
    EXPECT_GE(totalCost(*findGame("snowman"), played()), 3);
}

TEST_F(LabWindow, ATargetIsChosenByPlayingToIt) {
    open("ncl", snowman::failedAndInstance(), Mode::Play);
    press("aim");
    click(placeOf(canvas(), ElementId::edge(0)));
    press("aim");
    EXPECT_EQ(drawing().find(ncl::reversePiece), ElementId::edge(0));
    press("solve");
    settle();
    EXPECT_EQ(tab().engine().answer().value_or(Answer()).verdict.cost, 1);
}

TEST_F(LabWindow, SolveTellsWhereALevelWasLost) {
    open("snowman",
         position("snowman", R"({"k": 2, "rows": [".....", ".....", "....."], "player": [0,1],
        "balls": [{"x": 1, "y": 1, "sizes": [1]}, {"x": 3, "y": 1, "sizes": [2]}]})"),
         Mode::Play);
    for (const Qt::Key step : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down,
                               Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}) {
        key(step);
    }
    ASSERT_EQ(played().at(2), "D");
    press("solve");
    settle();
    const int lostAt = tab().engine().answer().value_or(Answer()).lostAt.value_or(0);
    EXPECT_THAT(textOf("loss"), HasSubstr("lost at move " + std::to_string(lostAt)));
    press("rewind");
    EXPECT_EQ(countOf(played()), lostAt - 1);
    EXPECT_EQ(solve("snowman", tab().session().match()->board()).outcome, Outcome::FirstWins);
}

}  // namespace

}  // namespace gadgetry::test
