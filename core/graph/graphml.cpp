#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include <pugixml.hpp>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/graph/graph_files.hpp"

namespace gadgetry {
namespace {

/// yEd and yFiles prefix their elements with a namespace of their choosing.
std::string_view localName(const pugi::xml_node& element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> childrenNamed(const pugi::xml_node& parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node& child : parent.children()) {
        if (localName(child) == name) {
            found.push_back(child);
        }
    }
    return found;
}

class GraphMlReader {
public:
    GraphMlReader(std::string_view text, Warnings& warnings) : text_(text), warnings_(warnings) {}

    Board read(int index) {
        const pugi::xml_parse_result parsed = document_.load_buffer(
            text_.data(), text_.size(), pugi::parse_default | pugi::parse_declaration);
        hasByteOffsets_ =
            parsed.encoding == pugi::encoding_utf8 || parsed.encoding == pugi::encoding_latin1;
        if (!parsed) {
            refuse(msg("graph", "This is not well-formed XML: %1.").arg(parsed.description()),
                   placeOf(parsed.offset));
        }
        requireKnownEncoding(parsed.encoding);
        const pugi::xml_node root = document_.document_element();
        if (localName(root) != "graphml") {
            reject(root, msg("graph", "This XML file is not GraphML."));
        }
        for (const pugi::xml_node& key : childrenNamed(root, "key")) {
            readKey(key);
        }
        const std::vector<pugi::xml_node> graphs = childrenNamed(root, "graph");
        checkGraphIndex(index, countOf(graphs), warnings_);
        gather(graphs[index], 0);
        dropBoxes();
        for (const pugi::xml_node& node : nodes_) {
            readNode(node);
        }
        for (const pugi::xml_node& edge : edges_) {
            readEdge(edge);
        }
        return std::move(graph_.board());
    }

private:
    using Values = std::map<std::string, std::string>;

    /// The library counts in the text as it has decoded it, so UTF-16 has no lines to give.
    Location placeOf(std::ptrdiff_t offset) const {
        return hasByteOffsets_
                   ? locate(text_, static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, offset)))
                   : Location();
    }

    [[noreturn]] void reject(const pugi::xml_node& element, const Message& cause) const {
        refuse(cause, placeOf(element.offset_debug()));
    }

    void readKey(const pugi::xml_node& key) {
        const char* const id = key.attribute("id").value();
        const std::string name = lowered(key.attribute("attr.name").as_string(id));
        keyNames_[id] = name;
        const std::string_view scope = key.attribute("for").as_string("all");
        for (const pugi::xml_node& fallback : childrenNamed(key, "default")) {
            if (scope == "node" || scope == "all") {
                nodeDefaults_[name] = fallback.child_value();
            }
            if (scope == "edge" || scope == "all") {
                edgeDefaults_[name] = fallback.child_value();
            }
        }
    }

    /// The element's data by key name, with what yEd and yFiles draw read as label, x and y.
    Values valuesOf(const pugi::xml_node& element, const Values& defaults) {
        Values values;
        for (const char* name : {"label", "name", "x", "y", "weight", "path_length"}) {
            if (const auto fallback = defaults.find(name); fallback != defaults.end()) {
                values.insert(*fallback);
            }
        }
        for (const pugi::xml_node& data : childrenNamed(element, "data")) {
            values[keyNames_[data.attribute("key").value()]] = data.child_value();
            const pugi::xml_node label = data.find_node([](const pugi::xml_node& inner) {
                return localName(inner) == "NodeLabel" || localName(inner) == "EdgeLabel" ||
                       localName(inner) == "Label.Text";
            });
            const pugi::xml_node box = data.find_node([](const pugi::xml_node& inner) {
                return localName(inner) == "Geometry" || localName(inner) == "RectD";
            });
            if (!label.empty()) {
                values["label"] = trimmed(label.child_value());
            }
            if (!box.empty()) {
                const auto either = [&](const char* lower, const char* upper) {
                    return box.attribute(lower).as_double(box.attribute(upper).as_double());
                };
                values["x"] = numberText(either("x", "X") + either("width", "Width") / 2);
                values["y"] = numberText(either("y", "Y") + either("height", "Height") / 2);
            }
        }
        return values;
    }

