#include "core/games/snowman/reduction/level_builder.hpp"

#include "core/board/edit/grid_edits.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::snowman {

namespace {

Area areaOf(const PlacedStamp& stamp) {
    const Point low{static_cast<double>(stamp.corner.x), static_cast<double>(stamp.corner.y)};
    const Extent size = stamp.gadget->board.extent();
    return {low, low + Point{static_cast<double>(size.width), static_cast<double>(size.height)}};
}

Message vertexCaption(const KitRole& role) {
    if (role.name == orRole) {
        return msg(
            "snowman",
            "An OR vertex is an empty room. An edge that points away blocks its door, and with all "
            "three blocked the player could never get in again to roll a ball back.");
    }
    if (role.name == andInRole) {
        return msg("snowman",
                   "The large key ball has two rests. One lets the player reach both light edges "
                   "from the field, the other the heavy edge through a light one. This AND's heavy "
                   "edge ends pointing in, so its snowman is built on that side.");
    }
    if (!role.builtIn->design.broken) {
        return msg(
            "snowman",
            "This AND's heavy edge ends pointing out. A second set of balls must be built at the "
            "far end of the key's track, so pushing the key one cell too far loses the level.");
    }
    return msg("snowman",
               "Broken on purpose: the key may be pushed to the far end of its track and built "
               "there. The heavy edge can then turn out while a light edge still points out.");
}

class LevelBuilder {
public:
    LevelBuilder(const Board& source, const ncl::Network& network, const LevelPlan& plan,
                 Budget& budget)
        : source_(source),
          network_(network),
          plan_(plan),
          construction_(BoardKind::Grid, budget),
          taken_(static_cast<std::size_t>(plan.extent.cells())) {
        std::ranges::for_each(plan.vertices, [this](const PlacedStamp& stamp) { reserve(stamp); });
        for (const LevelPlan::Edge& edge : plan.edges) {
            std::ranges::for_each(edge.segments,
                                  [this](const PlacedStamp& stamp) { reserve(stamp); });
        }
    }

    Stage build() {
        addField();
        construction_.open(
            {msg("snowman", "Vertices"),
             msg("snowman",
                 "The graph is drawn anew with right angles, in the arrangement that it had, and "
                 "pushed together. Each vertex becomes a room, turned to face its three edges.")});
        for (ncl::VertexId vertex; vertex.value < network_.vertexCount(); ++vertex.value) {
            addVertex(vertex);
        }
        construction_.close();
        construction_.open({msg("snowman", "Edges"),
                            msg("snowman",
                                "Each edge is a tunnel with a large ball that blocks one end: the "
                                "end that the edge points away from. Its snowman can be built only "
                                "while it points as the target says.")});
        for (ncl::ArcId arc; arc.value < network_.arcCount(); ++arc.value) {
            addEdge(arc);
        }
        construction_.close();
        auto [board, trace] = construction_.finish();
        return {std::move(board), std::move(trace)};
    }

private:
    std::vector<bool>::reference isTaken(Cell cell) {
        return taken_[static_cast<std::size_t>(cell.y) * plan_.extent.width + cell.x];
    }

    const Node& nodeOf(ncl::VertexId vertex) const {
        return source_.nodes().at(network_.elementOf(vertex));
    }

    void reserve(const PlacedStamp& stamp) {
        for (const Cell cell : boxCells({stamp.corner, stamp.gadget->board.extent()})) {
            isTaken(cell) = true;
        }
    }

    void addField() {
        construction_.open(
            {msg("snowman", "The field"),
             msg("snowman",
                 "The level begins as an open field without snow. What stays open will be the "
                 "faces of the graph, through which the player reaches every gadget.")});
        construction_.as(msg("snowman", "Filler: the wall round the field"));
        construction_.resize(plan_.extent);
        construction_.setting(
            sizesSetting, plan_.sizes == fewestSizes ? std::nullopt : std::optional(plan_.sizes));
        construction_.as(msg("snowman", "Filler: open field, a face of the graph"));
        for (int y = 1; y + 1 < plan_.extent.height; ++y) {
            construction_.ground({1, y}, plan_.extent.width - 2, grass);
        }
        construction_.as(msg("snowman", "The player"));
        construction_.put(descriptor().palette, ElementId::of({1, 1}), {playerPiece});
        construction_.close();
    }

