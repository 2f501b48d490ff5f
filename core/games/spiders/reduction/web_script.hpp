#pragma once

#include "core/games/spiders/reduction/web_plan.hpp"
#include "core/games/spiders/rules/moves.hpp"

namespace gadgetry::spiders {

/// The parts of a built web that the proof's strategies speak of.
struct WebSites {
    struct Row {
        Binding binding;
        /// The path that its spider comes by. The first row has none.
        std::optional<ElementId> lead = {};
        /// The gadget's own nodes and edges, by their names in its file, such as "c" and "b-d".
        std::map<std::string, ElementId> parts = {};
        /// To the true lane and to the false one.
        std::array<ElementId, 2> roads = {};
    };

    std::vector<Row> rows;
    std::optional<ElementId> clockLead = {};
    std::set<ElementId> clockFlies = {};
    ElementId lastDeadline = {};
    int terms = 0;
};

/// Both sides' play as Theorem 4 has it, given the values of the variables. Each move takes a few
/// searches for shortest paths, which is what makes it a strategy for a restricted player. It also
/// answers an opponent who strays, which the paper leaves to the reader.
class WebScript {
public:
    WebScript(const Web& web, const WebSites& sites) : web_(web), sites_(sites) {}

    /// The row whose value the next move gives, if it gives one.
    std::optional<int> rowChosenIn(const Situation& situation) const;
    WebMove move(const Situation& situation, bool value) const;

    /// Of an existential row that has been played.
    bool valueCutIn(const Situation& situation, int row) const;

    Thread thread(int row, const std::string& name) const;
    Place place(int row, const std::string& name) const;
    /// The first place on the road.
    Place roadEntry(int row, bool value) const;

private:
    Thread lastThreadOf(ElementId edge) const;
    bool isCutOff(const Situation& situation, std::optional<ElementId> lead) const;
    std::vector<Thread> cutsInRow(const Situation& situation, bool value) const;
    Thread useSpareTurn(int row) const;
    Thread saveTheNearestFly(const Situation& situation) const;

    const Web& web_;
    const WebSites& sites_;
};

}  // namespace gadgetry::spiders
