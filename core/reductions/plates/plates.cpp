#include "core/reductions/plates/plates.hpp"

#include "core/base/limits.hpp"
#include "core/logic/typeset.hpp"
#include "core/reductions/plates/digger.hpp"

namespace gadgetry::reductions {
namespace {

using maze::closes;
using maze::opens;

constexpr Cell ahead{1, 0};
constexpr Cell back{-1, 0};
constexpr Cell up{0, -1};
constexpr Cell down{0, 1};

/// With +a and -a for the plates that open and close door [a]:
///
///     exists  in ─┬─ -b TRUE  +a [a] ─┬─ on     forall  in ─── -d TRUE +a [a] ────────┬─ on
///                 └─ -a FALSE +b [b] ─┘                     ┌─ FALSE +d -a +c [c] -c ─┘
///                                                           └─ -b [b] +b ─────────────┐
///            out ─────────────────────── back          out ─── [d] ───────────────────┴─ back
class PlatesBuilder {
public:
    PlatesBuilder(const Formula& formula, PlatesFlaw flaw, Budget& budget)
        : formula_(formula),
          flaw_(flaw),
          layout_(formula),
          construction_(BoardKind::Grid, budget),
          guide_(std::make_shared<PlatesGuide>(layout_.extent())),
          digger_(layout_, construction_, *guide_) {}

    Stage build() {
        addStartAndExit();
        if (!formula_.prefix.empty()) {
            construction_.open({msg("plates", "Quantifiers"),
                                msg("plates",
                                    "Each variable gets a gadget, in the order of the prefix. "
                                    "Walking through a gadget gives its variable a value.")});
            for (const Binding& binding : formula_.prefix) {
                addQuantifier(binding);
            }
            construction_.close();
        }
        if (!formula_.cnf()->empty()) {
            construction_.open({msg("plates", "Clauses"),
                                msg("plates",
                                    "Now every variable has a value. The clauses stand in a row, "
                                    "so the avatar gets past them only if all of them are true.")});
            for (int clause = 0; clause < countOf(*formula_.cnf()); ++clause) {
                addClause(clause);
            }
            construction_.close();
        }
        addTurn();
        auto [board, trace] = construction_.finish();
        return {std::move(board), std::move(trace), guide_};
    }

private:
    /// The column in which a gadget's lanes begin.
    static constexpr int firstLaneColumn = 2;

    const Slot& slot() const { return layout_.slots()[slotIndex_]; }

    int lastColumn() const { return slot().width - 1; }

    std::string helperDoor(const char* letter) const {
        return letter + std::to_string(assigned_ + 1);
    }

    std::string doorOf(const Occurrence& occurrence) const {
        return formula_.name(occurrence.literal) + "." + std::to_string(occurrence.number);
    }

    void addStartAndExit() {
        construction_.open(
            {msg("plates", "Start and exit"),
             msg("plates",
                 "The exit lies beside the start, but the way there is long: the avatar must set "
                 "every variable, pass every clause and come back.")});
        construction_.as(msg("plates", "Filler: solid wall"));
        construction_.resize(layout_.extent());
        digger_.moveTo(slot());
        construction_.as(msg("plates", "The start"));
        digger_.corridor({{-1, outwardRow}, {0, outwardRow}}, 0);
        digger_.put({-1, outwardRow}, {maze::kindOf(maze::Thing::Start)});
        construction_.as(msg("plates", "The exit"));
        digger_.corridor({{-1, homewardRow}, {-2, homewardRow}}, 0);
        digger_.put({-1, homewardRow}, {maze::kindOf(maze::Thing::Exit)});
        construction_.close();
    }

    /// Opens the next slot's step, and digs the corridors that lead to it.
    void openSlot(Step step) {
        digger_.moveTo(slot());
        step.area = digger_.gadgetArea();
        construction_.open(std::move(step));
        construction_.as(msg("plates", "A corridor between two gadgets"), {});
        digger_.corridor({{0, outwardRow}, {1, outwardRow}}, assigned_);
        digger_.corridor({{0, homewardRow}, {-1, homewardRow}}, assigned_);
        if (slotIndex_ > 0 && slot().offset == 0) {
            digBend(layout_.slots()[slotIndex_ - 1]);
        }
        construction_.as(msg("plates", "Wall"), {});
        digger_.claimWalls();
    }

    void closeSlot() {
        construction_.close();
        ++slotIndex_;
    }

