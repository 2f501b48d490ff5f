#include "tests/support/readers.hpp"

#include <fstream>

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace gadgetry::test
