#include <QListWidget>
#include <QTabWidget>

#include <gmock/gmock.h>

#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/examples.hpp"

namespace gadgetry::test {

namespace {

using testing::HasSubstr;

class CompletionWindow : public Window {
protected:
    void openForDesign(const std::string& id) const {
        window->openDocument(documentOf(*findGadget(id)), Mode::Draw);
        find<QTabWidget>("labTabs").setCurrentIndex(1);
    }

    void openExample(const std::string& title) const {
        const std::vector<Document> examples = gadgetsToComplete(catalog);
        window->openDocument(*std::ranges::find(examples, title, &Document::title), Mode::Draw);
    }

    std::string searchVerdict() const {
        EXPECT_TRUE(eventually([this] { return !tab().search()->isRunning(); }));
        return textOf("searchVerdict");
    }

    std::string checkVerdict() const {
        EXPECT_TRUE(eventually([this] { return !tab().lab()->isChecking(); }));
        return textOf("gadgetVerdict");
    }
};

TEST_F(CompletionWindow, ARegionIsMarkedFilledTakenAndUndone) {
    openForDesign("maze/valve-broken");
    const Board before = drawing();
    const int row = tab().model().design().ports.front().at.cell().y;
    press("completeGadget");
    EXPECT_EQ(searchVerdict(), "Not ready");
    press("markFree");
    drag({at(1, row), at(6, row)});
    drag({at(6, row), at(6, row)});
    EXPECT_EQ(tab().model().freedom().region.size(), 5);
    EXPECT_EQ(canvas().overlay().free, tab().model().freedom().region);
    press("allow one-way");
    EXPECT_FALSE(tab().model().freedom().allows("one-way"));
    press("completeGadget");
    EXPECT_THAT(searchVerdict(), HasSubstr("Found"));
    EXPECT_GT(find<QListWidget>("refutations").count(), 2);
    EXPECT_EQ(drawing(), before);
    const Board shown = *find<Canvas>("candidate").board();
    press("takeResult");
    EXPECT_EQ(drawing(), shown);
    EXPECT_THAT(checkVerdict(), HasSubstr("Meets"));
    EXPECT_TRUE(canvas().overlay().free.empty());
    tab().model().undoStack().undo();
    EXPECT_EQ(drawing(), before);
    EXPECT_EQ(canvas().overlay().free.size(), 5);
    EXPECT_EQ(window->grab().size(), QSize(1280, 720));
}

TEST_F(CompletionWindow, NoneExistsOrTheSearchIsStoppedOrAnEditEndsIt) {
    openExample("Is a corridor wide enough?");
    press("completeGadget");
    EXPECT_EQ(searchVerdict(), "None exists in this region");
    openExample("Design a Snowman edge");
    press("completeGadget");
    press("stopSearch");
    EXPECT_EQ(searchVerdict(), "Unknown");
    press("completeGadget");
    press("clearFree");
    EXPECT_FALSE(tab().search()->isRunning());
    EXPECT_EQ(tab().search()->conclusion(), nullptr);
}

TEST_F(CompletionWindow, AShrunkGadgetTakesItsPortsAlong) {
    openForDesign("maze/wire");
    const Gadget before = tab().lab()->gadget();
    press("shrinkGadget");
    EXPECT_THAT(searchVerdict(), HasSubstr("From size"));
    press("takeResult");
    EXPECT_LT(drawing().extent().width, before.board.extent().width);
    EXPECT_THAT(checkVerdict(), HasSubstr("Meets"));
    tab().model().undoStack().undo();
    EXPECT_EQ(drawing(), before.board);
    EXPECT_EQ(tab().model().design(), before.design);
}

}  // namespace
}  // namespace gadgetry::test
