#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "core/game/game.hpp"

namespace gadgetry::hive::layout {

enum class Device : std::uint8_t {
    Start,
    Stop,
    Chooser,
    Join,
    Switcher,
    Turn60,
    Turn120,
    Gap,
    /// These four are only in the route with Spiders.
    Cap,
    FirstQuantifier,
    Exists,
    Forall
};

/// Its passages in are the one that unlocks it, unless it is the first, and then the true and the
/// false entrance. Its two ways out meet in a join of its own, so it has one passage out.
constexpr bool isQuantifier(Device device) {
    return device >= Device::FirstQuantifier;
}

/// The layout takes time that grows faster than the square of this.
inline constexpr int mostStations = 400;

/// A node of the Geography graph, or a part of a formula, that needs a gadget.
struct Station {
    Device device = Device::Start;
    ElementId node;
    /// Whose Grasshopper must arrive; the other side's leaves. So it is the opponent of a chooser's
    /// owner, the loser at a stop, and the winner at a join that is reached twice. A join that no
    /// play reaches twice works in either colour. A quantifier is left by the colour that unlocks
    /// it, and tested by White.
    std::optional<Side> entering = {};
    /// Indices of passages.
    std::vector<int> in = {};
    std::vector<int> out = {};
};

/// The forced moves from one station to the next.
struct Passage {
    int from = 0;
    int to = 0;
    std::vector<ElementId> edges = {};
    /// The names of the nodes that are marked on the way, in groups that each get a Hive move of
    /// their own. A node that is drawn without a name goes with the next.
    std::vector<Line> moves = {};
};

/// What play can reach of a Geography graph. Station 0 is the start.
struct Network {
    std::vector<Station> stations;
    std::vector<Passage> passages;
};

/// A gadget has its colours once and for all, so the graph must leave no doubt about who chooses at
/// a fork and who is stuck at a join or a dead end. The diagnostic says where it does.
std::variant<Network, Diagnostic> networkOf(const Board& graph);

}  // namespace gadgetry::hive::layout