    /// In the coordinates of an odd band, the next band lies above and not below.
    void digBend(const Slot& previous) {
        const int begin = previous.offset + previous.width;
        const int inner = layout_.bandWidth();
        const bool even = previous.band % 2 == 0;
        const int shift = even ? bandPitch : -bandPitch;
        const int outwardColumn = even ? inner + 2 : inner;
        const int homewardColumn = even ? inner : inner + 2;
        digger_.moveTo({previous.band, 0, 0});
        digger_.corridor({{begin, outwardRow},
                          {outwardColumn, outwardRow},
                          {outwardColumn, homewardRow + shift},
                          {inner - 1, homewardRow + shift}},
                         assigned_);
        digger_.corridor({{inner, outwardRow + shift},
                          {homewardColumn, outwardRow + shift},
                          {homewardColumn, homewardRow},
                          {begin - 1, homewardRow}},
                         assigned_);
        digger_.moveTo(slot());
    }

    /// Lays the plates that give the variable a value, and returns the column after them.
    int addValuePlates(Variable variable, bool value, Cell first) {
        for (const Occurrence& occurrence : layout_.occurrences(variable)) {
            const bool makesTrue = occurrence.literal.positive() == value;
            const Message role = makesTrue ? msg("plates", "Opens the door of %1 in clause %2")
                                           : msg("plates", "Closes the door of %1 in clause %2");
            construction_.as(role.arg(formula_.name(occurrence.literal)).arg(occurrence.clause + 1),
                             {ElementId::literal(occurrence.clause, occurrence.place)});
            digger_.plate(first, makesTrue ? opens : closes, doorOf(occurrence),
                          Tint(variable.value));
            ++first.x;
        }
        return first.x;
    }

    void addHelperPlate(Cell local, LinkKind effect, const char* letter) {
        construction_.as(
            (effect == opens ? msg("plates", "Opens door %1") : msg("plates", "Closes door %1"))
                .arg(helperDoor(letter)));
        digger_.plate(local, effect, helperDoor(letter));
    }

    void addHelperDoor(Cell local, const char* letter) {
        construction_.as(msg("plates", "Door %1").arg(helperDoor(letter)));
        digger_.door(local, helperDoor(letter));
    }

    void addQuantifier(const Binding& binding) {
        const bool exists = binding.quantifier == Quantifier::Exists;
        const std::string name = formula_.name(binding.variable);
        const std::string label = (exists ? "∃" : "∀") + name;
        const Message caption =
            exists ? msg("plates",
                         "%1 is existential, so the way forks and the player chooses. The way back "
                         "passes underneath and changes nothing.")
                   : msg("plates",
                         "%1 is universal, so there is no choice. The avatar must get through all "
                         "that follows twice: first with %1 true, then with %1 false.");
        openSlot({Message::verbatim(label),
                  caption.arg(name),
                  {ElementId::variable(binding.variable.value)},
                  GadgetMark{label, Tint(binding.variable.value)}});
        construction_.as(msg("plates", "A corridor of the gadget for %1").arg(label));
        digger_.corridor({{lastColumn(), homewardRow}, {0, homewardRow}}, assigned_);
        digger_.corridor({{1, outwardRow}, {lastColumn(), outwardRow}}, assigned_);
        digger_.corridor(
            {{lastColumn(), secondRow}, {lastColumn(), outwardRow}, {lastColumn() + 1, outwardRow}},
            assigned_ + 1);
        if (exists) {
            addExists(binding.variable);
        } else {
            addForall(binding.variable);
        }
        ++assigned_;
        closeSlot();
    }

    void openPart(Variable variable, Message title, Message caption) {
        construction_.open(
            {std::move(title), std::move(caption), {ElementId::variable(variable.value)}});
    }

