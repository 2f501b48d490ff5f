#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include <queue>

#include "core/logic/qbf/learning_log.hpp"

namespace gadgetry::qbf {

/// The values that a search has given, in order, and which variable it decides next: one of the
/// first block that has any left, and of those the one most met in recent conflicts.
class Trail {
public:
    struct Entry {
        int block = 0;
        Quantifier owner = Quantifier::Exists;
        /// The number of decisions up to it, and its place on the trail.
        int level = 0;
        int place = 0;
        /// Nothing for a decision.
        std::optional<ConstraintId> reason = {};
        bool lastValue = false;
        double activity = 0;
        bool isQueued = false;
    };

    explicit Trail(const Formula& formula);

    const Entry& operator[](Literal literal) const { return entries_[literal.variable().value]; }

    bool isTrue(Literal literal) const { return truth_[offset_ + literal.dimacs] != 0; }

    bool isFalse(Literal literal) const { return isTrue(!literal); }

    const Clause& literals() const { return literals_; }

    int level() const { return countOf(decisions_); }

    void imply(Literal literal, std::optional<ConstraintId> reason);
    /// False if every variable has a value.
    bool decide();
    void backtrackTo(int level);

    void bump(Literal literal);
    void decay();

private:
    void enqueue(Variable variable);
    void requeueAll();

    int offset_;
    std::vector<std::uint8_t> truth_;
    std::vector<Entry> entries_;
    std::vector<Variable> variables_;
    Clause literals_;
    /// Where each level begins.
    std::vector<int> decisions_;
    /// It may hold a variable again with an activity that is out of date.
    std::priority_queue<std::tuple<int, double, Variable>> queue_;
    double increment_ = 1;
};

}  // namespace gadgetry::qbf
