#include "core/games/tumbleweed/reduction/layout.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include <queue>

#include "core/base/result.hpp"
#include "core/board/hex.hpp"
#include "core/games/tumbleweed/reduction/bands.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// A value for each cell of a hexagon and of the ring round it.
template <class Value>
class HexMap {
public:
    explicit HexMap(int side)
        : side_(side), values_(static_cast<std::size_t>(hexagonExtent(side + 1).cells())) {}

    Value& operator[](Cell cell) {
        return values_[static_cast<std::size_t>(cell.y + side_) * (2 * side_ + 1) + cell.x + side_];
    }

private:
    int side_;
    std::vector<Value> values_;
};

/// How far a clause's channel of β runs straight before it turns towards its row. A rising channel
/// is thicker, so it waits until the one above has made room, or it would pinch off a short
/// clause's γ.
int straightRun(int clause, bool rises) {
    return 4 + (rises ? 2 * clause : 0);
}

/// The rows from one channel to the next, of which three are no γ. The γs are about as high
/// together as they are long, if there are so many rows above the variables.
int channelPitch(const Grid& grid, const Sizes& sizes, int rowsAbove) {
    constexpr int leastPitch = 7;
    const int clauses = countOf(grid.spines);
    const int gridRows = grid.columns.front().foot.y - grid.spines.front().betaDoor().y;
    const auto square = static_cast<int>(std::sqrt(static_cast<double>(clauses * sizes.gamma)));
    const int rows = std::max(gridRows, std::min(square + 3 * clauses, rowsAbove * 3 / 4));
    return std::max(leastPitch, rows / clauses);
}

/// Finds room for the territories at and above the variables' row, round a grid that is in place.
class UpperRoom {
public:
    explicit UpperRoom(Layout& layout)
        : layout_(layout),
          lowestRow_(layout.grid.columns.front().foot.y),
          doors_(layout.grid.betaDoors()),
          uses_(layout.side) {}

    bool fill() { return keepGrid() && addGammas() && addBallast() && addBeta(); }

private:
    /// Only β may lie beside its doors, and nothing beside anything else.
    enum class Use : std::uint8_t { Free, BesideDoor, Kept };

    bool isOnBoard(Cell cell) const { return hexDistance({}, cell) < layout_.side; }

    void keepAround(Cell cell, Use use) {
        uses_[cell] = Use::Kept;
        for (const Cell step : hexSteps) {
            uses_[cell + step] = std::max(uses_[cell + step], use);
        }
    }

    bool keepGrid() {
        for (const auto& [element, stone] : layout_.grid.stones()) {
            if (!isOnBoard(element.cell())) {
                return false;
            }
            layout_.gridCells.push_back(element.cell());
            const bool isDoor = std::ranges::count(doors_, element.cell()) > 0;
            keepAround(element.cell(), isDoor ? Use::BesideDoor : Use::Kept);
            whitesLead_ -= stone.strength() == fullStrength ? worth(stone.colour()) : 0;
        }
        return true;
    }

    /// From each clause's door of β, a channel to the west that only β may use. The channels fan
    /// out to equal distances, so that a short clause has as much room for its γ as a long one.
    void keepChannels() {
        const std::vector<Spine>& spines = layout_.grid.spines;
        const int pitch = channelPitch(layout_.grid, layout_.sizes, lowestRow_ + layout_.side);
        for (int index = 0; index < countOf(spines); ++index) {
            const int goal = lowestRow_ + 2 - (countOf(spines) - index) * pitch;
            Cell cell = spines[index].betaDoor();
            const int straight = straightRun(index, cell.y > goal);
            for (int step = 0; isOnBoard(cell); ++step) {
                uses_[cell] = std::max(uses_[cell], Use::BesideDoor);
                for (const Cell aside : hexSteps) {
                    uses_[cell + aside] = std::max(uses_[cell + aside], Use::BesideDoor);
                }
                const bool turns = step >= straight && step % 2 == 0 && cell.y != goal;
                cell = cell + (!turns ? Cell{-1, 0} : (cell.y > goal ? Cell{0, -1} : Cell{-1, 1}));
            }
        }
    }

