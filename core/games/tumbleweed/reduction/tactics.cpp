#include "core/games/tumbleweed/reduction/tactics.hpp"

#include <algorithm>

#include "core/games/tumbleweed/reduction/race.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"

namespace gadgetry::tumbleweed {
namespace {

class Tactics {
public:
    Tactics(const Layout& layout, const Board& board, Colour mover)
        : layout_(layout), grid_(layout.grid), race_(grid_, board), mover_(mover) {}

    /// What comes before a free variable. If their number is odd, the other side is one ahead, and
    /// only a threat to White is more urgent.
    std::optional<Cell> urgentMove(bool oddVariables) const {
        const std::optional<Threat> threat = race_.threat();
        if (mover_ == Colour::Red) {
            return threat && !oddVariables ? std::optional(threat->target) : std::nullopt;
        }
        if (threat && !threat->replies.empty()) {
            return threat->replies.front();
        }
        for (const Column& column : grid_.columns) {
            if (race_.shows(column.foot, Colour::Red) && race_.canGain(column.door(), mover_)) {
                return column.door();
            }
        }
        const bool hasClause = std::ranges::any_of(grid_.spines, [this](const Spine& spine) {
            return race_.shows(spine.gammaDoor, mover_);
        });
        return oddVariables || hasClause ? std::nullopt : gammaDoor();
    }

    Cell takingCell(const Column& column) const {
        const bool lights = mover_ == Colour::Red && race_.shows(column.foot, Colour::None);
        return lights ? column.foot : column.flank();
    }

    /// Once no variable is free.
    std::optional<Cell> laterMove(std::optional<Cell> previous) const {
        std::optional<Cell> move =
            mover_ == Colour::Red && !race_.redHasBeta() ? race_.nextAdvance() : std::nullopt;
        move = move ? move : gammaDoor();
        move = move ? move : alphaDoor();
        move = move || !previous ? move : emptyCellBeside(*previous);
        move = move ? move : territoryCell();
        return move ? move : firstGain(layout_.gridCells);
    }

private:
    std::optional<Cell> firstGain(const std::vector<Cell>& cells) const {
        const auto found =
            std::ranges::find_if(cells, [this](Cell cell) { return race_.canGain(cell, mover_); });
        return found == cells.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<Cell> gammaDoor() const {
        std::optional<Cell> door;
        for (const Spine& spine : grid_.spines) {
            if (race_.canGain(spine.gammaDoor, mover_) && (!door || race_.isGammaAtRisk(spine))) {
                door = spine.gammaDoor;
            }
        }
        return door;
    }

    std::optional<Cell> alphaDoor() const {
        for (const Column& column : grid_.columns) {
            if (const std::optional<Cell> cell = firstGain({column.door(), column.flank()})) {
                return cell;
            }
        }
        return std::nullopt;
    }

    /// Along the row first, which fills a territory in a zigzag with few dead ends.
    std::optional<Cell> emptyCellBeside(Cell cell) const {
        constexpr std::array<Cell, 6> steps = {
            {{1, 0}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}, {0, 1}}};
        for (const Cell step : steps) {
            if (race_.shows(cell + step, Colour::None) && race_.canGain(cell + step, mover_)) {
                return cell + step;
            }
        }
        return std::nullopt;
    }

    std::optional<Cell> territoryCell() const {
        std::optional<Cell> cell =
            mover_ == Colour::Red && race_.redHasBeta() ? firstGain(layout_.beta) : std::nullopt;
        for (int index = 0; !cell && index < countOf(grid_.spines); ++index) {
            if (race_.shows(grid_.spines[index].gammaDoor, mover_)) {
                cell = firstGain(layout_.gammas[index]);
            }
        }
        for (int index = 0; !cell && index < countOf(grid_.columns); ++index) {
            if (race_.shows(grid_.columns[index].door(), mover_)) {
                cell = firstGain(layout_.alphas[index]);
            }
        }
        return cell;
    }

    const Layout& layout_;
    const Grid& grid_;
    Race race_;
    Colour mover_;
};

}  // namespace

std::optional<std::string> tacticalMove(const Layout& layout, const Board& board, Colour mover,
                                        std::optional<Cell> previous, const VariablePicker& pick) {
    const Tactics tactics(layout, board, mover);
    const std::vector<const Column*> free = Race(layout.grid, board).freeColumns();
    if (const std::optional<Cell> urgent = tactics.urgentMove(free.size() % 2 != 0)) {
        return placementText(*urgent);
    }
    if (!free.empty()) {
        const Column* column = pick(free);
        return column == nullptr ? std::nullopt
                                 : std::optional(placementText(tactics.takingCell(*column)));
    }
    const std::optional<Cell> cell = tactics.laterMove(previous);
    return cell ? placementText(*cell) : passText;
}

}  // namespace gadgetry::tumbleweed
