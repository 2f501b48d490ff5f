#pragma once

#include <span>

#include <boost/dynamic_bitset.hpp>

#include "core/board/board.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry::spiders {

/// The board's nodes in order, and then the nodes inside its long edges, edge by edge.
using Place = Id<struct PlaceTag>;
/// The single edges that the board's edges stand for, in order.
using Thread = Id<struct ThreadTag>;
using Bits = boost::dynamic_bitset<>;

inline constexpr int unreachable = 1 << 28;

/// All that play changes.
struct Situation {
    Bits intact;
    std::vector<Place> spiders;
    Side toMove = defender;

    /// The number of the defender's next turn, from 1.
    int turn() const { return static_cast<int>(intact.size() - intact.count()) + 1; }
};

/// A board with its long edges written out.
class Web {
public:
    struct Arc {
        Place to;
        Thread thread;
    };

    /// The board must be within `mostThreads`.
    explicit Web(const Board& board);

    const Situation& start() const { return start_; }

    /// Whether the setting `everySpiderMoves` holds.
    bool mustMove() const { return mustMove_; }

    int placeCount() const { return countOf(arcs_); }

    int threadCount() const { return countOf(ends_); }

    const std::vector<Arc>& arcs(Place place) const { return arcs_[place.value]; }

    std::pair<Place, Place> ends(Thread thread) const { return ends_[thread.value]; }

    bool isFly(Place place) const { return isFly_[place.value]; }

    const std::vector<Place>& flies() const { return flies_; }

    /// The first intact thread between two places.
    std::optional<Thread> between(Place one, Place other, const Bits& intact) const;
    /// For each place, the fewest intact threads to a source, or `unreachable`.
    std::vector<int> distances(const std::vector<Place>& sources, const Bits& intact) const;
    Outcome outcome(const Situation& situation) const;

    std::string name(Place place) const;
    std::optional<Place> find(std::string_view name) const;
    ElementId elementOf(Place place) const;
    ElementId elementOf(Thread thread) const;
    std::optional<Place> placeAt(ElementId element) const;
    /// A whole edge stands for its first thread.
    std::optional<Thread> threadAt(ElementId element) const;

private:
    struct Entry {
        ElementId edge;
        int length;
        Place firstInner;
        Thread firstThread;
    };

    void addEntry(ElementId id, const Edge& edge);
    const Entry* entryAt(ElementId element) const;
    const Entry& entryHolding(Place inner) const;

    NodeIndex nodes_;
    std::vector<std::string> names_;
    std::map<std::string, Place, std::less<>> named_;
    std::vector<Entry> entries_;
    std::vector<std::vector<Arc>> arcs_;
    std::vector<std::pair<Place, Place>> ends_;
    std::vector<bool> isFly_;
    std::vector<Place> flies_;
    Situation start_;
    bool mustMove_;
};

std::int64_t threadsOf(const Board& board);

/// The entry and the step of a name such as e3.2, whether or not the board has that place.
std::optional<std::pair<int, int>> innerNameParts(std::string_view name);

}  // namespace gadgetry::spiders
