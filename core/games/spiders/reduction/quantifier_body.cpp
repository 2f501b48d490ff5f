#include "core/games/spiders/reduction/quantifier_body.hpp"

#include <algorithm>
#include <tuple>

#include "core/base/text.hpp"
#include "core/games/spiders/spiders.hpp"

namespace gadgetry::spiders {
namespace {

using NodeNames = std::set<std::string>;

/// What the builder does not take from a gadget's file, by the names of nodes.
struct Surroundings {
    std::multiset<std::tuple<std::string, std::string, int>> threads;
    std::multiset<std::pair<std::string, PieceKind>> pieces;

    bool operator==(const Surroundings&) const = default;
};

Surroundings surroundingsIn(const Board& board, const NodeNames& outside) {
    Surroundings found;
    for (const auto& [id, edge] : board.edges()) {
        const std::string& from = board.nodes().at(edge.from).name;
        const std::string& to = board.nodes().at(edge.to).name;
        if (outside.contains(from) || outside.contains(to)) {
            found.threads.emplace(std::min(from, to), std::max(from, to), edge.length);
        }
    }
    for (const auto& [id, node] : board.nodes()) {
        for (const Piece& piece : board.stack(id)) {
            if (piece.kind == spider || outside.contains(node.name)) {
                found.pieces.emplace(node.name, piece.kind);
            }
        }
    }
    return found;
}

}  // namespace

std::set<ElementId> bodyOf(const KitRole& role) {
    const Gadget& builtIn = *role.builtIn;
    NodeNames outside;
    for (const auto& [id, node] : builtIn.board.nodes()) {
        if (std::ranges::count(builtIn.design.mark("body"), id) == 0) {
            outside.insert(node.name);
        }
    }
    const Board& board = role.gadget->board;
    if (surroundingsIn(board, outside) != surroundingsIn(builtIn.board, outside)) {
        refuse(msg("spiders",
                   "A stand-in for %1 must keep its spiders where they are. It must also keep the "
                   "nodes %2 and their threads, which stand for the rest of the web.")
                   .arg(role.id())
                   .arg(joined({outside.begin(), outside.end()}, ", ")));
    }
    std::set<ElementId> body;
    for (const auto& [id, node] : board.nodes()) {
        // The builder adds a node S, on which the gadget's spider waits.
        if (node.name == "S") {
            refuse(msg("spiders", "A stand-in for %1 cannot have a node called S.").arg(role.id()));
        }
        if (!outside.contains(node.name)) {
            body.insert(id);
        }
    }
    return body;
}

}  // namespace gadgetry::spiders
