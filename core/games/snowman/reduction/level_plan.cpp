#include "core/games/snowman/reduction/level_plan.hpp"

#include "core/board/grid_json.hpp"
#include "core/games/snowman/lab/rig.hpp"
#include "core/graph/planar/compaction.hpp"
#include "core/graph/planar/drawn_shape.hpp"

namespace gadgetry::snowman {

namespace {

using ncl::ArcId;
using ncl::VertexId;

/// A vertex gadget's ports are a light edge at the side, then the other light edge and the heavy
/// one, which face each other.
constexpr std::size_t sidePort = 0;

/// Where the lines through its ports cross.
Cell centreOf(const Gadget& gadget) {
    Cell centre{gadget.board.extent().width / 2, gadget.board.extent().height / 2};
    for (const Port& port : gadget.design.ports) {
        if (stepOf(outwardOf(gadget, port)).x != 0) {
            centre.y = port.at.cell().y;
        } else {
            centre.x = port.at.cell().x;
        }
    }
    return centre;
}

void requireAlignedPorts(const Gadget& gadget, const KitRole& role) {
    const std::vector<Port>& ports = gadget.design.ports;
    const Port& one = ports[ports.size() - 2];
    const Port& other = ports.back();
    const Direction axis = outwardOf(gadget, other);
    const bool inLine = stepOf(axis).x != 0 ? one.at.cell().y == other.at.cell().y
                                            : one.at.cell().x == other.at.cell().x;
    const bool sideways =
        ports.size() == 2 || indexOf(outwardOf(gadget, ports[sidePort])) % 2 != indexOf(axis) % 2;
    if (outwardOf(gadget, one) != opposite(axis) || !inLine || !sideways) {
        refuse(msg("snowman",
                   "In a stand-in for %1 the last two ports must face each other in one line, and "
                   "any other must be at the side.")
                   .arg(role.id()));
    }
    if (role.name != orRole && other.start != role.builtIn->design.ports.back().start) {
        refuse(
            msg("snowman",
                "A stand-in for %1 must be drawn with the edge at port %2 starting the other way.")
                .arg(role.id())
                .arg(other.name));
    }
}

class LevelPlanner {
public:
    LevelPlanner(const Board& graph, const ncl::Network& network, const Kit& kit,
                 const Variation& variation, Budget& budget)
        : network_(network),
          kit_(variation.appliedTo(kit)),
          variation_(variation),
          budget_(budget),
          layout_(layOut(graph)) {
        plan_.sizes = variation.number(sizesParameter());
    }

    LevelPlan plan() {
        for (VertexId vertex; vertex.value < network_.vertexCount(); ++vertex.value) {
            plan_.vertices.push_back(vertexStamp(vertex));
        }
        for (ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
            LevelPlan::Edge& edge = plan_.edges.emplace_back();
            for (const int slot : layout_.edges[arc.value].slots) {
                edge.segments.push_back(segmentStamp(arc, slot));
            }
        }
        BoxDrawing drawing = spreadOut();
        const Extent used = compactBoxes(drawing, budget_);
        // The wall round the field, and a free line within it.
        constexpr Cell margin{2, 2};
        plan_.extent = {used.width + 2 * margin.x, used.height + 2 * margin.y};
        if (const std::optional<Message> reason = whyTooLarge(plan_.extent)) {
            refuse(*reason);
        }
        const auto middleOf = [&](Cell tile) {
            return margin + drawing.boxes[boxes_.at(ElementId::of(tile))].centre;
        };
        forEachStamp([&](PlacedStamp& stamp) {
            stamp.corner = middleOf(stamp.tile) - centreOf(*stamp.gadget);
        });
        for (std::size_t edge = 0; edge < plan_.edges.size(); ++edge) {
            for (const int box : drawing.courses[edge].boxes) {
                plan_.edges[edge].course.push_back(margin + drawing.boxes[box].centre);
            }
        }
        return std::move(plan_);
    }

private:
    /// A gadget, whether its resting ball is moved, where its last port faces, and where its first.
    using Form = std::tuple<std::string, bool, Direction, Direction>;

    bool hasOnlyBuiltInBoards() const {
        return variation_.standIns.empty() ||
               std::ranges::all_of(kit_.roles, [](const KitRole& role) {
                   return role.gadget->board == role.builtIn->board;
               });
    }

