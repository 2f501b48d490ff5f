#include "core/games/hive/check/plain_table.hpp"

#include <algorithm>
#include <set>

#include "core/base/flood.hpp"
#include "core/board/hex.hpp"

namespace gadgetry::hive {

HexId PlainTable::hexAt(Cell cell) {
    const auto [entry, isNew] = numbers_.try_emplace({cell.x, cell.y}, hexCount());
    if (isNew) {
        hexes_.push_back({cell});
    }
    return entry->second;
}

HexId PlainTable::beside(HexId hex, int direction) {
    int& known = hexes_[hex.value].neighbours[direction % 6];
    if (known < 0) {
        known = hexAt(cellOf(hex) + hexSteps[direction % 6]).value;
    }
    return HexId(known);
}

std::array<HexId, 6> PlainTable::around(HexId hex) {
    return {beside(hex, 0), beside(hex, 1), beside(hex, 2),
            beside(hex, 3), beside(hex, 4), beside(hex, 5)};
}

/// Hopcroft and Tarjan's search for cut vertices.
std::vector<bool> PlainTable::cutHexes(HexId someOccupied) {
    struct Frame {
        HexId hex;
        int lowest = 0;
        int direction = 0;
    };

    std::vector<bool> isCut(hexes_.size());
    std::vector<int> depths(hexes_.size(), -1);
    std::vector<Frame> path = {{someOccupied}};
    depths[someOccupied.value] = 0;
    int branchesOfFirst = 0;
    while (path.size() > 1 || path.back().direction < 6) {
        Frame& top = path.back();
        if (top.direction == 6) {
            const int lowest = top.lowest;
            path.pop_back();
            const int depth = countOf(path) - 1;
            if (lowest >= depth && (depth > 0 || ++branchesOfFirst > 1)) {
                isCut[path.back().hex.value] = true;
            }
            path.back().lowest = std::min(path.back().lowest, lowest);
        } else if (const HexId next = beside(top.hex, top.direction++); height(next) == 0) {
            continue;
        } else if (depths[next.value] >= 0) {
            top.lowest = std::min(top.lowest, depths[next.value]);
        } else {
            depths[next.value] = countOf(path);
            path.push_back({next, countOf(path)});
        }
    }
    return isCut;
}

/// It may not squeeze between two stacks that both stand higher than it travels. On the ground it
/// must also keep touching the Hive.
bool PlainTable::canCross(HexId from, int direction) {
    const int level = std::max(height(from), height(beside(from, direction)));
    const int left = height(beside(from, direction + 5));
    const int right = height(beside(from, direction + 1));
    return std::min(left, right) <= level && level + left + right > 0;
}

std::vector<HexId> PlainTable::steps(HexId from, Onto onto) {
    std::vector<HexId> goals;
    for (int direction = 0; direction < 6; ++direction) {
        const HexId to = beside(from, direction);
        const bool fits = onto == Onto::Either || (onto == Onto::Ground) == (height(to) == 0);
        if (fits && canCross(from, direction)) {
            goals.push_back(to);
        }
    }
    return goals;
}

/// The ends of the walks of that pattern which come to no hex twice.
std::vector<HexId> PlainTable::walks(HexId from, const std::vector<Onto>& pattern) {
    std::vector<std::vector<HexId>> paths = {{from}};
    for (const Onto onto : pattern) {
        for (const std::vector<HexId>& path : std::exchange(paths, {})) {
            for (const HexId next : steps(path.back(), onto)) {
                if (std::ranges::count(path, next) == 0) {
                    paths.emplace_back(path).push_back(next);
                }
            }
        }
    }
    std::vector<HexId> ends(paths.size());
    std::ranges::transform(paths, ends.begin(),
                           [](const std::vector<HexId>& path) { return path.back(); });
    return ends;
}

std::vector<HexId> PlainTable::antMoves(HexId from) {
    std::set<HexId> met = {from};
    Flood<HexId> flood = {from};
    for (const HexId hex : flood) {
        for (const HexId next : steps(hex, Onto::Ground)) {
            if (met.insert(next).second) {
                flood.add(next);
            }
        }
    }
    return {flood.reached().begin() + 1, flood.reached().end()};
}

std::vector<HexId> PlainTable::jumps(HexId from) {
    std::vector<HexId> goals;
    for (int direction = 0; direction < 6; ++direction) {
        HexId landing = beside(from, direction);
        while (height(landing) > 0) {
            landing = beside(landing, direction);
        }
        if (landing != beside(from, direction)) {
            goals.push_back(landing);
        }
    }
    return goals;
}

std::vector<HexId> PlainTable::movesAs(PieceKind kind, HexId from) {
    if (kind == queen || kind == pillbug) {
        return steps(from, Onto::Ground);
    }
    if (kind == beetle) {
        return steps(from, Onto::Either);
    }
    if (kind == spider) {
        return walks(from, {Onto::Ground, Onto::Ground, Onto::Ground});
    }
    if (kind == ladybug) {
        return walks(from, {Onto::Hive, Onto::Hive, Onto::Ground});
    }
    if (kind == ant) {
        return antMoves(from);
    }
    return kind == grasshopper ? jumps(from) : std::vector<HexId>();
}

std::vector<HexId> PlainTable::ownMoves(HexId from) {
    const Bug bug = (*this)[from].back();
    (*this)[from].pop_back();
    std::vector<HexId> goals = movesAs(height(from) > 0 ? beetle : bug.kind, from);
    if (bug.kind == mosquito && height(from) == 0) {
        for (const HexId neighbour : around(from)) {
            if (height(neighbour) > 0) {
                const std::vector<HexId> copied = movesAs((*this)[neighbour].back().kind, from);
                goals.insert(goals.end(), copied.begin(), copied.end());
            }
        }
    }
    (*this)[from].push_back(bug);
    return goals;
}

bool PlainTable::canThrow(HexId hex) {
    const auto showsPillbug = [this](HexId some) {
        return height(some) > 0 && (*this)[some].back().kind == pillbug;
    };
    return height(hex) == 1 &&
           (showsPillbug(hex) || ((*this)[hex].back().kind == mosquito &&
                                  std::ranges::any_of(around(hex), showsPillbug)));
}

}  // namespace gadgetry::hive
