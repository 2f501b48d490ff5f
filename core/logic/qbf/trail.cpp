#include "core/logic/qbf/trail.hpp"

namespace gadgetry::qbf {

Trail::Trail(const Formula& formula)
    : offset_(formula.variableCount()),
      truth_(2 * formula.names.size() + 1),
      entries_(formula.names.size() + 1) {
    const std::vector<Block> blocks = blocksOf(formula.prefix);
    for (int block = 0; block < countOf(blocks); ++block) {
        for (const Variable variable : blocks[block].variables) {
            entries_[variable.value] = {block, blocks[block].quantifier};
            variables_.push_back(variable);
        }
    }
    requeueAll();
}

void Trail::enqueue(Variable variable) {
    Entry& entry = entries_[variable.value];
    entry.isQueued = true;
    queue_.emplace(-entry.block, entry.activity, variable);
}

void Trail::requeueAll() {
    queue_ = {};
    for (const Variable variable : variables_) {
        enqueue(variable);
    }
}

void Trail::imply(Literal literal, std::optional<ConstraintId> reason) {
    Entry& entry = entries_[literal.variable().value];
    entry.level = level();
    entry.place = countOf(literals_);
    entry.reason = reason;
    entry.lastValue = literal.positive();
    truth_[offset_ + literal.dimacs] = 1;
    literals_.push_back(literal);
}

bool Trail::decide() {
    while (!queue_.empty() && literals_.size() < variables_.size()) {
        const Variable variable = std::get<Variable>(queue_.top());
        queue_.pop();
        Entry& entry = entries_[variable.value];
        entry.isQueued = false;
        const Literal literal = Literal::of(variable, entry.lastValue);
        if (!isTrue(literal) && !isFalse(literal)) {
            decisions_.push_back(countOf(literals_));
            imply(literal, std::nullopt);
            return true;
        }
    }
    return false;
}

void Trail::backtrackTo(int level) {
    if (level >= this->level()) {
        return;
    }
    for (; countOf(literals_) > decisions_[level]; literals_.pop_back()) {
        const Literal literal = literals_.back();
        truth_[offset_ + literal.dimacs] = 0;
        if (!(*this)[literal].isQueued) {
            enqueue(literal.variable());
        }
    }
    decisions_.resize(level);
}

/// It is queued anew when it loses its value.
void Trail::bump(Literal literal) {
    Entry& entry = entries_[literal.variable().value];
    entry.activity += increment_;
    entry.isQueued = false;
}

void Trail::decay() {
    constexpr double growth = 1.05;
    constexpr double tooLarge = 1e100;
    constexpr std::size_t mostCopiesQueued = 8;
    increment_ *= growth;
    const bool rescales = increment_ > tooLarge;
    if (rescales) {
        for (Entry& entry : entries_) {
            entry.activity /= increment_;
        }
        increment_ = 1;
    }
    if (rescales || queue_.size() > mostCopiesQueued * variables_.size()) {
        requeueAll();
    }
}

}  // namespace gadgetry::qbf
