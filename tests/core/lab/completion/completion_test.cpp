#include <gmock/gmock.h>

#include "core/board/edit/grid_edits.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/catalog.hpp"
#include "core/games/maze/lab/walk_model.hpp"
#include "core/lab/completion/designer.hpp"
#include "core/lab/completion/shrink.hpp"
#include "core/lab/state_sets.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

using completion::Conclusion;
using completion::DesignSpace;
using completion::Encoding;
using completion::Ending;
using completion::Picks;
using testing::HasSubstr;

Document exampleToComplete(const std::string& name) {
    return must(readDocument(
        builtInCatalog(), writeDocument([&] {
            Warnings warnings;
            return must(loadDocument(
                builtInCatalog(),
                GADGETRY_SOURCE_DIR "/resources/examples/lab/" + name + ".gadgetry", {}, warnings));
        }())));
}

completion::Task taskOfExample(const std::string& name) {
    const Document document = exampleToComplete(name);
    return {must(gadgetOf(document)), document.freedom};
}

Result<Conclusion> tryToComplete(const completion::Task& task) {
    Budget unlimited;
    return completion::completeGadget(*task.gadget.game, task, unlimited);
}

GadgetReport reportOnFilling(const Gadget& gadget) {
    Budget unlimited;
    const Result<GadgetReport> report = checkGadget(*gadget.game->workbench(), gadget, unlimited);
    return report ? *report : GadgetReport{CheckStatus::Rejected};
}

bool keepsContract(const std::optional<Gadget>& gadget) {
    return gadget && reportOnFilling(*gadget).status == CheckStatus::Accepted;
}

/// Whether a wire in this slot would have a piece at both ends.
bool canBeWired(const DesignSpace& space, const Picks& picks, const completion::Slot& slot) {
    const auto holds = [&](ElementId at, bool PieceEntry::* property) {
        const std::optional<completion::SlotId> place = space.placeAt(at);
        const Stack stack =
            place ? space[*place].fillings[picks[place->value]].stack : space.fixed().stack(at);
        return !stack.empty() && space.palette()[stack.front().kind].*property;
    };
    return holds(slot.at, &PieceEntry::linkSource) && holds(slot.to, &PieceEntry::linkTarget);
}

int choicesAfter(const DesignSpace& space, const Picks& picks) {
    const completion::Slot& slot = space.slots()[picks.size()];
    return slot.kind == completion::SlotKind::Wire && !canBeWired(space, picks, slot)
               ? 1
               : countOf(slot.fillings);
}

std::vector<Picks> everyFilling(const DesignSpace& space) {
    std::vector<Picks> all = {{}};
    while (all.front().size() < space.slots().size()) {
        std::vector<Picks> longer;
        for (const Picks& picks : all) {
            for (int choice = 0; choice < choicesAfter(space, picks); ++choice) {
                longer.emplace_back(picks).push_back(choice);
            }
        }
        all = std::move(longer);
    }
    return all;
}

/// Whether the clauses on which "none exists" rests still allow the filling.
bool isLeft(Encoding& encoding, const Picks& picks, const std::vector<Literal>& more = {}) {
    for (const Literal literal : encoding.differs(picks)) {
        encoding.solver().assume(!literal);
    }
    for (const Literal literal : more) {
        encoding.solver().assume(literal);
    }
    encoding.solver().assume(!encoding.guessing());
    return encoding.solver().solve() == SatAnswer::Satisfiable;
}

/// A built-in gadget with a few places freed, few materials, and sometimes a bound on its size.
completion::Task smallTask(const std::string& id, int places, Random& random) {
    completion::Task task{*findGadget(id), {}};
    task.gadget.design.checkedUpTo.reset();
    const Board& board = task.gadget.board;
    const Palette& palette = task.gadget.game->descriptor().palette;
    std::vector<ElementId> pool;
    for (const auto& [node, drawn] : board.nodes()) {
        pool.push_back(node);
    }
    for (const Cell cell : boxCells({board.origin(), board.extent()})) {
        const ElementId at = ElementId::of(cell);
        if (!palette.grounds[board.ground(cell).value].solid &&
            std::ranges::count(task.gadget.design.ports, at, &Port::at) == 0) {
            pool.insert(pool.end(), board.stack(at).empty() ? 1 : 4, at);
        }
    }
    while (countOf(task.freedom.region) < places) {
        task.freedom.region.insert(pool[random.below(countOf(pool))]);
    }
    std::set<std::string>& allowed = task.freedom.allowed.emplace();
    const std::vector<Material> materials = materialsOf(palette, board);
    for (const Material& material : materials) {
        const bool isDrawn = material.ground || board.find(material.pieces.front().kind);
        if (isDrawn && !random.oneIn(4) && allowed.size() < 5) {
            allowed.insert(material.key);
        }
    }
    if (random.oneIn(3)) {
        task.largest = completion::sizeOf(board, palette) - random.below(2);
    }
    return task;
}

