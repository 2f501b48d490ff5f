#include <algorithm>
#include <set>

#include "core/base/limits.hpp"
#include "core/board/typeset.hpp"
#include "core/games/geography/geography.hpp"
#include "core/games/geography/reduction/reduction.hpp"
#include "core/trace/construction.hpp"
#include "core/trace/move_guide.hpp"

namespace gadgetry::geography {
namespace {

constexpr double diamondStep = 62;
constexpr double diamondRise = 62;
constexpr double literalStep = 66;
constexpr double diamondRowPitch = 220;
constexpr double clauseRowPitch = 200;
constexpr double literalsToClause = 85;

/// Gadgets wrap into rows, so that a large formula fills a screen and not a thin strip.
constexpr int leastDiamondsPerRow = 5;
constexpr int leastLiteralsPerRow = 14;

class DiamondBuilder {
public:
    DiamondBuilder(const Formula& formula, Budget& budget)
        : formula_(formula), cnf_(*formula.cnf()), construction_(BoardKind::Graph, budget) {
        int literals = 0;
        for (const Clause& clause : cnf_) {
            literals += std::max(1, countOf(clause));
        }
        const int variables = countOf(formula.prefix);
        const double area =
            variables * 3 * diamondStep * diamondRowPitch + literals * literalStep * clauseRowPitch;
        const double wanted = std::sqrt(area * 1.6);
        diamondsPerRow_ = std::min(
            variables, std::max(leastDiamondsPerRow, static_cast<int>(wanted / (3 * diamondStep))));
        columns_ = std::min(literals,
                            std::max(leastLiteralsPerRow, static_cast<int>(wanted / literalStep)));
        width_ = std::max((3.0 * diamondsPerRow_ - 1) * diamondStep, (columns_ - 1) * literalStep);
    }

    Stage build() {
        construction_.open({msg("geography", "Diamonds"),
                            msg("geography",
                                "Each variable gets a diamond. Passing one takes three moves, so "
                                "the players take turns to choose, as the prefix demands.")});
        for (int index = 0; index < countOf(formula_.prefix); ++index) {
            addDiamond(index);
        }
        construction_.close();
        addClauseChooser();
        if (!cnf_.empty()) {
            construction_.open(
                {msg("geography", "Literal choosers"),
                 msg("geography",
                     "First must now name a true literal of the clause. Each literal points back "
                     "at the node that was marked if it is true.")});
            for (int index = 0; index < countOf(cnf_); ++index) {
                addLiteralChooser(index);
            }
            construction_.close();
        }
        auto [board, trace] = construction_.finish();
        return {.board = std::move(board),
                .trace = std::move(trace),
                .guide = std::make_shared<MoveGuide>(std::move(meanings_)),
                .key = msg("geography",
                           "Play runs through the quantifiers, on to a clause, and back along one "
                           "literal to test it. From afar, a negated literal's wire is dashed.")};
    }

private:
    /// Where a clause's first literal goes.
    struct Slot {
        int column;
        double top;
    };

    const Node& node(ElementId id) const { return construction_.board().nodes().at(id); }

    ElementId addNode(const std::string& name, Point position, const std::string& label = " ",
                      Tint tint = {}) {
        return construction_.addNode(
            {name, Point{std::round(position.x), std::round(position.y)}, label, tint});
    }

    void connect(ElementId from, ElementId to) { construction_.addEdge({from, to, true}); }

    void connect(ElementId from, ElementId to, const std::string& sourceMove) {
        connect(from, to);
        const bool fromStart = from == construction_.board().nodes().begin()->first;
        meanings_.try_emplace({fromStart ? "" : node(from).name, node(to).name}, sourceMove);
    }

    void addDiamond(int index) {
        const Binding binding = formula_.prefix[index];
        const bool exists = binding.quantifier == Quantifier::Exists;
        const std::string name = formula_.name(binding.variable);
        const std::string label = (exists ? "∃" : "∀") + name;
        const std::string stem = "v" + std::to_string(index + 1);
        const Tint tint(binding.variable.value);
        // Every second row runs from right to left, so that the chain stays short.
        const int row = index / diamondsPerRow_;
        const double step = (row % 2 == 0 ? 1 : -1) * width_ / (3.0 * diamondsPerRow_ - 1);
        const Point first{(row % 2 == 0 ? 0 : width_) + 3 * (index % diamondsPerRow_) * step,
                          row * diamondRowPitch};
        const Message caption =
            exists ? msg("geography",
                         "%1 is existential, so First chooses here. The upper node makes %1 true "
                         "and the lower one false; the mark remembers which.")
                   : msg("geography",
                         "%1 is universal, so Second chooses here. The upper node makes %1 true "
                         "and the lower one false; the mark remembers which.");
        construction_.open({Message::verbatim(label),
                            caption.arg(name),
                            {ElementId::variable(binding.variable.value)},
                            GadgetMark{label, tint, "geography/diamond"}});
        construction_.as(msg("geography", "Where %1 is chosen").arg(name));
        const ElementId entry = addNode(stem, first, label, tint);
        if (index == 0) {
            construction_.put(descriptor().palette, entry, {token});
        } else {
            connect(last_, entry);
        }
        construction_.as(msg("geography", "Where both choices for %1 meet again").arg(name));
        last_ = addNode(stem + ".end", first + Point{2 * step, 0}, " ", tint);
        for (const bool value : {true, false}) {
            const Literal literal = Literal::of(binding.variable, value);
            construction_.as(msg("geography", "Marked if %1 is true").arg(formula_.name(literal)));
            sides_[literal] = addNode(stem + (value ? ".true" : ".false"),
                                      first + Point{step, value ? -diamondRise : diamondRise},
                                      formula_.name(literal), tint);
            connect(entry, sides_[literal], std::to_string(literal.dimacs));
            connect(sides_[literal], last_);
        }
        construction_.close();
    }

