#pragma once

#include "core/games/hive/reduction/network.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry::hive::layout {

/// The paper's plan for a prenex CNF: a row of quantifiers, choosers for a clause and for one of
/// its literals, and joins that gather each literal's claims for its tester.
struct FormulaNetwork {
    enum class Task : std::uint8_t {
        Begin,
        Quantify,
        PickClause,
        PickLiteral,
        Gather,
        CloseEntrance,
        LackClause,
        LackLiteral
    };

    /// What a station is for.
    struct Purpose {
        Task task = Task::Begin;
        std::string label = {};
        std::vector<ElementId> sources = {};
        /// The literal that it gathers or closes the entrance of, or its variable as a true one.
        Literal literal = {};
    };

    /// Its passages have the Formula Game's moves, and as `edges` the parts that those pick.
    Network network;
    /// One for each station.
    std::vector<Purpose> purposes;
};

/// Refuses (see `guarded`) a formula that needs too many stations.
FormulaNetwork networkOf(const Formula& formula);

}  // namespace gadgetry::hive::layout