    OrthogonalRequest request() const {
        OrthogonalRequest graph{
            network_.vertexCount(), {}, {}, variation_.number(segmentsParameter())};
        for (ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
            graph.edges.emplace_back(network_[arc].tail.value, network_[arc].head.value);
        }
        for (VertexId vertex; vertex.value < network_.vertexCount(); ++vertex.value) {
            std::vector<ArcId> light = network_.arcsAt(vertex);
            std::erase_if(light, [&](ArcId arc) { return network_[arc].weight != 1; });
            graph.rightAngles.push_back(
                light.empty() ? std::nullopt
                              : std::optional(std::pair(light[0].value, light[1].value)));
        }
        return graph;
    }

    /// As the graph is drawn, unless that drawing has crossings.
    OrthogonalLayout layOut(const Board& graph) const {
        std::optional<OrthogonalLayout> drawn =
            layOutAsDrawn(request(), lineDrawingOf(graph), budget_);
        return drawn ? std::move(*drawn) : layOutOrthogonally(request(), budget_);
    }

    Direction leaving(VertexId vertex, ArcId arc) const {
        const std::vector<Cell>& tiles = layout_.edges[arc.value].tiles;
        return network_[arc].tail == vertex ? directionFrom(tiles[0], tiles[1])
                                            : directionFrom(tiles.back(), tiles[tiles.size() - 2]);
    }

    /// With its last port turned from how it is drawn. A stand-in is played there in its rig.
    Gadget inOtherRest(Gadget gadget, const std::string& role) const {
        const bool isSegment = role == segmentRole;
        if (gadget.id.empty()) {
            Readings wanted;
            Readings targets;
            for (const Port& port : gadget.design.ports) {
                const bool isLast = &port == &gadget.design.ports.back();
                wanted[port.name] = isLast == isSegment;
                targets[port.name] = !isLast || role == andInRole;
            }
            gadget = settledAt(gadget, wanted, targets, budget_);
        } else {
            moveRestingBall(gadget, isSegment ? marks::matched : marks::up,
                            isSegment ? marks::mismatched : marks::down);
        }
        for (Port& port : gadget.design.ports) {
            const bool isLast = &port == &gadget.design.ports.back();
            port.start = isLast == isSegment ? Pointing::In : Pointing::Out;
        }
        return gadget;
    }

    std::shared_ptr<const Gadget> shaped(const Form& form) {
        std::shared_ptr<const Gadget>& known = forms_[form];
        if (known) {
            return known;
        }
        const auto& [role, moved, last, first] = form;
        Gadget gadget = grownTo(kit_.gadgetOf(role), plan_.sizes);
        requireAlignedPorts(gadget, kit_[role]);
        if (moved) {
            gadget = inOtherRest(gadget, role);
        }
        const std::size_t lastPort = gadget.design.ports.size() - 1;
        gadget = facing(gadget, lastPort, last);
        if (outwardOf(gadget, gadget.design.ports.front()) != first) {
            gadget = facing(mirroredGadget(gadget, descriptor().palette), lastPort, last);
        }
        return known = std::make_shared<const Gadget>(std::move(gadget));
    }

    PlacedStamp vertexStamp(VertexId vertex) {
        std::vector<Direction> ways;
        for (const ArcId arc : network_.arcsAt(vertex)) {
            ways.push_back(leaving(vertex, arc));
        }
        const Direction side = *std::ranges::find_if(
            ways, [&](Direction way) { return std::ranges::count(ways, opposite(way)) == 0; });
        const std::optional<ArcId> heavy = heavyArcOf(network_, vertex);
        const Cell tile = layout_.nodes[vertex.value];
        if (!heavy) {
            return {kit_[orRole], shaped({orRole, false, turned(side, 1), side}), tile};
        }
        const bool startsIn = network_[*heavy].head == vertex;
        const bool endsIn = startsIn != (network_[*heavy].target == true);
        const std::string role = endsIn ? andInRole : andOutRole;
        return {kit_[role], shaped({role, !startsIn, leaving(vertex, *heavy), side}), tile};
    }

