#include "tests/support/readers.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "core/base/file.hpp"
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
        const Result<Document> refused = loadDocument(folder.write("bad.gv", text), 0, warnings);
        ASSERT_FALSE(refused);
        EXPECT_THAT(refused.error().cause.english(), testing::HasSubstr(cause));
        EXPECT_EQ(load(folder.write("good.gv", "graph { a -- b }")).board.nodes().size(), 2)
            << cause;
    }
}

}  // namespace
}  // namespace gadgetry::test
