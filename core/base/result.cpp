#include "core/base/result.hpp"

namespace gadgetry {

Message Error::describe() const {
    if (file.empty()) {
        return where.line == 0 ? cause : msg("input", "Line %1: %2").arg(where.line).arg(cause);
    }
    if (where.line == 0) {
        return msg("input", "%1: %2").arg(file).arg(cause);
    }
    return msg("input", "%1, line %2: %3").arg(file).arg(where.line).arg(cause);
}

void refuse(Message cause, Location where) {
    throw Refusal(Error{std::move(cause), where});
}

}  // namespace gadgetry
