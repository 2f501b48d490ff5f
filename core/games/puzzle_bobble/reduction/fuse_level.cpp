#include <algorithm>
#include <set>

#include "core/board/hex.hpp"
#include "core/board/typeset.hpp"
#include "core/frameworks/tiles/stamping.hpp"
#include "core/games/puzzle_bobble/puzzle_bobble.hpp"
#include "core/games/puzzle_bobble/reduction/fuse_guide.hpp"
#include "core/games/puzzle_bobble/reduction/fuse_layout.hpp"
#include "core/games/puzzle_bobble/reduction/fuses.hpp"

namespace gadgetry::bobble {
namespace {

constexpr int cannonRow = -8;
/// Empty clauses lie in a row beside the cannon.
constexpr int emptyClausePitch = 6;

Piece bubbleFor(bool value) {
    return {bubblePiece, static_cast<int>(value ? Colour::Black : Colour::White)};
}

class FuseBuilder {
public:
    FuseBuilder(const Formula& formula, Budget& budget)
        : formula_(formula), layout_(formula), construction_(BoardKind::Hex, budget) {}

    std::pair<Board, Trace> build() {
        construction_.open(
            {msg("bobble", "Cannon"), msg("bobble",
                                          "The variables are stacked above the cannon. It can "
                                          "reach only the lowest, and there are no spare shots.")});
        construction_.as(msg("bobble", "Cannon"));
        put(0, cannonRow, {cannonPiece});
        construction_.close();
        for (int rank = 0; rank < countOf(formula_.prefix); ++rank) {
            addVariable(rank);
        }
        std::map<int, int> combOfClause;
        for (int comb = 0; comb < countOf(layout_.combs); ++comb) {
            combOfClause[layout_.combs[comb].clause] = comb;
        }
        for (int clause = 0; clause < countOf(*formula_.cnf()); ++clause) {
            if (combOfClause.contains(clause)) {
                addClause(combOfClause[clause]);
            } else if ((*formula_.cnf())[clause].empty()) {
                addEmptyClause(clause);
            }
        }
        return construction_.finish();
    }

private:
    Cell put(int across, int row, const Piece& piece) {
        const Cell cell = hexAtPlace(across, row);
        construction_.stack(ElementId::of(cell), {piece});
        return cell;
    }

    /// Every hex of the row between two places.
    std::vector<Cell> fillRow(int row, int from, int to, const Piece& piece) {
        std::vector<Cell> cells;
        for (int across = std::min(from, to); across <= std::max(from, to); ++across) {
            if ((across + row) % 2 == 0) {
                cells.push_back(put(across, row, piece));
            }
        }
        return cells;
    }

    static int sideOf(const Comb& comb) { return comb.onTheRight ? 1 : -1; }

    void addVariable(int rank) {
        const Variable variable = formula_.prefix[rank].variable;
        const std::string name = formula_.name(variable);
        const auto [bottom, top] = layout_.trunks[rank];
        construction_.open(
            {msg("bobble", "Variable %1").arg(name),
             msg("bobble",
                 "Popping the black pair makes %1 true, and the white pair false. The rainbow "
                 "bubbles burn in that colour. That clears the anchor, and the shield falls.")
                 .arg(name),
             {ElementId::variable(variable.value)},
             GadgetMark{name, Tint(variable.value), "puzzle-bobble/variable"}});
        for (const bool value : {true, false}) {
            construction_.as(
                msg("bobble", "Makes %1 true").arg(formula_.name(Literal::of(variable, value))));
            fillRow(bottom - 1, value ? -3 : 3, value ? -1 : 1, bubbleFor(value));
        }
        construction_.as(msg("bobble", "The fuse of %1").arg(name));
        for (int row = bottom; row <= top; ++row) {
            fillRow(row, -FuseLayout::trunkRadius, FuseLayout::trunkRadius, {rainbowPiece});
        }
        construction_.as(msg("bobble", "Anchor"));
        put(0, top + 1, {anchorPiece});
        construction_.as(msg("bobble", "A shield, which hangs on the fuse and not on the anchor"));
        for (const int side : {-1, 1}) {
            put(4 * side, top + 1, {stonePiece});
            put(3 * side, top + 2, {stonePiece});
        }
        fillRow(top + 3, -2, 2, {stonePiece});
        construction_.close();
    }

    Message titleOf(int clause) const {
        return msg("plates", "Clause %1: %2")
            .arg(clause + 1)
            .arg(clauseText(formula_, (*formula_.cnf())[clause]));
    }

