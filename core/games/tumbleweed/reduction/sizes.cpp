#include "core/games/tumbleweed/reduction/sizes.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"

namespace gadgetry::tumbleweed {
namespace {

std::vector<Message> claimRow(Message claim, std::string_view condition, std::int64_t larger,
                              std::int64_t smaller) {
    return {std::move(claim), Message::verbatim(condition),
            Message::verbatim(std::to_string(larger) + (larger > smaller ? " > " : " ≯ ") +
                              std::to_string(smaller)),
            larger > smaller ? msg("tumbleweed", "yes") : msg("tumbleweed", "no")};
}

/// The paper's numbers outgrow every integer type.
Message figureOf(double value) {
    constexpr double largestExact = 1e15;
    return Message::verbatim(value < largestExact ? std::to_string(std::llround(value))
                                                  : numberText(value));
}

}  // namespace

Sizes leastSizes(std::int64_t clauses, std::int64_t lambda) {
    const std::int64_t gamma = lambda + 1;
    return {.clauses = clauses,
            .lambda = lambda,
            .alpha = clauses * gamma,
            .beta = 2 * clauses * gamma,
            .gamma = gamma,
            .omega = (clauses - 1) * gamma};
}

std::vector<SettingEntry> shrinkingParameters() {
    constexpr int most = 100'000;
    return {{"shrink_alpha", msg("tumbleweed", "Cells off α"), 0, most},
            {"shrink_beta", msg("tumbleweed", "Cells off β"), 0, most},
            {"shrink_gamma", msg("tumbleweed", "Cells off γ"), 0, most},
            {"shrink_omega", msg("tumbleweed", "Cells off ω"), 0, most}};
}

Sizes shrunk(Sizes sizes, const Variation& variation) {
    const std::vector<SettingEntry> parameters = shrinkingParameters();
    auto parameter = parameters.begin();
    for (std::int64_t* const territory : {&sizes.alpha, &sizes.beta, &sizes.gamma}) {
        *territory = std::max<std::int64_t>(1, *territory - variation.number(*parameter++));
    }
    sizes.omega -= variation.number(*parameter);
    return sizes;
}

Table claimsTable(const Sizes& sizes) {
    const auto& [m, lambda, alpha, beta, gamma, omega] = sizes;
    const std::int64_t whiteAtMost = omega + lambda + m * gamma;
    return {
        {msg("tumbleweed", "Claim"), msg("tumbleweed", "Condition"),
         msg("tumbleweed", "On this board"), msg("tumbleweed", "Holds")},
        claimRow(msg("tumbleweed", "4, as printed"), "α > ω + λ + 5mβ + mγ", alpha,
                 whiteAtMost + 5 * m * beta),
        claimRow(msg("tumbleweed", "4, weaker and enough"), "2α > ω + λ + mγ", 2 * alpha,
                 whiteAtMost),
        claimRow(Message::verbatim("5"), "β > ω + λ + mγ", beta, whiteAtMost),
        claimRow(Message::verbatim("6, 7, 8"), "ω > (m − 2)γ + λ", omega, (m - 2) * gamma + lambda),
        claimRow(Message::verbatim("8"), "mγ − λ > ω", m * gamma - lambda, omega)};
}

/// The paper's side is what its 4m + 5m + m territories and the rest need, with the mended ω.
Table sizesTable(const Sizes& sizes, int side) {
    const auto m = static_cast<double>(sizes.clauses);
    const double lambda = 256 * std::pow(m, 5);
    const double alpha = 24 * m * m * lambda;
    const double beta = 4 * m * lambda;
    const double gamma = 2 * lambda;
    const double omega = 2 * (m - 1) * lambda;
    const double cells = 4 * m * alpha + 5 * m * beta + m * gamma + omega + lambda;
    const auto row = [](Message name, std::int64_t ours, Message theirs) {
        return std::vector{std::move(name), Message::verbatim(std::to_string(ours)),
                           std::move(theirs)};
    };
    return {
        {msg("tumbleweed", "Size"), msg("tumbleweed", "Ours"), msg("tumbleweed", "The paper's")},
        row(Message::verbatim("λ"), sizes.lambda, figureOf(lambda)),
        row(Message::verbatim("α"), sizes.alpha, figureOf(alpha)),
        row(Message::verbatim("β"), sizes.beta, figureOf(beta)),
        row(Message::verbatim("γ"), sizes.gamma, figureOf(gamma)),
        row(Message::verbatim("ω"), sizes.omega,
            msg("tumbleweed", "%1 as printed, %2 mended")
                .arg(figureOf(omega - 2 * lambda))
                .arg(figureOf(omega))),
        row(msg("tumbleweed", "Side"), side,
            msg("tumbleweed", "at least %1")
                .arg(figureOf(std::ceil(0.5 + std::sqrt(0.25 + (cells - 1) / 3)))))};
}

}  // namespace gadgetry::tumbleweed
