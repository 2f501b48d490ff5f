#include "core/lab/completion/shrink.hpp"

#include <algorithm>

#include "core/board/edit/grid_edits.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/board/hex.hpp"
#include "core/lab/completion/design_space.hpp"

namespace gadgetry::completion {

namespace {

using Elements = std::set<ElementId>;

/// A gadget with something cut out, and where the cut was.
struct Cut {
    Gadget gadget;
    Elements seam;
};

std::set<std::string> materialsIn(const Board& board, const Palette& palette) {
    std::set<GroundKind> grounds = {palette.clearGround()};
    for (const Cell cell : boxCells({board.origin(), board.extent()})) {
        grounds.insert(board.ground(cell));
    }
    std::set<std::string> keys;
    for (const Material& material : materialsOf(palette, board)) {
        if (material.ground ? grounds.contains(*material.ground)
                            : board.find(material.pieces.front().kind).has_value()) {
            keys.insert(material.key);
        }
    }
    return keys;
}

Elements grown(const Board& board, Elements elements, int steps) {
    for (; steps > 0; --steps) {
        const Elements before = elements;
        for (const auto& [id, edge] : board.edges()) {
            if (before.contains(edge.from) || before.contains(edge.to)) {
                elements.insert({edge.from, edge.to});
            }
        }
        for (const ElementId element : board.kind() == BoardKind::Graph ? Elements() : before) {
            for (const Cell cell : cellsBeside(board.kind(), element.cell())) {
                elements.insert(ElementId::of(cell));
            }
        }
    }
    return elements;
}

/// A grid keeps its frame, which is what parts it from its neighbours in a level.
Elements interiorOf(const Board& board) {
    Elements elements;
    const Extent extent = board.extent();
    for (const auto& [id, node] : board.nodes()) {
        elements.insert(id);
    }
    if (board.kind() == BoardKind::Hex && extent.cells() == 0) {
        for (const auto& [element, stack] : board.stacks()) {
            elements.insert(element);
        }
        return grown(board, elements, 1);
    }
    const CellBox box =
        board.kind() == BoardKind::Grid
            ? CellBox{{1, 1}, {std::max(0, extent.width - 2), std::max(0, extent.height - 2)}}
            : CellBox{board.origin(), extent};
    for (const Cell cell : boxCells(box)) {
        if (board.contains(cell)) {
            elements.insert(ElementId::of(cell));
        }
    }
    return elements;
}

/// Whether a cell of the border is like neither of those beside it, as a gap is.
bool standsOut(const Board& board, Cell cell, Cell along) {
    return !board.stack(ElementId::of(cell)).empty() ||
           (board.ground(cell) != board.ground(cell + along) &&
            board.ground(cell) != board.ground(cell - along) && board.ground(cell) != GroundKind());
}

std::optional<Cut> withoutLine(Gadget gadget, const Palette& palette, bool column, int line) {
    const auto along = [column](ElementId at) { return column ? at.cell().x : at.cell().y; };
    const auto isOnLine = [&](ElementId at) { return along(at) == line; };
    if (std::ranges::any_of(gadget.design.ports, isOnLine, &Port::at)) {
        return std::nullopt;
    }
    const Cell step = column ? Cell{1, 0} : Cell{0, 1};
    const auto moved = [&](ElementId at) {
        return along(at) > line ? ElementId::of(at.cell() - step) : at;
    };
    const Extent extent = gadget.board.extent();
    const std::vector<Cell> cells = boxCells({{}, extent});
    std::vector<ElementId> lost;
    for (const Cell cell : cells) {
        if (isOnLine(ElementId::of(cell))) {
            lost.push_back(ElementId::of(cell));
        }
    }
    if (standsOut(gadget.board, lost.front().cell(), step) ||
        standsOut(gadget.board, lost.back().cell(), step)) {
        return std::nullopt;
    }
    Board old = gadget.board;
    BoardEdit edit(old);
    erasePieces(edit, palette, lost);
    gadget.board = Board(BoardKind::Grid);
    gadget.board.setExtent({extent.width - step.x, extent.height - step.y});
    for (const auto& [key, value] : old.settings()) {
        gadget.board.setSetting(key, value);
    }
    for (const Cell cell : cells) {
        if (const ElementId at = ElementId::of(cell); !isOnLine(at)) {
            gadget.board.setGround(moved(at).cell(), 1, old.ground(cell));
            gadget.board.setStack(moved(at), old.stack(at));
        }
    }
    for (auto& [name, marked] : gadget.design.marks) {
        std::erase_if(marked, isOnLine);
    }
    gadget.design = withElementsMoved(gadget.design, moved);
    Elements seam(lost.begin(), lost.end());
    for (const ElementId at : lost) {
        seam.insert(ElementId::of(at.cell() - step));
    }
    return Cut{std::move(gadget), std::move(seam)};
}

Cut withoutElement(Gadget gadget, const Palette& palette, ElementId element) {
    const Elements seam = grown(gadget.board, {element}, 1);
    BoardEdit edit(gadget.board);
    if (element.kind == ElementKind::Node) {
        deleteElements(edit, {element});
    } else {
        erasePieces(edit, palette, {element});
    }
    return {std::move(gadget), seam};
}

class Shrinker {
public:
    Shrinker(const Game& game, const Gadget& gadget, const Freedom& freedom, Budget& budget,
             const Observer& observer)
        : game_(game),
          palette_(game.descriptor().palette),
          best_(gadget),
          freedom_(freedom),
          budget_(budget),
          observer_(observer) {
        freedom_.allowed = materialsIn(gadget.board, palette_);
        std::erase_if(*freedom_.allowed,
                      [&](const std::string& key) { return !freedom.allows(key); });
    }

