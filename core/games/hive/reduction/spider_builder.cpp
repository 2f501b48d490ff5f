#include "core/games/hive/reduction/spider_builder.hpp"

#include <algorithm>

#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/captions.hpp"
#include "core/games/hive/reduction/spider_guide.hpp"
#include "core/games/hive/reduction/table_writer.hpp"

namespace gadgetry::hive::layout {
namespace {

Message quantifierCaption(Device device) {
    switch (device) {
        case Device::FirstQuantifier:
            return msg(
                "hive",
                "Black begins, and only the central Spider can move without losing. It "
                "walks to one side to make %1 true, or to the other to make it false, and "
                "frees a White Grasshopper there. Once that has left, the Spider is pinned.");
        case Device::Exists:
            return msg("hive",
                       "The central Spider is pinned until a White Grasshopper lands behind it. "
                       "Black then walks it to one side to make %1 true, or to the other to make "
                       "it false. There it frees a White Grasshopper, and stays for good.");
        default:
            return msg("hive",
                       "%1 is universal, so the Spider is White's, and a Black Grasshopper unlocks "
                       "it. The tester keeps its colours: it is still Black who wins by a true "
                       "literal.");
    }
}

class SpiderBuilder {
public:
    SpiderBuilder(const Formula& formula, const FormulaNetwork& plan, const Assembly& assembly,
                  Budget& budget)
        : formula_(formula),
          plan_(plan),
          network_(plan.network),
          assembly_(assembly),
          construction_(BoardKind::Hex, budget),
          table_(construction_, assembly) {}

    Stage build(const Stencils& stencils) {
        for (const int station : stationsFor({Task::Begin})) {
            addStation(station);
        }
        for (const int station : stationsFor({Task::Quantify})) {
            addQuantifier(station);
        }
        addGroup({Task::PickClause, Task::PickLiteral, Task::LackClause, Task::LackLiteral},
                 {msg("hive", "Clause and literal choosers"),
                  msg("hive",
                      "White picks a clause, and Black one of its literals, two ways at a time. A "
                      "player with nothing to pick runs into a stop.")});
        addGroup({Task::Gather, Task::CloseEntrance},
                 {msg("hive", "Ways to the testers"),
                  msg("hive",
                      "A tester has one entrance for each literal. Joins gather the claims of a "
                      "literal that is in several clauses, and a cap closes the entrance of one "
                      "that is in none.")});
        addPassages();
        table_.equaliseSets(stencils);
        table_.showMissingBugs();
        for (const Side owner : {Side::First, Side::Second}) {
            showTester(owner);
        }
        table_.showTree({});
        auto [board, trace] = construction_.finish();
        return {std::move(board), std::move(trace),
                std::make_shared<SpiderGuide>(plan_, assembly_)};
    }

private:
    using Task = FormulaNetwork::Task;
    using Purpose = FormulaNetwork::Purpose;

    std::vector<int> stationsFor(const std::vector<Task>& tasks) const {
        std::vector<int> stations;
        for (int station = 0; station < countOf(plan_.purposes); ++station) {
            if (std::ranges::count(tasks, plan_.purposes[station].task) > 0) {
                stations.push_back(station);
            }
        }
        return stations;
    }

    std::string labelOf(int station) const {
        const std::string& label = plan_.purposes[station].label;
        return label.empty() ? signOf(network_.stations[station].device) : label;
    }

    Message titleOf(int station) const {
        const Purpose& purpose = plan_.purposes[station];
        switch (purpose.task) {
            case Task::Quantify:
                return msg("hive", "Quantifier/tester %1").arg(purpose.label);
            case Task::PickClause:
                return msg("hive", "Clause %1, or a later one")
                    .arg(purpose.sources.front().index + 1);
            case Task::CloseEntrance:
                return msg("hive", "Cap at %1").arg(purpose.label);
            default: {
                const Message title = deviceTitle(network_.stations[station].device);
                return purpose.label.empty()
                           ? title
                           : msg("hive", "%1 at %2").arg(title).arg(purpose.label);
            }
        }
    }

    Message captionOf(int station) const {
        const Purpose& purpose = plan_.purposes[station];
        const Device device = network_.stations[station].device;
        switch (purpose.task) {
            case Task::Quantify:
                return quantifierCaption(device).arg(formula_.name(purpose.literal));
            case Task::CloseEntrance:
                return msg("hive",
                           "No clause holds %1, so nothing ever comes in by its entrance. The cap "
                           "keeps the end of that chain pinned.")
                    .arg(purpose.label);
            case Task::Gather:
                return deviceCaption(device, std::nullopt);
            default:
                return deviceCaption(device, assembly_.parts[station].entering);
        }
    }

