#include "core/games/hive/reduction/position_builder.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/base/text.hpp"
#include "core/board/place_names.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/captions.hpp"
#include "core/games/hive/reduction/jump_guide.hpp"
#include "core/games/hive/reduction/quantifiers.hpp"
#include "core/games/hive/reduction/table_writer.hpp"

namespace gadgetry::hive::layout {
namespace {

class PositionBuilder {
public:
    PositionBuilder(const Board& graph, const Network& network, const Assembly& assembly,
                    Budget& budget)
        : graph_(graph),
          network_(network),
          assembly_(assembly),
          places_(graph),
          diamonds_(findDiamonds(graph, network)),
          construction_(BoardKind::Hex, budget),
          table_(construction_, assembly) {}

    Stage build(const Stencils& stencils) {
        addStation(0);
        for (const Diamond& diamond : diamonds_) {
            addQuantifier(diamond);
        }
        addOtherStations(!diamonds_.empty());
        construction_.open(
            {msg("hive", "Wires"),
             msg("hive",
                 "An edge becomes straight chains of Ants, all pinned by One Hive, and a "
                 "Grasshopper clears a chain in one jump. A chain has the colour of the "
                 "Grasshopper "
                 "that will use it.")});
        for (int passage = 0; passage < countOf(network_.passages); ++passage) {
            addPassage(passage);
        }
        construction_.close();
        table_.equaliseSets(stencils);
        table_.showMissingBugs();
        for (const Side owner : {Side::First, Side::Second}) {
            showTester(owner);
        }
        table_.showTree(nodesOf({placed_.begin(), placed_.end()}));
        auto [board, trace] = construction_.finish();
        auto guide = std::make_shared<JumpGuide>(network_, assembly_, board);
        return {std::move(board), std::move(trace), std::move(guide)};
    }

private:
    const Node& nodeOf(int station) const {
        return graph_.nodes().at(network_.stations[station].node);
    }

    Message nameOf(int station) const {
        const auto ended = std::ranges::find(diamonds_, station, &Diamond::merge);
        return ended != diamonds_.end() && station > 0
                   ? msg("hive", "the end of %1").arg(nodeOf(ended->chooser).label)
                   : places_[network_.stations[station].node];
    }

    std::vector<ElementId> nodesOf(const std::vector<int>& stations) const {
        std::vector<ElementId> nodes(stations.size());
        std::ranges::transform(stations, nodes.begin(),
                               [&](int station) { return network_.stations[station].node; });
        return nodes;
    }

    /// Its edges and the nodes between them.
    std::vector<ElementId> sourcesOf(const Passage& passage) const {
        std::vector<ElementId> sources = passage.edges;
        for (std::size_t index = 1; index < passage.edges.size(); ++index) {
            sources.push_back(graph_.edges().at(passage.edges[index]).from);
        }
        return sources.empty() ? nodesOf({passage.from}) : sources;
    }

    bool isMerge(int station) const {
        return std::ranges::count(diamonds_, station, &Diamond::merge) > 0;
    }

    /// A link of a chain is no node of the source, but a clause's links make up the clause.
    SchematicRole roleOf(int index) const {
        const Node& node = nodeOf(index);
        const Device device = network_.stations[index].device;
        const bool isLink = !node.label.empty() && trimmed(node.label).empty() && !isMerge(index);
        const bool isOfClause =
            !diamonds_.empty() && device == Device::Chooser && !picksClause(node);
        return isLink && !isOfClause ? SchematicRole::Junction : SchematicRole::Part;
    }

    /// A way that leads through joins to a literal's test has that literal's colour.
    Connection connectionOf(const Passage& passage) const {
        int test = passage.to;
        for (int joins = 0;
             roleOf(test) == SchematicRole::Junction &&
             network_.stations[test].device == Device::Join && joins < countOf(network_.stations);
             ++joins) {
            test = network_.passages[network_.stations[test].out.front()].to;
        }
        if (diamonds_.empty() || network_.stations[test].device != Device::Join || isMerge(test)) {
            return {};
        }
        const Node& literal = nodeOf(test);
        const bool isNamed = claimOn(passage) || test == passage.to;
        return {.course = {},
                .tint = literal.tint,
                .label = isNamed ? literal.label : "",
                .isNegated = literal.label.starts_with("¬")};
    }

    /// The node at which a literal of a clause is claimed, if the passage leads through one.
    std::optional<TableWriter::Clause> claimOn(const Passage& passage) const {
        for (const ElementId edge : passage.edges | std::views::drop(1)) {
            const ElementId id = graph_.edges().at(edge).from;
            const Node& node = graph_.nodes().at(id);
            if (node.tint != Tint() && node.name.starts_with("c")) {
                return TableWriter::Clause{id, node.label};
            }
        }
        return std::nullopt;
    }

    void addStation(int index) {
        const Station& station = network_.stations[index];
        const Node& node = nodeOf(index);
        const bool named = index > 0 && (node.label.empty() || !trimmed(node.label).empty());
        construction_.open(
            {msg("hive", "%1 at %2").arg(deviceTitle(station.device)).arg(nameOf(index)),
             deviceCaption(station.device, station.entering),
             {station.node},
             GadgetMark{named ? places_[station.node].english() : signOf(station.device), node.tint,
                        assembly_.parts[index].stencil->id, roleOf(index)}});
        table_.stamp(index);
        if (index == 0 && assembly_.way(0, 0).side == Side::First) {
            construction_.setting(blackToMove, 1);
        }
        construction_.close();
        placed_.insert(index);
    }

