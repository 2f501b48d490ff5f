#include "core/games/tumbleweed/reduction/builder.hpp"

#include <algorithm>

#include "core/board/typeset.hpp"
#include "core/games/tumbleweed/reduction/captions.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::tumbleweed {
namespace {

class BoardBuilder {
public:
    BoardBuilder(const Formula& formula, const Layout& layout, Budget& budget)
        : formula_(formula),
          layout_(layout),
          grid_(layout.grid),
          construction_(BoardKind::Hex, budget) {}

    Stage build() {
        addWalls();
        addLines();
        addVariables();
        addIncidents();
        showCrossings();
        addClauses();
        addTerritories();
        showTables();
        auto [board, trace] = construction_.finish();
        return {.board = std::move(board),
                .trace = std::move(trace),
                .subject = gridArea(),
                .weights = weights()};
    }

private:
    static ElementId sourceOf(const Column& column) {
        return ElementId::variable(column.variable.value);
    }

    static ElementId sourceOf(const Row& row) {
        return ElementId::literal(row.spine.value, row.place);
    }

    static Tint tintOf(const Column& column) { return Tint(column.variable.value); }

    std::string nameOf(const Column& column) const { return formula_.name(column.variable); }

    static GadgetMark regionMark(const char* label, Tint tint = {}) {
        return {label, tint, {}, SchematicRole::Region};
    }

    /// The lines and their gadgets, with room for the doors and a glimpse of what lies behind them.
    Area gridArea() const {
        constexpr Point margin{7, 3};
        std::vector<Point> centres(layout_.gridCells.size());
        std::ranges::transform(layout_.gridCells, centres.begin(), hexCentre);
        const Area area = areaAround(centres);
        return {area.low - margin, area.high + margin};
    }

    std::vector<Weight> weights() const {
        const Sizes& sizes = layout_.sizes;
        return {
            {"α", msg("tumbleweed", "For who takes a variable"), countOf(grid_.columns),
             sizes.alpha},
            {"β", msg("tumbleweed", "For Red, if White leaves a threat standing"), 1, sizes.beta},
            {"γ", msg("tumbleweed", "For who wins a clause"), countOf(grid_.spines), sizes.gamma},
            {"ω", msg("tumbleweed", "White's head start"), 1, sizes.omega}};
    }

    static std::string clauseName(int index) { return "C" + std::to_string(index + 1); }

    void fill(Region cells, Stone stone) {
        std::ranges::sort(cells, {}, ElementId::of);
        for (int first = 0, count = 1; first < countOf(cells); first += std::exchange(count, 1)) {
            while (first + count < countOf(cells) &&
                   cells[first + count] == cells[first] + Cell{count, 0}) {
                ++count;
            }
            construction_.ground(cells[first], count, groundOf(stone));
        }
    }

    void put(const GadgetPart& part, Message (*roleOf)(Cell offset)) {
        construction_.notePlacement(grid_.placementOf(part));
        const Stamp stamp = grid_.stampOf(part);
        for (const auto& [cell, stone] : stamp) {
            construction_.as(roleOf(cell - stamp.front().first));
            construction_.ground(cell, 1, groundOf(stone));
        }
    }

    void addWalls() {
        construction_.open(
            {msg("tumbleweed", "Walls"),
             followedBy(wallsCaption(layout_.side), msg("tumbleweed", "Zoom in to see them."))});
        construction_.as(msg("tumbleweed", "Filler: a wall, which nobody can replace or score"));
        construction_.hexagon(descriptor().palette, layout_.side, groundOf(wallStone));
        construction_.close();
    }

    void addLines() {
        construction_.open({msg("tumbleweed", "Lines"), linesCaption()});
        for (const Column& column : grid_.columns) {
            construction_.as(msg("tumbleweed", "The column of %1").arg(nameOf(column)),
                             {sourceOf(column)});
            construction_.connect(
                {{hexCentre(column.foot), hexCentre(column.top)}, tintOf(column)});
            fill(cellsBetween(column.top, column.foot), {});
        }
        for (const Row& row : grid_.rows) {
            construction_.as(msg("tumbleweed", "The row of %1 in clause %2")
                                 .arg(nameOf(grid_[row.column]))
                                 .arg(clauseName(row.spine.value)),
                             {sourceOf(row)});
            construction_.connect({{hexCentre(row.incident), hexCentre(row.entrance)},
                                   tintOf(grid_[row.column]),
                                   nameOf(grid_[row.column])});
            construction_.connect(
                {.course = {hexCentre(row.incident), hexCentre(row.door())}, .isDirected = false});
            construction_.ground(row.entrance, grid_.width() + 1, emptyGround);
        }
        construction_.close();
    }

    void addVariables() {
        construction_.open({msg("tumbleweed", "Variables"), variablesCaption()});
        for (const Column& column : grid_.columns) {
            construction_.open(
                {msg("tumbleweed", "Variable %1").arg(nameOf(column)),
                 variableCaption(nameOf(column)),
                 {sourceOf(column)},
                 GadgetMark{nameOf(column), tintOf(column), grid_.kit["variable"].id()}});
            put(column.part(), roleInVariable);
            construction_.close();
        }
        construction_.close();
    }