    double columnX(double column) const {
        return columns_ == 1 ? width_ / 2 : column * width_ / (columns_ - 1);
    }

    std::vector<Slot> clauseSlots() const {
        std::vector<Slot> slots;
        Slot next{0, node(last_).position.value_or(Point()).y + diamondRowPitch};
        for (const Clause& clause : cnf_) {
            const int span = std::max(1, countOf(clause));
            if (next.column > 0 && next.column + span > columns_) {
                next = {0, next.top + clauseRowPitch};
            }
            slots.push_back(next);
            next.column += span;
        }
        return slots;
    }

    void addClauseChooser() {
        construction_.open(
            {.title = msg("geography", "Clause chooser"),
             .caption =
                 msg("geography",
                     "All variables have values, and it is Second's turn. Second wants the formula "
                     "false, and so picks a clause that it claims has no true literal.")});
        construction_.as(msg("geography", "Where Second picks a clause"), {});
        const std::vector<Slot> slots = clauseSlots();
        const double bottom = slots.empty() ? 0 : slots.back().top + literalsToClause + 105;
        const ElementId chooser = addNode("c", {width_ + 1.5 * diamondStep, bottom}, "∧");
        connect(last_, chooser);
        for (int index = 0; index < countOf(cnf_); ++index) {
            const std::string name = "c" + std::to_string(index + 1);
            const Point place{
                columnX(slots[index].column + (std::max(1, countOf(cnf_[index])) - 1) / 2.0),
                slots[index].top + literalsToClause};
            construction_.as(
                msg("geography", "The clause %1").arg(clauseText(formula_, cnf_[index])),
                {ElementId::clause(index)});
            clauses_.emplace_back(addNode(name, place, "C" + std::to_string(index + 1)),
                                  slots[index]);
            connect(chooser, clauses_.back().first, name);
        }
        construction_.close();
    }

    void addLiteralChooser(int index) {
        const auto [clause, slot] = clauses_[index];
        const std::string text = clauseText(formula_, cnf_[index]);
        construction_.open(
            {msg("geography", "Clause %1: %2").arg(index + 1).arg(text),
             msg("geography",
                 "If the literal that First picks is true, its arrow leads to a marked node and "
                 "Second is stuck. If it is false, Second moves there, and First is stuck."),
             {ElementId::clause(index)},
             GadgetMark{"C" + std::to_string(index + 1)}});
        construction_.as(msg("geography", "The clause %1").arg(text));
        construction_.claim({clause});
        for (int place = 0; place < countOf(cnf_[index]); ++place) {
            const Literal literal = cnf_[index][place];
            construction_.as(
                msg("geography", "The claim that %1 is true").arg(formula_.name(literal)),
                {ElementId::literal(index, place)});
            const ElementId claim = addNode(node(clause).name + "." + std::to_string(place + 1),
                                            {columnX(slot.column + place), slot.top},
                                            formula_.name(literal), Tint(literal.variable().value));
            connect(clause, claim, std::to_string(literal.dimacs));
            connect(claim, sides_.at(literal));
        }
        construction_.close();
    }

    const Formula& formula_;
    const Cnf& cnf_;
    Construction construction_;
    MoveGuide::Meanings meanings_;
    std::map<Literal, ElementId> sides_;
    std::vector<std::pair<ElementId, Slot>> clauses_;
    int diamondsPerRow_ = 1;
    ElementId last_;
    int columns_ = 0;
    double width_ = 0;
};

class DiamondReduction final : public Reduction {
public:
    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        const Formula& formula = *source.formula();
        std::int64_t literals = 0;
        for (const Clause& clause : *formula.cnf()) {
            literals += countOf(clause);
        }
        const std::int64_t variables = countOf(formula.prefix);
        const std::int64_t clauses = countOf(*formula.cnf());
        return graphSize(4 * variables + 1 + clauses + literals,
                         5 * variables + clauses + 2 * literals);
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        return DiamondBuilder(*source.formula(), budget).build();
    }
};

}  // namespace

std::shared_ptr<const Reduction> diamonds() {
    return std::make_shared<DiamondReduction>();
}

}  // namespace gadgetry::geography
