#pragma once

#include "core/base/budget.hpp"
#include "core/logic/qbf/rewriting.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::formula {

/// A formula's truth, by rewrites that keep it and a strategy for what they leave.
class RewriteCertificate final : public GameProof {
public:
    static constexpr const char* kind = "qbf-rewrites";

    explicit RewriteCertificate(qbf::Derivation derivation) : derivation_(std::move(derivation)) {}

    /// Inside `guarded`.
    explicit RewriteCertificate(const JsonView& object);

    Outcome claim() const override;
    void write(Json& object) const override;

    CheckReport check(const Formula& formula, Budget& budget) const;

private:
    qbf::Derivation derivation_;
};

}  // namespace gadgetry::formula
