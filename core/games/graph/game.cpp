#include <nlohmann/json.hpp>

#include "core/base/random.hpp"
#include "core/game/game_adapter.hpp"
#include "core/games/graph/rules/rules.hpp"
#include "core/graph/graph_files.hpp"
#include "core/graph/graph_json.hpp"
#include "core/graph/random_graph.hpp"

namespace gadgetry::hamilton {
namespace {

enum class Encoding : std::uint8_t { Utf8, Declared };

FileFormat graphFormat(Message name, std::vector<std::string> extensions,
                       Board (*reader)(std::string_view, int, Warnings&),
                       std::string (*writer)(const Board&), Encoding encoding = Encoding::Utf8) {
    return {.name = std::move(name),
            .extensions = std::move(extensions),
            .read =
                [reader](std::string_view text, int index, Warnings& warnings) {
                    return guarded([&] { return reader(text, index, warnings); });
                },
            .write = [writer](
                         const Board& board,
                         Warnings& /*warnings*/) { return guarded([&] { return writer(board); }); },
            .declaresEncoding = encoding == Encoding::Declared};
}

class HamiltonGame final : public GameAdapter<HamiltonRules>,
                           public BoardImport,
                           public FileExchange {
public:
    const Descriptor& descriptor() const override { return hamilton::descriptor(); }

    std::vector<Diagnostic> validate(const Board& /*board*/) const override { return {}; }

    Board blank() const override { return Board(BoardKind::Graph); }

    Board read(const JsonView& position) const override {
        GraphBuilder graph = readGraph(position, descriptor().palette.edges);
        const std::optional<JsonView> walk = position.find("walk");
        if (!walk) {
            return std::move(graph.board());
        }
        const std::unique_ptr<Match> match = orRefuse(start(graph.board(), Depiction::On));
        if (const Status replayed = match->goTo(walk->names()); !replayed) {
            walk->reject(replayed.error().cause);
        }
        return match->board();
    }

    void write(const Board& board, Json& position) const override {
        writeGraph(board, descriptor().palette.edges, position);
        if (board.stacks().empty()) {
            return;
        }
        const HamiltonRules rules(board);
        const HamiltonRules::State state = rules.initial();
        for (const ArcId arc : state.walk) {
            position["walk"].push_back(rules.text(state, arc));
        }
    }

    std::vector<FileFormat> formats() const override {
        return {graphFormat(msg("graph", "GraphML graph"), {".graphml"}, readGraphMl, writeGraphMl,
                            Encoding::Declared),
                graphFormat(msg("graph", "Graphviz graph"), {".gv", ".dot"}, readDot, writeDot,
                            Encoding::Declared),
                graphFormat(msg("graph", "graph6 graph"), {".g6"}, readGraph6, writeGraph6),
                graphFormat(msg("graph", "sparse6 graph"), {".s6"}, readGraph6, writeSparse6),
                graphFormat(msg("graph", "digraph6 graph"), {".d6"}, readGraph6, writeDigraph6)};
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        const int nodes = random.between(1, 7);
        Board board = randomGraph(seed, nodes, nodes * 5 / 2, false);
        for (auto [id, edge] : std::map(board.edges())) {
            edge.directed = random.oneIn(4);
            edge.length = random.oneIn(12) ? 3 : 1;
            board.setEdge(id, edge);
        }
        return board;
    }

    Board adopt(const Board& foreign) const override {
        Board board(BoardKind::Graph);
        for (const auto& [id, node] : foreign.nodes()) {
            board.setNode(id, node);
        }
        for (const auto& [id, edge] : foreign.edges()) {
            board.setEdge(id, edge);
        }
        return board;
    }

protected:
    /// Shows where a fresh walk begins.
    std::optional<Board> prepared(const Board& board) const override {
        if (!board.stacks().empty() || board.nodes().empty()) {
            return std::nullopt;
        }
        Board ready = board;
        ready.setStack(board.nodes().begin()->first, {{token}});
        return ready;
    }
};

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "graph",
        .name = msg("hamilton", "Graph"),
        .summary = msg("hamilton",
                       "Draw a graph, see whether it is planar, untangle it, and look for a "
                       "Hamiltonian cycle."),
        .rules =
            msg("hamilton",
                "Walk along the edges through every node exactly once, and return to the start."),
        .question = msg("hamilton",
                        "Solve searches for a Hamiltonian cycle: one through every node. Replay "
                        "then draws it."),
        .citation = "Viglietta, “Gaming is a hard job, but someone has to do it!”",
        .board = BoardKind::Graph,
        .search = SearchKind::ShortestPath,
        .sides = {{{"solvable", msg("hamilton", "Walker"), msg("hamilton", "Hamiltonian"),
                    msg("hamilton", "A Hamiltonian cycle!")},
                   {"unsolvable",
                    {},
                    msg("hamilton", "No Hamiltonian cycle"),
                    msg("hamilton", "Stuck: this walk is no Hamiltonian cycle.")}}},
        .palette = {.pieces = {{.name = msg("hamilton", "Walker"), .help = {}, .drawable = false},
                               {.name = msg("hamilton", "Visited"), .help = {}, .drawable = false},
                               {.name = msg("hamilton", "Trail"), .help = {}, .drawable = false}},
                    .edges = {.weights = true, .lengths = true},
                    .look =
                        [](const Piece& piece) {
                            return Look{piece.kind == token ? "graph/token" : "graph/visited"};
                        }},
        .hardness = Hardness::NP};
    return described;
}

const Game& game() {
    static const HamiltonGame only;
    return only;
}

}  // namespace gadgetry::hamilton
