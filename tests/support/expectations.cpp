#include "tests/support/expectations.hpp"

#include <algorithm>
#include <limits>

#include "core/base/file.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

Expectations expectationsOf(const Game& game) {
    std::string name = game.descriptor().id;
    std::ranges::replace(name, '-', '_');
    const std::filesystem::path tests = std::filesystem::path(GADGETRY_SOURCE_DIR) / "tests";
    const std::filesystem::path path = findGame(game.descriptor().id) != nullptr
                                           ? tests / "core" / "games" / name / "expected.json"
                                           : tests / "support" / (name + ".json");
    return must(guarded([&] {
        constexpr int most = std::numeric_limits<int>::max();
        const JsonView root = JsonView::parse(must(readTextFile(path)));
        const auto flagAt = [&](const char* key) {
            return root.find(key) && root.at(key).boolean();
        };
        const auto namesAt = [&](const char* key) {
            std::set<std::string> names;
            for (const JsonView& entry : root.listAt(key)) {
                names.insert(entry.text());
            }
            return names;
        };
        return Expectations{root.at("move_count").integer(0, most),
                            flagAt("perft_skips_passes"),
                            flagAt("endless"),
                            namesAt("beyond_search"),
                            namesAt("showpiece_beyond_search"),
                            namesAt("routes_without_play"),
                            root.find("play_size") ? root.at("play_size").integer(1, most) : 0,
                            namesAt("computed_gadgets"),
                            namesAt("grown_beyond_check"),
                            flagAt("walls_are_trails")};
    }));
}

}  // namespace gadgetry::test
