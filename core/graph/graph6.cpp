#include <algorithm>
#include <bit>
#include <set>
#include <span>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/graph/graph_files.hpp"

// The formats are those of McKay, "Description of graph6, sparse6 and digraph6 encodings".
namespace gadgetry {
namespace {

constexpr int bias = 63;
constexpr int bitsPerCharacter = 6;
constexpr int escape = 63;
constexpr int mostNodesInGraph6 = 20'000;

class BitReader {
public:
    BitReader(std::string_view text, Location where) : text_(text), where_(where) {
        if (!std::ranges::all_of(
                text, [](char letter) { return letter >= bias && letter <= bias + escape; })) {
            refuse(
                msg("graph",
                    "This line is not graph6 or sparse6: only the characters ? to ~ belong in it."),
                where);
        }
    }

    std::int64_t left() const { return std::ssize(text_) * bitsPerCharacter - position_; }

    std::int64_t take(int bits) {
        if (left() < bits) {
            refuse(msg("graph", "This graph ends too early."), where_);
        }
        std::int64_t value = 0;
        for (; bits > 0; --bits, ++position_) {
            const int character = text_[position_ / bitsPerCharacter] - bias;
            value = value * 2 +
                    ((character >> (bitsPerCharacter - 1 - position_ % bitsPerCharacter)) & 1);
        }
        return value;
    }

    int takeNodeCount() {
        std::int64_t count = take(bitsPerCharacter);
        if (count == escape) {
            const std::int64_t high = take(bitsPerCharacter);
            count = high == escape ? take(6 * bitsPerCharacter)
                                   : (high << (2 * bitsPerCharacter)) + take(2 * bitsPerCharacter);
        }
        if (count > limits::graphNodes) {
            refuse(tooManyNodes(), where_);
        }
        return static_cast<int>(count);
    }

private:
    std::string_view text_;
    Location where_;
    std::int64_t position_ = 0;
};

class BitWriter {
public:
    explicit BitWriter(int nodes) {
        if (nodes >= escape) {
            put(escape, bitsPerCharacter);
        }
        put(nodes, nodes >= escape ? 3 * bitsPerCharacter : bitsPerCharacter);
    }

    void put(int value, int bits) {
        while (bits-- > 0) {
            if (spare_ == 0) {
                text_ += static_cast<char>(bias);
                spare_ = bitsPerCharacter;
            }
            text_.back() = static_cast<char>(text_.back() + (((value >> bits) & 1) << --spare_));
        }
    }

    int spare() const { return spare_; }

    std::string line() const { return text_ + "\n"; }

private:
    std::string text_;
    int spare_ = 0;
};

int bitsPerNode(int nodes) {
    return nodes <= 1 ? 0 : static_cast<int>(std::bit_width(static_cast<unsigned>(nodes - 1)));
}

/// The nodes at an edge's ends: the lower first or, if it is directed, the tail.
using Ends = std::pair<int, int>;

struct NumberedGraph {
    int nodes = 0;
    std::vector<Ends> edges = {};
    bool directed = false;

    void add(int from, int to) {
        if (countOf(edges) == limits::graphEdges) {
            refuse(tooManyEdges());
        }
        edges.emplace_back(from, to);
    }
};

/// The whole matrix row by row if the graph is directed, and else its upper half column by column.
void readMatrix(BitReader& bits, NumberedGraph& graph, Location where) {
    for (int outer = 0; outer < graph.nodes; ++outer) {
        for (int inner = 0; inner < (graph.directed ? graph.nodes : outer); ++inner) {
            if (bits.take(1) == 1) {
                graph.add(graph.directed ? outer : inner, graph.directed ? inner : outer);
            }
        }
    }
    if (bits.left() >= bitsPerCharacter) {
        refuse(msg("graph", "This line is longer than its number of nodes allows."), where);
    }
}

void readEdgeList(BitReader& bits, NumberedGraph& graph) {
    const int width = bitsPerNode(graph.nodes);
    int current = 0;
    while (bits.left() > width) {
        current += static_cast<int>(bits.take(1));
        const auto other = static_cast<int>(bits.take(width));
        if (other > current) {
            current = other;
        } else if (current < graph.nodes) {
            graph.add(other, current);
        }
    }
}

struct GraphLine {
    std::string_view text;
    Location where;

