#include "core/games/ncl/format/position.hpp"

#include <nlohmann/json.hpp>

#include "core/graph/graph_json.hpp"

namespace gadgetry::ncl {

Board readInstance(const JsonView& position) {
    Board board = std::move(readGraph(position, descriptor().palette.edges).board());
    int index = 0;
    for (const JsonView& entry : position.listAt("nodes")) {
        const std::optional<JsonView> loose = entry.isText() ? std::nullopt : entry.find("free");
        if (loose && loose->boolean()) {
            board.setStack(ElementId::node(index), {{loosePiece}});
        }
        ++index;
    }
    index = 0;
    for (const JsonView& entry : position.listAt("edges")) {
        if (entry.isList()) {
            entry.reject(msg("ncl", "An edge needs “from”, “to” and a “weight” of 1 or 2."));
        }
        entry.at("weight").integer(1, 2);
        const std::optional<JsonView> target = entry.find("target");
        if (const int choice = target ? target->choice({"any", "same", "reversed"}) : 0;
            choice > 0) {
            board.setStack(ElementId::edge(index), {{choice == 1 ? keepPiece : reversePiece}});
        }
        ++index;
    }
    if (const auto endless = position.find(endlessSetting); endless && endless->boolean()) {
        board.setSetting(endlessSetting, 1);
    }
    return board;
}

void writeInstance(const Board& board, Json& position) {
    writeGraph(board, descriptor().palette.edges, position);
    std::size_t index = 0;
    for (const auto& [id, node] : board.nodes()) {
        if (board.piece(id, loosePiece) != nullptr) {
            position["nodes"][index]["free"] = true;
        }
        ++index;
    }
    index = 0;
    for (const auto& [id, edge] : board.edges()) {
        const char* target = board.piece(id, keepPiece) != nullptr ? "same" : "reversed";
        position["edges"][index++]["target"] = board.stack(id).empty() ? "any" : target;
    }
    if (board.setting(endlessSetting) == 1) {
        position[endlessSetting] = true;
    }
}

std::vector<Diagnostic> findStarved(const Board& board, const Network& network) {
    const Flags start(network.arcCount());
    std::vector<Diagnostic> problems;
    for (const ElementId node : network.starved(start)) {
        problems.push_back({Severity::Error,
                            msg("ncl", "Node %1 has an inflow of %2, and needs 2.")
                                .arg(board.nodes().at(node).name)
                                .arg(network.inflow(network.vertexOf(node), start)),
                            {node}});
    }
    return problems;
}

std::vector<Diagnostic> validateInstance(const Board& board) {
    const Network network(board);
    std::vector<Diagnostic> problems = findStarved(board, network);
    if (!board.edges().empty() && !board.find(reversePiece) && board.setting(endlessSetting) != 1) {
        problems.push_back(
            {Severity::Warning,
             msg("ncl", "No edge has to be reversed, so the puzzle is solved already.")});
    }
    return problems;
}

}  // namespace gadgetry::ncl
