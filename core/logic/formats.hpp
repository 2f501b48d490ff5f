#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/logic/formula.hpp"

/// The three ways to write a formula down. docs/formulas.md gives the syntax of each.
namespace gadgetry {

/// Typed text, in ASCII, Unicode or LaTeX spelling.
Result<Formula> readTypedFormula(std::string_view text, Warnings& warnings);

/// QDIMACS, and plain DIMACS as the case without a prefix.
Result<Formula> readQdimacs(std::string_view text, Warnings& warnings);

Result<Formula> readQcir(std::string_view text, Warnings& warnings);

/// Fails if writing out the shared gates would make the text huge.
Result<std::string> writeTypedFormula(const Formula& formula);

/// The matrix must be a CNF.
std::string writeQdimacs(const Formula& formula);

/// Variables go by their numbers.
std::string writeQcir(const Formula& formula);

}  // namespace gadgetry