    bool isIncremental() const { return text.starts_with(';'); }
};

NumberedGraph readWhole(const GraphLine& line) {
    const bool sparse = line.text.starts_with(':');
    const bool directed = line.text.starts_with('&');
    BitReader bits(line.text.substr(sparse || directed ? 1 : 0), line.where);
    NumberedGraph graph{.nodes = bits.takeNodeCount(), .directed = directed};
    if (sparse) {
        readEdgeList(bits, graph);
    } else {
        readMatrix(bits, graph, line.where);
    }
    return graph;
}

/// A whole graph, and the incremental lines after it.
NumberedGraph readLines(const std::vector<GraphLine>& lines) {
    const auto refuseAt = [](const GraphLine& line) {
        refuse(msg("graph", "A line that begins with “;” needs an undirected graph before it."),
               line.where);
    };
    if (lines.front().isIncremental()) {
        refuseAt(lines.front());
    }
    NumberedGraph graph = readWhole(lines.front());
    if (lines.size() == 1) {
        return graph;
    }
    if (graph.directed) {
        refuseAt(lines[1]);
    }
    std::set<Ends> edges(graph.edges.begin(), graph.edges.end());
    for (const GraphLine& line : std::span(lines).subspan(1)) {
        BitReader bits(line.text.substr(1), line.where);
        NumberedGraph difference{graph.nodes};
        readEdgeList(bits, difference);
        for (const Ends& ends : difference.edges) {
            if (!edges.insert(ends).second) {
                edges.erase(ends);
            }
        }
        if (countOf(edges) > limits::graphEdges) {
            refuse(tooManyEdges());
        }
    }
    graph.edges.assign(edges.begin(), edges.end());
    return graph;
}

Board boardOf(const NumberedGraph& numbered) {
    GraphBuilder graph;
    for (int node = 0; node < numbered.nodes; ++node) {
        orRefuse(graph.addNode({std::to_string(node)}));
    }
    for (const auto& [from, to] : numbered.edges) {
        graph.addEdge({ElementId::node(from), ElementId::node(to), numbered.directed});
    }
    return std::move(graph.board());
}

/// Each edge as (higher end, lower end), in the order that both formats use.
std::multiset<std::pair<int, int>> sortedEdges(const Board& board) {
    const NodeIndex index(board);
    std::multiset<std::pair<int, int>> edges;
    for (const auto& [id, edge] : board.edges()) {
        if (edge.directed || edge.length > 1) {
            refuse(msg("graph",
                       "graph6 and sparse6 hold neither directed edges nor long paths. Use GraphML "
                       "or DOT."));
        }
        edges.emplace(std::max(index.of(edge.from), index.of(edge.to)),
                      std::min(index.of(edge.from), index.of(edge.to)));
    }
    return edges;
}

}  // namespace

void checkGraphIndex(int index, int count, Warnings& warnings) {
    if (count == 0) {
        refuse(msg("graph", "The file holds no graph."), {1});
    }
    if (index >= count) {
        refuse(msg("graph", "There is no graph %1: the file's indices run from 0 to %2.")
                   .arg(index)
                   .arg(count - 1));
    }
    if (count > 1) {
        warnings.push_back(
            {msg("graph", "The file holds %1 graphs, counted from 0. This is graph %2.")
                 .arg(count)
                 .arg(index)});
    }
}

Board readGraph6(std::string_view text, int index, Warnings& warnings) {
    std::vector<GraphLine> needed;
    int count = 0;
    for (LineReader lines(text); lines.next();) {
        std::string_view line = lines.line();
        for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"}) {
            if (line.starts_with(header)) {
                line.remove_prefix(header.size());
            }
        }
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        if (count == 0 && line.find(' ') != std::string_view::npos) {
            warnings.push_back(
                {msg("graph", "This text above the graphs was skipped."), lines.where()});
        } else if (count++ <= index) {
            const GraphLine found{line, lines.where()};
            if (!found.isIncremental()) {
                needed.clear();
            }
            needed.push_back(found);
        }
    }
    checkGraphIndex(index, count, warnings);
    return boardOf(readLines(needed));
}

std::string writeGraph6(const Board& board) {
    const auto edges = sortedEdges(board);
    const int nodes = countOf(board.nodes());
    if (nodes > mostNodesInGraph6) {
        refuse(msg("graph", "This graph is too large for graph6. Use sparse6."));
    }
    for (const auto& edge : edges) {
        if (edge.first == edge.second || edges.count(edge) > 1) {
            refuse(msg("graph", "graph6 holds neither loops nor parallel edges. Use sparse6."));
        }
    }
    BitWriter bits(nodes);
    for (int high = 1; high < nodes; ++high) {
        for (int low = 0; low < high; ++low) {
            bits.put(edges.contains({high, low}) ? 1 : 0, 1);
        }
    }
    return bits.line();
}

std::string writeSparse6(const Board& board) {
    const int nodes = countOf(board.nodes());
    const int width = bitsPerNode(nodes);
    BitWriter bits(nodes);
    int current = 0;
    for (const auto& [high, low] : sortedEdges(board)) {
        bits.put(high > current ? 1 : 0, 1);
        if (high > current + 1) {
            bits.put(high, width);
            bits.put(0, 1);
        }
        bits.put(low, width);
        current = high;
    }
    // Padding with ones alone would read as a loop on the last node.
    if (nodes == 1 << width && current == nodes - 2 && bits.spare() > width) {
        bits.put(0, 1);
    }
    bits.put(escape, bits.spare());
    return ":" + bits.line();
}

std::string writeDigraph6(const Board& board) {
    const NodeIndex index(board);
    if (index.count() > mostNodesInGraph6 / 2) {
        refuse(msg("graph", "This graph is too large for digraph6. Use GraphML or DOT."));
    }
    std::set<Ends> arrows;
    for (const auto& [id, edge] : board.edges()) {
        if (!edge.directed || edge.length > 1 ||
            !arrows.emplace(index.of(edge.from), index.of(edge.to)).second) {
            refuse(msg("graph",
                       "digraph6 holds only directed edges, and no long or parallel ones. Use "
                       "GraphML or DOT."));
        }
    }
    BitWriter bits(index.count());
    for (int from = 0; from < index.count(); ++from) {
        for (int to = 0; to < index.count(); ++to) {
            bits.put(arrows.contains({from, to}) ? 1 : 0, 1);
        }
    }
    return "&" + bits.line();
}

}  // namespace gadgetry
