#include "tests/support/readers.hpp"

#include <fstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/base/file.hpp"
#include "core/base/json.hpp"
#include "core/base/limits.hpp"
#include "core/graph/dot_size.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

std::string bytesOf(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Readers, RefuseOrKeepEachSampleWhereverItIsCutOff) {
    for (const auto& entry : std::filesystem::directory_iterator(testData("readers"))) {
        const std::string bytes = bytesOf(entry.path());
        const std::string extension = extensionOf(entry.path()).substr(1);
        const std::size_t stride = 1 + bytes.size() / 200;
        for (std::size_t cut = 0; cut < bytes.size(); cut += stride) {
            EXPECT_NO_THROW(feedReader(extension, bytes.substr(0, bytes.size() - cut)))
                << entry.path() << " without its last " << cut << " bytes";
        }
    }
}

TEST(Readers, ADotFileThatBreaksOffOrIsTooLargeDoesNotSpoilTheNext) {
    const TemporaryFolder folder;
    std::string group = "{";
    for (int node = 0; node < 1001; ++node) {
        group += " n" + std::to_string(node);
    }
    const std::string product = "graph { " + group + "} -- " + group + "} }";
    for (const auto& [text, cause] :
         std::map<std::string, std::string>{{"graph { \"a", "Graphviz"},
                                            {"graph { /* a", "Graphviz"},
                                            {"graph { <a", "Graphviz"},
                                            {product, "limit of"}}) {
        Warnings warnings;
        const Result<Document> refused =
            loadDocument(builtInCatalog(), folder.write("bad.gv", text), {}, warnings);
        ASSERT_FALSE(refused);
        EXPECT_THAT(refused.error().cause.english(), testing::HasSubstr(cause));
        EXPECT_EQ(load(folder.write("good.gv", "graph { a -- b }")).board.nodes().size(), 2)
            << cause;
    }
}

TEST(Readers, OnlyNodesCountTowardsAProductInDot) {
    const auto productOf = [](const std::string& before, const std::string& after) {
        std::string group = "{";
        for (int node = 0; node < 1001; ++node) {
            group.append(before).append(std::to_string(node)).append(after);
        }
        return writesTooManyEdges("graph { " + group + "} -- " + group + "} }");
    };
    EXPECT_TRUE(productOf(" n", ""));
    EXPECT_TRUE(productOf(" \"}\\\"", "\" [color=red]"));
    std::string names;
    for (int node = 0; node < 1001; ++node) {
        names += " n" + std::to_string(node);
    }
    EXPECT_TRUE(writesTooManyEdges("graph { {{" + names + "}} -- SUBGRAPH s {" + names + "} }"));
    EXPECT_TRUE(
        writesTooManyEdges("graph { subgraph s {" + names + "} subgraph s {} -- subgraph s {} }"));
    EXPECT_FALSE(productOf(" a /* n", " */"));
    EXPECT_FALSE(productOf(" a // n", "\n"));
    EXPECT_FALSE(productOf(" a [label=<<b>n", "</b>>]"));
    EXPECT_FALSE(productOf(" a:port", ""));
    EXPECT_FALSE(productOf(" rank=", ""));
}

TEST(Readers, JsonOfTooManyValuesIsNeitherReadNorWritten) {
    const Json values = std::vector<int>(limits::documentValues);
    const Result<Document> read = readDocument(builtInCatalog(), compactJson(values));
    ASSERT_FALSE(read);
    EXPECT_THAT(read.error().cause.english(), testing::HasSubstr("limit of 8000000 values"));

    const TemporaryFolder folder;
    const std::string path = folder.write("kept.json", "[]");
    EXPECT_FALSE(writeJsonFile(path, values));
    EXPECT_EQ(bytesOf(path), "[]");
}

}  // namespace
}  // namespace gadgetry::test
