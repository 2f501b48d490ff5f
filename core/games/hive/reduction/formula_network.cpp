#include "core/games/hive/reduction/formula_network.hpp"

#include <map>
#include <set>

namespace gadgetry::hive::layout {
namespace {

class NetworkBuilder {
public:
    explicit NetworkBuilder(const Formula& formula) : formula_(formula), cnf_(*formula.cnf()) {}

    FormulaNetwork build() {
        const Passage afterQuantifiers = addQuantifiers();
        if (cnf_.empty()) {
            connect(afterQuantifiers, add(Device::Stop, Side::Second, {Task::LackClause}));
        } else {
            addClauses(afterQuantifiers);
        }
        for (const auto& [variable, tester] : testers_) {
            for (const bool value : {true, false}) {
                connect(gather(Literal::of(variable, value)), tester);
            }
        }
        return std::move(result_);
    }

private:
    using Task = FormulaNetwork::Task;

    int add(Device device, std::optional<Side> entering, FormulaNetwork::Purpose purpose) {
        if (countOf(result_.purposes) == mostStations) {
            refuse(msg("hive",
                       "The Hive would need more than %1 quantifiers, choosers, joins and ends, "
                       "which is the limit.")
                       .arg(mostStations));
        }
        result_.network.stations.push_back({device, {}, entering});
        result_.purposes.push_back(std::move(purpose));
        return countOf(result_.purposes) - 1;
    }

    /// Ends a passage, and returns the one that begins there.
    Passage connect(Passage passage, int to) {
        Network& network = result_.network;
        passage.to = to;
        network.stations[passage.from].out.push_back(countOf(network.passages));
        network.stations[to].in.push_back(countOf(network.passages));
        network.passages.push_back(std::move(passage));
        return {to};
    }

    static Passage picking(Passage passage, ElementId part, const std::string& move) {
        passage.edges.push_back(part);
        passage.moves.push_back({move});
        return passage;
    }

    Passage addQuantifiers() {
        const std::vector<Binding>& prefix = formula_.prefix;
        std::optional<Passage> open;
        if (prefix.empty() || prefix.front().quantifier == Quantifier::Forall) {
            open = {add(Device::Start, std::nullopt, {Task::Begin})};
        }
        for (const auto& [quantifier, variable] : prefix) {
            const bool exists = quantifier == Quantifier::Exists;
            const Device locked = exists ? Device::Exists : Device::Forall;
            const int station =
                add(open ? locked : Device::FirstQuantifier, exists ? Side::Second : Side::First,
                    {Task::Quantify,
                     (exists ? "∃" : "∀") + formula_.name(variable),
                     {ElementId::variable(variable.value)},
                     Literal::of(variable, true)});
            testers_[variable] = station;
            open = open ? connect(*open, station) : Passage{station};
        }
        return open.value_or(Passage());
    }

    /// Each chooser offers one clause, or all that follow it.
    void addClauses(Passage open) {
        for (int clause = 0; clause < countOf(cnf_); ++clause) {
            const std::string number = std::to_string(clause + 1);
            if (clause + 1 < countOf(cnf_)) {
                open = connect(open, add(Device::Chooser, Side::First,
                                         {Task::PickClause, "∧", {ElementId::clause(clause)}}));
            }
            addLiterals(picking(open, ElementId::clause(clause), "c" + number), clause);
        }
    }

    void addLiterals(Passage open, int clause) {
        const std::string label = "C" + std::to_string(clause + 1);
        const std::vector<ElementId> sources = {ElementId::clause(clause)};
        std::set<Literal> unclaimed(cnf_[clause].begin(), cnf_[clause].end());
        if (unclaimed.empty()) {
            connect(open, add(Device::Stop, Side::First, {Task::LackLiteral, label, sources}));
        }
        for (int place = 0; place < countOf(cnf_[clause]); ++place) {
            const Literal literal = cnf_[clause][place];
            if (unclaimed.erase(literal) == 0) {
                continue;
            }
            if (!unclaimed.empty()) {
                open = connect(
                    open, add(Device::Chooser, Side::Second, {Task::PickLiteral, label, sources}));
            }
            claims_[literal].push_back(
                picking(open, ElementId::literal(clause, place), std::to_string(literal.dimacs)));
        }
    }

    /// The passage that leads to the literal's entrance.
    Passage gather(Literal literal) {
        const auto purpose = [&](Task task) {
            return FormulaNetwork::Purpose{task,
                                           formula_.name(literal),
                                           {ElementId::variable(literal.variable().value)},
                                           literal};
        };
        const std::vector<Passage>& claims = claims_[literal];
        if (claims.empty()) {
            return {add(Device::Cap, std::nullopt, purpose(Task::CloseEntrance))};
        }
        // Claims of earlier clauses join later, as they do on a lane that runs back to the tester.
        Passage open = claims.back();
        for (int claim = countOf(claims) - 2; claim >= 0; --claim) {
            const int join = add(Device::Join, std::nullopt, purpose(Task::Gather));
            connect(open, join);
            open = connect(claims[claim], join);
        }
        return open;
    }

    const Formula& formula_;
    const Cnf& cnf_;
    FormulaNetwork result_;
    std::map<Variable, int> testers_;
    /// The passages on which a literal is claimed. They have no end yet.
    std::map<Literal, std::vector<Passage>> claims_;
};

}  // namespace

FormulaNetwork networkOf(const Formula& formula) {
    return NetworkBuilder(formula).build();
}

}  // namespace gadgetry::hive::layout
