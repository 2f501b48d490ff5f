#include "core/frameworks/plates/plates.hpp"

#include <algorithm>

#include "core/board/typeset.hpp"
#include "core/frameworks/plates/captions.hpp"
#include "core/frameworks/plates/digger.hpp"
#include "core/frameworks/plates/stamp.hpp"

namespace gadgetry::plates {
namespace {

constexpr Cell ahead{1, 0};
constexpr Cell back{-1, 0};
constexpr Cell up{0, -1};
constexpr Cell down{0, 1};

class PlatesBuilder {
public:
    PlatesBuilder(const Formula& formula, const Kit& kit, Budget& budget)
        : formula_(formula),
          kit_(kit),
          layout_(formula, kit),
          construction_(BoardKind::Grid, budget),
          guide_(std::make_shared<PlatesGuide>(layout_.extent())),
          digger_(kit.game->descriptor().palette, layout_, construction_, *guide_) {}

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
        return {std::move(board), std::move(trace), kit_.hasStandIn() ? nullptr : guide_};
    }

private:
    const Slot& slot() const { return layout_.slots()[slotIndex_]; }

    int lastColumn() const { return slot().width - 1; }

    /// Every gadget's own doors get its number.
    std::string ownDoor(const std::string& name) const {
        return name + (name.size() == 1 ? "" : "@") + std::to_string(slotIndex_ + 1);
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
        connectSlot();
        construction_.as(msg("plates", "Wall"), {});
        digger_.claimWalls();
    }

    void closeSlot() {
        construction_.close();
        ++slotIndex_;
    }

    /// The corners of the way on and of the way home between two bands, in the earlier band's
    /// coordinates.
    static std::array<std::vector<Cell>, 2> bendAfter(const Slot& previous) {
        const int end = previous.offset + previous.width;
        return {{{{end, outwardRow},
                  {end + 2, outwardRow},
                  {end + 2, crossingOnRow},
                  {-1, crossingOnRow},
                  {-1, foldPitch + outwardRow},
                  {0, foldPitch + outwardRow}},
                 {{-1, foldPitch + homewardRow},
                  {-3, foldPitch + homewardRow},
                  {-3, crossingHomeRow},
                  {end, crossingHomeRow},
                  {end, homewardRow},
                  {end - 1, homewardRow}}}};
    }

    void digBend(const Slot& previous) {
        digger_.moveTo({previous.band, 0, 0});
        for (const std::vector<Cell>& corners : bendAfter(previous)) {
            digger_.corridor(corners, assigned_);
        }
        digger_.moveTo(slot());
    }

    /// The way on from the slot before, or from the start, and the way home to there.
    void connectSlot() {
        const Slot before = slotIndex_ > 0 ? layout_.slots()[slotIndex_ - 1] : Slot{0, -1, 1};
        std::array<std::vector<Cell>, 2> ways = {};
        if (before.band != slot().band) {
            ways = bendAfter(before);
        }
        for (std::vector<Cell>& corners : ways) {
            for (Cell& corner : corners) {
                corner = layout_.cellOf({before.band, 0, 0}, corner);
            }
        }
        auto& [on, home] = ways;
        on.insert(on.begin(), layout_.cellOf(before, {before.width - 1, outwardRow}));
        on.push_back(digger_.cell({1, outwardRow}));
        home.insert(home.begin(), digger_.cell({1, homewardRow}));
        home.push_back(layout_.cellOf(before, {before.width - 1, homewardRow}));
        if (slotIndex_ + 1 == countOf(layout_.slots())) {
            on.insert(on.end(), home.begin(), home.end());
        } else {
            construction_.connect({cornersAlong(home)});
        }
        construction_.connect({cornersAlong(on)});
    }

    void digFloor(const SlotStamp& stamp, const KitRole& role, const Message& what) {
        construction_.as(what);
        for (const Cell cell : stamp.floorCells()) {
            construction_.ground(digger_.cell(cell), 1, maze::floor);
        }
        Placement placement{.id = role.id(), .gadget = role.gadget, .isStretched = true};
        for (const auto& [source, cell] : stamp.copiedCells()) {
            placement.copies.emplace_back(ElementId::of(source), ElementId::of(digger_.cell(cell)));
        }
        construction_.notePlacement(std::move(placement));
    }

