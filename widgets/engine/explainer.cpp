#include "widgets/engine/explainer.hpp"

#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {

Explainer::Explainer(DocumentModel& model, Engine& engine) : model_(model), engine_(engine) {
    patience_.setSingleShot(true);
    patience_.setInterval(700);
    connect(&patience_, &QTimer::timeout, this, [this] {
        isSearchSlow_ = engine_.isSolving();
        follow();
    });
    connect(&engine, &Engine::changed, this, &Explainer::follow);
    connect(&model, &DocumentModel::editing, this, [this] {
        worker_.cancel();
        patience_.stop();
        isSearchSlow_ = false;
        occasion_ = {};
        explained_.reset();
    });
}

Explainer::Occasion Explainer::occasionNow() const {
    const std::optional<Answer>& answer = engine_.answer();
    if (engine_.commitment()) {
        return {};
    }
    if (answer && answer->board && answer->verdict.outcome != Outcome::Open) {
        return {answer->board, answer->verdict.outcome};
    }
    const bool isRejected =
        answer && answer->check && answer->check->status == CheckStatus::Rejected;
    return {.bySourceAlone = engine_.carriesOver() && engine_.carryFailure().empty() &&
                             !isRejected && (isSearchSlow_ || engine_.sourceVerdict())};
}

void Explainer::follow() {
    if (engine_.isSolving() && !isSearchSlow_ && !patience_.isActive()) {
        patience_.start();
    }
    const Occasion now = occasionNow();
    if (std::exchange(occasion_, now) == now) {
        return;
    }
    worker_.cancel();
    explained_.reset();
    emit changed();
    const std::optional<Answer>& answer = engine_.answer();
    if (!now.searched && !now.bySourceAlone) {
        return;
    }
    const auto board = now.searched ? now.searched : std::make_shared<const Board>(model_.board());
    SolvedPosition position{.game = &model_.game(),
                            .board = *board,
                            .chain = engine_.carriesOver() ? model_.chain() : nullptr};
    if (now.searched && answer) {
        position.after = answer->after;
        position.verdict = answer->verdict;
        position.certificate = answer->certificate;
    }
    worker_.start(
        savedLimits(),
        [position](JobContext& job) {
            return guarded([&] { return explainPosition(position, job.budget); });
        },
        [this, board, after = position.after](Result<Explanation> told) {
            if (told && told->outcome != Outcome::Open) {
                explained_ = {after, board, std::move(*told)};
                emit changed();
            }
        });
}

}  // namespace gadgetry
