#include <QBuffer>
#include <QImageReader>
#include <QMenu>

#include "core/board/formula_board.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/play/move_list.hpp"
#include "widgets/publishing/export_job.hpp"
#include "widgets/reduction/twin_dialog.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

class Explaining : public Window {
protected:
    void watchFormula(const std::string& text, const std::string& game) const {
        const Board source = boardOf(parse(text));
        window->openDocument({findGame("formula"), source}, Mode::Watch)
            ->model()
            .reduce({findRoute("formula", game, ""), source});
        settle();
    }

    void watchGadget(const std::string& id) const {
        window->openDocument(documentOf(*findGadget(id)), Mode::Draw)->setMode(Mode::Watch);
    }

    DemonstrationView& view() const {
        auto& shown = find<DemonstrationView>("demonstration");
        EXPECT_TRUE(eventually([&] { return !shown.isBusy(); }));
        return shown;
    }

    std::string words() const {
        return find<StepList>("playSteps", &view()).toPlainText().toStdString();
    }

    QList<ExplanationRow*> rows() const {
        QList<ExplanationRow*> all = find("strategy").findChildren<ExplanationRow*>();
        all.removeIf([](const ExplanationRow* row) { return row->isHidden(); });
        return all;
    }

    static constexpr const char* copycat = "forall x exists y: (x | !y) & (!x | y)";
};

TEST_F(Explaining, AGadgetsStepInWatchDemonstratesItWithItsPortsAndCheats) {
    watchFormula(copycat, "maze");
    key(Qt::Key_Home);
    key(Qt::Key_Right);
    key(Qt::Key_Right);
    EXPECT_THAT(words(), HasSubstr("First with true"));
    EXPECT_THAT(textOf("idea"), HasSubstr("universal variable"));
    EXPECT_EQ(view().canvas().overlay().portArrows.size(), 6);
    const Board start = view().plays().front().play.board;
    EXPECT_TRUE(eventually([&] { return !view().canvas().overlay().trails.empty(); }));
    EXPECT_NE(*view().canvas().board(), start);
    find<QPushButton>("cheats").menu()->actions().at(0)->trigger();
    EXPECT_THAT(words(), HasSubstr("Cheat: Leave too early"));
    EXPECT_THAT(words(), HasSubstr("✕"));
    key(Qt::Key_End);
    EXPECT_EQ(tab().page().demonstration(), nullptr);
}

TEST_F(Explaining, AClickOnAPieceTakesItAwayAndShowsTheCheat) {
    watchGadget("maze/valve");
    const NarratedPlay& play = view().plays().front().play;
    const auto door = std::ranges::find_if(play.board.stacks(), [&](const auto& entry) {
        return play.inside.contains(entry.first) && entry.second.back().name == "d";
    });
    click(placeOf(canvas(), door->first));
    EXPECT_THAT(words(), HasSubstr("Without this Door"));
    EXPECT_THAT(words(), HasSubstr("A cheat"));
    EXPECT_EQ(drawing(), findGadget("maze/valve")->board);
}

TEST_F(Explaining, TheUserPlaysAGadgetAloneAndIsToldTheRule) {
    watchGadget("hive/chooser");
    const NarratedPlay play = view().plays().front().play;
    press("tryGadget");
    const Trail freed = play.steps.at(1).trails.at(0);
    for (const ElementId element : play.steps.at(0).trails.at(0)) {
        click(placeOf(canvas(), element));
    }
    EXPECT_THAT(words(), HasSubstr("Black to move"));
    for (const ElementId element : freed) {
        click(placeOf(canvas(), element));
    }
    EXPECT_TRUE(canvas().board()->stack(freed.front()).empty());
    press("takeBack");
    press("takeBack");
    EXPECT_EQ(canvas().board()->stacks(), play.board.stacks());
    press("watchGadget");
    EXPECT_THAT(words(), HasSubstr("Choose a"));
}

TEST_F(Explaining, TheLibraryDemonstratesTheChosenGadget) {
    key(Qt::Key_L, Qt::ControlModifier);
    chooseFromLibrary("Valve");
    EXPECT_THAT(words(), HasSubstr("Go through"));
}