    Message roleOf(const SlotStamp::Thing& thing, const Piece& piece) const {
        if (piece.links.empty() && thing.occurrence != nullptr) {
            return msg("plates", "The door of %1, open while that literal is true")
                .arg(formula_.name(thing.occurrence->literal));
        }
        if (piece.links.empty()) {
            return piece.name.empty() ? kit_.game->descriptor().palette[piece.kind].name
                                      : msg("plates", "Door %1").arg(piece.name);
        }
        const bool opening = piece.links.front().kind == maze::opens;
        if (thing.occurrence == nullptr) {
            return (opening ? msg("plates", "Opens door %1") : msg("plates", "Closes door %1"))
                .arg(piece.links.front().target);
        }
        return (opening ? msg("plates", "Opens the door of %1 in clause %2")
                        : msg("plates", "Closes the door of %1 in clause %2"))
            .arg(formula_.name(thing.occurrence->literal))
            .arg(thing.occurrence->clause + 1);
    }

    void putThing(const SlotStamp::Thing& thing) {
        Piece piece = thing.piece;
        const auto renamed = [&](const std::string& door) {
            return door.empty() ? doorOf(*thing.occurrence) : ownDoor(door);
        };
        if (maze::thingOf(piece) == maze::Thing::Door) {
            piece.name = renamed(piece.name);
        }
        for (Link& link : piece.links) {
            link.target = renamed(link.target);
        }
        if (thing.occurrence != nullptr) {
            piece.tint = Tint(thing.occurrence->literal.variable().value);
            construction_.as(roleOf(thing, piece), {ElementId::literal(thing.occurrence->clause,
                                                                       thing.occurrence->place)});
        } else {
            piece.tint = Tint();
            construction_.as(roleOf(thing, piece));
        }
        digger_.put(thing.cell, piece);
    }

    void addQuantifier(const Binding& binding) {
        const bool exists = binding.quantifier == Quantifier::Exists;
        const std::string name = formula_.name(binding.variable);
        const std::string label = (exists ? "∃" : "∀") + name;
        const KitRole& role = kit_[plates::roleOf(binding.quantifier)];
        const std::vector<ElementId> sources = {ElementId::variable(binding.variable.value)};
        openSlot({Message::verbatim(label), role.caption.arg(name), sources,
                  GadgetMark{label, Tint(binding.variable.value), role.id()}});
        const SlotStamp stamp(*role.gadget, layout_.occurrences(binding.variable), false);
        digFloor(stamp, role, msg("plates", "A corridor of the gadget for %1").arg(label));
        const std::vector<SlotStamp::Thing> things = stamp.things();
        const auto has = [&](const char* mark) {
            return std::ranges::any_of(things, [&](const SlotStamp::Thing& thing) {
                return thing.mark == mark ||
                       (mark == std::string_view("doors") && !thing.piece.name.empty());
            });
        };
        // The captions explain the built-in gadgets, so a stand-in is placed in one step.
        const std::vector<GadgetPart> parts =
            role.gadget != role.builtIn
                ? std::vector<GadgetPart>()
                : partsOf(binding.quantifier, name, std::to_string(slotIndex_ + 1), has);
        const auto putThings = [&](const char* mark) {
            for (const SlotStamp::Thing& thing : things) {
                if (mark == nullptr || thing.mark == mark) {
                    putThing(thing);
                }
            }
        };
        if (parts.empty()) {
            putThings(nullptr);
        }
        for (const GadgetPart& part : parts) {
            construction_.open(
                {.title = part.title,
                 .caption = part.caption,
                 .sources = sources,
                 .area = has(part.mark) ? std::nullopt : std::optional(digger_.gadgetArea())});
            putThings(part.mark);
            construction_.close();
        }
        if (!kit_.hasStandIn()) {
            signpostQuantifier(binding, things);
        }
        ++assigned_;
        closeSlot();
    }

