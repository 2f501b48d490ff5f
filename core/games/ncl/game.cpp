#include "core/base/random.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/narration.hpp"
#include "core/game/own_proofs.hpp"
#include "core/game/proving.hpp"
#include "core/games/ncl/check/certificate.hpp"
#include "core/games/ncl/check/plain_rules.hpp"
#include "core/games/ncl/format/position.hpp"
#include "core/games/ncl/lab/workbench.hpp"
#include "core/games/ncl/reduction/random_instance.hpp"
#include "core/games/ncl/rules/rules.hpp"
#include "core/games/ncl/solver/region_search.hpp"

namespace gadgetry::ncl {

namespace {

std::map<ElementId, Badge> inflowsOf(const Board& board) {
    std::map<ElementId, int> inflows;
    for (const auto& [id, edge] : board.edges()) {
        inflows[edge.to] += weightOf(edge);
    }
    std::map<ElementId, Badge> badges;
    for (const auto& [id, node] : board.nodes()) {
        if (board.piece(id, loosePiece) == nullptr) {
            badges.emplace_hint(badges.end(), id,
                                Badge{std::to_string(inflows[id]), inflows[id] < neededInflow});
        }
    }
    return badges;
}

class NclGame final : public GameAdapter<NclRules>,
                      public BoardImport,
                      public Simplification,
                      public FreePlay,
                      public SecondRules,
                      public Certification,
                      public OwnProofs<RegionCertificate>,
                      public Narration {
public:
    Message moveInWords(const Match& before, const MoveOption& move) const override {
        const Board& board = before.board();
        const Edge& edge = board.edges().at(move.clicks.front());
        return msg("ncl", "The edge between %1 and %2 turns towards %2")
            .arg(board.nodes().at(edge.to).name)
            .arg(board.nodes().at(edge.from).name);
    }

    const Descriptor& descriptor() const override { return ncl::descriptor(); }

    const Workbench* workbench() const override { return &ncl::workbench(); }

    Board read(const JsonView& position) const override { return readInstance(position); }

    void write(const Board& board, Json& position) const override {
        writeInstance(board, position);
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return validateInstance(board);
    }

    Board blank() const override { return Board(BoardKind::Graph); }

    JsonView whereIs(const JsonView& position, ElementId element) const override {
        return position.listAt(element.kind == ElementKind::Node ? "nodes" : "edges")
            .at(element.index);
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        Board board = randomInstance(seed, random.between(2, 7));
        for (const auto& [id, edge] : board.edges()) {
            if (random.oneIn(4)) {
                board.setStack(id, {});
            }
        }
        return board;
    }

    Board adopt(const Board& foreign) const override {
        Board board(BoardKind::Graph);
        for (const auto& [id, node] : foreign.nodes()) {
            board.setNode(id, node);
        }
        for (auto [id, edge] : foreign.edges()) {
            if (edge.length > 1) {
                refuse(
                    msg("ncl",
                        "Constraint logic has no long paths. Give every edge the length 1 first."));
            }
            edge.directed = true;
            edge.weight = weightOf(edge);
            board.setEdge(id, edge);
        }
        return board;
    }

    /// Besides fewer parts, fewer edges to reverse.
    std::vector<Board> simplerThan(const Board& board) const override {
        std::vector<Board> simpler = withOneElementLess(board);
        for (const auto& [id, stack] : board.stacks()) {
            if (stack.front().kind == reversePiece) {
                simpler.emplace_back(board).setStack(id, {{keepPiece}});
            }
        }
        return simpler;
    }

    std::unique_ptr<Referee> referee(const Board& board) const override {
        return plainReferee(board);
    }

    Certificate certify(const Board& board, Outcome outcome, Budget& budget) const override {
        return outcome == Outcome::SecondWins
                   ? searchByRegions(Network(board), {}, budget).certificate
                   : Certificate();
    }

    std::string freePlaySetting() const override { return endlessSetting; }

    void aimAt(BoardEdit& edit, const Board& goal) const override {
        for (const auto& [id, edge] : edit.board().edges()) {
            edit.setStack(id, {{goal.edges().at(id).from == edge.from ? keepPiece : reversePiece}});
        }
    }
};

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "ncl",
        .name = msg("ncl", "Constraint logic"),
        .summary = msg("ncl",
                       "Flip edges without starving a node. It is the way from formulas to sliding "
                       "and pushing puzzles."),
        .rules = msg(
            "ncl",
            "Click an edge to flip it. Thick edges weigh 2 and thin ones 1, and every "
            "node must keep an inflow of at least 2. Reverse each edge that bears a turning arrow, "
            "and leave the ticked ones as they are."),
        .question = msg("ncl",
                        "Solve searches for flips that reach the target, knowing only the graph "
                        "and the rules."),
        .citation = "Hearn and Demaine, “PSPACE-completeness of sliding-block puzzles…”",
        .board = BoardKind::Graph,
        .search = SearchKind::ShortestPath,
        .sides = {{{"solvable", msg("ncl", "Player"), msg("ncl", "Solvable"),
                    msg("ncl", "Target reached!")},
                   {"unsolvable",
                    {},
                    msg("ncl", "Unsolvable"),
                    msg("ncl", "Stuck: no edge can be flipped.")}}},
        .palette = {.pieces = {{.name = msg("ncl", "Keep"),
                                .help = msg("ncl", "The edge must end as it points now."),
                                .onEdges = true},
                               {.name = msg("ncl", "Reverse"),
                                .help = msg("ncl", "The edge must end the other way round."),
                                .onEdges = true},
                               {.name = msg("ncl", "Loose end"),
                                .help = msg("ncl", "The node needs no inflow."),
                                .looseEnd = true}},
                    .edges = {.alwaysDirected = true,
                              .weights = true,
                              .weightNames = {msg("ncl", "1 (thin)"), msg("ncl", "2 (thick)")}},
                    .look =
                        [](const Piece& piece) {
                            const std::array arts = {"ncl/keep", "ncl/reverse", "ncl/loose"};
                            return Look{arts[piece.kind.value]};
                        },
                    .badges = inflowsOf},
        .costUnit = msg("ncl", "Flips")};
    return described;
}

const Game& game() {
    static const NclGame only;
    return only;
}

}  // namespace gadgetry::ncl