    /// Between its clause's channel and the next, as near to its door as it fits.
    bool addGammas() {
        keepChannels();
        for (const Spine& spine : layout_.grid.spines) {
            Region& region = layout_.gammas.emplace_back();
            const auto isFarther = [](Cell one, Cell other) {
                return std::pair(one.x, one.y) < std::pair(other.x, other.y);
            };
            std::priority_queue<Cell, Region, decltype(isFarther)> frontier;
            frontier.push(spine.gammaDoor + Cell{-1, 1});
            std::set<ElementId> seen;
            while (!frontier.empty() && countOf(region) < layout_.sizes.gamma) {
                region.push_back(frontier.top());
                frontier.pop();
                for (const Cell step : hexSteps) {
                    const Cell next = region.back() + step;
                    if (isOnBoard(next) && next.x < region.front().x && next.y <= lowestRow_ &&
                        uses_[next] == Use::Free && seen.insert(ElementId::of(next)).second) {
                        frontier.push(next);
                    }
                }
            }
            if (countOf(region) < layout_.sizes.gamma || !isOnBoard(region.front())) {
                return false;
            }
            for (const Cell cell : region) {
                keepAround(cell, Use::Kept);
            }
        }
        return true;
    }

    bool addBallast() {
        const std::int64_t missing = layout_.sizes.omega - whitesLead_;
        layout_.ballastColour = missing >= 0 ? Colour::White : Colour::Red;
        Region& ballast = layout_.ballast;
        for (int y = 1 - layout_.side; y < lowestRow_; ++y) {
            const Run row = hexagonRow(layout_.side, y);
            for (Cell cell = row.first.cell();
                 row.contains(ElementId::of(cell)) && countOf(ballast) < std::abs(missing);
                 ++cell.x) {
                if (uses_[cell] == Use::Free) {
                    ballast.push_back(cell);
                }
            }
        }
        for (const Cell cell : ballast) {
            keepAround(cell, Use::Kept);
        }
        return countOf(ballast) == std::abs(missing);
    }

    bool suitsBeta(Cell cell) {
        return isOnBoard(cell) && cell.y <= lowestRow_ && uses_[cell] != Use::Kept;
    }

    /// Shortest paths from the first door to all the others, and then the cells nearest to it.
    bool addBeta() {
        // For each cell, 1 + its place in the order in which they are found.
        HexMap<int> ranks(layout_.side);
        std::vector<std::pair<Cell, int>> found;
        const auto meet = [&](Cell cell, int from) {
            if (suitsBeta(cell) && ranks[cell] == 0) {
                found.emplace_back(cell, from);
                ranks[cell] = countOf(found);
            }
        };
        for (const Cell step : hexSteps) {
            if (found.empty()) {
                meet(doors_.front() + step, 0);
            }
        }
        for (int done = 0; done < countOf(found); ++done) {
            for (const Cell step : hexSteps) {
                meet(found[done].first + step, done);
            }
        }
        std::vector<bool> taken(found.size());
        const auto take = [&](int index) {
            for (; !taken[index]; index = found[index].second) {
                taken[index] = true;
                layout_.beta.push_back(found[index].first);
            }
        };
        for (const Cell door : doors_) {
            const auto* const step =
                std::ranges::find_if(hexSteps, [&](Cell one) { return ranks[door + one] != 0; });
            if (step == hexSteps.end()) {
                return false;
            }
            take(ranks[door + *step] - 1);
        }
        for (int index = 0; index < countOf(found) && countOf(layout_.beta) < layout_.sizes.beta;
             ++index) {
            take(index);
        }
        return countOf(layout_.beta) >= layout_.sizes.beta;
    }

    Layout& layout_;
    int lowestRow_;
    std::vector<Cell> doors_;
    HexMap<Use> uses_;
    std::int64_t whitesLead_ = 0;
};

std::int64_t cellsFromRow(int side, int firstRow) {
    std::int64_t cells = 0;
    for (int y = firstRow; y < side; ++y) {
        cells += hexagonRow(side, y).count;
    }
    return cells;
}

Region regionOf(const std::vector<Run>& runs) {
    Region region;
    for (const Run& run : runs) {
        for (int offset = 0; offset < run.count; ++offset) {
            region.push_back(run.first.cell() + Cell{offset, 0});
        }
    }
    return region;
}

class Planner {
public:
    Planner(const Formula& formula, const Kit& kit, const Variation& variation)
        : formula_(formula), grid_(formula, withMarkedParts(variation.appliedTo(kit))) {
        const auto lambda = std::ranges::count_if(grid_.stones(), [](const auto& entry) {
            return entry.second.strength() < fullStrength;
        });
        least_ = leastSizes(countOf(grid_.spines), lambda);
        sizes_ = shrunk(least_, variation);
    }

    std::int64_t lowerCells() const { return sizes_.alpha * countOf(grid_.columns); }

    std::int64_t upperCells() const {
        return sizes_.beta + sizes_.clauses * sizes_.gamma + std::abs(sizes_.omega) + sizes_.lambda;
    }