    void signpostQuantifier(const Binding& binding, const std::vector<SlotStamp::Thing>& things) {
        const auto doorAt = [&](const char* name) -> std::optional<Cell> {
            const auto door = std::ranges::find_if(
                things, [&](const SlotStamp::Thing& thing) { return thing.piece.name == name; });
            return door == things.end() ? std::nullopt : std::optional(door->cell);
        };
        const int last = lastColumn();
        digger_.signpost({{last, homewardRow}, {0, homewardRow}}, assigned_);
        digger_.signpost({{1, outwardRow}, {last, outwardRow}}, assigned_);
        digger_.signpost({{last, secondRow}, {last, outwardRow}, {last + 1, outwardRow}},
                         assigned_ + 1);
        if (binding.quantifier == Quantifier::Exists) {
            digger_.signpost({{1, outwardRow + 1}, {1, secondRow}, {last, secondRow}}, assigned_);
            digger_.fork({1, outwardRow}, std::nullopt, ahead, down);
        } else {
            digger_.signpost({{last, homewardRow - 1},
                              {last, thirdRow},
                              {1, thirdRow},
                              {1, secondRow},
                              {last, secondRow}},
                             assigned_);
            digger_.fork({last, homewardRow}, doorAt("d"), back, up);
        }
        const std::optional<Cell> witness = doorAt("a");
        guide_->addVariable(binding.variable,
                            witness ? std::optional(digger_.cell(*witness)) : std::nullopt);
    }

    void addClause(int index) {
        const std::string text = clauseText(formula_, (*formula_.cnf())[index]);
        const std::vector<Occurrence>& literals = layout_.literalsOf(index);
        const Message caption =
            literals.empty()
                ? msg("plates",
                      "An empty clause is false whatever the values are, so it is a wall.")
                : kit_["clause"].caption.arg(text);
        openSlot({msg("plates", "Clause %1: %2").arg(index + 1).arg(text),
                  caption,
                  {ElementId::clause(index)},
                  GadgetMark{"C" + std::to_string(index + 1), {}, kit_["clause"].id()}});
        const SlotStamp stamp(kit_.gadgetOf("clause"), literals, true);
        digFloor(stamp, kit_["clause"], msg("plates", "A corridor of the gadget for %1").arg(text));
        for (const SlotStamp::Thing& thing : stamp.things()) {
            putThing(thing);
        }
        if (!kit_.hasStandIn()) {
            signpostClause(countOf(literals));
        }
        closeSlot();
    }

    void signpostClause(int literals) {
        const int lowest = outwardRow + 2 * std::max(0, literals - 1);
        digger_.signpost({{lastColumn(), homewardRow}, {0, homewardRow}}, assigned_);
        digger_.signpost({{1, outwardRow}, {1, lowest}, {2, lowest}}, assigned_);
        digger_.signpost(
            {{lastColumn(), lowest}, {lastColumn(), outwardRow}, {lastColumn() + 1, outwardRow}},
            assigned_);
        for (Cell door{2, outwardRow}; door.y <= lowest; door.y += 2) {
            if (door.y < lowest) {
                digger_.fork(door + back, door, ahead, down);
            }
            digger_.signpost({door, door + ahead}, assigned_);
        }
    }

    void addTurn() {
        openSlot({msg("plates", "The way back"),
                  msg("plates", "Past the last clause the corridor turns home. %1")
                      .arg(!kit_.gadgetOf("exists").design.broken &&
                                   !kit_.gadgetOf("forall").design.broken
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
    const Kit& kit_;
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
    explicit PlatesReduction(Kit kit) : kit_(std::move(kit)) {}

    Message name() const override { return kit_.game->descriptor().name; }

    std::string targetGame() const override { return kit_.game->descriptor().id; }

    const Kit* kit() const override { return &kit_; }

    Size measure(const Board& source, const Variation& variation,
                 Budget& /*budget*/) const override {
        return maze::sizeOfMaze(
            PlatesLayout(*source.formula(), variation.appliedTo(kit_)).extent());
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        return PlatesBuilder(*source.formula(), variation.appliedTo(kit_), budget).build();
    }

private:
    Kit kit_;
};

}  // namespace

std::shared_ptr<const Reduction> platesReduction(Kit kit) {
    return std::make_shared<PlatesReduction>(std::move(kit));
}

}  // namespace gadgetry::plates