TEST_F(Explaining, ALineOfTheStrategyIsDrawnWhenPointedAtAndPlayedWhenClicked) {
    watchFormula(copycat, "geography");
    press("solve");
    settle();
    EXPECT_FALSE(find<QCheckBox>("marks").isChecked());
    ExplanationRow* row = rows().at(2);
    EXPECT_THAT(row->text().toStdString(), HasSubstr("If Second sets x false"));
    QEvent enter(QEvent::Enter);
    QCoreApplication::sendEvent(row, &enter);
    EXPECT_FALSE(tab().page().boardCanvas()->overlay().trails.empty());
    QTest::mouseClick(row, Qt::LeftButton);
    settle();
    EXPECT_EQ(tab().session().match()->outcome(), Outcome::FirstWins);
    EXPECT_EQ(assignmentOf(*find<BoardView>("pane0").board()).value(Variable(1)), false);
}

TEST_F(Explaining, TheTreeOfAssignmentsFillsInAsAMazeIsWalked) {
    watchFormula(copycat, "maze");
    press("solve");
    settle();
    EXPECT_EQ(find<AssignmentTree>("assignments").chaptersDone(), 0);
    QTest::mouseClick(rows().at(1), Qt::LeftButton);
    settle();
    EXPECT_EQ(find<AssignmentTree>("assignments").chaptersDone(), 1);
    tab().model().edit(
        "clear", [](BoardEdit& edit) { edit.setStack(edit.board().stacks().begin()->first, {}); });
    EXPECT_THROW(find("strategy"), std::runtime_error);
}

TEST_F(Explaining, AFalseMazeKeepsItsButtonsUntilTheClauseThatStaysShut) {
    watchFormula("exists y forall x: (x | !y) & (!x | y)", "maze");
    key(Qt::Key_2, Qt::ControlModifier);
    for (const char* value : {"choice 1", "choice -1"}) {
        settle();
        press(value);
        settle();
        EXPECT_THAT(textOf("choicePrompt"), HasSubstr("stays shut"));
        EXPECT_FALSE(played().empty());
        press("chooseAgain");
    }
    EXPECT_TRUE(played().empty());
}

TEST_F(Explaining, HivesMoveListFoldsTheSelfmates) {
    watchFormula("exists x: x", "hive");
    key(Qt::Key_2, Qt::ControlModifier);
    settle();
    auto& moves = find<MoveList>("legalMoves");
    ASSERT_EQ(moves.count(), 2);
    EXPECT_THAT(moves.item(0)->text().toStdString(), HasSubstr("Black's Grasshopper jumps"));
    EXPECT_THAT(moves.item(1)->text().toStdString(), HasSubstr("own Queen"));
    QTest::mouseClick(moves.viewport(), Qt::LeftButton, {},
                      moves.visualItemRect(moves.item(1)).center());
    EXPECT_TRUE(eventually(
        [&] { return moves.count() == countOf(tab().session().match()->legalMoves()) + 1; }));
}

TEST_F(Explaining, TrueBesideFalsePlaysBothBoardsToTheirEnds) {
    watchFormula(copycat, "geography");
    press("twins");
    auto* dialog = tab().findChild<TwinDialog*>();
    ASSERT_TRUE(eventually([&] { return !dialog->isBusy(); }));
    EXPECT_THAT(textOf("twinDifference"), HasSubstr("differ in one literal"));
    EXPECT_FALSE(find<Canvas>("twinBoard1").overlay().lit.empty());
    press("last", dialog);
    EXPECT_THAT(textOf("twinCaption0"), HasSubstr("First has won"));
    EXPECT_THAT(textOf("twinCaption1"), HasSubstr("Second has won"));
}

TEST_F(Explaining, AnAnimationIsAGifWhoseFramesDiffer) {
    watchGadget("maze/valve");
    view();
    Budget unlimited;
    QByteArray bytes =
        exportedFiles(tab().exportable(), {Subject::Animation, ".gif"}, unlimited, [](int, int) {
        }).main;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "gif");
    EXPECT_GT(reader.imageCount(), 4);
    const QImage first = reader.read();
    ASSERT_FALSE(first.isNull());
    EXPECT_NE(reader.read(), first);
}

}  // namespace
}  // namespace gadgetry::test