    /// A fuse is three rows thick, and its end slants as its burning front does, so that three
    /// bubbles turn at every step. Returns the cells that the sheath must enclose.
    std::vector<Cell> addLeg(const Comb& comb, const Comb::Leg& leg, int row) {
        const int side = sideOf(comb);
        const int end = FuseLayout::fuseEnd(comb);
        const Literal literal = (*formula_.cnf())[comb.clause][leg.place];
        const std::vector<ElementId> sources = {ElementId::literal(comb.clause, leg.place)};
        construction_.as(msg("bobble", "The fuse of %1").arg(formula_.name(literal.variable())),
                         sources);
        for (int lift = 0; lift < 3; ++lift) {
            fillRow(row + lift, side * (FuseLayout::trunkRadius + 1), side * (end - lift),
                    {rainbowPiece});
        }
        construction_.as(msg("bobble", "A lone rainbow bubble: too few to carry a fire back"),
                         sources);
        const Cell tip = put(side * (end + 1), row + 1, {rainbowPiece});
        construction_.as(
            msg("bobble", "A wire that pops only if %1 is true").arg(formula_.name(literal)),
            sources);
        std::vector<Cell> cells =
            fillRow(row + 1, side * (end + 3), side * (end + 7), bubbleFor(leg.positive));
        cells.push_back(tip);
        return cells;
    }

    /// Stone on every empty hex beside these.
    void sheathe(const std::vector<Cell>& cells) {
        construction_.as(msg("bobble", "A sheath, which keeps shots out"));
        std::set<ElementId> inside;
        for (const Cell cell : cells) {
            inside.insert(ElementId::of(cell));
        }
        for (const Cell cell : cells) {
            for (const Cell step : hexSteps) {
                const ElementId next = ElementId::of(cell + step);
                if (!inside.contains(next) && construction_.board().stack(next).empty()) {
                    construction_.stack(next, {{stonePiece}});
                }
            }
        }
    }

    void addClause(int index) {
        const Comb& comb = layout_.combs[index];
        const std::vector<int>& rows = layout_.legRows[index];
        const int side = sideOf(comb);
        const int hub = FuseLayout::fuseEnd(comb) + 8;
        // A fire that pops the last wire on its way runs askew, and needs these rows to recover.
        const int hubTop = rows.back() + 5;
        const auto [left, right] = std::minmax({side * (hub - 8), side * (hub + 8)});
        const Area area{hexCentre(hexAtPlace(left, hubTop + 3)),
                        hexCentre(hexAtPlace(right, rows.front() - 2))};
        construction_.open(
            {titleOf(comb.clause),
             msg("bobble",
                 "A fuse that burns in the colour of its wire pops the wire, and that sets the "
                 "clause's own bubbles off. Only then is its anchor cleared."),
             {ElementId::clause(comb.clause)},
             GadgetMark{"C" + std::to_string(comb.clause + 1), {}, "puzzle-bobble/clause"},
             area});
        std::vector<Cell> enclosed;
        for (int leg = 0; leg < countOf(comb.legs); ++leg) {
            std::ranges::copy(addLeg(comb, comb.legs[leg], rows[leg]),
                              std::back_inserter(enclosed));
        }
        construction_.as(msg("bobble", "Burns if any wire pops"));
        for (int row = rows.front(); row <= hubTop; ++row) {
            std::ranges::copy(fillRow(row, side * hub, side * (hub + 6), {rainbowPiece}),
                              std::back_inserter(enclosed));
        }
        construction_.as(msg("bobble", "Anchor"));
        // Stone must keep its distance from the anchor, or it would stay attached.
        const Cell anchor = put(side * (hub + 2), hubTop + 1, {anchorPiece});
        for (const Cell step : hexSteps) {
            enclosed.push_back(anchor + step);
        }
        sheathe(enclosed);
        construction_.close();
    }

    void addEmptyClause(int clause) {
        construction_.open({titleOf(clause),
                            msg("bobble",
                                "An empty clause is false whatever the values are, so its anchor "
                                "holds a stone for ever."),
                            {ElementId::clause(clause)}});
        construction_.as(titleOf(clause));
        const int across = emptyClausePitch * ++emptyClauses_;
        put(across, cannonRow, {anchorPiece});
        put(across + 1, cannonRow - 1, {stonePiece});
        construction_.close();
    }

    const Formula& formula_;
    FuseLayout layout_;
    Construction construction_;
    int emptyClauses_ = 0;
};

class FuseLevel final : public Reduction {
public:
    Message name() const override { return game().descriptor().name; }

    std::string targetGame() const override { return game().descriptor().id; }

    /// The box of axial coordinates round the level, which is what play must hold.
    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        const FuseLayout layout(*source.formula());
        const auto empties = std::ranges::count(*source.formula()->cnf(), Clause());
        const int rows = layout.height - cannonRow + 6;
        const int columns = layout.reach + static_cast<int>(empties) * emptyClausePitch / 2 + 4;
        Size size = tiles::sizeOfLevel({columns + rows / 2, rows});
        size.description = msg("bobble", "The level will be about %1 hexes wide and %2 high.")
                               .arg(columns)
                               .arg(rows);
        return size;
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        auto [board, trace] = FuseBuilder(*source.formula(), budget).build();
        return {std::move(board), std::move(trace),
                std::make_shared<FuseGuide>(source.formula()->prefix)};
    }
};

}  // namespace

std::shared_ptr<const Reduction> fuseLevel() {
    return std::make_shared<FuseLevel>();
}

}  // namespace gadgetry::bobble