    void addExists(Variable variable) {
        digger_.corridor({{1, outwardRow + 1}, {1, secondRow}, {lastColumn(), secondRow}},
                         assigned_);
        digger_.fork({1, outwardRow}, std::nullopt, ahead, down);
        const bool guarded = flaw_ != PlatesFlaw::NoChoiceDoors;
        guide_->addVariable(
            variable,
            guarded ? std::optional(digger_.cell({lastColumn() - 1, outwardRow})) : std::nullopt);
        for (const bool value : {true, false}) {
            const std::string name = formula_.name(variable);
            const int row = value ? outwardRow : secondRow;
            const char* own = value ? "a" : "b";
            const char* other = value ? "b" : "a";
            Message caption =
                value
                    ? msg("plates",
                          "These plates open every door of %1 and close every door of ¬%1. Door %2 "
                          "opens only at the end of the lane, so the avatar must cross them all.")
                    : msg("plates",
                          "This lane does the opposite. Each lane first closes the door of the "
                          "other, so nobody can slip back into it and get both %1 and ¬%1.");
            if (!guarded) {
                caption = msg("plates",
                              "Broken on purpose: the lanes have no doors. The avatar can walk "
                              "part of the way into the other lane, and get both %1 and ¬%1.");
            }
            openPart(
                variable,
                (value ? msg("plates", "Lane for %1 true") : msg("plates", "Lane for %1 false"))
                    .arg(name),
                caption.arg(name).arg(helperDoor(own)));
            const int column = addValuePlates(variable, value, {firstLaneColumn + 1, row});
            if (guarded) {
                addHelperPlate({firstLaneColumn, row}, closes, other);
                addHelperPlate({column, row}, opens, own);
                addHelperDoor({column + 1, row}, own);
            }
            construction_.close();
        }
    }

    void addForall(Variable variable) {
        const std::string name = formula_.name(variable);
        digger_.corridor({{lastColumn(), homewardRow - 1},
                          {lastColumn(), thirdRow},
                          {1, thirdRow},
                          {1, secondRow},
                          {lastColumn(), secondRow}},
                         assigned_);
        digger_.fork({lastColumn(), homewardRow}, Cell{firstLaneColumn, homewardRow}, back, up);

        openPart(variable, msg("plates", "First visit: %1 true").arg(name),
                 msg("plates",
                     "The only way in closes door %2, opens every door of %1 and closes every door "
                     "of ¬%1.")
                     .arg(name)
                     .arg(helperDoor("d")));
        addHelperPlate({firstLaneColumn, outwardRow}, closes, "d");
        int column = addValuePlates(variable, true, {firstLaneColumn + 1, outwardRow});
        addHelperPlate({column, outwardRow}, opens, "a");
        addHelperDoor({column + 1, outwardRow}, "a");
        guide_->addVariable(variable, digger_.cell({column + 1, outwardRow}));
        construction_.close();

        openPart(variable, msg("plates", "Door %1 bars the way out").arg(helperDoor("d")),
                 msg("plates",
                     "Coming back from the clauses for the first time, the avatar finds door %1 "
                     "closed. It has to take the side lane.")
                     .arg(helperDoor("d")));
        addHelperDoor({firstLaneColumn, homewardRow}, "d");
        construction_.close();

        openPart(variable, msg("plates", "Second visit: %1 false").arg(name),
                 msg("plates",
                     "The side lane makes %1 false and opens door %2 for the next return. It "
                     "closes door %3, so the avatar cannot go back and make %1 true again.")
                     .arg(name)
                     .arg(helperDoor("d"))
                     .arg(helperDoor("a")));
        column = addValuePlates(variable, false, {firstLaneColumn, secondRow});
        addHelperPlate({column, secondRow}, opens, "d");
        addHelperPlate({column + 1, secondRow}, closes, "a");
        construction_.close();

        addValve(variable, "b", {firstLaneColumn + 1, thirdRow}, back,
                 flaw_ == PlatesFlaw::NoValveB,
                 msg("plates",
                     "A door between a plate that opens it and one that closes it can be passed "
                     "one way only. Without this valve the avatar could open door %1 and walk "
                     "straight back to it."));
        addValve(variable, "c", {column + 3, secondRow}, ahead, flaw_ == PlatesFlaw::NoValveC,
                 msg("plates",
                     "This valve keeps the avatar from entering the side lane at its far end. "
                     "Without it, door %1 could be opened before the true case was tested."));
    }

    void addValve(Variable variable, const char* letter, Cell door, Cell travel, bool missing,
                  const Message& purpose) {
        const Message caption = purpose.arg(helperDoor("d"));
        if (missing) {
            construction_.open(
                {.title = msg("plates", "Valve %1 is missing").arg(helperDoor(letter)),
                 .caption = msg("plates", "Left out on purpose. %1").arg(caption),
                 .sources = {ElementId::variable(variable.value)},
                 .area = digger_.gadgetArea()});
        } else {
            openPart(variable, msg("plates", "Valve %1").arg(helperDoor(letter)), caption);
            addHelperPlate(door - travel, opens, letter);
            addHelperDoor(door, letter);
            addHelperPlate(door + travel, closes, letter);
        }
        construction_.close();
    }