    void gather(const pugi::xml_node& graph, int depth) {
        if (depth > limits::documentNesting) {
            reject(graph, msg("input", "The nesting is deeper than the limit of %1 levels.")
                              .arg(limits::documentNesting));
        }
        for (const pugi::xml_node& child : graph.children()) {
            if (localName(child) == "hyperedge") {
                reject(child, msg("graph", "Hyperedges are not supported."));
            }
            if (localName(child) == "edge") {
                edges_.push_back(child);
            }
            if (localName(child) != "node") {
                continue;
            }
            nodes_.push_back(child);
            for (const pugi::xml_node& inner : childrenNamed(child, "graph")) {
                gather(inner, depth + 1);
            }
        }
    }

    /// pugixml takes every encoding that it does not know for UTF-8, which is right only for ASCII.
    void requireKnownEncoding(pugi::xml_encoding taken) const {
        const std::string declared = document_.first_child().attribute("encoding").value();
        const bool isAscii =
            std::ranges::all_of(text_, [](char byte) { return (byte & 0x80) == 0; });
        if (taken == pugi::encoding_utf8 && !isAscii && !declared.empty() &&
            !lowered(declared).starts_with("utf")) {
            refuse(msg("graph", "The encoding “%1” cannot be read. Save the file as UTF-8.")
                       .arg(excerpt(declared)),
                   {1});
        }
    }

    /// A group is drawn as a box round its nodes, and is no node itself unless an edge ends at it.
    void dropBoxes() {
        std::set<std::string_view> ends;
        for (const pugi::xml_node& edge : edges_) {
            ends.insert({edge.attribute("source").value(), edge.attribute("target").value()});
        }
        const auto isGroup = [](const pugi::xml_node& node) {
            return !node.attribute("yfiles.foldertype").empty() ||
                   !childrenNamed(node, "graph").empty();
        };
        const auto dropped = std::erase_if(nodes_, [&](const pugi::xml_node& node) {
            return isGroup(node) && !ends.contains(node.attribute("id").value());
        });
        if (dropped > 0) {
            warnings_.push_back(
                {msg("graph", "Groups were opened, and their boxes are no nodes. Groups: %1.")
                     .arg(static_cast<std::int64_t>(dropped))});
        }
        if (const auto kept = std::ranges::find_if(nodes_, isGroup); kept != nodes_.end()) {
            warnings_.push_back({msg("graph", "An edge ends at the group “%1”, so it is a node.")
                                     .arg(excerpt(kept->attribute("id").value())),
                                 placeOf(kept->offset_debug())});
        }
    }

    void readNode(const pugi::xml_node& element) {
        Values values = valuesOf(element, nodeDefaults_);
        Node node{.name = element.attribute("id").value(), .label = values["label"]};
        // igraph numbers its nodes, and keeps what the user called them as a name.
        if (node.label.empty() && values["name"] != node.name) {
            node.label = values["name"];
        }
        const std::optional<double> x = numberOf(values["x"]);
        const std::optional<double> y = numberOf(values["y"]);
        if (x && y && std::max(std::abs(*x), std::abs(*y)) <= limits::coordinate) {
            node.position = Point{*x, *y};
        }
        if (const Result<ElementId> added = graph_.addNode(node); !added) {
            reject(element, added.error().cause);
        }
    }

    /// yEd calls every edge directed, and says in its arrowheads what the user drew.
    static void followArrowheads(const pugi::xml_node& element, Edge& edge) {
        const pugi::xml_node arrows = element.find_node(
            [](const pugi::xml_node& inner) { return localName(inner) == "Arrows"; });
        if (arrows.empty()) {
            return;
        }
        const auto hasHead = [&](const char* end) {
            return std::string_view(arrows.attribute(end).as_string("none")) != "none";
        };
        edge.directed = hasHead("source") != hasHead("target");
        if (edge.directed && hasHead("source")) {
            edge.reverse();
        }
    }

