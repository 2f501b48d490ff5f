#include "core/logic/formats.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/widgets/window_fixture.hpp"

namespace gadgetry::test {
namespace {

using testing::HasSubstr;

class Watching : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        press("watch", &find("card maze"));
        settle();
    }

    void enterFormula(const QString& text) const {
        const auto before = tab().model().chain();
        type("formulaText", text);
        ASSERT_TRUE(eventually([&] { return tab().model().chain() != before; }));
    }

    std::size_t piecesShown() const { return canvas().board()->stacks().size(); }
};

TEST_F(Watching, OneClickUnfoldsAReductionByItself) {
    EXPECT_EQ(piecesShown(), 2);
    choose("speed", "16×");
    EXPECT_TRUE(eventually([&] { return *canvas().board() == drawing(); }));
    EXPECT_FALSE(tab().isModified());
}

TEST_F(Watching, ButtonsKeysTreeAndSliderAllStep) {
    press("first");
    press("next");
    key(Qt::Key_Right);
    EXPECT_THAT(textOf("caption"), HasSubstr("x is universal"));
    EXPECT_TRUE(canvas().overlay().spotlight);
    EXPECT_EQ(find<BoardView>("pane0").overlay().emphasised.at(0).first, ElementId::variable(1));

    auto& steps = find<QTreeView>("steps");
    QTest::mouseClick(steps.viewport(), Qt::LeftButton, {},
                      steps.visualRect(steps.model()->index(0, 0)).center());
    EXPECT_EQ(piecesShown(), 2);
    auto& slider = find<QSlider>("timeline");
    QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() - 2, slider.height() / 2});
    EXPECT_EQ(*canvas().board(), drawing());
}

TEST_F(Watching, PointingLightsKinBothWays) {
    press("last");
    auto& formula = find<BoardView>("pane0");
    pointAt(formula, placeOf(formula, ElementId::literal(1, 1)));
    std::set<ElementId> lit;
    for (const gadgetry::Run& run : canvas().overlay().lit) {
        lit.insert(run.first);
    }
    ASSERT_EQ(lit.size(), 3) << "a literal has a door and two plates";
    pointAt(formula, {1, 1});
    EXPECT_TRUE(canvas().overlay().lit.empty());
    pointAt(canvas(), placeOf(canvas(), *lit.begin()));
    EXPECT_EQ(formula.overlay().lit.at(0).first, ElementId::literal(1, 1));
}

TEST_F(Watching, TypingRebuildsTheBoardAndUndoBringsItBack) {
    const Board before = drawing();
    enterFormula("forall a: a -> (exists b: (a xor b) & b)");
    EXPECT_EQ(tab().model().chain()->links.size(), 4)
        << "prenex form and CNF are stages of their own";
    press("solve");
    settle();
    EXPECT_EQ(textOf("verdict"), "Unsolvable");
    tab().page().setFocus();
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(drawing(), before);
    EXPECT_TRUE(find<QPlainTextEdit>("formulaText").toPlainText().startsWith("forall x"));
}

TEST_F(Watching, AnErrorIsUnderlinedAndLeavesTheBoard) {
    const Board before = drawing();
    type("formulaText", "(x & ? y");
    EXPECT_THAT(textOf("formulaMessage"), HasSubstr("“?” has no meaning"));
    EXPECT_EQ(find<QPlainTextEdit>("formulaText").extraSelections().at(0).cursor.selectedText(),
              "?");
    EXPECT_EQ(drawing(), before);
}

TEST_F(Watching, RandomFormulasComeFromSeeds) {
    press("random");
    EXPECT_EQ(find<QPlainTextEdit>("formulaText").toPlainText().toStdString(),
              must(writeTypedFormula(randomFormula(1, {3, 3}))));
    EXPECT_THAT(textOf("formulaMessage"), HasSubstr("seed 1"));
}

TEST_F(Watching, ABrokenRouteOrAnEditVoidsTheCarriedVerdict) {
    enterFormula("forall x: x");
    press("solveSource");
    settle();
    EXPECT_THAT(textOf("carried"),
                HasSubstr("Carried over to the start of this board: Unsolvable"));
    choose("routes", "Broken maze: no valve b");
    settle();
    press("solve");
    press("solveSource");
    settle();
    EXPECT_THAT(textOf("carried"), HasSubstr("disagree"));
    choose("routes", "Door maze");
    settle();
    key(Qt::Key_1, Qt::ControlModifier);
    click(at(3, 1));
    EXPECT_THAT(textOf("carried"), HasSubstr("has been edited"));
}

TEST_F(Watching, AnotherRouteChangesTheGame) {
    choose("routes", "Geography");
    settle();
    key(Qt::Key_1, Qt::ControlModifier);
    EXPECT_TRUE(find("untangle").isEnabled());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(find("brush").isEnabled());
}

TEST_F(Watching, ALargeResultShowsItsSizeFirst) {
    ASSERT_TRUE(window->openFile(QString::fromStdString(
        folder.write("large.qdimacs", writeQdimacs(randomFormula(1, {300, 2000}))))));
    press("route plates");
    ASSERT_TRUE(eventually([&] {
        return tab().model().pending().value_or(DocumentModel::Pending()).awaiting.has_value();
    }));
    EXPECT_THAT(textOf("watchNotice"), HasSubstr("The maze will be"));
    press("build");
    settle();
    EXPECT_GT(drawing().extent().cells(), 100'000);
}

}  // namespace
}  // namespace gadgetry::test