completion::Task enumerableTask(const std::string& id, int places, Random& random) {
    while (true) {
        completion::Task task = smallTask(id, places, random);
        if (everyFilling(DesignSpace(*task.gadget.game, task)).size() <= 350) {
            return task;
        }
    }
}

TEST(Completion, AgreesWithEnumerationAndLearnsNothingFalse) {
    const std::vector<std::pair<std::string, int>> sources = {
        {"maze/single-use", 2}, {"maze/valve", 3},     {"maze/door", 2},
        {"snowman/segment", 3}, {"geography/join", 3}, {"ncl/or", 3},
        {"skweek/path", 3},     {"doom/valve", 2},     {"tumbleweed/variable", 2}};
    Random random(13);
    std::map<Ending, int> endings;
    int ruledOutUnseen = 0;
    for (int round = 0; round < 3 * countOf(sources); ++round) {
        const auto& [id, places] = sources[round % countOf(sources)];
        SCOPED_TRACE(id + ", round " + std::to_string(round));
        const completion::Task task = enumerableTask(id, places, random);
        const Game& game = *task.gadget.game;
        const DesignSpace space(game, task);
        Budget unlimited;
        Encoding encoding(space, unlimited);
        const Designer* designer = game.workbench()->designer();
        const std::unique_ptr<completion::Coach> coach =
            designer != nullptr ? designer->coach(encoding) : std::make_unique<completion::Coach>();
        std::vector<Picks> passing;
        for (const Picks& picks : everyFilling(space)) {
            const Gadget gadget = space.build(picks);
            if (task.largest && completion::sizeOf(gadget.board, space.palette()) > *task.largest) {
                EXPECT_FALSE(isLeft(encoding, picks));
                continue;
            }
            const GadgetReport report = reportOnFilling(gadget);
            if (report.status == CheckStatus::Accepted) {
                passing.push_back(picks);
            } else if (isLeft(encoding, picks)) {
                coach->learn({picks, gadget}, report);
            } else {
                ++ruledOutUnseen;
            }
        }
        for (const Picks& picks : passing) {
            EXPECT_TRUE(isLeft(encoding, picks));
        }
        const Conclusion conclusion = must(tryToComplete(task));
        EXPECT_EQ(conclusion.ending, passing.empty() ? Ending::NoneExists : Ending::Found);
        EXPECT_EQ(keepsContract(conclusion.gadget), !passing.empty());
        ++endings[conclusion.ending];
    }
    EXPECT_GE(endings[Ending::Found], 6);
    EXPECT_GE(endings[Ending::NoneExists], 6);
    EXPECT_GE(ruledOutUnseen, 100);
}

TEST(Completion, NoCorridorOfThreeCellsIsASingleUsePath) {
    completion::Task task = taskOfExample("maze-too-narrow");
    task.freedom.region.erase(task.freedom.region.begin());
    const Conclusion conclusion = must(tryToComplete(task));
    EXPECT_EQ(conclusion.ending, Ending::NoneExists);
    const DesignSpace space(*findGame("maze"), task);
    const std::vector<Picks> all = everyFilling(space);
    EXPECT_LT(conclusion.candidates * 10, countOf(all));
    for (const Picks& picks : all) {
        ASSERT_FALSE(keepsContract(space.build(picks)));
    }
}

bool offersTrace(const Gadget& gadget, const EventNames& trace, bool withTurningsBack) {
    Budget unlimited;
    std::optional<MachineState> reached = MachineState(0);
    gadget.game->workbench()->forEachRig(gadget, unlimited, [&](Rig& rig) {
        const PlayGraph graph(rig, unlimited);
        std::set<EventId> erased;
        for (EventId event; withTurningsBack && event.value < graph.eventCount(); ++event.value) {
            if (isTurningBack(graph[event].name)) {
                erased.insert(event);
            }
        }
        StateSets sets(graph, Plays::All, erased, unlimited);
        for (const std::string& name : trace) {
            EventId event;
            while (event.value < graph.eventCount() && graph[event].name != name) {
                ++event.value;
            }
            reached = reached && event.value < graph.eventCount() ? sets.after(*reached, event)
                                                                  : std::nullopt;
        }
        return false;
    });
    return reached.has_value();
}

