#include <nlohmann/json.hpp>

#include "core/board/place_names.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/narration.hpp"
#include "core/games/geography/lab/workbench.hpp"
#include "core/games/geography/rules/rules.hpp"
#include "core/graph/graph_json.hpp"
#include "core/graph/random_graph.hpp"

namespace gadgetry::geography {
namespace {

class GeographyGame final : public GameAdapter<GeographyRules>,
                            public BoardImport,
                            public Narration {
public:
    Message moveInWords(const Match& before, const MoveOption& move) const override {
        return msg("geography", "%1 moves to %2")
            .arg(descriptor().side(before.toMove()).name)
            .arg(PlaceNames(before.board())[move.clicks.front()]);
    }

    const Descriptor& descriptor() const override { return geography::descriptor(); }

    const Workbench* workbench() const override { return &geography::workbench(); }

    Board read(const JsonView& position) const override {
        GraphBuilder graph = readGraph(position, descriptor().palette.edges);
        Board& board = graph.board();
        for (const JsonView& name : position.listAt("marked")) {
            board.setStack(readNodeName(name, graph), {{mark}});
        }
        if (const auto start = position.find("start")) {
            board.setStack(readNodeName(*start, graph), {{token}});
        }
        const std::optional<JsonView> side = position.find("to_move");
        if (side && side->choice({"first", "second"}) == 1) {
            board.setSetting(secondToMove, 1);
        }
        return std::move(board);
    }

    void write(const Board& board, Json& position) const override {
        writeGraph(board, descriptor().palette.edges, position);
        for (const auto& [element, stack] : board.stacks()) {
            const std::string& name = board.nodes().at(element).name;
            if (stack.back().kind == token) {
                position["start"] = name;
            } else {
                position["marked"].push_back(name);
            }
        }
        if (board.setting(secondToMove) == 1) {
            position["to_move"] = "second";
        }
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        if (board.find(token)) {
            return {};
        }
        return {{Severity::Error, msg("geography", "There is no start node yet.")}};
    }

    Board blank() const override {
        Board board(BoardKind::Graph);
        board.setNode(ElementId::node(0), Node{"s", Point()});
        board.setStack(ElementId::node(0), {{token}});
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        constexpr int nodes = 8;
        constexpr int edges = 18;
        return adopt(randomGraph(seed, nodes, edges, true));
    }

    /// An undirected edge becomes two directed ones, and the first node the start.
    Board adopt(const Board& foreign) const override {
        Board board(BoardKind::Graph);
        BoardEdit edit(board);
        for (const auto& [id, node] : foreign.nodes()) {
            edit.setNode(id, node);
        }
        for (const auto& [id, edge] : foreign.edges()) {
            if (edge.length > 1) {
                refuse(msg("geography",
                           "Geography has no long paths. Give every edge the length 1 first."));
            }
            edit.addEdge({.from = edge.from, .to = edge.to, .directed = true, .label = edge.label});
            if (!edge.directed) {
                edit.addEdge({edge.to, edge.from, true});
            }
        }
        if (!board.nodes().empty()) {
            board.setStack(board.nodes().begin()->first, {{token}});
        }
        return board;
    }
};

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "geography",
        .name = msg("geography", "Geography"),
        .summary = msg("geography",
                       "Two players push a token along arrows and may never return. It is the way "
                       "from formulas to board games."),
        .rules = msg("geography",
                     "Take turns to move the token along an arrow, to a node that it has not "
                     "visited. Who cannot move, loses."),
        .question =
            msg("geography",
                "Solve searches for a winning strategy, knowing only the graph and the rules."),
        .citation = "Andel and Rin, “Hive is PSPACE-Hard”",
        .board = BoardKind::Graph,
        .search = SearchKind::AndOr,
        .sides = {{{"first", msg("geography", "First"), msg("geography", "First wins"),
                    msg("geography", "First has won: Second cannot move.")},
                   {"second", msg("geography", "Second"), msg("geography", "Second wins"),
                    msg("geography", "Second has won: First cannot move.")}}},
        .palette = {.pieces = {{.name = msg("geography", "Start"),
                                .help = msg("geography", "Where the token stands."),
                                .supply = Supply::AtMostOne},
                               {.name = msg("geography", "Mark"),
                                .help = msg("geography", "The token has been here."),
                                .drawable = false}},
                    .edges = {.alwaysDirected = true},
                    .look = [](const Piece& piece) {
                        return Look{piece.kind == token ? "graph/token" : "graph/visited"};
                    }}};
    return described;
}

const Game& game() {
    static const GeographyGame only;
    return only;
}

}  // namespace gadgetry::geography