    ElementId endOf(const pugi::xml_node& edge, const char* which) const {
        const std::optional<ElementId> node = graph_.find(edge.attribute(which).value());
        if (!node) {
            reject(
                edge,
                msg("graph", "There is no node “%1”.").arg(excerpt(edge.attribute(which).value())));
        }
        return *node;
    }

    void readEdge(const pugi::xml_node& element) {
        Values values = valuesOf(element, edgeDefaults_);
        const bool directedByDefault =
            lowered(element.parent().attribute("edgedefault").value()) == "directed";
        Edge edge{endOf(element, "source"), endOf(element, "target"),
                  element.attribute("directed").as_bool(directedByDefault)};
        followArrowheads(element, edge);
        edge.weight = numberOf(values["weight"]);
        edge.label = values["label"];
        const std::int64_t length = values["path_length"].empty()
                                        ? 1
                                        : integerOf(trimmed(values["path_length"])).value_or(0);
        if (length < 1 || length > limits::graphEdges) {
            reject(element, msg("graph", "A path_length is a whole number from 1 to %1.")
                                .arg(limits::graphEdges));
        }
        edge.length = static_cast<int>(length);
        graph_.addEdge(edge);
    }

    std::string_view text_;
    Warnings& warnings_;
    bool hasByteOffsets_ = true;
    pugi::xml_document document_;
    Values keyNames_;
    Values nodeDefaults_;
    Values edgeDefaults_;
    std::vector<pugi::xml_node> nodes_;
    std::vector<pugi::xml_node> edges_;
    GraphBuilder graph_;
};

void declareKey(pugi::xml_node root, const std::string& scope, const std::string& name,
                const char* type) {
    pugi::xml_node key = root.append_child("key");
    key.append_attribute("id") = (scope + "_" + name).c_str();
    key.append_attribute("for") = scope.c_str();
    key.append_attribute("attr.name") = name.c_str();
    key.append_attribute("attr.type") = type;
}

void addData(pugi::xml_node element, const char* key, const std::string& value) {
    if (value.empty()) {
        return;
    }
    pugi::xml_node data = element.append_child("data");
    data.append_attribute("key") = key;
    data.text() = withoutControlCharacters(value).c_str();
}

}  // namespace

Board readGraphMl(std::string_view text, int index, Warnings& warnings) {
    return GraphMlReader(text, warnings).read(index);
}

std::string writeGraphMl(const Board& board) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("graphml");
    root.append_attribute("xmlns") = "http://graphml.graphdrawing.org/xmlns";
    declareKey(root, "node", "label", "string");
    declareKey(root, "node", "x", "double");
    declareKey(root, "node", "y", "double");
    declareKey(root, "edge", "label", "string");
    declareKey(root, "edge", "weight", "double");
    declareKey(root, "edge", "path_length", "int");

    const bool directed = !board.edges().empty() && board.edges().begin()->second.directed;
    pugi::xml_node graph = root.append_child("graph");
    graph.append_attribute("edgedefault") = directed ? "directed" : "undirected";
    const auto nameOf = [&](ElementId node) {
        return withoutControlCharacters(board.nodes().at(node).name);
    };
    for (const auto& [id, node] : board.nodes()) {
        pugi::xml_node element = graph.append_child("node");
        element.append_attribute("id") = nameOf(id).c_str();
        addData(element, "node_label", node.label);
        addData(element, "node_x", node.position ? numberText(node.position->x) : "");
        addData(element, "node_y", node.position ? numberText(node.position->y) : "");
    }
    for (const auto& [id, edge] : board.edges()) {
        pugi::xml_node element = graph.append_child("edge");
        element.append_attribute("source") = nameOf(edge.from).c_str();
        element.append_attribute("target") = nameOf(edge.to).c_str();
        if (edge.directed != directed) {
            element.append_attribute("directed") = edge.directed;
        }
        addData(element, "edge_label", edge.label);
        addData(element, "edge_weight", edge.weight ? numberText(*edge.weight) : "");
        addData(element, "edge_path_length", edge.length > 1 ? std::to_string(edge.length) : "");
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace gadgetry