/// Mostly floor, so that one can get somewhere, and with no wire to a port.
Picks randomMazeFilling(const DesignSpace& space, Random& random) {
    Picks picks;
    for (const completion::Slot& slot : space.slots()) {
        const bool toPort =
            std::ranges::count(space.task().gadget.design.ports, slot.to, &Port::at) > 0;
        const int choice = random.below(choicesAfter(space, picks));
        if (slot.kind == completion::SlotKind::Place) {
            picks.push_back(random.oneIn(3) ? 1 : choice);
        } else {
            picks.push_back(toPort ? 0 : choice);
        }
    }
    return picks;
}

TEST(Completion, TheMazesModelHasJustThePlaysOfTheRig) {
    const std::vector<EventNames> traces = {{"a>b"},        {"b>a"},
                                            {"+d", "a>b"},  {"a>b", "a>b"},
                                            {"a>b", "b>a"}, {"+d", "a>b", "-d", "b>a"}};
    completion::Task task{{findGame("maze"),
                           "",
                           position("maze", R"({"rows": ["#####", ".....", "#...#", "#####"],
                              "things": [{"x": 2, "y": 1, "kind": "door", "id": "d", "open": false}]})"),
                           {{{"a", ElementId::of({0, 1})},
                             {"b", ElementId::of({4, 1})},
                             {"d", ElementId::of({2, 1})}},
                            StandardContract::Door}},
                          {}};
    for (const Cell cell : boxCells({{1, 1}, {3, 2}})) {
        task.freedom.region.insert(ElementId::of(cell));
    }
    Random random(5);
    std::map<bool, int> seen;
    for (const char* special : {"plate", "button", "one-way", "single-use/fresh"}) {
        task.freedom.allowed = {"wall", "floor", "door/open", "door/closed", "plate", special};
        task.gadget.design.ports[1].group = special == std::string("button") ? 1 : 0;
        const DesignSpace space(*findGame("maze"), task);
        Budget unlimited;
        Encoding encoding(space, unlimited);
        constexpr int freeGates = 2;
        const auto model = maze::modelWalks(encoding, freeGates);
        std::vector<completion::PlayModel::Sought> sought;
        sought.reserve(traces.size());
        for (const EventNames& trace : traces) {
            sought.push_back(model->seek(trace, 3));
        }
        for (int tried = 0; tried < 15;) {
            const Picks picks = randomMazeFilling(space, random);
            const Gadget gadget = space.build(picks);
            if (std::ranges::count_if(gadget.board.stacks(), [](const auto& entry) {
                    return maze::isGate({maze::floor, entry.second});
                }) != freeGates + 1) {
                continue;
            }
            ++tried;
            for (std::size_t index = 0; index < traces.size(); ++index) {
                const Literal withTurnings =
                    model->whenPlayable(traces[index], completion::PlayModel::TurningsBack::Silent);
                EXPECT_EQ(isLeft(encoding, picks, {!withTurnings}),
                          !offersTrace(gadget, traces[index], true));
                const bool offered = offersTrace(gadget, traces[index], false);
                ++seen[offered];
                EXPECT_EQ(isLeft(encoding, picks, {!model->whenPlayable(traces[index])}), !offered);
                EXPECT_FALSE(isLeft(encoding, picks,
                                    offered ? Clause{!sought[index].found, !sought[index].unsettled}
                                            : Clause{sought[index].found}));
            }
        }
    }
    EXPECT_GE(seen[true], 40);
    EXPECT_GE(seen[false], 100);
}

TEST(Completion, FillsTheSmallExamplesAndChangesNothingElse) {
    for (const char* name : {"maze-one-way", "ncl-and"}) {
        const completion::Task task = taskOfExample(name);
        EXPECT_FALSE(keepsContract(task.gadget));
        const std::optional<Gadget> found = must(tryToComplete(task)).gadget;
        ASSERT_TRUE(keepsContract(found)) << name;
        const Gadget gadget = found.value_or(Gadget());
        EXPECT_EQ(gadget.design, task.gadget.design);
        for (const Cell cell : boxCells({{}, gadget.board.extent()})) {
            if (!task.freedom.region.contains(ElementId::of(cell))) {
                EXPECT_EQ(gadget.board.ground(cell), task.gadget.board.ground(cell));
            }
        }
    }
}

