#include <algorithm>
#include <cmath>

#include <pugixml.hpp>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/graph/dot_labels.hpp"
#include "core/graph/dot_parser.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/graph/graph_files.hpp"

namespace gadgetry {
namespace {

std::string dotAttribute(void* object, std::string name) {
    const char* value = agget(object, name.data());
    return value == nullptr ? "" : value;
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

bool declaresLatin1(Agraph_t* graph) {
    constexpr std::array names = {"latin1",     "latin-1",   "l1",        "iso-8859-1",
                                  "iso_8859-1", "iso8859-1", "iso-ir-100"};
    return std::ranges::count(names, lowered(dotAttribute(graph, "charset"))) > 0;
}

class DotGraphReader {
public:
    DotGraphReader(Agraph_t* source, Warnings& warnings)
        : source_(source), warnings_(warnings), isLatin1_(declaresLatin1(source)) {}

    Board read() {
        std::map<std::uint64_t, Agedge_t*> edgesInFileOrder;
        for (Agnode_t* node = agfstnode(source_); node != nullptr;
             node = agnxtnode(source_, node)) {
            readNode(node);
            for (Agedge_t* edge = agfstout(source_, node); edge != nullptr;
                 edge = agnxtout(source_, edge)) {
                edgesInFileOrder[static_cast<std::uint64_t>(AGSEQ(edge))] = edge;
            }
        }
        for (const auto& [sequence, edge] : edgesInFileOrder) {
            readEdge(edge);
        }
        if (hasAnonymousNode_) {
            warnings_.push_back(
                {msg("graph", "Graphviz gives a number to each node whose name begins with “%”.")});
        }
        if (hasInvisibleEdge_) {
            warnings_.push_back({msg("graph", "Edges with style=invis count as edges here.")});
        }
        return std::move(graph_.board());
    }

private:
    /// In Latin-1 each byte is the code of its character.
    std::string decoded(std::string_view bytes) const {
        if (!isLatin1_) {
            return std::string(bytes);
        }
        std::wstring codes;
        for (const unsigned char byte : bytes) {
            codes += byte;
        }
        return pugi::as_utf8(codes);
    }

    std::string labelOf(void* object, const std::map<char, std::string>& names) const {
        std::string key = "label";
        char* const label = agget(object, key.data());
        if (label == nullptr || label == std::string_view("\\N")) {
            return {};
        }
        return aghtmlstr(label) != 0
                   ? textOfHtmlLabel(decoded(label))
                   : textOfLabel(decoded(label), names,
                                 lowered(dotAttribute(object, "shape")).ends_with("record"));
    }

    void readNode(Agnode_t* node) {
        const std::string name = decoded(agnameof(node));
        hasAnonymousNode_ = hasAnonymousNode_ || name.starts_with('%');
        nodes_[node] = orRefuse(
            graph_.addNode({name, dotPosition(node), labelOf(node, {{'N', name}, {'G', title_}})}));
    }

    /// It is directed if it is drawn with one arrowhead.
    void followArrowheads(Agedge_t* source, Edge& edge) const {
        std::string direction = dotAttribute(source, "dir");
        if (direction.empty()) {
            direction = agisdirected(source_) != 0 ? "forward" : "none";
        }
        const auto hasHead = [&](const char* way, const char* shape) {
            return (direction == way || direction == "both") &&
                   dotAttribute(source, shape) != "none";
        };
        const bool pointsBack = hasHead("back", "arrowtail");
        edge.directed = hasHead("forward", "arrowhead") != pointsBack;
        if (edge.directed && pointsBack) {
            edge.reverse();
        }
    }

    void readEdge(Agedge_t* source) {
        Edge edge{nodes_.at(agtail(source)), nodes_.at(aghead(source))};
        if (!dotAttribute(source, "label").empty()) {
            const std::string& tail = graph_.board().nodes().at(edge.from).name;
            const std::string& head = graph_.board().nodes().at(edge.to).name;
            const std::string whole = tail + (agisdirected(source_) != 0 ? "->" : "--") + head;
            edge.label = labelOf(source, {{'T', tail}, {'H', head}, {'E', whole}, {'G', title_}});
        }
        followArrowheads(source, edge);
        edge.weight = numberOf(dotAttribute(source, "weight"));
        const std::string length = dotAttribute(source, "path_length");
        const std::int64_t count = length.empty() ? 1 : integerOf(length).value_or(0);
        if (count < 1 || count > limits::graphEdges) {
            refuse(msg("graph", "A path_length is a whole number from 1 to %1.")
                       .arg(limits::graphEdges));
        }
        edge.length = static_cast<int>(count);
        hasInvisibleEdge_ =
            hasInvisibleEdge_ || dotAttribute(source, "style").find("invis") != std::string::npos;
        graph_.addEdge(edge);
    }

    Agraph_t* source_;
    Warnings& warnings_;
    bool isLatin1_;
    std::string title_ = decoded(agnameof(source_));
    GraphBuilder graph_;
    std::map<Agnode_t*, ElementId> nodes_;
    bool hasAnonymousNode_ = false;
    bool hasInvisibleEdge_ = false;
};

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
        result += isLabel && letter == '&' ? "&amp;" : std::string(1, letter);
    }
    return result + "\"";
}

std::string dotStatement(const std::string& subject, const std::vector<std::string>& attributes) {
    return "  " + subject + (attributes.empty() ? "" : " [" + joined(attributes, ", ") + "]") +
           ";\n";
}

}  // namespace

Board readDot(std::string_view text, int index, Warnings& warnings) {
    Board board;
    parseDot(text, index, warnings,
             [&](Agraph_t* graph) { board = DotGraphReader(graph, warnings).read(); });
    return board;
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
