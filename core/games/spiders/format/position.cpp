#include "core/games/spiders/format/position.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/games/spiders/rules/web.hpp"
#include "core/graph/graph_json.hpp"

namespace gadgetry::spiders {

namespace {

ElementId readPlace(const JsonView& name, GraphBuilder& graph) {
    const std::optional<std::pair<int, int>> inner = innerNameParts(name.name());
    if (inner && !graph.find(name.name())) {
        const auto& edges = graph.board().edges();
        const auto edge = edges.find(ElementId::edge(inner->first));
        if (edge != edges.end() && inner->second < edge->second.length) {
            return edge->first.innerNode(inner->second);
        }
    }
    return readNodeName(name, graph);
}

bool namesAnInnerNode(const std::string& name, const std::vector<int>& lengths) {
    const std::optional<std::pair<int, int>> parts = innerNameParts(name);
    return parts && parts->first < countOf(lengths) && parts->second < lengths[parts->first];
}

void checkNames(const Board& board, std::vector<Diagnostic>& problems) {
    std::vector<int> lengths;
    lengths.reserve(board.edges().size());
    for (const auto& [id, edge] : board.edges()) {
        lengths.push_back(edge.length);
        if (edge.directed) {
            problems.push_back(
                {Severity::Error, msg("spiders", "A thread has no direction."), {id}});
        }
    }
    for (const auto& [id, node] : board.nodes()) {
        if (node.name.find_first_of("-,") != std::string::npos) {
            problems.push_back({Severity::Error,
                                msg("spiders",
                                    "The name “%1” holds a hyphen or a comma, which moves use. Put "
                                    "such text in the label.")
                                    .arg(excerpt(node.name)),
                                {id}});
        } else if (namesAnInnerNode(node.name, lengths)) {
            problems.push_back(
                {Severity::Error,
                 msg("spiders", "“%1” is also the name of a node inside a long edge.")
                     .arg(node.name),
                 {id}});
        }
    }
}

}  // namespace

Board readWeb(const JsonView& position) {
    const Palette& palette = descriptor().palette;
    GraphBuilder graph = readGraph(position, palette.edges);
    BoardEdit edit(graph.board());
    for (const JsonView& name : position.listAt("flies")) {
        edit.put(palette, readPlace(name, graph), {fly});
    }
    for (const JsonView& name : position.listAt("spiders")) {
        const ElementId place = readPlace(name, graph);
        if (graph.board().piece(place, spider) != nullptr) {
            name.reject(msg("spiders", "Two spiders cannot share a node."));
        }
        edit.put(palette, place, {spider});
    }
    for (const JsonView& entry : position.listAt("cut")) {
        const std::vector<JsonView> pair = entry.list(2, 2);
        const ElementId edge =
            ElementId::edge(pair[0].integer(0, countOf(graph.board().edges()) - 1));
        edit.put(palette, edge.stretch(pair[1].integer(1, graph.board().edges().at(edge).length)),
                 {snip});
    }
    const std::optional<JsonView> side = position.find("to_move");
    if (side && side->choice({"defender", "attacker"}) == 1) {
        edit.setSetting(attackerToMove, 1);
    }
    for (const char* key : {everySpiderMoves, toldInTowers}) {
        if (const std::optional<JsonView> flag = position.find(key); flag && flag->boolean()) {
            edit.setSetting(key, 1);
        }
    }
    return std::move(graph.board());
}

void writeWeb(const Board& board, Json& position) {
    writeGraph(board, descriptor().palette.edges, position);
    std::map<ElementId, int> entries;
    for (const auto& [id, edge] : board.edges()) {
        entries.emplace(id, countOf(entries));
    }

    position["spiders"] = Json::array();
    position["flies"] = Json::array();
    position["to_move"] = board.setting(attackerToMove) == 1 ? "attacker" : "defender";
    for (const char* key : {everySpiderMoves, toldInTowers}) {
        if (board.setting(key) == 1) {
            position[key] = true;
        }
    }
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            if (piece.kind == snip) {
                position["cut"].push_back({entries.at(element.whole()), element.step()});
                continue;
            }
            position[piece.kind == spider ? "spiders" : "flies"].push_back(
                element.kind == ElementKind::Node
                    ? board.nodes().at(element).name
                    : "e" + std::to_string(entries.at(element.whole())) + "." +
                          std::to_string(element.step()));
        }
    }
}

std::vector<Diagnostic> validateWeb(const Board& board) {
    std::vector<Diagnostic> problems;
    if (threadsOf(board) > mostThreads) {
        problems.push_back(
            {Severity::Error,
             msg("spiders", "The web has more than the limit of %1 threads.").arg(mostThreads)});
    }
    checkNames(board, problems);

    int spiders = 0;
    for (const auto& [element, stack] : board.stacks()) {
        spiders += stack.back().kind == spider ? 1 : 0;
        if (stack.size() > 1) {
            problems.push_back(
                {Severity::Warning,
                 msg("spiders", "A spider stands on a fly, so the attacker has won already."),
                 {element}});
        }
    }
    if (spiders > mostSpiders) {
        problems.push_back(
            {Severity::Error,
             msg("spiders", "The web has more than the limit of %1 spiders.").arg(mostSpiders)});
    }
    if (spiders == 0) {
        problems.push_back(
            {Severity::Warning,
             msg("spiders", "There is no spider yet, so the defender has won already.")});
    }
    if (!board.find(fly)) {
        problems.push_back(
            {Severity::Warning,
             msg("spiders", "There is no fly yet, so the defender has won already.")});
    }
    return problems;
}

}  // namespace gadgetry::spiders
