// Home, tabs, the search of commands, and the language.

#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>

#include "app/gui/languages.hpp"
#include "core/document/examples.hpp"
#include "tests/widgets/window_fixture.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/home/card_group.hpp"

namespace gadgetry::test {
namespace {

using testing::ElementsAre;

class FindingThings : public Window {
protected:
    void TearDown() override {
        Window::TearDown();
        installLanguage("en");
    }

    std::vector<std::string> cardsShown() const {
        std::vector<std::string> ids;
        for (const GameCard* card : window->findChildren<GameCard*>()) {
            if (card->isVisible()) {
                ids.push_back(card->game().descriptor().id);
            }
        }
        return ids;
    }

    QTabBar& tabBar() const { return *window->findChild<QTabWidget*>()->tabBar(); }

    void runCommand(const QString& words) const {
        key(Qt::Key_K, Qt::ControlModifier);
        type("commandWords", words + "\r");
        window->activateWindow();
        QTest::qWait(1);
    }
};

TEST_F(FindingThings, HomeLeadsWithTheWaysInAndThePapersAndCanBeSearched) {
    const auto topOf = [this](const char* name) { return find(name).mapToGlobal(QPoint()).y(); };
    EXPECT_LT(topOf("way play"), topOf("card maze"));
    EXPECT_EQ(topOf("card tumbleweed"), topOf("card maze"));
    EXPECT_LT(topOf("card ncl"), topOf("card pac-man"));
    EXPECT_EQ(cardsShown().size(), games().size());
    type("searchHome", "BAHACK pspace");
    EXPECT_THAT(cardsShown(), ElementsAre("tumbleweed", "schaefer"));
    type("searchHome", "pacman");
    EXPECT_THAT(cardsShown(), ElementsAre("pac-man"));
    type("searchHome", "NL-hard");
    EXPECT_THAT(cardsShown(), ElementsAre("mindbender", "connectivity"));
    type("searchHome", "lessons hive");
    press("foundLesson");
    EXPECT_NE(window->currentLesson(), nullptr);
}

TEST_F(FindingThings, ManyTabsKeepTheirWholeTitles) {
    for (const Document& example : examplesOf(catalog, *findGame("snowman"))) {
        window->openDocument(example, Mode::Draw);
    }
    QCoreApplication::processEvents();
    for (int index = 1; index < tabBar().count(); ++index) {
        EXPECT_GT(tabBar().tabRect(index).width(),
                  tabBar().fontMetrics().horizontalAdvance(tabBar().tabText(index)));
    }
    emit tabBar().customContextMenuRequested(tabBar().tabRect(tabBar().currentIndex()).center());
    chooseFromMenu(find<QMenu>("contextMenu"), {"Close the Others"});
    EXPECT_EQ(tabBar().count(), 2);
}

TEST_F(FindingThings, TheLastTabsComeBackButNotWorkThatWasGivenUp) {
    open("maze", findGame("maze")->blank(), Mode::Draw);
    const QString path = QString::fromStdString(folder.path("mine.gadgetry"));
    ASSERT_TRUE(tab().saveTo(path));
    open("maze", findGame("maze")->blank(), Mode::Draw);
    click(at(3, 3));
    window->openLesson(builtInLessons(catalog).at(1));
    window->openDocument(examplesOf(catalog, *findGame("maze")).front(), Mode::Play);
    tab().session().play({tab().session().match()->legalMoves().front()});
    const Line before = played();
    answerNextBox(QMessageBox::Discard);
    ASSERT_TRUE(window->close());
    window.reset();

    openWindow();
    window->reopenTabs();
    ASSERT_EQ(tabBar().count(), 4);
    tabBar().setCurrentIndex(1);
    EXPECT_EQ(tab().path(), path);
    EXPECT_EQ(tab().mode(), Mode::Draw);
    tabBar().setCurrentIndex(2);
    EXPECT_EQ(window->currentLesson()->lesson().id, builtInLessons(catalog).at(1).id);
    tabBar().setCurrentIndex(3);
    EXPECT_EQ(played(), before);
    EXPECT_TRUE(tab().path().isEmpty());
    window->reopenTabs();
    EXPECT_EQ(tabBar().count(), 4);
}

TEST_F(FindingThings, AGameAgainstTheEngineBeginsFromTheMenuAndGoesOnNextTime) {
    find("searchHome").setFocus();
    runCommand("new game engine hive");
    ASSERT_NE(window->currentTab(), nullptr);
    EXPECT_EQ(drawing(), findGame("hive")->blank());
    const Side other = opponent(tab().session().match()->toMove());
    tab().session().play({tab().session().match()->legalMoves().front()});
    ASSERT_TRUE(window->close());
    window.reset();

    openWindow();
    window->reopenTabs();
    EXPECT_EQ(tab().engine().player(other), Player::Search);
    EXPECT_EQ(tab().engine().player(opponent(other)), Player::Human);
}

TEST_F(FindingThings, OneKeySearchesAllCommands) {
    runCommand("move for me");
    EXPECT_EQ(window->currentTab(), nullptr);
    QApplication::activeModalWidget()->close();
    window->activateWindow();
    QCoreApplication::processEvents();
    runCommand("new gadget snowman");
    ASSERT_NE(window->currentTab(), nullptr);
    EXPECT_TRUE(tab().model().isGadget());
    EXPECT_EQ(tab().model().game().descriptor().id, "snowman");
}

TEST_F(FindingThings, TheLanguageChangesAtOnceAndNothingIsLost) {
    window->openLesson(builtInLessons(catalog).front())->turnTo(2);
    window->openDocument(documentOf(*findGadget("maze/valve")), Mode::Draw);
    open("maze", findGame("maze")->blank(), Mode::Draw);
    click(at(3, 3));
    const Board drawn = drawing();
    runCommand("german");
    ASSERT_TRUE(
        eventually([this] { return window->menuBar()->actions().front()->text() == "&Datei"; }));
    EXPECT_EQ(find<QPushButton>("solve").text(), "Lösen");
    EXPECT_EQ(drawing(), drawn);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(drawing(), findGame("maze")->blank());
    ASSERT_EQ(tabBar().count(), 4);
    tabBar().setCurrentIndex(2);
    EXPECT_TRUE(eventually([this] { return textOf("gadgetVerdict").ends_with("Vertrag"); }));
    tabBar().setCurrentIndex(1);
    EXPECT_EQ(window->currentLesson()->pageIndex(), 2);
    EXPECT_EQ(find<QPushButton>("nextPage").text(), "Weiter");
    key(Qt::Key_F9);
    EXPECT_TRUE(window->isFullScreen());
}

TEST_F(Window, TumbleweedsCardTakesAnyFormula) {
    press("watch", &find("card tumbleweed"));
    ASSERT_TRUE(eventually([this] { return tab().model().chain() != nullptr; }));
    EXPECT_EQ(tab().model().chain()->route->sourceGame, "formula");
}

}  // namespace
}  // namespace gadgetry::test
