#include "core/games/boulder_dash/solver/chamber_search.hpp"

#include "core/base/interruption.hpp"
#include "core/board/cell_flood.hpp"
#include "core/frameworks/tiles/course.hpp"
#include "core/games/boulder_dash/solver/chamber_table.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::boulders {
namespace {

/// A state is the room that the miner is in, and a layout for each chamber. A room is open cells
/// that cannot change.
class ChamberSpace {
public:
    ChamberSpace(const BoulderPhysics& cave, Budget& budget)
        : cave_(cave),
          budget_(budget),
          partOf_(interruptibleVector(cave.board().extent().cells(), -1)),
          miner_(cave.initial().avatar) {
        int parts = 0;
        for (const Cell cell : boxCells({{}, cave.board().extent()})) {
            if (!cave.isWall(cell) && partAt(cell) < 0) {
                fill(cell, parts++);
            }
        }
    }

    /// False if the chambers are too many, or some is too large.
    bool tabulateAll() {
        constexpr int mostChambers = 3000;
        constexpr int mostCells = 64;
        constexpr std::int64_t mostStepsPerChamber = 300'000;
        for (const Chamber& chamber : chambers_) {
            if (countOf(chambers_) > mostChambers || countOf(chamber.cells) > mostCells) {
                return false;
            }
            std::optional<ChamberTable>& table = tablesByShape_[shapeOf(chamber)];
            if (!table) {
                Budget slice = Budget::slice(budget_, mostStepsPerChamber);
                table = tabulate(cave_, chamber, slice);
            }
            if (!table) {
                return false;
            }
            tables_.push_back(&*table);
        }
        return true;
    }

    Key start() const { return keyOf({partAt(miner_), std::vector<LayoutId>(chambers_.size())}); }

    bool solved(const Key& key) const {
        const Standing standing = standingOf(key);
        return standing.room == partAt(cave_.exit()) && unfinished(standing) == 0;
    }

    void expand(const Key& key, const SuccessorVisitor& visit) const {
        forEachVisit(key, [&](const Chamber&, const ChamberTable::Visit&, const Standing& next) {
            if (!budget_.exhausted()) {
                visit({.key = keyOf(next), .estimate = unfinished(next)});
            }
        });
    }

    Line connect(const Key& from, const Key& to) {
        Line line;
        forEachVisit(from, [&](const Chamber& chamber, const ChamberTable::Visit& visit,
                               const Standing& next) {
            if (line.empty() && keyOf(next) == to) {
                line = walkTo(chamber.doors[visit.entry]);
                line.insert(line.end(), visit.moves.begin(), visit.moves.end());
                miner_ = chamber.doors[visit.exit];
            }
        });
        return line;
    }

    /// From where the moves connected so far have led, within that room.
    Line walkTo(Cell goal) const {
        const std::vector<Cell> course = tiles::shortestCourse(
            miner_, goal, [&](Cell cell) { return !cave_.isWall(cell) && !cave_.canChange(cell); });
        Line line;
        for (std::size_t step = 1; step < course.size(); ++step) {
            line.push_back(
                cave_.text({static_cast<int>(directionFrom(course[step - 1], course[step]))}));
        }
        return line;
    }

private:
    struct Standing {
        int room;
        std::vector<LayoutId> layouts;
    };

    std::size_t indexOfCell(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * cave_.board().extent().width + cell.x;
    }

    int partAt(Cell cell) const { return partOf_[indexOfCell(cell)]; }

    void fill(Cell first, int part) {
        Chamber found;
        std::set<ElementId> doors;
        partOf_[indexOfCell(first)] = part;
        found.cells = floodCells({first}, gridSteps, [&](Cell next, Cell /*from*/) {
            if (cave_.isWall(next)) {
                return false;
            }
            if (cave_.canChange(next) != cave_.canChange(first)) {
                if (doors.insert(ElementId::of(next)).second) {
                    found.doors.push_back(next);
                }
                return false;
            }
            const bool isNew = partAt(next) < 0;
            if (isNew) {
                partOf_[indexOfCell(next)] = part;
            }
            return isNew;
        });
        if (cave_.canChange(first)) {
            chambers_.push_back(std::move(found));
        }
    }

    /// Equal for chambers that differ only in their place.
    Key shapeOf(const Chamber& chamber) const {
        Key shape;
        appendToKey(shape, countOf(chamber.cells));
        for (const std::vector<Cell>* cells : {&chamber.cells, &chamber.doors}) {
            for (const Cell cell : *cells) {
                appendToKey(shape, cell.x - chamber.cells.front().x);
                appendToKey(shape, cell.y - chamber.cells.front().y);
                shape += cave_.at(cave_.initial(), cell);
            }
        }
        return shape;
    }

    static Key keyOf(const Standing& standing) {
        Key key;
        appendToKey(key, standing.room);
        for (const LayoutId layout : standing.layouts) {
            appendToKey(key, layout.value);
        }
        return key;
    }

    static Standing standingOf(std::string_view key) {
        Standing standing{takeFromKey(key), {}};
        while (!key.empty()) {
            standing.layouts.emplace_back(takeFromKey(key));
        }
        return standing;
    }

    int unfinished(const Standing& standing) const {
        int count = 0;
        for (std::size_t index = 0; index < tables_.size(); ++index) {
            count += tables_[index]->layouts[standing.layouts[index].value].hasDiamonds ? 1 : 0;
        }
        return count;
    }

    template <class Use>
    void forEachVisit(const Key& key, const Use& use) const {
        const Standing standing = standingOf(key);
        for (std::size_t index = 0; index < chambers_.size(); ++index) {
            const Chamber& chamber = chambers_[index];
            for (const ChamberTable::Visit& visit :
                 tables_[index]->layouts[standing.layouts[index].value].visits) {
                if (partAt(chamber.doors[visit.entry]) == standing.room) {
                    Standing next{partAt(chamber.doors[visit.exit]), standing.layouts};
                    next.layouts[index] = visit.result;
                    use(chamber, visit, next);
                }
            }
        }
    }

    const BoulderPhysics& cave_;
    Budget& budget_;
    /// By cell, the number of its room or chamber.
    std::vector<int> partOf_;
    Cell miner_;
    std::vector<Chamber> chambers_;
    std::map<Key, std::optional<ChamberTable>> tablesByShape_;
    std::vector<const ChamberTable*> tables_;
};

}  // namespace

std::optional<Verdict> searchChambers(const BoulderPhysics& cave, SolveOptions options,
                                      Budget& budget) {
    if (!cave.beginsAtRest() || cave.initial().pose == BoulderPhysics::dead ||
        cave.canChange(cave.initial().avatar) || cave.canChange(cave.exit())) {
        return std::nullopt;
    }
    ChamberSpace space(cave, budget);
    if (!space.tabulateAll()) {
        return std::nullopt;
    }
    Verdict verdict = findShortestPath(space, {.certificate = false}, budget);
    if (verdict.outcome != Outcome::FirstWins) {
        return verdict;
    }
    std::ranges::move(space.walkTo(cave.exit()), std::back_inserter(verdict.line));
    return tiles::solvedBy(std::move(verdict.line), options, verdict.basis);
}

}  // namespace gadgetry::boulders
