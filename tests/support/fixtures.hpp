#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/base/random.hpp"
#include "core/catalog.hpp"
#include "core/document/document.hpp"
#include "core/logic/formula.hpp"
#include "core/trace/chain.hpp"

/// Outside data is no part of the repository, so a test that reads it skips where it is absent.
#define SKIP_WITHOUT_SHARED_DATA()                            \
    if (!std::filesystem::exists(gadgetry::test::shared(""))) \
    GTEST_SKIP() << "../shared is not there"

namespace gadgetry::test {

std::filesystem::path shared(const std::string& relative);
std::filesystem::path testData(const std::string& relative);

/// The rows of a tab-separated file, by the names in its first line.
std::vector<std::map<std::string, std::string>> readTable(const std::filesystem::path& path);

/// Like orRefuse, but the exception says what was wrong.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().describe().english());
    }
    return std::move(*result);
}

/// Of the built-in catalog. Null if there is none.
const Gadget* findGadget(std::string_view id);

Formula parse(const std::string& text);
Document load(const std::filesystem::path& path, int index = 0);
/// From the JSON of a "position".
Board position(const std::string& game, const std::string& json);
Verdict solve(const std::string& game, const Board& board, SolveOptions options = {});
Chain reduce(const Board& formula, const std::string& target, const std::string& route = "");

/// Any connectives, with shared gates and, on request, quantifiers inside.
Formula randomCircuit(std::uint64_t seed, bool innerQuantifiers);

/// A square lattice of nodes with some edges left out, drawn without crossings.
Board latticeGraph(int side, std::uint64_t seed);

class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();

    std::string path(const std::string& name) const { return folder_ / name; }

    std::string write(const std::string& name, const std::string& text) const;

private:
    std::filesystem::path folder_;
};

}  // namespace gadgetry::test