    void addClause(int index) {
        const std::string text = clauseText(formula_, (*formula_.cnf())[index]);
        const std::vector<Occurrence>& literals = layout_.literalsOf(index);
        const Message caption =
            literals.empty()
                ? msg("plates",
                      "An empty clause is false whatever the values are, so it is a wall.")
                : msg("plates",
                      "One door per literal, side by side. The avatar gets through exactly if one "
                      "of them is open, that is, if %1 is true.")
                      .arg(text);
        openSlot({msg("plates", "Clause %1: %2").arg(index + 1).arg(text),
                  caption,
                  {ElementId::clause(index)},
                  GadgetMark{"C" + std::to_string(index + 1)}});
        construction_.as(msg("plates", "A corridor of the gadget for %1").arg(text));
        digger_.corridor({{lastColumn(), homewardRow}, {0, homewardRow}}, assigned_);
        const int lowest = outwardRow + 2 * std::max(0, countOf(literals) - 1);
        digger_.corridor({{1, outwardRow}, {1, lowest}, {2, lowest}}, assigned_);
        digger_.corridor(
            {{lastColumn(), lowest}, {lastColumn(), outwardRow}, {lastColumn() + 1, outwardRow}},
            assigned_);
        for (const Occurrence& occurrence : literals) {
            const Cell door{2, outwardRow + 2 * occurrence.place};
            if (door.y < lowest) {
                digger_.fork(door + back, door, ahead, down);
            }
            construction_.as(msg("plates", "The door of %1, open while that literal is true")
                                 .arg(formula_.name(occurrence.literal)),
                             {ElementId::literal(index, occurrence.place)});
            digger_.corridor({door, door + ahead}, assigned_);
            digger_.door(door, doorOf(occurrence), Tint(occurrence.literal.variable().value));
        }
        closeSlot();
    }

    void addTurn() {
        openSlot({msg("plates", "The way back"),
                  msg("plates", "Past the last clause the corridor turns home. %1")
                      .arg(flaw_ == PlatesFlaw::None
                               ? msg("plates",
                                     "Each universal gadget sends the avatar round once more, so "
                                     "the exit can be reached exactly if the formula is true.")
                               : msg("plates",
                                     "But a part was left out, so the exit may be reached even if "
                                     "the formula is false."))});
        construction_.as(msg("plates", "The turn after the last clause"));
        digger_.corridor({{1, outwardRow}, {1, homewardRow}, {0, homewardRow}}, assigned_);
        closeSlot();
    }

    const Formula& formula_;
    PlatesFlaw flaw_;
    PlatesLayout layout_;
    Construction construction_;
    std::shared_ptr<PlatesGuide> guide_;
    Digger digger_;
    int slotIndex_ = 0;
    /// The number of quantifier gadgets built so far.
    int assigned_ = 0;
};

class PlatesReduction final : public Reduction {
public:
    explicit PlatesReduction(PlatesFlaw flaw) : flaw_(flaw) {}

    Message name() const override { return maze::descriptor().name; }

    std::string targetGame() const override { return maze::descriptor().id; }

    Size measure(const Board& source) const override {
        constexpr std::int64_t largeFrom = 100'000;
        const Extent extent = PlatesLayout(*source.formula()).extent();
        if (extent.cells() > limits::boardCells ||
            std::max(extent.width, extent.height) > limits::boardSide) {
            refuse(msg("plates",
                       "The maze would be %1 × %2 cells, past the limit of %3 a side or %4 in all.")
                       .arg(extent.width)
                       .arg(extent.height)
                       .arg(limits::boardSide)
                       .arg(limits::boardCells));
        }
        return {
            extent.cells(),
            msg("plates", "The maze will be %1 × %2 cells.").arg(extent.width).arg(extent.height),
            extent.cells() >= largeFrom};
    }

    Stage build(const Board& source, Budget& budget) const override {
        return PlatesBuilder(*source.formula(), flaw_, budget).build();
    }

private:
    PlatesFlaw flaw_;
};

}  // namespace

std::shared_ptr<const Reduction> plates(PlatesFlaw flaw) {
    return std::make_shared<PlatesReduction>(flaw);
}

}  // namespace gadgetry::reductions
