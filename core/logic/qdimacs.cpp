#include <algorithm>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/names.hpp"

namespace gadgetry {
namespace {

class QdimacsReader {
public:
    QdimacsReader(std::string_view text, Warnings& warnings) : lines_(text), warnings_(warnings) {}

    Formula read() {
        readHeader();
        while (lines_.next() && !atSatlibEnding()) {
            readLine();
        }
        if (!open_.empty()) {
            warnings_.push_back(
                {msg("formula", "The last clause lacks its closing 0."), lastClause_});
            cnf_.push_back(open_);
        }
        compareWithHeader();
        formula_.names.resize(std::max(declaredVariables_, highestVariable_));
        formula_.matrix = std::move(cnf_);
        finishFormula(formula_);
        return std::move(formula_);
    }

private:
    static bool isComment(std::string_view line) {
        return std::string_view("cC#%").find(line.front()) != std::string_view::npos;
    }

    /// SATLIB files end in "%" and a "0" that is no clause. Any other "%" starts a comment.
    bool atSatlibEnding() const {
        LineReader ahead = lines_;
        if (ahead.line() != "%") {
            return false;
        }
        return !ahead.next() || (ahead.line() == "0" && !ahead.next());
    }

    static bool isData(const std::vector<std::string_view>& words) {
        const std::string first = lowered(words.front());
        const std::ptrdiff_t skipped = first == "a" || first == "e" ? 1 : 0;
        return words.back() == "0" &&
               std::all_of(words.begin() + skipped, words.end(),
                           [](std::string_view word) { return integerOf(word).has_value(); });
    }

    void readHeader() {
        const Message missing = msg("formula", "The header “p cnf VARIABLES CLAUSES” is missing.");
        while (lines_.next()) {
            const std::vector<std::string_view> words = wordsOf(lines_.line());
            if (lowered(words.front()) == "p") {
                readCounts(words);
                return;
            }
            if (isData(words)) {
                refuse(missing, lines_.where());
            }
            if (!isComment(lines_.line())) {
                warnings_.push_back(
                    {msg("formula", "This text above the header was skipped."), lines_.where()});
            }
        }
        refuse(missing, {1});
    }

    void readCounts(const std::vector<std::string_view>& words) {
        header_ = lines_.where();
        const bool shaped = words.size() == 4 && lowered(words[1]) == "cnf";
        const std::int64_t variables = shaped ? integerOf(words[2]).value_or(-1) : -1;
        declaredClauses_ = shaped ? integerOf(words[3]).value_or(-1) : -1;
        if (variables < 0 || declaredClauses_ < 0) {
            refuse(msg("formula", "The header must read “p cnf VARIABLES CLAUSES”."), header_);
        }
        if (variables > limits::variables) {
            refuse(tooManyVariables(), header_);
        }
        declaredVariables_ = static_cast<int>(variables);
    }

    void readLine() {
        const std::string_view line = lines_.line();
        if (isComment(line)) {
            return;
        }
        const std::string first = lowered(line.substr(0, 1));
        if (first == "p") {
            refuse(msg("formula", "The file has a second header."), lines_.where());
        }
        if (first == "a" || first == "e") {
            readBlock(first == "a" ? Quantifier::Forall : Quantifier::Exists, line.substr(1));
            return;
        }
        lastClause_ = lines_.where();
        for (const std::string_view word : wordsOf(line)) {
            if (word == "c") {
                return;
            }
            const Literal literal = literalOf(word);
            if (literal.dimacs == 0) {
                cnf_.push_back(std::exchange(open_, {}));
            } else {
                open_.push_back(literal);
            }
        }
    }

    void readBlock(Quantifier quantifier, std::string_view rest) {
        if (!cnf_.empty() || !open_.empty()) {
            refuse(msg("formula", "Quantifiers must come before the clauses."), lines_.where());
        }
        bool closed = false;
        for (const std::string_view word : wordsOf(rest)) {
            if (word == "c") {
                return;
            }
            const Literal literal = literalOf(word);
            if (closed || literal.dimacs < 0) {
                refuse(msg("formula",
                           "A quantifier line holds positive numbers and ends at its 0; “%1” does "
                           "not fit.")
                           .arg(word),
                       lines_.where());
            }
            closed = literal.dimacs == 0;
            if (!closed) {
                bind(quantifier, literal.variable());
            }
        }
    }

    void bind(Quantifier quantifier, Variable variable) {
        bound_.resize(std::max(countOf(bound_), variable.value + 1));
        if (bound_[variable.value]) {
            refuse(msg("formula", "The variable %1 is quantified twice.").arg(variable.value),
                   lines_.where());
        }
        bound_[variable.value] = true;
        formula_.prefix.push_back({quantifier, variable});
    }

    Literal literalOf(std::string_view word) {
        const std::optional<std::int64_t> number = integerOf(word);
        if (!number) {
            refuse(msg("formula", "“%1” is not a literal: a whole number belongs here.")
                       .arg(excerpt(word)),
                   lines_.where());
        }
        if (*number > limits::variables || *number < -limits::variables) {
            refuse(tooManyVariables(), lines_.where());
        }
        const Literal literal{static_cast<int>(*number)};
        highestVariable_ = std::max(highestVariable_, literal.variable().value);
        return literal;
    }

    void compareWithHeader() {
        if (declaredClauses_ != countOf(cnf_)) {
            warnings_.push_back(
                {msg("formula", "The header counts %1 clauses, but the file has %2. All were read.")
                     .arg(declaredClauses_)
                     .arg(countOf(cnf_)),
                 header_});
        }
        if (highestVariable_ > declaredVariables_) {
            warnings_.push_back(
                {msg("formula", "The header counts %1 variables, but the file uses variable %2.")
                     .arg(declaredVariables_)
                     .arg(highestVariable_),
                 header_});
        }
    }

    LineReader lines_;
    Warnings& warnings_;
    Formula formula_;
    Cnf cnf_;
    Clause open_;
    std::vector<bool> bound_;
    Location header_;
    Location lastClause_;
    int declaredVariables_ = 0;
    int highestVariable_ = 0;
    std::int64_t declaredClauses_ = 0;
};

}  // namespace

Result<Formula> readQdimacs(std::string_view text, Warnings& warnings) {
    return guarded([&] { return QdimacsReader(text, warnings).read(); });
}

std::string writeQdimacs(const Formula& formula) {
    const Cnf& cnf = *formula.cnf();
    std::string text = "p cnf " + std::to_string(formula.variableCount()) + " " +
                       std::to_string(cnf.size()) + "\n";
    for (const Block& block : blocksOf(formula.prefix)) {
        text += block.quantifier == Quantifier::Exists ? "e " : "a ";
        for (const Variable variable : block.variables) {
            text += std::to_string(variable.value) + " ";
        }
        text += "0\n";
    }
    for (const Clause& clause : cnf) {
        for (const Literal literal : clause) {
            text += std::to_string(literal.dimacs) + " ";
        }
        text += "0\n";
    }
    return text;
}

}  // namespace gadgetry
