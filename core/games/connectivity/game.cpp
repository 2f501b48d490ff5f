#include <nlohmann/json.hpp>

#include "core/game/game_adapter.hpp"
#include "core/games/connectivity/rules/rules.hpp"
#include "core/graph/graph_json.hpp"
#include "core/graph/random_graph.hpp"

namespace gadgetry::connectivity {
namespace {

/// The first node becomes the start, and the last the goal.
Board withEnds(const Board& graph) {
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    for (const auto& [id, node] : graph.nodes()) {
        edit.setNode(id, node);
    }
    for (const auto& [id, edge] : graph.edges()) {
        edit.addEdge(
            {.from = edge.from, .to = edge.to, .directed = edge.directed, .label = edge.label});
    }
    if (!board.nodes().empty()) {
        edit.put(descriptor().palette, board.nodes().begin()->first, {token});
        edit.put(descriptor().palette, board.nodes().rbegin()->first, {goal});
    }
    return board;
}

class ConnectivityGame final : public GameAdapter<PathRules>,
                               public BoardImport,
                               public BorrowedFiles {
public:
    const Descriptor& descriptor() const override { return connectivity::descriptor(); }

    Board read(const JsonView& position) const override {
        GraphBuilder graph = readGraph(position, descriptor().palette.edges);
        BoardEdit edit(graph.board());
        for (const JsonView& name : position.listAt("visited")) {
            edit.put(descriptor().palette, readNodeName(name, graph), {visited});
        }
        for (const auto& [key, kind] : {std::pair("start", token), std::pair("goal", goal)}) {
            if (const std::optional<JsonView> name = position.find(key)) {
                edit.put(descriptor().palette, readNodeName(*name, graph), {kind});
            }
        }
        return std::move(graph.board());
    }

    void write(const Board& board, Json& position) const override {
        writeGraph(board, descriptor().palette.edges, position);
        for (const auto& [element, stack] : board.stacks()) {
            for (const Piece& piece : stack) {
                const std::string& name = board.nodes().at(element).name;
                if (piece.kind == visited) {
                    position["visited"].push_back(name);
                } else {
                    position[piece.kind == token ? "start" : "goal"] = name;
                }
            }
        }
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        if (!board.find(token)) {
            return {{Severity::Error, msg("geography", "There is no start node yet.")}};
        }
        if (!board.find(goal)) {
            return {{Severity::Error, msg("connectivity", "There is no goal yet.")}};
        }
        return {};
    }

    Board blank() const override {
        Board board(BoardKind::Graph);
        board.setNode(ElementId::node(0), Node{"s", Point()});
        board.setNode(ElementId::node(1), Node{"t", Point{400, 0}});
        return withEnds(board);
    }

    Board sample(std::uint64_t seed) const override {
        constexpr int nodes = 7;
        return seed % 2 == 0 ? randomArrows(seed, nodes) : randomEdges(seed, nodes);
    }

    std::string readsFilesOf() const override { return "graph"; }

    Board adopt(const Board& foreign) const override { return withEnds(foreign); }
};

Look lookOf(const Piece& piece) {
    const std::array arts = {"graph/token", "graph/goal", "graph/visited"};
    return {arts[piece.kind.value]};
}

}  // namespace

Board randomArrows(std::uint64_t seed, int nodes) {
    return withEnds(randomGraph(seed, nodes, 2 * nodes, true));
}

Board randomEdges(std::uint64_t seed, int nodes) {
    return withEnds(randomGraph(seed, nodes, nodes, false));
}

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "connectivity",
        .name = msg("connectivity", "Connectivity"),
        .summary = msg("connectivity",
                       "Does a path lead to the goal? With arrows that is NL-complete, and without "
                       "them it is in L."),
        .rules = msg("connectivity",
                     "Move the token along the edges to the goal. An arrow leads one way only, and "
                     "no node may be visited twice."),
        .question = msg("connectivity", "Solve searches for a shortest path."),
        .citation = "Viglietta, “Gaming is a hard job, but someone has to do it!”",
        .board = BoardKind::Graph,
        .search = SearchKind::ShortestPath,
        .sides = {{{"solvable", msg("tiles", "Player"), msg("connectivity", "Connected"),
                    msg("maze", "Solved!")},
                   {"unsolvable",
                    {},
                    msg("connectivity", "Not connected"),
                    msg("maze", "Stuck: no move is left.")}}},
        .palette = {.pieces = {{.name = msg("geography", "Start"),
                                .help = msg("geography", "Where the token stands."),
                                .layer = 1,
                                .supply = Supply::AtMostOne},
                               {.name = msg("connectivity", "Goal"),
                                .help = msg("connectivity", "Where the token must go."),
                                .supply = Supply::AtMostOne},
                               {.name = msg("hamilton", "Visited"),
                                .help = {},
                                .layer = 1,
                                .drawable = false}},
                    .look = lookOf},
        .costUnit = msg("maze", "Moves"),
        .hardness = Hardness::NL};
    return described;
}

const Game& game() {
    static const ConnectivityGame only;
    return only;
}

}  // namespace gadgetry::connectivity
