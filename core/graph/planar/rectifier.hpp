#pragma once

#include <optional>
#include <vector>

#include "core/base/random.hpp"
#include "core/graph/planar/framed_drawing.hpp"
#include "core/graph/planar/orthogonal_shape.hpp"

namespace gadgetry {

/// Twists the ends of a drawing's edges at each node until they point along the axes. An edge then
/// has to bend by as much as it turned in the drawing, and as its ends were twisted against each
/// other. So every face still closes, whichever twists are chosen.
///
/// Edge n leaves its first end as dart 2n, and its second as dart 2n + 1. Angles are whole degrees,
/// clockwise from the right, so that every machine finds the same shape.
class Rectifier {
public:
    /// The drawing must outlive it.
    explicit Rectifier(const FramedDrawing& framed);

    /// Chooses twists that are small and need few bends. False if some node has none.
    bool anneal(Random& random, Budget& budget);

    /// By dart.
    std::vector<int>& twists() { return twists_; }

    /// Equal for two drawings that have the same shapes.
    std::vector<int> signature() const;

    /// Nothing if the drawing's crossings leave a face open.
    std::optional<OrthogonalShape> shape() const;

private:
    /// One for each dart of a node, in their order.
    using Twists = std::vector<int>;

    void measure(std::vector<Point> line);
    int tailOf(int dart) const;
    int quartersOf(int dart) const;
    int bendsOf(int dart) const;
    bool isAllowed(int node, const std::vector<int>& quarters) const;
    std::vector<Twists> choicesAt(int node) const;
    int costWith(int node, const Twists& twists);
    std::optional<int> dartOfOuterFace() const;

    const FramedDrawing& framed_;
    /// Each node's darts, clockwise.
    std::vector<std::vector<int>> around_;
    std::vector<std::vector<Twists>> choices_;
    /// By dart.
    std::vector<int> angles_;
    std::vector<int> turnings_;
    std::vector<int> twists_;
};

}  // namespace gadgetry
