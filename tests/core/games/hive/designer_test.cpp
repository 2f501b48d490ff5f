#include <gmock/gmock.h>

#include "core/board/hex.hpp"
#include "core/catalog.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/ways.hpp"
#include "core/lab/completion/shrink.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using completion::Conclusion;
using completion::Ending;
using completion::Task;

const Game& designedGame() {
    return *findGame("hive");
}

bool keepsHiveContract(const Gadget& gadget) {
    Budget unlimited;
    const Result<GadgetReport> report = checkGadget(*designedGame().workbench(), gadget, unlimited);
    return report && report->status == CheckStatus::Accepted;
}

Conclusion completeInHive(const Task& task) {
    Budget unlimited;
    return must(completion::completeGadget(designedGame(), task, unlimited));
}

/// A switcher's contract, with its two ports on opposite edges of an empty hexagon.
Task emptySwitcher(int radius) {
    Task task{*findGadget("hive/switcher"), {}};
    task.gadget.board = Board(BoardKind::Hex);
    std::vector<Port>& ports = task.gadget.design.ports;
    ports.front().at = ElementId::of({-radius, 0});
    ports.back().at = ElementId::of({radius, -1});
    for (const Port& port : ports) {
        task.gadget.board.setStack(port.at, {Piece{hive::ant}});
    }
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            if (hexDistance({x, y}, {}) <= radius) {
                task.freedom.region.insert(ElementId::of({x, y}));
            }
        }
    }
    return task;
}

std::vector<ElementId> piecesOffPorts(const Gadget& gadget) {
    std::vector<ElementId> pieces;
    for (const auto& [element, stack] : gadget.board.stacks()) {
        if (std::ranges::count(gadget.design.ports, element, &Port::at) == 0) {
            pieces.push_back(element);
        }
    }
    return pieces;
}

Task withErased(const Gadget& gadget, int count, Random& random) {
    const std::vector<ElementId> pieces = piecesOffPorts(gadget);
    Task task{gadget, {}};
    while (countOf(task.freedom.region) < count) {
        const ElementId erased = pieces[random.below(countOf(pieces))];
        task.freedom.region.insert(erased);
        task.gadget.board.setStack(erased, {});
    }
    return task;
}

bool someFillingPasses(const Task& task, const std::vector<Stack>& fillings) {
    std::vector<Gadget> all = {task.gadget};
    for (const ElementId cell : task.freedom.region) {
        for (const Gadget& before : std::exchange(all, {})) {
            for (const Stack& stack : fillings) {
                all.emplace_back(before).board.setStack(cell, stack);
            }
        }
    }
    return std::ranges::any_of(all, keepsHiveContract);
}

TEST(HiveDesigner, FindsASwitcherInAnEmptyRegionAndLearnsFromCheats) {
    int cheats = 0;
    Budget unlimited;
    const Conclusion found = must(completion::completeGadget(
        designedGame(), emptySwitcher(4), unlimited, [&](const completion::Attempt& attempt) {
            cheats += attempt.report.counterexample ? 1 : 0;
        }));
    ASSERT_EQ(found.ending, Ending::Found);
    EXPECT_TRUE(keepsHiveContract(found.gadget.value_or(Gadget())));
    EXPECT_GT(cheats, 0);
    // There are two rests and two sides, and so four lessons.
    EXPECT_LE(found.candidates, 5);
}

TEST(HiveDesigner, RepairsEachGadgetOfTheRoutes) {
    Random random(1);
    for (const char* name :
         {"switcher", "turn60", "turn120", "chooser", "join", "gap", "start", "stop", "small-cap",
          "quantifier-first", "quantifier-exists", "quantifier-forall"}) {
        // With five cells only the script's encoding is asked, so it must admit these shapes.
        for (const int erased : {3, 5}) {
            const Gadget& gadget = *findGadget(std::string("hive/") + name);
            const Conclusion mended = completeInHive(withErased(gadget, erased, random));
            ASSERT_EQ(mended.ending, Ending::Found) << name << " " << erased;
            EXPECT_TRUE(keepsHiveContract(mended.gadget.value_or(Gadget()))) << name;
        }
    }
}