    Result<Conclusion> run() {
        const std::int64_t spent = budget_.nodes();
        const GadgetReport report = examine(game_, best_, budget_);
        patience_ += 4 * (budget_.nodes() - spent);
        if (report.status == CheckStatus::Rejected) {
            return Error{msg("completion", "Only a gadget that meets its contract can shrink. %1")
                             .arg(report.reason)};
        }
        if (report.status == CheckStatus::OutOfBudget) {
            return Conclusion{.reason = report.reason};
        }
        const std::set<std::string> stated = best_.design.conditions;
        for (const ShapeCondition& condition : game_.workbench()->conditions()) {
            if (condition.isMet(best_)) {
                best_.design.conditions.insert(condition.key);
            }
        }
        while (cut() || mend(0, brief) || refill(1, brief) || mend(1, longer) ||
               refill(2, longer) || refillAll()) {
        }
        if (conclusion_.gadget) {
            conclusion_.gadget->design.conditions = stated;
        }
        return conclusion_;
    }

private:
    /// The seconds that one window may take.
    static constexpr double brief = 0.25;
    static constexpr double longer = 1;

    int size() const { return sizeOf(best_.board, palette_); }

    Elements changeable(const Board& board) const {
        return freedom_.region.empty() ? interiorOf(board) : freedom_.region;
    }

    /// Stops at the first cut that `use` takes.
    bool anyCut(const std::function<bool(const Cut&)>& use) {
        const Extent extent = best_.board.extent();
        const bool losesLines = best_.board.kind() == BoardKind::Grid && freedom_.region.empty();
        for (const bool column : {true, false}) {
            const int last = losesLines ? (column ? extent.width : extent.height) - 2 : 0;
            for (int line = 1; line <= last && !budget_.exhausted(); ++line) {
                const std::optional<Cut> cut = withoutLine(best_, palette_, column, line);
                if (cut && use(*cut)) {
                    return true;
                }
            }
        }
        return std::ranges::any_of(changeable(best_.board), [&](ElementId element) {
            const bool holdsSomething =
                best_.board.nodes().contains(element) || !best_.board.stack(element).empty();
            return holdsSomething && !budget_.exhausted() &&
                   std::ranges::count(best_.design.ports, element, &Port::at) == 0 &&
                   use(withoutElement(best_, palette_, element));
        });
    }

    /// The largest size that is progress for a gadget in the frame of this one.
    int boundFor(const Gadget& gadget) const {
        return gadget.board.extent() == best_.board.extent() ? size() - 1 : size();
    }

    bool cut() {
        return anyCut([this](const Cut& cut) {
            if (sizeOf(cut.gadget.board, palette_) > boundFor(cut.gadget)) {
                return false;
            }
            Budget slice = Budget::slice(budget_, patience_);
            const GadgetReport report = examine(game_, cut.gadget, slice);
            tell(cut.gadget, report);
            return report.status == CheckStatus::Accepted && adopt(cut.gadget, report.reason);
        });
    }

    bool mend(int reach, double seconds) {
        return anyCut([&](const Cut& cut) {
            Budget slice(budget_, seconds);
            return adopt(complete(cut.gadget, grown(cut.gadget.board, cut.seam, reach), slice));
        });
    }

    bool refill(int reach, double seconds) {
        return std::ranges::any_of(changeable(best_.board), [&](ElementId middle) {
            Budget slice(budget_, seconds);
            return !budget_.exhausted() &&
                   adopt(complete(best_, grown(best_.board, {middle}, reach), slice));
        });
    }

    bool refillAll() {
        const Conclusion last = complete(best_, changeable(best_.board), budget_);
        if (!last.gadget && !conclusion_.gadget) {
            conclusion_.ending = last.ending;
            conclusion_.reason = last.ending == Ending::NoneExists
                                     ? msg("completion",
                                           "With these ports, in this frame and from the kinds of "
                                           "pieces that it has, nothing below size %1 passes. %2")
                                           .arg(size())
                                           .arg(last.reason)
                                     : last.reason;
        }
        return adopt(last);
    }

    Conclusion complete(const Gadget& gadget, Elements window, Budget& budget) {
        const Elements open = changeable(gadget.board);
        std::erase_if(window, [&](ElementId element) { return !open.contains(element); });
        const Task task{gadget, {window, freedom_.allowed}, boundFor(gadget), true};
        const Result<Conclusion> result = completeGadget(
            game_, task, budget,
            [this](const Attempt& attempt) { tell(attempt.gadget, attempt.report); });
        return result ? *result : Conclusion{.reason = result.error().cause};
    }

    void tell(const Gadget& gadget, const GadgetReport& report) {
        ++conclusion_.candidates;
        if (observer_) {
            observer_({conclusion_.candidates, gadget, report});
        }
    }

    bool adopt(const Conclusion& found) {
        return found.gadget && adopt(*found.gadget, found.reason);
    }

    bool adopt(const Gadget& gadget, const Message& reason) {
        best_ = gadget;
        conclusion_ = {Ending::Found, reason, gadget, conclusion_.candidates};
        return true;
    }

    const Game& game_;
    const Palette& palette_;
    Gadget best_;
    Freedom freedom_;
    Budget& budget_;
    const Observer& observer_;
    /// The states that the check of a cut may take. One that needs far more than the gadget did has
    /// sprung a leak.
    std::int64_t patience_ = 20'000;
    Conclusion conclusion_;
};

}  // namespace

Result<Conclusion> shrinkGadget(const Game& game, const Gadget& gadget, const Freedom& freedom,
                                Budget& budget, const Observer& observer) {
    return Shrinker(game, gadget, freedom, budget, observer).run();
}

}  // namespace gadgetry::completion