    /// With the variables as low as their territories allow.
    std::optional<Layout> trySide(int side) const {
        for (int row = side - 3; row > -side; --row) {
            const std::int64_t below = cellsFromRow(side, row + 2);
            if (hexagonCells(side) - below < upperCells()) {
                break;
            }
            const std::optional<Cell> origin =
                below < lowerCells() ? std::nullopt : originFor(side, row);
            if (!origin) {
                continue;
            }
            std::vector<Cell> firstCells(grid_.columns.size());
            std::ranges::transform(grid_.columns, firstCells.begin(), [&](const Column& column) {
                return *origin + column.door() + Cell{-1, 1};
            });
            if (const auto bands = stackBands(side, firstCells, sizes_.alpha); !bands.empty()) {
                return complete(side, *origin, bands);
            }
        }
        return std::nullopt;
    }

private:
    /// Over the middle of the room below, if that leaves the γ strips and the alarms theirs.
    std::optional<Cell> originFor(int side, int variablesRow) const {
        constexpr int westMargin = 4;
        constexpr int eastMargin = 5;
        const int pitch = channelPitch(grid_, sizes_, variablesRow + side);
        const int clauses = countOf(grid_.spines);
        const int y = variablesRow - grid_.columns.front().foot.y;
        int west = 1 - side;
        for (int index = 0; index < clauses; ++index) {
            const int goal = variablesRow + 2 - (clauses - index) * pitch;
            const int rise = y + grid_.spines[index].betaDoor().y - goal;
            const int length = static_cast<int>(sizes_.gamma / (pitch - 3)) + 1 +
                               straightRun(index, rise > 0) + std::abs(rise) / 2;
            west = std::max(west, 1 - side - std::min(0, goal) + length + westMargin);
        }
        const int east = side - 1 - std::max(0, variablesRow) - grid_.width() - eastMargin;
        if (west > east) {
            return std::nullopt;
        }
        return Cell{std::clamp(-grid_.width() / 2 - (side + variablesRow) / 3, west, east), y};
    }

    std::optional<Layout> complete(int side, Cell origin,
                                   const std::vector<std::vector<Run>>& bands) const {
        Layout layout{.side = side,
                      .sizes = sizes_,
                      .grid = Grid(formula_, grid_.kit, origin),
                      .isShrunk = sizes_ != least_};
        if (!UpperRoom(layout).fill()) {
            return std::nullopt;
        }
        // The paths between the doors can be longer than a shrunk β.
        layout.sizes.beta = countOf(layout.beta);
        std::ranges::transform(bands, std::back_inserter(layout.alphas), regionOf);
        return layout;
    }

    const Formula& formula_;
    Grid grid_;
    Sizes least_;
    Sizes sizes_;
};

/// Known without building the grid: the rows alone make λ this large.
double leastCellsFor(const Formula& formula) {
    const auto variables = static_cast<double>(formula.prefix.size());
    const auto clauses = static_cast<double>(formula.cnf()->size());
    double lambda = clauses + variables;
    for (const Clause& clause : *formula.cnf()) {
        lambda += lineSpacing * variables *
                  static_cast<double>(std::set(clause.begin(), clause.end()).size());
    }
    return (variables + 3) * clauses * lambda;
}

/// A try costs as much as the board, so the side grows in strides, and the last one is halved back.
std::optional<Layout> findLayout(const Planner& planner, Budget& budget) {
    constexpr int stridesPerSide = 32;
    const auto cells = static_cast<double>(planner.lowerCells() + planner.upperCells());
    int tooSmall = static_cast<int>(std::sqrt(cells / 3)) - 1;
    std::optional<Layout> best;
    while (tooSmall < (best ? best->side - 1 : largestSide)) {
        spendOrRefuse(budget, 0);
        const int side = best ? (tooSmall + best->side) / 2
                              : std::min(tooSmall + 1 + tooSmall / stridesPerSide, largestSide);
        if (std::optional<Layout> layout = planner.trySide(side)) {
            best = std::move(layout);
        } else {
            tooSmall = side;
        }
    }
    return best;
}

}  // namespace

Layout layOut(const Formula& formula, const Kit& kit, const Variation& variation, Budget& budget) {
    if (leastCellsFor(formula) < static_cast<double>(hexagonCells(largestSide))) {
        if (std::optional<Layout> layout = findLayout(Planner(formula, kit, variation), budget)) {
            return std::move(*layout);
        }
    }
    refuse(msg("tumbleweed",
               "The board for this formula would have a side over the limit of %1. "
               "Its area grows with the squares of the clauses and of the variables.")
               .arg(largestSide));
}

}  // namespace gadgetry::tumbleweed
