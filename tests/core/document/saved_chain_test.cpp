#include <gmock/gmock.h>

#include "core/base/limits.hpp"
#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/document/document_chain.hpp"
#include "core/teaching/lesson_file.hpp"
#include "core/trace/schematic.hpp"
#include "core/trace/stepper.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

Document reread(const Document& document) {
    return must(readDocument(builtInCatalog(), writeDocument(document)));
}

Chain watched(const Document& document) {
    Budget unlimited;
    return must(chainToWatch(document, unlimited));
}

std::vector<std::string> wordsOfChain(const Chain& chain) {
    std::vector<std::string> words;
    for (const ChainLink& link : chain.links) {
        for (const Step& step : link.stage.trace.steps()) {
            words.push_back(step.title.english() + step.caption.english());
        }
        if (link.schematic) {
            words.push_back(std::to_string(link.schematic->wires.size()));
            for (const Schematic::Shape& shape : link.schematic->shapes) {
                words.push_back(shape.name.label);
            }
        }
    }
    return words;
}

TEST(SavedChain, EveryRoutesStepsComeBackWithoutItsConstruction) {
    for (const Route& route : routes()) {
        SCOPED_TRACE(route.sourceGame + "/" + route.id);
        Budget unlimited;
        const Document made = documentOf(must(buildChain({&route, showpieceOf(route)}, unlimited)));
        const Document saved = reread(made);
        ASSERT_NE(saved.built, nullptr);
        EXPECT_EQ(wordsOfChain(*saved.built), wordsOfChain(*made.built));
        Stepper stepper(saved.built);
        stepper.goTo(stepper.lastPosition());
        EXPECT_EQ(stepper.board(LinkId(countOf(saved.built->links) - 1)), saved.board);
        EXPECT_FALSE(watched(saved).isOutdated);
    }
}

TEST(SavedChain, ItGivesWayWhenTheFileWouldBeTooLargeToOpen) {
    Document document = documentOf(reduce(boardOf(parse("forall x: x | !x")), "maze"));
    document.title = "x";
    document.title.resize(limits::fileBytes - writeDocument(document).size() + 10, 'x');
    const std::string text = writeDocument(document);
    EXPECT_LE(std::ssize(text), limits::fileBytes);
    EXPECT_EQ(text.find("\"built\""), std::string::npos);
}

/// To the file, a source that now gives another board is the same as a construction that does.
TEST(SavedChain, ItIsWatchedAsSavedOnceTheRouteBuildsAnotherBoard) {
    Document document = documentOf(reduce(boardOf(parse("forall x: x | !x")), "hive"));
    const std::vector<std::string> words = wordsOfChain(*document.built);
    Derivation packed = document.derivation.value_or(Derivation());
    packed.variation.numbers["packed"] = 1;
    document.derivation = packed;
    const Chain chain = watched(reread(document));
    EXPECT_TRUE(chain.isOutdated);
    EXPECT_EQ(chain.result(), document.board);
    EXPECT_EQ(wordsOfChain(chain), words);
    EXPECT_TRUE(chain.whyNothingCarriesOver());
    EXPECT_EQ(chain.links.back().stage.guide, nullptr);
}

TEST(SavedChain, AFileOfAnEarlierLayoutKeepsItsBoardMovesProofAndAnnotations) {
    for (const char* name : {"hive", "snowman", "spiders", "maze"}) {
        SCOPED_TRACE(name);
        const Document old = load(testData(std::string("earlier-layouts/") + name + ".gadgetry"));
        const Chain chain = watched(old);
        EXPECT_TRUE(chain.isOutdated);
        EXPECT_EQ(chain.result(), old.board);
        const Document again = reread(old);
        EXPECT_EQ(again.board, old.board);
        EXPECT_EQ(again.moves.size(), 2);
        EXPECT_EQ(again.annotations.size(), 1);
        EXPECT_EQ(again.proof.has_value(), name == std::string("snowman"));
        // Only the web's drawing has changed, so it still stands for its source.
        EXPECT_EQ(chain.whyNothingCarriesOver().has_value(), name != std::string("spiders"));
    }
}

TEST(SavedChain, DamagedStepsNeverCostTheBoard) {
    for (const char* game : {"maze", "geography"}) {
        const Document made = documentOf(reduce(boardOf(parse("forall x: x & (x | !x)")), game));
        const std::string text = writeDocument(made);
        const std::size_t first = text.find("\"stages\"");
        int dropped = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            std::string damaged = text;
            const std::size_t at = damaged.find_first_of(
                "123456789", first + random.below(static_cast<int>(text.size() - first) - 200));
            damaged.insert(at, std::to_string(random.between(1, 99)));
            const Document opened = must(readDocument(builtInCatalog(), damaged));
            ASSERT_TRUE(playsAlike(opened.board, made.board));
            dropped += opened.built ? 0 : 1;
        }
        EXPECT_GT(dropped, 10);
    }
}

TEST(SavedChain, ALessonsReductionsAreSavedWithTheirBoards) {
    const Route* route = findRoute("formula", "maze", "");
    const Board source = showpieceOf(*route);
    const LessonView view{
        {&route->source(), source}, Derivation{route, source}, PageMode::Watch, 3};
    Budget unlimited;
    const std::string text =
        writeLessonWithBoards({"Mine", {{.title = "One", .view = view}}}, unlimited);
    const LessonView saved =
        must(readLesson(builtInCatalog(), text)).pages.at(0).view.value_or(LessonView());
    ASSERT_NE(saved.document.built, nullptr);
    EXPECT_EQ(stepOf(saved, *saved.document.built), 3);
    EXPECT_EQ(saved.document.board, reduce(source, "maze").result());
}

}  // namespace
}  // namespace gadgetry::test