TEST(HiveDesigner, NoneExistsAgreesWithEnumeration) {
    const Gadget& switcher = *findGadget("hive/switcher");
    std::vector<Stack> fillings = {{}};
    for (const PieceKind kind : {hive::queen, hive::ant, hive::grasshopper}) {
        fillings.push_back({Piece{kind, hive::variantOf(hive::black)}});
    }
    std::set<std::pair<int, bool>> seen;
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed);
        const int cells = 3 + seed % 2;
        Task task = withErased(switcher, cells, random);
        task.freedom.allowed = {{"queen/black", "ant/black", "grasshopper/black"}};
        const std::vector<ElementId> others = piecesOffPorts(task.gadget);
        task.gadget.board.setStack(others[random.below(countOf(others))],
                                   fillings[1 + random.below(3)]);
        const bool exists = someFillingPasses(task, fillings);
        EXPECT_EQ(completeInHive(task).ending, exists ? Ending::Found : Ending::NoneExists)
            << "seed " << seed;
        seen.emplace(cells, exists);
    }
    EXPECT_EQ(seen.size(), 4);
}

TEST(HiveDesigner, NoneExistsNamesItsFamilyUnlessEveryFillingWasCovered) {
    const Conclusion wide = completeInHive(emptySwitcher(2));
    EXPECT_EQ(wide.ending, Ending::NoneExists);
    EXPECT_THAT(wide.reason.english(), testing::HasSubstr("one family of gadgets"));

    Random random(0);
    Task tiny = withErased(*findGadget("hive/switcher"), 2, random);
    tiny.freedom.allowed = std::set<std::string>{"ladybug/white"};
    const Conclusion exact = completeInHive(tiny);
    EXPECT_EQ(exact.ending, Ending::NoneExists);
    EXPECT_THAT(exact.reason.english(), testing::Not(testing::HasSubstr("family")));
}

TEST(HiveDesigner, ASmallRegionIsAlsoFilledFromOutsideTheFamily) {
    Task task{*findGadget("hive/switcher"), {{ElementId::of({-1, 0})}}};
    task.freedom.allowed = std::set<std::string>{"ladybug/white"};
    task.gadget.board.setStack(ElementId::of({-1, 0}), {});
    EXPECT_EQ(completeInHive(task).ending, Ending::Found);
}

TEST(HiveDesigner, ShrinksTheCapAndKeepsTheHalvesOfTheGapApart) {
    Budget unlimited;
    const Gadget& cap = *findGadget("hive/cap");
    const Gadget smaller =
        must(completion::shrinkGadget(designedGame(), cap, {}, unlimited)).gadget.value_or(cap);
    EXPECT_LT(smaller.board.stacks().size(), cap.board.stacks().size());
    EXPECT_TRUE(keepsHiveContract(smaller));

    // Here the contract alone would let a bridge take the place of two guards.
    const Gadget& gap = *findGadget("hive/gap");
    Task task{gap, {}, countOf(gap.board.stacks()) - 1};
    for (int y = -8; y <= -2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            task.freedom.region.insert(ElementId::of({x, y}));
        }
    }
    const auto isBridged = [](const Conclusion& found) {
        return found.gadget &&
               hive::partAround(found.gadget->board, found.gadget->design.ports.front().at.cell())
                   .contains(found.gadget->design.ports.back().at);
    };
    task.gadget.design.conditions.clear();
    EXPECT_TRUE(isBridged(completeInHive(task)));
    task.gadget.design.conditions = {"two-halves"};
    EXPECT_FALSE(isBridged(completeInHive(task)));
}

TEST(HiveDesigner, RefusesAPortWithoutAPiece) {
    Task task = emptySwitcher(2);
    task.gadget.board.setStack(task.gadget.design.ports.front().at, {});
    Budget unlimited;
    EXPECT_FALSE(completion::completeGadget(designedGame(), task, unlimited));
}

}  // namespace
}  // namespace gadgetry::test