    void addIncidents() {
        construction_.open({msg("tumbleweed", "Incidents"), incidentsCaption()});
        for (const Row& row : grid_.rows) {
            const Column& column = grid_[row.column];
            const std::string clause = clauseName(row.spine.value);
            construction_.open(
                {msg("tumbleweed", "%1 in clause %2").arg(nameOf(column)).arg(clause),
                 incidentCaption(nameOf(column), clause),
                 {sourceOf(row)},
                 GadgetMark{nameOf(column) + " ∈ " + clause, tintOf(column),
                            grid_.kit["incident"].id(), SchematicRole::Wiring}});
            put(row.incidentPart(), roleInIncident);
            put(row.alarmPart(), roleInAlarm);
            construction_.close();
        }
        construction_.close();
    }

    /// They are there already. One stands for all as a gadget, so that the lab can open it.
    void showCrossings() {
        std::vector<std::pair<const Row*, const Column*>> crossings;
        for (const Row& row : grid_.rows) {
            for (const Column& column : grid_.columns) {
                if (column.top.y < row.incident.y && column.foot.x != row.incident.x) {
                    crossings.emplace_back(&row, &column);
                }
            }
        }
        if (crossings.empty()) {
            return;
        }
        const auto claim = [this](const Row& row, const Column& column) {
            construction_.as(msg("tumbleweed", "A plain crossing"),
                             {sourceOf(row), sourceOf(column)});
            construction_.claim({ElementId::of({column.foot.x, row.incident.y})});
        };
        construction_.open({msg("tumbleweed", "Crossings"), crossingsCaption()});
        for (const auto& [row, column] : crossings) {
            claim(*row, *column);
        }
        const auto [row, column] = crossings.front();
        construction_.open({msg("tumbleweed", "One crossing"),
                            crossingCaption(column->foot.x > row->incident.x),
                            {sourceOf(*row), sourceOf(*column)},
                            GadgetMark{"×", {}, crossingGadget, SchematicRole::Wiring}});
        claim(*row, *column);
        construction_.close();
        construction_.close();
    }

    void addClauses() {
        construction_.open({msg("tumbleweed", "Clauses"), clausesCaption()});
        for (int index = 0; index < countOf(grid_.spines); ++index) {
            const Spine& spine = grid_.spines[index];
            construction_.open({msg("tumbleweed", "Clause %1").arg(clauseName(index)),
                                clauseCaption(clauseText(formula_, (*formula_.cnf())[index])),
                                {ElementId::clause(index)},
                                GadgetMark{clauseName(index), {}, grid_.kit["clause"].id()}});
            construction_.as(msg("tumbleweed", "The clause's spine, which its rows enter"));
            fill(cellsBetween(spine.top, spine.gammaDoor), {});
            construction_.as(msg("tumbleweed", "The door of γ, which White's guard sees"));
            fill({spine.gammaDoor}, {});
            put(spine.part(), roleInClause);
            construction_.close();
        }
        construction_.close();
    }

    void addTerritory(Step step, const Region& cells, Stone stone = {}) {
        const Message role = step.title;
        construction_.open(std::move(step));
        construction_.as(role);
        fill(cells, stone);
        construction_.close();
    }

    void addTerritories() {
        const Sizes& sizes = layout_.sizes;
        construction_.open({msg("tumbleweed", "Territories"), territoriesCaption(sizes)});
        for (int index = 0; index < countOf(grid_.columns); ++index) {
            const Column& column = grid_.columns[index];
            addTerritory({msg("tumbleweed", "Territory α of %1").arg(nameOf(column)),
                          alphaCaption(sizes),
                          {sourceOf(column)},
                          regionMark("α", tintOf(column))},
                         layout_.alphas[index]);
        }
        addTerritory({msg("tumbleweed", "Territory β"), betaCaption(sizes), {}, regionMark("β")},
                     layout_.beta);
        for (int index = 0; index < countOf(grid_.spines); ++index) {
            addTerritory({msg("tumbleweed", "Territory γ of %1").arg(clauseName(index)),
                          gammaCaption(sizes),
                          {ElementId::clause(index)},
                          regionMark("γ")},
                         layout_.gammas[index]);
        }
        addTerritory({msg("tumbleweed", "Balance ω"),
                      omegaCaption(sizes, countOf(layout_.ballast), layout_.ballastColour),
                      {},
                      layout_.ballast.empty() ? std::nullopt : std::optional(regionMark("ω"))},
                     layout_.ballast, {layout_.ballastColour, fullStrength});
        construction_.close();
    }

    void showTables() {
        construction_.open({.title = msg("tumbleweed", "The inequalities"),
                            .caption = claimsCaption(layout_.sizes, layout_.isShrunk),
                            .table = claimsTable(layout_.sizes)});
        construction_.close();
        construction_.open({.title = msg("tumbleweed", "The paper's sizes"),
                            .caption = sizesCaption(),
                            .table = sizesTable(layout_.sizes, layout_.side)});
        construction_.close();
    }

    const Formula& formula_;
    const Layout& layout_;
    const Grid& grid_;
    Construction construction_;
};

}  // namespace

Stage buildBoard(const Formula& formula, const Layout& layout, Budget& budget) {
    return BoardBuilder(formula, layout, budget).build();
}

}  // namespace gadgetry::tumbleweed