    void stampOut(const PlacedStamp& stamp, const Message& owner) {
        const Board& board = stamp.gadget->board;
        construction_.notePlacement({stamp.role.id(), stamp.gadget, stamp.corner});
        construction_.as(owner);
        for (const Cell cell : boxCells({{}, board.extent()})) {
            construction_.ground(stamp.corner + cell, 1, board.ground(cell));
        }
        for (const auto& [element, stack] : board.stacks()) {
            for (const Piece& ball : stackOf(pileOf(stack))) {
                construction_.as((ball.variant + 1 == plan_.sizes
                                      ? msg("snowman", "%1: a large ball")
                                      : msg("snowman", "%1: a ball kept for its snowman"))
                                     .arg(owner));
                construction_.put(descriptor().palette,
                                  ElementId::of(stamp.corner + element.cell()), ball);
            }
        }
    }

    void addVertex(ncl::VertexId vertex) {
        const PlacedStamp& stamp = plan_.vertices[vertex.value];
        const Node& node = nodeOf(vertex);
        const bool isOr = stamp.role.name == orRole;
        const Message title =
            (isOr ? msg("snowman", "OR %1") : msg("snowman", "AND %1")).arg(node.name);
        construction_.open(
            {title,
             vertexCaption(stamp.role),
             {network_.elementOf(vertex)},
             GadgetMark{(isOr ? "∨ " : "∧ ") + node.name,
                        node.tint != Tint() ? node.tint : Tint(isOr ? 1 : 4), stamp.role.id()},
             areaOf(stamp)});
        stampOut(stamp, title);
        construction_.close();
    }

    void digTunnel(const std::vector<Cell>& course) {
        std::vector<Cell> cells;
        for (std::size_t leg = 1; leg < course.size(); ++leg) {
            for (const Cell cell : lineCells(course[leg - 1], course[leg])) {
                if (!isTaken(cell)) {
                    isTaken(cell) = true;
                    cells.push_back(cell);
                }
            }
        }
        for (const Cell cell : cells) {
            construction_.claim({ElementId::of(cell)});
            for (const Cell beside : boxCells({cell - Cell{1, 1}, {3, 3}})) {
                if (!isTaken(beside)) {
                    isTaken(beside) = true;
                    construction_.ground(beside, 1, wall);
                }
            }
        }
    }

    void addEdge(ncl::ArcId arc) {
        const LevelPlan::Edge& edge = plan_.edges[arc.value];
        const std::string& tail = nodeOf(network_[arc].tail).name;
        const std::string& head = nodeOf(network_[arc].head).name;
        const Message title = msg("snowman", "Edge %1 → %2").arg(tail).arg(head);
        const std::vector<ElementId> sources = {network_[arc].element};
        construction_.open({title,
                            msg("snowman",
                                "A tunnel one cell wide joins the rooms of %1 and %2. It may have "
                                "any shape, since no ball can get into it.")
                                .arg(tail)
                                .arg(head),
                            sources});
        construction_.as(title);
        construction_.connect({cornersAlong(edge.course)});
        digTunnel(edge.course);
        const Message caption = network_[arc].target == true
                                    ? msg("snowman",
                                          "The large ball blocks the way to %1, so the edge points "
                                          "at %2. It must end reversed, so the ball starts on the "
                                          "wrong side of the doors, away from its smaller balls.")
                                    : msg("snowman",
                                          "The large ball blocks the way to %1, so the edge points "
                                          "at %2, as it must at the end. To roll it across, the "
                                          "player must come through the room of %1.");
        const std::string label = std::string(tail).append("–").append(head);
        for (const PlacedStamp& segment : edge.segments) {
            construction_.open({msg("snowman", "Segment of %1 → %2").arg(tail).arg(head),
                                caption.arg(tail).arg(head), sources,
                                GadgetMark{label, {}, segment.role.id(), SchematicRole::Wiring},
                                areaOf(segment)});
            stampOut(segment, title);
            construction_.close();
        }
        construction_.close();
    }

    const Board& source_;
    const ncl::Network& network_;
    const LevelPlan& plan_;
    Construction construction_;
    /// Cells of stamps, tunnels and their walls.
    std::vector<bool> taken_;
};

}  // namespace

Stage buildLevel(const Board& source, const ncl::Network& network, const LevelPlan& plan,
                 Budget& budget) {
    return LevelBuilder(source, network, plan, budget).build();
}

}  // namespace gadgetry::snowman