    static SchematicRole roleOf(const Purpose& purpose) {
        switch (purpose.task) {
            case Task::PickClause:
            case Task::Gather:
                return SchematicRole::Junction;
            case Task::CloseEntrance:
                return SchematicRole::Wiring;
            default:
                return SchematicRole::Part;
        }
    }

    /// A claim has the colour of its literal.
    Connection connectionOf(int passage) const {
        const Passage& own = network_.passages[passage];
        const Station& goal = network_.stations[own.to];
        Literal literal = plan_.purposes[own.to].literal;
        const auto fromEnd = goal.in.end() - std::ranges::find(goal.in, passage);
        if (literal == Literal() || (isQuantifier(goal.device) && fromEnd > 2)) {
            return {};
        }
        literal = isQuantifier(goal.device) && fromEnd == 1 ? !literal : literal;
        const bool isNamed = isQuantifier(goal.device) || !own.edges.empty();
        return {.course = {},
                .tint = Tint(literal.variable().value),
                .label = isNamed ? formula_.name(literal) : "",
                .isNegated = !literal.positive()};
    }

    void addStation(int station) {
        const Purpose& purpose = plan_.purposes[station];
        const Device device = network_.stations[station].device;
        const Tint tint =
            purpose.literal == Literal() ? Tint() : Tint(purpose.literal.variable().value);
        construction_.open(
            {titleOf(station), captionOf(station), purpose.sources,
             GadgetMark{device == Device::Cap ? signOf(device) : labelOf(station), tint,
                        assembly_.parts[station].stencil->id, roleOf(purpose)}});
        table_.stamp(station);
        if (station == 0 &&
            (device == Device::FirstQuantifier || assembly_.way(0, 0).side == Side::First)) {
            construction_.setting(blackToMove, 1);
        }
        construction_.close();
    }

    const std::vector<Wire>& branchOf(int quantifier, bool value) const {
        return assembly_.wires[assembly_.branches.at(quantifier) + (value ? 0 : 1)];
    }

    void addQuantifier(int station) {
        const Purpose& purpose = plan_.purposes[station];
        addStation(station);
        construction_.open(
            {msg("hive", "Onward from %1").arg(purpose.label),
             msg("hive",
                 "The two ways out meet in a join, for only the Spider needs to remember the "
                 "value. They would close a cycle, so the one for true has a gap."),
             purpose.sources});
        const int join = branchOf(station, true).back().to;
        construction_.open({deviceTitle(Device::Join), deviceCaption(Device::Join, std::nullopt),
                            purpose.sources,
                            GadgetMark{signOf(Device::Join),
                                       {},
                                       assembly_.parts[join].stencil->id,
                                       SchematicRole::Junction}});
        table_.stamp(join);
        construction_.close();
        for (const bool value : {true, false}) {
            const Literal made = value ? purpose.literal : !purpose.literal;
            construction_.open({msg("hive", "If %1 is true").arg(formula_.name(made)), forcedPlay(),
                                purpose.sources});
            table_.addWires(
                assembly_.branches.at(station) + (value ? 0 : 1), purpose.sources,
                {.course = {}, .tint = Tint(made.variable().value), .isNegated = !value});
            construction_.close();
        }
        construction_.close();
    }

    void addGroup(const std::vector<Task>& tasks, Step step) {
        const std::vector<int> stations = stationsFor(tasks);
        if (stations.empty()) {
            return;
        }
        construction_.open(std::move(step));
        for (const int station : stations) {
            addStation(station);
        }
        construction_.close();
    }

    static Message forcedPlay() {
        return msg("hive",
                   "Nobody has a choice along this wire. Each Grasshopper that lands frees the "
                   "next, and every other move surrounds the mover's own Queen.");
    }

