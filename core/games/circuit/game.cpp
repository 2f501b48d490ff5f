#include <array>

#include <nlohmann/json.hpp>

#include "core/game/game_adapter.hpp"
#include "core/games/circuit/rules/rules.hpp"
#include "core/graph/graph_json.hpp"

namespace gadgetry::circuit {
namespace {

const std::vector<std::string_view>& gateNames() {
    static const std::vector<std::string_view> names = {"true", "false", "and", "or"};
    return names;
}

class CircuitGame final : public GameAdapter<CircuitRules>, public BoardImport {
public:
    const Descriptor& descriptor() const override { return circuit::descriptor(); }

    Board read(const JsonView& position) const override {
        const Palette& palette = descriptor().palette;
        GraphBuilder graph = readGraph(position, palette.edges);
        BoardEdit edit(graph.board());
        for (const JsonView& entry : position.listAt("nodes")) {
            if (const auto gate = entry.isText() ? std::nullopt : entry.find("gate")) {
                edit.put(palette, readNodeName(entry.at("id"), graph),
                         {PieceKind(gate->choice(gateNames()))});
            }
        }
        if (const std::optional<JsonView> output = position.find("output")) {
            edit.put(palette, readNodeName(*output, graph), {outputPiece});
        }
        for (const JsonView& name : position.listAt("lit")) {
            edit.put(palette, readNodeName(name, graph), {litPiece});
        }
        return std::move(graph.board());
    }

    void write(const Board& board, Json& position) const override {
        writeGraph(board, descriptor().palette.edges, position);
        std::size_t index = 0;
        for (const auto& [id, node] : board.nodes()) {
            for (const Piece& piece : board.stack(id)) {
                if (piece.kind == outputPiece) {
                    position["output"] = node.name;
                } else if (piece.kind == litPiece) {
                    position["lit"].push_back(node.name);
                } else {
                    position["nodes"][index]["gate"] = gateNames()[piece.kind.value];
                }
            }
            ++index;
        }
    }

    JsonView whereIs(const JsonView& position, ElementId element) const override {
        return position.listAt(element.kind == ElementKind::Node ? "nodes" : "edges")
            .at(element.index);
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return validateCircuit(board);
    }

    Board blank() const override {
        Board board(BoardKind::Graph);
        board.setNode(ElementId::node(0), Node{"x", Point()});
        board.setStack(ElementId::node(0), {{kindOf(GateKind::True)}, {outputPiece}});
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        constexpr int gates = 5;
        return randomInstance(seed, gates);
    }

    /// Every edge becomes a plain wire. The gates are left to be chosen.
    Board adopt(const Board& foreign) const override {
        Board board(BoardKind::Graph);
        for (const auto& [id, node] : foreign.nodes()) {
            board.setNode(id, node);
        }
        for (const auto& [id, edge] : foreign.edges()) {
            board.setEdge(id, Edge{edge.from, edge.to, true});
        }
        return board;
    }
};

Look lookOfGate(const Piece& piece) {
    constexpr std::array arts = {"circuit/true", "circuit/false",  "circuit/and",
                                 "circuit/or",   "circuit/output", "circuit/lit"};
    return {arts[piece.kind.value]};
}

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "circuit",
        .name = msg("circuit", "Monotone circuit"),
        .summary = msg("circuit", "Evaluate AND and OR gates. It is the way to P-hardness."),
        .rules = msg("circuit",
                     "Click to light a true input, an OR with a lit input, or an AND with all "
                     "inputs lit. Light the output."),
        .question = msg("circuit", "Solve finds the value of the output."),
        .citation = "Viglietta, “Gaming is a hard job, but someone has to do it!”",
        .board = BoardKind::Graph,
        .search = SearchKind::ShortestPath,
        .sides = {{{"solvable", msg("circuit", "Player"), msg("circuit", "The output is true"),
                    msg("circuit", "The output is lit!")},
                   {"unsolvable",
                    {},
                    msg("circuit", "The output is false"),
                    msg("circuit", "Stuck: nothing more can be lit.")}}},
        .palette =
            {.pieces = {{.name = msg("circuit", "True input"),
                         .help = msg("circuit", "A true input can always be lit.")},
                        {.name = msg("circuit", "False input"),
                         .help = msg("circuit", "A false input can never be lit.")},
                        {.name = msg("lab", "AND"),
                         .help = msg("circuit", "An AND needs all its inputs lit.")},
                        {.name = msg("lab", "OR"),
                         .help = msg("circuit", "An OR needs one lit input.")},
                        {.name = msg("circuit", "Output"),
                         .help = msg("circuit", "The gate whose value is asked for."),
                         .layer = 1,
                         .supply = Supply::AtMostOne},
                        {.name = msg("circuit", "Lit"), .help = {}, .layer = 2, .drawable = false}},
             .edges = {.alwaysDirected = true},
             .look = lookOfGate},
        .costUnit = msg("maze", "Moves"),
        .hardness = Hardness::P};
    return described;
}

const Game& game() {
    static const CircuitGame only;
    return only;
}

}  // namespace gadgetry::circuit