    Side ownerAt(int chooser) const { return opponent(assembly_.parts[chooser].entering); }

    void addQuantifier(const Diamond& diamond) {
        std::vector<int> stations = {diamond.chooser};
        stations.insert(stations.end(), diamond.joins.begin(), diamond.joins.end());
        construction_.open(
            {msg("hive", "Quantifier/tester %1").arg(nameOf(diamond.chooser)),
             msg("hive",
                 "The paper has three special gadgets for this; ours is built from a chooser and "
                 "joins. %1 picks a branch, and the joins on it remember the value. Claims of a "
                 "literal will come in at the joins of its branch.")
                 .arg(playerName(ownerAt(diamond.chooser))),
             nodesOf(stations)});
        for (const int station : stations) {
            if (!placed_.contains(station)) {
                addStation(station);
            }
        }
        construction_.close();
    }

    void addOtherStations(bool fromFormula) {
        if (placed_.size() == network_.stations.size()) {
            return;
        }
        construction_.open(
            fromFormula
                ? Step{msg("hive", "Clause and literal choosers"),
                       msg("hive",
                           "White picks a clause, and Black one of its literals, two ways at a "
                           "time. A player with nothing to pick runs into a stop.")}
                : Step{msg("hive", "Choosers, joins and stops"),
                       msg("hive",
                           "A node with two ways out becomes a chooser, one with two ways in a "
                           "join, and a dead end a stop. The other nodes need no gadget.")});
        for (int station = 0; station < countOf(network_.stations); ++station) {
            if (!placed_.contains(station)) {
                addStation(station);
            }
        }
        construction_.close();
    }

    void addPassage(int index) {
        const Passage& passage = network_.passages[index];
        const std::vector<ElementId> sources = sourcesOf(passage);
        const Message title =
            passage.from == 0 ? msg("hive", "From the start to %2") : msg("hive", "From %1 to %2");
        construction_.open({title.arg(nameOf(passage.from)).arg(nameOf(passage.to)),
                            msg("hive",
                                "Nobody has a choice along this wire. Each Grasshopper that lands "
                                "frees the next, until one of %1 arrives at %2.")
                                .arg(playerName(assembly_.parts[passage.to].entering))
                                .arg(nameOf(passage.to)),
                            sources});
        table_.addWires(index, sources, connectionOf(passage), claimOn(passage));
        construction_.close();
    }

    /// From one station, by one of its exits, along the forced moves to another.
    void lightWay(int from, int exit, int to) {
        table_.lightPart(from);
        for (int passage = network_.stations[from].out[exit];;) {
            table_.lightWires(assembly_.wires[passage]);
            if (network_.passages[passage].to == to) {
                return;
            }
            passage = network_.stations[network_.passages[passage].to].out.front();
        }
    }

    /// On the first of the owner's variables that has the most cases.
    void showTester(Side owner) {
        const auto testsOf = [&](const Diamond& diamond) {
            const auto tested = [](const Diamond::Branch& one) { return one.test.has_value(); };
            return ownerAt(diamond.chooser) == owner
                       ? std::ranges::count_if(diamond.branches, tested)
                       : 0;
        };
        const auto shown = std::ranges::max_element(diamonds_, {}, testsOf);
        if (shown == diamonds_.end() || testsOf(*shown) == 0) {
            return;
        }
        construction_.open(
            {msg("hive", "Lemma %1: testing %2")
                 .arg(owner == Side::First ? 15 : 18)
                 .arg(nameOf(shown->chooser)),
             msg("hive",
                 "Black wins exactly if the literal that Black claims is true. There are four "
                 "cases, by the value chosen and the literal claimed; a literal that is in no "
                 "clause cannot be claimed, and has none."),
             nodesOf({shown->chooser})});
        for (int number = 1; number <= 4; ++number) {
            showCase(*shown, number);
        }
        construction_.close();
    }

    void showCase(const Diamond& diamond, int number) {
        const int taken = (number - 1) / 2;
        const Diamond::Branch& made = diamond.branches[taken];
        const Diamond::Branch& claimed = diamond.branches[(number - 1) % 2];
        if (!claimed.test) {
            return;
        }
        const int test = *claimed.test;
        const bool holds = &made == &claimed;
        construction_.open({msg("hive", "Case %1: %2 is true, %3 is claimed")
                                .arg(number)
                                .arg(made.literal)
                                .arg(claimed.literal),
                            caseCaption(holds, made.literal, claimed.literal),
                            nodesOf({diamond.chooser, test, holds ? test : diamond.merge})});
        construction_.as(msg("hive", "Where this case is decided"), {});
        lightWay(diamond.chooser, taken, holds ? test : diamond.merge);
        if (!holds) {
            lightWay(test, 0, diamond.merge);
        }
        construction_.close();
    }

    const Board& graph_;
    const Network& network_;
    const Assembly& assembly_;
    PlaceNames places_;
    std::vector<Diamond> diamonds_;
    Construction construction_;
    TableWriter table_;
    std::set<int> placed_;
};

}  // namespace

Stage buildPosition(const Board& graph, const Network& network, const Assembly& assembly,
                    const Stencils& stencils, Budget& budget) {
    return PositionBuilder(graph, network, assembly, budget).build(stencils);
}

}  // namespace gadgetry::hive::layout