    /// The away end, which is the last port, faces the head of the target.
    PlacedStamp segmentStamp(ArcId arc, int slot) {
        const std::vector<Cell>& tiles = layout_.edges[arc.value].tiles;
        const bool reverses = network_[arc].target == true;
        const Direction away = directionFrom(tiles[slot], tiles[reverses ? slot - 1 : slot + 1]);
        return {kit_[segmentRole], shaped({segmentRole, reverses, away, opposite(away)}),
                tiles[slot]};
    }

    void forEachStamp(const std::function<void(PlacedStamp&)>& use) {
        std::ranges::for_each(plan_.vertices, use);
        for (LevelPlan::Edge& edge : plan_.edges) {
            std::ranges::for_each(edge.segments, use);
        }
    }

    /// The stamps, bends and tunnels, with every tile large enough for any of them.
    BoxDrawing spreadOut() {
        constexpr int tunnelReach = 1;
        constexpr int weightOfFrames = 3;
        int pitch = 0;
        forEachStamp([&](const PlacedStamp& stamp) {
            const Extent size = stamp.gadget->board.extent();
            pitch = std::max({pitch, 2 * size.width + 2, 2 * size.height + 2});
        });
        const auto spread = [pitch](Cell tile) { return Cell{pitch * tile.x, pitch * tile.y}; };
        BoxDrawing drawing;
        const auto boxAt = [&](Cell tile, BoxDrawing::Box box) {
            const auto [entry, added] =
                boxes_.try_emplace(ElementId::of(tile), countOf(drawing.boxes));
            if (added) {
                box.centre = spread(tile);
                drawing.boxes.push_back(box);
            }
            return entry->second;
        };
        forEachStamp([&](const PlacedStamp& stamp) {
            const Cell centre = centreOf(*stamp.gadget);
            const Extent size = stamp.gadget->board.extent();
            // A stand-in's check had a corridor at each port, and a ball of its may need that.
            boxAt(stamp.tile, {{},
                               centre,
                               Cell{size.width - 1, size.height - 1} - centre,
                               hasOnlyBuiltInBoards()});
        });
        const BoxDrawing::Box bend{{}, {tunnelReach, tunnelReach}, {tunnelReach, tunnelReach}};
        for (const OrthogonalLayout::Course& course : layout_.edges) {
            BoxDrawing::Course& tunnel = drawing.courses.emplace_back();
            tunnel.reach = tunnelReach;
            for (const Cell tile : course.tiles) {
                tunnel.boxes.push_back(boxAt(tile, bend));
            }
        }
        for (const auto& [low, high] : layout_.frames) {
            addFrame(drawing, spread(low), spread(high), weightOfFrames);
        }
        return drawing;
    }

    const ncl::Network& network_;
    Kit kit_;
    const Variation& variation_;
    Budget& budget_;
    OrthogonalLayout layout_;
    std::map<Form, std::shared_ptr<const Gadget>> forms_;
    /// For each tile in use, its box in the drawing that is compacted.
    std::map<ElementId, int> boxes_;
    LevelPlan plan_;
};

}  // namespace

const SettingEntry& sizesParameter() {
    static const SettingEntry entry{"k", msg("snowman", "Sizes (k)"), fewestSizes, mostSizes};
    return entry;
}

const SettingEntry& segmentsParameter() {
    static const SettingEntry entry{"segments", msg("snowman", "Segments per edge"), 1, 3};
    return entry;
}

std::vector<Cell> PlacedStamp::cellsOf(const char* mark) const {
    std::vector<Cell> cells;
    for (const ElementId element : gadget->design.mark(mark)) {
        cells.push_back(corner + element.cell());
    }
    return cells;
}

std::optional<ArcId> heavyArcOf(const ncl::Network& network, VertexId vertex) {
    std::vector<ArcId> heavy = network.arcsAt(vertex);
    std::erase_if(heavy, [&](ArcId arc) { return network[arc].weight == 1; });
    return heavy.size() == 1 ? std::optional(heavy.front()) : std::nullopt;
}

LevelPlan planLevel(const Board& graph, const ncl::Network& network, const Kit& kit,
                    const Variation& variation, Budget& budget) {
    constexpr int mostVertices = 3000;
    if (network.vertexCount() > mostVertices) {
        refuse(msg("snowman", "A level is built for at most %1 vertices, and this graph has %2.")
                   .arg(mostVertices)
                   .arg(network.vertexCount()));
    }
    return LevelPlanner(graph, network, kit, variation, budget).plan();
}

}  // namespace gadgetry::snowman
