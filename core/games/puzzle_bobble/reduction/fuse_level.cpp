#include <algorithm>
#include <set>

#include "core/board/hex.hpp"
#include "core/board/typeset.hpp"
#include "core/frameworks/tiles/stamping.hpp"
#include "core/games/puzzle_bobble/puzzle_bobble.hpp"
#include "core/games/puzzle_bobble/reduction/fuse_guide.hpp"
#include "core/games/puzzle_bobble/reduction/fuse_layout.hpp"
#include "core/games/puzzle_bobble/reduction/fuses.hpp"
#include "core/games/puzzle_bobble/rules/physics.hpp"

namespace gadgetry::bobble {
namespace {

constexpr int cannonRow = -8;
/// Empty clauses lie in a row beside the cannon.
constexpr int emptyClausePitch = 6;

Colour colourFor(bool value) {
    return value ? Colour::Black : Colour::White;
}

Piece bubbleFor(bool value) {
    return {bubblePiece, static_cast<int>(colourFor(value))};
}

class FuseBuilder {
public:
    FuseBuilder(const Formula& formula, Fuses fuses, Budget& budget)
        : formula_(formula),
          isShielded_(fuses == Fuses::Shielded),
          layout_(formula, fuses),
          construction_(BoardKind::Hex, budget) {}

    Stage build(int spareShots) {
        construction_.open(
            {msg("bobble", "Cannon"),
             msg("bobble",
                 "The variables are stacked above the cannon. It can "
                 "reach only the lowest. Spare shots, which need not pop anything: %1.")
                 .arg(spareShots)});
        construction_.as(msg("bobble", "Cannon"));
        put(0, cannonRow, {cannonPiece});
        if (spareShots > 0) {
            construction_.setting(spareSetting, spareShots);
        }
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
        if (isShielded_ && !layout_.trunks.empty()) {
            addShields();
        }
        auto [board, trace] = construction_.finish();
        return {std::move(board), std::move(trace), std::make_shared<FuseGuide>(std::move(shots_))};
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

    void addPair(Literal literal, int row) {
        const bool value = literal.positive();
        construction_.as(msg("bobble", "Makes %1 true").arg(formula_.name(literal)));
        for (const Cell cell : fillRow(row, value ? -3 : 3, value ? -1 : 1, bubbleFor(value))) {
            for (const Cell step : hexSteps) {
                shots_.back()[shotText(codeOf(colourFor(value)), cell + step)] =
                    std::to_string(literal.dimacs);
            }
        }
    }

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
             GadgetMark{name, Tint(variable.value),
                        isShielded_ ? "puzzle-bobble/variable" : "puzzle-bobble/variable-bare"}});
        shots_.emplace_back();
        for (const bool value : {true, false}) {
            addPair(Literal::of(variable, value), bottom - 1);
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

    /// A shot sticks on the first hex that touches anything, so none gets into a gap of one hex.
    /// Such a slit parts the variable's stone from the clause's, and lets it fall alone.
    void shieldLeg(const Comb& comb, int leg, int row) {
        const int side = sideOf(comb);
        const int slit = FuseLayout::fuseEnd(comb) - 1;
        const std::vector<ElementId> sources = {
            ElementId::literal(comb.clause, comb.legs[leg].place)};
        for (const int edge : {row - 1, row + 3}) {
            construction_.as(msg("bobble", "A shield, which falls when the fuse has burnt"),
                             sources);
            fillRow(edge, side * (FuseLayout::trunkRadius + 3), side * (slit - 2), {stonePiece});
            construction_.as(msg("bobble", "Leaves a slit that is too narrow for a shot"), sources);
            put(side * (slit + 2), edge, {stonePiece});
        }
    }

    void shieldTrunk(int rank) {
        const auto [bottom, top] = layout_.trunks[rank];
        construction_.as(msg("bobble", "A shield, which falls when the fuse has burnt"),
                         {ElementId::variable(formula_.prefix[rank].variable.value)});
        for (const int side : {-1, 1}) {
            for (int row = bottom - 1; row <= top; ++row) {
                const int across = side * (FuseLayout::trunkRadius + (row % 2 == 0 ? 2 : 1));
                if (construction_.board().stack(ElementId::of(hexAtPlace(across, row))).empty()) {
                    put(across, row, {stonePiece});
                }
            }
            // Not even a shot from the side gets under the next variable.
            put(side * FuseLayout::trunkRadius, top + 3, {stonePiece});
        }
    }

    void addShields() {
        construction_.open(
            {msg("bobble", "Shields"),
             msg("bobble",
                 "Stone covers every fuse, so that no number of spare shots can cut or light one. "
                 "It hangs on the fuse alone, and falls when that has burnt.")});
        for (int rank = 0; rank < countOf(layout_.trunks); ++rank) {
            shieldTrunk(rank);
        }
        for (int comb = 0; comb < countOf(layout_.combs); ++comb) {
            for (int leg = 0; leg < countOf(layout_.legRows[comb]); ++leg) {
                shieldLeg(layout_.combs[comb], leg, layout_.legRows[comb][leg]);
            }
        }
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
    bool isShielded_;
    FuseLayout layout_;
    Construction construction_;
    std::vector<FuseGuide::Shots> shots_;
    int emptyClauses_ = 0;
};

class FuseLevel final : public Reduction {
public:
    explicit FuseLevel(Fuses fuses) : fuses_(fuses) {}

    Message name() const override { return game().descriptor().name; }

    std::string targetGame() const override { return game().descriptor().id; }

    std::vector<SettingEntry> parameters() const override { return {spareShots()}; }

    /// The box of axial coordinates round the level, which is what play must hold.
    Size measure(const Board& source, const Variation& variation,
                 Budget& /*budget*/) const override {
        const FuseLayout layout(*source.formula(), fuses_);
        const auto empties = std::ranges::count(*source.formula()->cnf(), Clause());
        const int rows = layout.height - cannonRow + 6;
        const int columns = layout.reach + static_cast<int>(empties) * emptyClausePitch / 2 + 4;
        const int margins = 2 * variation.number(spareShots());
        Size size = tiles::sizeOfLevel({columns + rows / 2 + margins, rows + margins});
        size.description = msg("bobble", "The level will be about %1 hexes wide and %2 high.")
                               .arg(columns)
                               .arg(rows);
        return size;
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        return FuseBuilder(*source.formula(), fuses_, budget).build(variation.number(spareShots()));
    }

private:
    /// With fewer than two, no three bubbles can be made beside a bare fuse.
    SettingEntry spareShots() const {
        return {spareSetting, msg("bobble", "Spare shots"), fuses_ == Fuses::Bare ? 2 : 0,
                mostSpareShots};
    }

    Fuses fuses_;
};

}  // namespace

std::shared_ptr<const Reduction> fuseLevel(Fuses fuses) {
    return std::make_shared<FuseLevel>(fuses);
}

}  // namespace gadgetry::bobble
