#include <numbers>

#include "core/base/random.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/narration.hpp"
#include "core/games/spiders/format/certificate.hpp"
#include "core/games/spiders/format/position.hpp"
#include "core/games/spiders/lab/workbench.hpp"
#include "core/games/spiders/rules/rules.hpp"
#include "core/games/spiders/solver/proof_check.hpp"
#include "core/games/spiders/solver/proof_player.hpp"
#include "core/games/spiders/solver/restricted.hpp"
#include "core/games/spiders/solver/solver.hpp"
#include "core/games/spiders/spiders.hpp"

namespace gadgetry::spiders {

namespace {

/// A proof with what its claims say, worked out once for any number of plays.
struct ReadProof {
    ReadProof(const Board& board, std::shared_ptr<const Certificate> held, Budget& budget)
        : certificate(std::move(held)),
          web(board),
          deductions(web, web.start(), *webProofIn(*certificate), budget) {}

    std::optional<std::string> replyAfter(const Line& line) const {
        ProofPlayer player(web, web.start(), *webProofIn(*certificate), deductions);
        for (const std::string& move : line) {
            player.play(orRefuse(readMove(web, player.situation(), move)));
        }
        const std::optional<WebMove> move = player.choice();
        return move ? std::optional(textOf(web, *move)) : std::nullopt;
    }

    std::shared_ptr<const Certificate> certificate;
    Web web;
    Deductions deductions;
};

/// Nodes a, b, c, … on a circle.
Board ringOfNodes(int count) {
    constexpr double radius = 150;
    Board board(BoardKind::Graph);
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * index / count;
        board.setNode(ElementId::node(index), Node{std::string(1, static_cast<char>('a' + index)),
                                                   Point{std::round(-radius * std::cos(angle)),
                                                         std::round(-radius * std::sin(angle))}});
    }
    return board;
}

class SpidersGame final : public GameAdapter<SpidersRules>,
                          public Policies,
                          public BoardImport,
                          public MoveMarking,
                          public ProofChecking,
                          public ProofFormat,
                          public Narration {
public:
    Message moveInWords(const Match& before, const MoveOption& move) const override {
        const PlaceNames places(before.board());
        const bool towers = before.board().setting(toldInTowers) == 1;
        if (before.toMove() == defender) {
            return (towers ? msg("spiders", "Defender builds a tower on %1")
                           : msg("spiders", "Defender cuts %1"))
                .arg(places[move.clicks.front()]);
        }
        if (move.clicks[0] == move.clicks[1]) {
            return msg("spiders", "Attacker waits");
        }
        const int spiders = countOf(move.clicks) / 2;
        return spiders == 1 ? msg("spiders", "Attacker steps to %1").arg(places[move.clicks[1]])
                            : (towers ? msg("spiders", "Attacker moves %1 raiders")
                                      : msg("spiders", "Attacker moves %1 spiders"))
                                  .arg(spiders);
    }

    const Descriptor& descriptor() const override { return spiders::descriptor(); }

    const Workbench* workbench() const override { return &spiders::workbench(); }

    std::vector<Policy> policies() const override { return builtInPolicies(); }

    Board read(const JsonView& position) const override { return readWeb(position); }

    void write(const Board& board, Json& position) const override { writeWeb(board, position); }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return validateWeb(board);
    }

    JsonView whereIs(const JsonView& position, ElementId element) const override {
        return position.listAt(element.kind == ElementKind::Node ? "nodes"
                                                                 : "edges")[element.index];
    }

    Board blank() const override {
        constexpr int corners = 4;
        Board board = ringOfNodes(corners);
        for (int index = 0; index < corners; ++index) {
            board.setEdge(ElementId::edge(index),
                          Edge{ElementId::node(index), ElementId::node((index + 1) % corners)});
        }
        board.setStack(ElementId::node(0), {{spider}});
        board.setStack(ElementId::node(2), {{fly}});
        return board;
    }

    Board sample(std::uint64_t seed) const override {
        constexpr int nodes = 6;
        constexpr int edges = 7;
        Random random(seed);
        Board board = ringOfNodes(nodes);
        for (int index = 0; index < edges; ++index) {
            const int from = index % nodes;
            const int to = (from + random.between(1, nodes - 1)) % nodes;
            board.setEdge(ElementId::edge(index), Edge{ElementId::node(from), ElementId::node(to),
                                                       false, index == 0 ? 2 : 1});
        }
        board.setStack(ElementId::node(0), {{spider}});
        if (random.oneIn(2)) {
            board.setStack(ElementId::node(1), {{spider}});
        }
        board.setStack(ElementId::node(nodes - 1), {{fly}});
        return board;
    }

    /// Threads have no direction and no weight.
    Board adopt(const Board& foreign) const override {
        Board board = withoutPieces(foreign);
        for (auto [id, edge] : foreign.edges()) {
            edge.directed = false;
            edge.weight.reset();
            board.setEdge(id, edge);
        }
        return board;
    }

    std::string proofKind() const override { return WebCertificate::kind; }

    std::shared_ptr<const GameProof> readProof(const JsonView& object) const override {
        return std::make_shared<const WebCertificate>(readWebProof(object));
    }

    bool understands(const Certificate& certificate) const override {
        return webProofIn(certificate) != nullptr;
    }

    CheckReport checkProof(const Board& board, const Certificate& certificate,
                           Budget& budget) const override {
        orRefuse(requireValid(board));
        const Web web(board);
        return checkWebProof(web, web.start(), *webProofIn(certificate), budget);
    }

    Replier playProof(const Board& start,
                      const std::shared_ptr<const Certificate>& certificate) const override {
        Budget unlimited;
        const auto read = guarded(
            [&] { return std::make_shared<const ReadProof>(start, certificate, unlimited); });
        return [read](const Match& match) {
            return read ? (*read)->replyAfter(match.line()) : std::nullopt;
        };
    }

    void markMoves(const Board& board, Budget& budget, const MoveMarked& marked) const override {
        const Result<std::unique_ptr<Match>> match = start(board, Depiction::Off);
        if (match) {
            markWebMoves(Web(board), (*match)->offeredMoves(), budget, marked);
        }
    }
};

}  // namespace

const Game& game() {
    static const SpidersGame only;
    return only;
}

}  // namespace gadgetry::spiders
