#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <mutex>

#include <graphviz/cgraph.h>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/graph/dot_size.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/graph/graph_files.hpp"

namespace gadgetry {
namespace {

using DotGraph = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// libcgraph keeps its parser and its errors in globals, so this state and its lock must too.
struct DotParser {
    std::mutex mutex;
    std::string errors;
    /// Made so far, in the graph that is being read.
    int nodes = 0;
    int edges = 0;

    bool isPastALimit() const { return nodes > limits::graphNodes || edges > limits::graphEdges; }

    /// The count made beforehand can fall short, so edges past the limit are not even made.
    static long countAndName(void* state, int kind, char* name, IDTYPE* id, int creates) {
        DotParser& parser = instance();
        parser.nodes += creates != 0 && kind == AGNODE ? 1 : 0;
        const bool addsEdge = creates != 0 && kind == AGEDGE;
        parser.edges += addsEdge && parser.edges <= limits::graphEdges ? 1 : 0;
        if (addsEdge && parser.edges > limits::graphEdges) {
            return 0;
        }
        return AgIdDisc.map(state, kind, name, id, creates);
    }

    static int readUnlessPastALimit(void* stream, char* buffer, int size) {
        return instance().isPastALimit() ? 0 : AgIoDisc.afread(stream, buffer, size);
    }

    static Agdisc_t* limitedDiscipline() {
        static Agiddisc_t ids = AgIdDisc;
        static Agiodisc_t input = AgIoDisc;
        static Agdisc_t discipline = AgDefaultDisc;
        ids.map = countAndName;
        input.afread = readUnlessPastALimit;
        discipline.id = &ids;
        discipline.io = &input;
        return &discipline;
    }

    static DotParser& instance() {
        static DotParser parser;
        return parser;
    }

    static int collect(char* text) {
        instance().errors += text;
        return 0;
    }
};

std::string dotAttribute(void* object, std::string name) {
    const char* value = agget(object, name.data());
    return value == nullptr ? "" : value;
}

std::string dotLabel(void* object) {
    const std::string raw = dotAttribute(object, "label");
    if (raw == "\\N") {
        return {};
    }
    std::string label;
    for (std::size_t at = 0; at < raw.size(); ++at) {
        const bool escaped = raw[at] == '\\' && at + 1 < raw.size();
        at += escaped ? 1 : 0;
        label += escaped && std::string_view("nlr").find(raw[at]) != std::string_view::npos
                     ? ' '
                     : raw[at];
    }
    return label;
}

std::optional<Point> dotPosition(Agnode_t* node) {
    std::string text = dotAttribute(node, "pos");
    std::ranges::replace_if(text, [](char letter) { return letter == ',' || letter == '!'; }, ' ');
    const std::vector<std::string_view> words = wordsOf(text);
    const std::optional<double> x = words.size() >= 2 ? numberOf(words[0]) : std::nullopt;
    const std::optional<double> y = words.size() >= 2 ? numberOf(words[1]) : std::nullopt;
    if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > limits::coordinate) {
        return std::nullopt;
    }
    // Graphviz's y points up.
    return Point{*x, 0 - *y};
}

Edge dotEdge(Agedge_t* source, bool directedGraph, const std::map<Agnode_t*, ElementId>& nodes) {
    Edge edge{nodes.at(agtail(source)), nodes.at(aghead(source))};
    const std::string direction = dotAttribute(source, "dir");
    edge.directed =
        direction.empty() ? directedGraph : direction == "forward" || direction == "back";
    if (direction == "back") {
        std::swap(edge.from, edge.to);
    }
    edge.weight = numberOf(dotAttribute(source, "weight"));
    edge.label = dotLabel(source);
    const std::string length = dotAttribute(source, "path_length");
    const std::int64_t count = length.empty() ? 1 : integerOf(length).value_or(0);
    if (count < 1 || count > limits::graphEdges) {
        refuse(
            msg("graph", "A path_length is a whole number from 1 to %1.").arg(limits::graphEdges));
    }
    edge.length = static_cast<int>(count);
    return edge;
}

Board boardOfDot(Agraph_t* source) {
    GraphBuilder graph;
    std::map<Agnode_t*, ElementId> nodes;
    std::map<std::uint64_t, Agedge_t*> edgesInFileOrder;
    for (Agnode_t* node = agfstnode(source); node != nullptr; node = agnxtnode(source, node)) {
        nodes[node] = orRefuse(graph.addNode({agnameof(node), dotPosition(node), dotLabel(node)}));
        for (Agedge_t* edge = agfstout(source, node); edge != nullptr;
             edge = agnxtout(source, edge)) {
            edgesInFileOrder[static_cast<std::uint64_t>(AGSEQ(edge))] = edge;
        }
    }
    for (const auto& [sequence, edge] : edgesInFileOrder) {
        graph.addEdge(dotEdge(edge, agisdirected(source) != 0, nodes));
    }
    return std::move(graph.board());
}

[[noreturn]] void refuseDot(const std::string& errors) {
    const std::string_view marker = "in line ";
    const std::size_t at = errors.find(marker);
    const std::vector<std::string_view> after =
        wordsOf(at == std::string::npos ? "" : std::string_view(errors).substr(at + marker.size()));
    const auto line = static_cast<int>(after.empty() ? 0 : integerOf(after.front()).value_or(0));
    if (errors.find("memory exhausted") != std::string::npos) {
        refuse(msg("graph",
                   "This statement is too long or too deeply nested for Graphviz. Split it into "
                   "several."),
               {line});
    }
    refuse(msg("graph", "Graphviz cannot read this: %1")
               .arg(trimmed(errors.substr(0, errors.find('\n')))),
           {line});
}

/// In a label a backslash starts an escape. In a name it is literal, except before a quote.
std::string dotQuoted(std::string_view text, bool isLabel) {
    if (!isLabel && (text.ends_with('\\') || text.find("\\\"") != std::string_view::npos)) {
        refuse(msg("graph", "DOT cannot hold the backslash in the name “%1”. Use GraphML.")
                   .arg(excerpt(text)));
    }
    std::string result = "\"";
    for (const char letter : text) {
        if (letter == '"' || (letter == '\\' && isLabel)) {
            result += '\\';
        }
        result += letter;
    }
    return result + "\"";
}

std::string dotStatement(const std::string& subject, const std::vector<std::string>& attributes) {
    return "  " + subject + (attributes.empty() ? "" : " [" + joined(attributes, ", ") + "]") +
           ";\n";
}

}  // namespace

