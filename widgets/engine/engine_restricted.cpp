#include "core/document/certificate_file.hpp"
#include "widgets/engine/engine.hpp"
#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {

// One side keeps to a disclosed strategy, and the engine looks for the best reply.

void Engine::commit(std::shared_ptr<const Commitment> commitment) {
    for (JobRunner* runner : {&committer_, &solver_, &checker_, &lossFinder_}) {
        runner->cancel();
    }
    commitment_ = std::move(commitment);
    answer_.reset();
    positionChanged();
    moveIfDue();
    emit playersChanged();
}

void Engine::commitTo(const std::function<std::shared_ptr<const Commitment>(Budget&)>& find) {
    commit(nullptr);
    committer_.start(
        savedLimits(),
        [find](JobContext& job) { return guarded([&] { return find(job.budget); }); },
        [this](Result<std::shared_ptr<const Commitment>> found) {
            if (found) {
                commit(*found);
            } else {
                emit commitmentRefused(found.error().describe());
            }
        });
}

std::optional<Side> Engine::sideWithShortStrategy() const {
    return hasSourceStrategy() ? model_.chain()->links.back().stage.guide->restrictedSide()
                               : std::nullopt;
}

void Engine::commitToShortStrategy() {
    commitTo([chain = model_.chain()](Budget& budget) {
        return chain->links.back().stage.guide->shortStrategy(budget);
    });
}

void Engine::commitToFile(const std::filesystem::path& path) {
    commitTo([catalog = model_.catalog(), game = &model_.game(), board = model_.board(),
              path](Budget& budget) {
        return orRefuse(
            commitToSaved(*game, board, orRefuse(loadCertificate(catalog, path)), budget));
    });
}

void Engine::findBestReply() {
    solver_.start(
        savedLimits(),
        [game = &model_.game(), commitment = commitment_, start = model_.board(),
         line = currentLine()](JobContext& job) {
            return guarded([&] {
                orRefuse(game->requireValid(start));
                return commitment->bestReply(start, line, job.budget);
            });
        },
        [this, board = currentBoard(), after = currentLine()](Result<Verdict> verdict) {
            answer_ =
                Answer{after, board,
                       verdict ? std::move(*verdict) : Verdict{.basis = verdict.error().cause}};
        });
}

}  // namespace gadgetry
