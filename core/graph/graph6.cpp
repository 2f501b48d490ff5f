#include <algorithm>
#include <bit>
#include <set>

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

void readDense(BitReader& bits, int nodes, GraphBuilder& graph, Location where) {
    for (int high = 1; high < nodes; ++high) {
        for (int low = 0; low < high; ++low) {
            if (bits.take(1) == 1) {
                graph.addEdge({ElementId::node(low), ElementId::node(high)});
            }
        }
    }
    if (bits.left() >= bitsPerCharacter) {
        refuse(msg("graph", "This line is longer than its number of nodes allows."), where);
    }
}

void readSparse(BitReader& bits, int nodes, GraphBuilder& graph) {
    const int width = bitsPerNode(nodes);
    int current = 0;
    while (bits.left() > width) {
        current += static_cast<int>(bits.take(1));
        const auto other = static_cast<int>(bits.take(width));
        if (other > current) {
            current = other;
        } else if (current < nodes) {
            graph.addEdge({ElementId::node(other), ElementId::node(current)});
        }
    }
}

Board readLine(std::string_view line, Location where) {
    const bool sparse = line.starts_with(':');
    BitReader bits(line.substr(sparse ? 1 : 0), where);
    const int nodes = bits.takeNodeCount();
    GraphBuilder graph;
    for (int node = 0; node < nodes; ++node) {
        orRefuse(graph.addNode({std::to_string(node)}));
    }
    if (sparse) {
        readSparse(bits, nodes, graph);
    } else {
        readDense(bits, nodes, graph, where);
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
    Board board(BoardKind::Graph);
    int count = 0;
    for (LineReader lines(text); lines.next();) {
        std::string_view line = lines.line();
        for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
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
        } else if (count++ == index) {
            board = readLine(line, lines.where());
        }
    }
    checkGraphIndex(index, count, warnings);
    return board;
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

}  // namespace gadgetry