Board readDot(std::string_view text, int index, Warnings& warnings) {
    if (writesTooManyEdges(text)) {
        refuse(tooManyEdges());
    }
    DotParser& parser = DotParser::instance();
    const std::scoped_lock lock(parser.mutex);
    parser.errors.clear();
    agseterrf(DotParser::collect);
    agseterr(AGERR);
    agreseterrors();
    agreadline(1);

    // Graphviz knows LF and CRLF, but not CR alone.
    std::string bytes(text);
    if (text.find('\n') == std::string_view::npos) {
        std::ranges::replace(bytes, '\r', '\n');
    }
    bytes += '\n';
    const std::unique_ptr<std::FILE, decltype(&std::fclose)> stream(
        fmemopen(bytes.data(), bytes.size(), "r"), std::fclose);
    DotGraph wanted(nullptr, agclose);
    int count = 0;
    // Reading to the end also leaves nothing of this file in the parser's buffer.
    parser.nodes = parser.edges = 0;
    while (DotGraph graph{agread(stream.get(), DotParser::limitedDiscipline()), agclose}) {
        if (!parser.isPastALimit()) {
            parser.nodes = parser.edges = 0;
        }
        if (count++ == index) {
            wanted = std::move(graph);
        }
    }
    if (parser.isPastALimit()) {
        refuse(parser.nodes > limits::graphNodes ? tooManyNodes() : tooManyEdges());
    }
    if (!parser.errors.empty()) {
        refuseDot(parser.errors);
    }
    checkGraphIndex(index, count, warnings);
    return boardOfDot(wanted.get());
}

std::string writeDot(const Board& board) {
    const bool directed =
        std::ranges::any_of(board.edges(), [](const auto& entry) { return entry.second.directed; });
    std::string text = directed ? "digraph {\n" : "graph {\n";
    for (const auto& [id, node] : board.nodes()) {
        std::vector<std::string> attributes;
        if (!node.label.empty()) {
            attributes.push_back("label=" + dotQuoted(node.label, true));
        }
        if (node.position) {
            attributes.push_back("pos=\"" + numberText(node.position->x) + "," +
                                 numberText(0 - node.position->y) + "\"");
        }
        text += dotStatement(dotQuoted(node.name, false), attributes);
    }
    for (const auto& [id, edge] : board.edges()) {
        std::vector<std::string> attributes;
        if (directed && !edge.directed) {
            attributes.emplace_back("dir=none");
        }
        if (!edge.label.empty()) {
            attributes.push_back("label=" + dotQuoted(edge.label, true));
        }
        if (edge.weight) {
            attributes.push_back("weight=\"" + numberText(*edge.weight) + "\"");
        }
        if (edge.length > 1) {
            attributes.push_back("path_length=" + std::to_string(edge.length));
        }
        text += dotStatement(dotQuoted(board.nodes().at(edge.from).name, false) +
                                 (directed ? " -> " : " -- ") +
                                 dotQuoted(board.nodes().at(edge.to).name, false),
                             attributes);
    }
    return text + "}\n";
}

}  // namespace gadgetry