TEST(Completion, PlansASnowmanEdgeWhoseGapsAreLinked) {
    completion::Task task{*findGadget("snowman/segment"), {}};
    task.gadget.design.checkedUpTo.reset();
    for (const Cell cell : boxCells({{1, 2}, {4, 3}})) {
        task.freedom.region.insert(ElementId::of(cell));
    }
    const std::optional<Gadget> found = must(tryToComplete(task)).gadget;
    ASSERT_TRUE(keepsContract(found));
    EXPECT_TRUE(
        findGame("snowman")->workbench()->conditions().front().isMet(found.value_or(Gadget())));
    EXPECT_FALSE(found.value_or(Gadget()).board.stacks().empty());
}

TEST(Completion, TellsOfEachCandidateAndIsUnknownWhenStopped) {
    std::stop_source stop;
    Budget budget({}, stop.get_token());
    std::vector<std::string> refutations;
    const Conclusion conclusion =
        must(completion::completeGadget(*findGame("maze"), taskOfExample("maze-too-narrow"), budget,
                                        [&](const completion::Attempt& attempt) {
                                            refutations.push_back(attempt.report.reason.english());
                                            EXPECT_FALSE(keepsContract(attempt.gadget));
                                            if (attempt.number == 3) {
                                                stop.request_stop();
                                            }
                                        }));
    EXPECT_EQ(conclusion.ending, Ending::Unknown);
    EXPECT_THAT(refutations,
                testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("contract"))));
}

TEST(Completion, RefusesATaskThatMakesNoSense) {
    const auto complaint = [](const std::function<void(completion::Task&)>& spoil) {
        completion::Task task = taskOfExample("maze-one-way");
        spoil(task);
        return tryToComplete(task).error().cause.english();
    };
    EXPECT_THAT(complaint([](auto& task) { task.freedom.region.clear(); }),
                HasSubstr("Nothing is free"));
    EXPECT_THAT(complaint([](auto& task) { task.gadget.design.ports.clear(); }),
                HasSubstr("no ports"));
    EXPECT_THAT(complaint([](auto& task) { task.gadget.design.ports.pop_back(); }),
                HasSubstr("2 ports"));
    EXPECT_THAT(complaint([](auto& task) {
                    task.gadget.board.setExtent({30, 30});
                    for (const Cell cell : boxCells({{}, {30, 30}})) {
                        task.freedom.region.insert(ElementId::of(cell));
                    }
                }),
                HasSubstr("too large"));
}

TEST(Completion, TheFreedomIsSavedAndAWrongWordRefused) {
    Document document = exampleToComplete("snowman-edge");
    Design design = must(gadgetOf(document)).design;
    design.conditions = {"linked-gaps"};
    document.design = design;
    EXPECT_EQ(document.freedom.region.size(), 28);
    EXPECT_EQ(document.freedom.allowed,
              (std::set<std::string>{"wall", "grass", "ball/size-1", "ball/size-2"}));
    EXPECT_EQ(must(readDocument(builtInCatalog(), writeDocument(document))).design, design);
    for (const std::string word : {"grass", "linked-gaps"}) {
        std::string text = writeDocument(document);
        text.replace(text.find(word), word.size(), "lava");
        EXPECT_THAT(readDocument(builtInCatalog(), text).error().cause.english(),
                    HasSubstr("“lava”"));
    }
}

TEST(Shrink, CutsAValveDownAndThenFindsNothingSmaller) {
    const Game& game = *findGame("maze");
    Budget unlimited;
    const std::optional<Gadget> small =
        must(completion::shrinkGadget(game, *findGadget("maze/valve"), {}, unlimited)).gadget;
    ASSERT_TRUE(keepsContract(small));
    const Gadget gadget = small.value_or(Gadget());
    EXPECT_EQ(gadget.board.extent(), (Extent{5, 3}));
    EXPECT_EQ(wiresOf(gadget.board).size(), 2) << "it may not swap them for a one-way cell";
    EXPECT_EQ(must(completion::shrinkGadget(game, gadget, {}, unlimited)).ending,
              Ending::NoneExists);
}

TEST(Shrink, TakesNodesOutOfAGraphAndRefusesABrokenGadget) {
    Budget unlimited;
    const Game& game = *findGame("geography");
    Gadget padded = *findGadget("geography/choice");
    BoardEdit edit(padded.board);
    addNamedNode(edit, {50, 200});
    const Gadget small =
        must(completion::shrinkGadget(game, padded, {}, unlimited)).gadget.value_or(Gadget());
    EXPECT_EQ(small.board, findGadget("geography/choice")->board);
    EXPECT_FALSE(
        completion::shrinkGadget(game, *findGadget("geography/choice-broken"), {}, unlimited));
}

}  // namespace
}  // namespace gadgetry::test
