#include "core/logic/sat.hpp"

#include <mutex>

#include <cadical.hpp>

#include "core/base/interruption.hpp"

namespace gadgetry {

class SatSolver::Engine : public CaDiCaL::Terminator {
public:
    explicit Engine(Budget& limit) : budget(limit) {
        // CaDiCaL 1.5 writes to its shared table of options whenever a solver is made.
        static std::mutex construction;
        const std::scoped_lock lock(construction);
        solver = std::make_unique<CaDiCaL::Solver>();
        solver->set("quiet", 1);
        // Profiling asks the kernel for the time on every call, and most calls here are tiny.
        solver->set("profile", 0);
        // From version 3 on it would add variables of its own, and ours would have to be declared.
        solver->set("factor", 0);
        // Its first guesses, such as all variables false, would override what `lean` asks for.
        solver->set("lucky", 0);
        solver->connect_terminator(this);
    }

    bool terminate() override { return budget.exhausted(); }

    /// CaDiCaL doubles its tables of variables, all at once.
    void makeRoomFor(Variable variable) {
        constexpr std::int64_t bytesPerVariable = 180;
        if (variable.value >= room) {
            room = std::max<std::int64_t>(2 * room, variable.value + 1);
            interruptionPointBefore(room * bytesPerVariable);
        }
    }

    Budget& budget;
    std::int64_t room = 0;
    std::unique_ptr<CaDiCaL::Solver> solver;
};

SatSolver::SatSolver(Budget& budget) : engine_(std::make_unique<Engine>(budget)) {}

SatSolver::~SatSolver() = default;

void SatSolver::add(const Clause& clause) {
    interruptionPoint();
    for (const Literal literal : clause) {
        engine_->makeRoomFor(literal.variable());
        engine_->solver->add(literal.dimacs);
    }
    engine_->solver->add(0);
}

void SatSolver::assume(Literal literal) {
    engine_->solver->assume(literal.dimacs);
}

void SatSolver::lean(Literal literal) {
    engine_->solver->phase(literal.dimacs);
}

void SatSolver::limitConflicts(int conflicts) {
    engine_->solver->limit("conflicts", conflicts);
}

SatAnswer SatSolver::solve() {
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    if (!engine_->budget.spend()) {
        return SatAnswer::OutOfBudget;
    }
    switch (engine_->solver->solve()) {
        case satisfiable:
            return SatAnswer::Satisfiable;
        case unsatisfiable:
            return SatAnswer::Unsatisfiable;
        default:
            return SatAnswer::OutOfBudget;
    }
}

bool SatSolver::holds(Literal literal) {
    return (engine_->solver->val(literal.variable().value) > 0) == literal.positive();
}

bool SatSolver::needed(Literal assumption) {
    return engine_->solver->failed(assumption.dimacs);
}

}  // namespace gadgetry