    void addPassages() {
        construction_.open(
            {msg("hive", "Wires"),
             msg("hive",
                 "Straight chains of Ants, all pinned by One Hive, lead from each quantifier to "
                 "the next, on through the choosers, and back to the testers. A Grasshopper clears "
                 "a chain in one jump.")});
        for (int index = 0; index < countOf(network_.passages); ++index) {
            const Passage& passage = network_.passages[index];
            const Purpose& origin = plan_.purposes[passage.from];
            const std::vector<ElementId>& sources =
                passage.edges.empty() ? plan_.purposes[passage.to].sources : passage.edges;
            if (origin.task == Task::CloseEntrance) {
                construction_.open({msg("hive", "The unused entrance for %1").arg(origin.label),
                                    captionOf(passage.from), sources});
            } else {
                const Message title = origin.task == Task::Begin
                                          ? msg("hive", "From the start to %2")
                                          : msg("hive", "From %1 to %2");
                construction_.open({title.arg(labelOf(passage.from)).arg(labelOf(passage.to)),
                                    forcedPlay(), sources});
            }
            const int clause = passage.edges.empty() ? 0 : passage.edges.back().index;
            table_.addWires(index, sources,
                            origin.task == Task::CloseEntrance
                                ? Connection{.course = {}, .isDirected = false}
                                : connectionOf(index),
                            {{ElementId::clause(clause), "C" + std::to_string(clause + 1)}});
            construction_.close();
        }
        construction_.close();
    }

    /// The passage to one of a tester's entrances. Nothing if a cap closes it.
    std::optional<int> claimOf(int quantifier, bool value) const {
        const int passage = *(network_.stations[quantifier].in.end() - (value ? 2 : 1));
        const bool closed =
            network_.stations[network_.passages[passage].from].device == Device::Cap;
        return closed ? std::nullopt : std::optional(passage);
    }

    /// On the first of the owner's variables that has the most cases.
    void showTester(Side owner) {
        const auto testsOf = [&](int station) {
            const bool owned = assembly_.parts[station].entering == opponent(owner);
            return owned ? (claimOf(station, true) ? 1 : 0) + (claimOf(station, false) ? 1 : 0) : 0;
        };
        const std::vector<int> quantifiers = stationsFor({Task::Quantify});
        const auto shown = std::ranges::max_element(quantifiers, {}, testsOf);
        if (shown == quantifiers.end() || testsOf(*shown) == 0) {
            return;
        }
        construction_.open(
            {msg("hive", "Lemma %1: testing %2")
                 .arg(owner == Side::First ? 15 : 18)
                 .arg(labelOf(*shown)),
             msg("hive",
                 "Black wins exactly if the literal that Black claims is true. There are four "
                 "cases, by the value chosen and the literal claimed; a literal that is in no "
                 "clause cannot be claimed, and has none."),
             plan_.purposes[*shown].sources});
        for (int number = 1; number <= 4; ++number) {
            showCase(*shown, number);
        }
        construction_.close();
    }

    void showCase(int quantifier, int number) {
        const bool made = number <= 2;
        const bool claimed = number % 2 == 1;
        const std::optional<int> claim = claimOf(quantifier, claimed);
        if (!claim) {
            return;
        }
        const Purpose& purpose = plan_.purposes[quantifier];
        const auto nameOf = [&](bool value) {
            return formula_.name(value ? purpose.literal : !purpose.literal);
        };
        const Message caption =
            made == claimed
                ? msg("hive",
                      "The Spider stands on the side of %1, and Black claims %2. White's "
                      "Grasshopper comes in on that side and frees a Black piece, which surrounds "
                      "a White Queen. Black wins.")
                : msg("hive",
                      "The Spider stands on the side of %1, and Black claims %2. White's "
                      "Grasshopper comes in on the other side, where it leaves Black only "
                      "selfmates. White wins.");
        construction_.open({msg("hive", "Case %1: %2 is true, %3 is claimed")
                                .arg(number)
                                .arg(nameOf(made))
                                .arg(nameOf(claimed)),
                            caption.arg(nameOf(made)).arg(nameOf(claimed)), purpose.sources});
        construction_.as(msg("hive", "Where this case is decided"), {});
        table_.lightWires({branchOf(quantifier, made).front()});
        table_.lightWires({assembly_.wires[*claim].back()});
        construction_.close();
    }

    const Formula& formula_;
    const FormulaNetwork& plan_;
    const Network& network_;
    const Assembly& assembly_;
    Construction construction_;
    TableWriter table_;
};

}  // namespace

Stage buildPosition(const Formula& formula, const FormulaNetwork& plan, const Assembly& assembly,
                    const Stencils& stencils, Budget& budget) {
    return SpiderBuilder(formula, plan, assembly, budget).build(stencils);
}

}  // namespace gadgetry::hive::layout
