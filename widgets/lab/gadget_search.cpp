#include "widgets/lab/gadget_search.hpp"

#include "core/board/edit/grid_edits.hpp"
#include "core/lab/completion/shrink.hpp"
#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {

namespace {

void redrawAs(BoardEdit& edit, const Board& wanted) {
    const Board old = edit.board();
    for (const auto& [element, stack] : old.stacks()) {
        edit.setStack(element, {});
    }
    for (const auto& [id, edge] : old.edges()) {
        edit.setEdge(id, std::nullopt);
    }
    for (const auto& [id, node] : old.nodes()) {
        if (!wanted.nodes().contains(id)) {
            edit.setNode(id, std::nullopt);
        }
    }
    if (old.extent() != wanted.extent()) {
        edit.resize(wanted.extent());
    }
    for (const Cell cell : boxCells({wanted.origin(), wanted.extent()})) {
        if (wanted.contains(cell)) {
            edit.setGround(cell, 1, wanted.ground(cell));
        }
    }
    for (const auto& [id, edge] : wanted.edges()) {
        edit.setEdge(id, edge);
    }
    for (const auto& [element, stack] : wanted.stacks()) {
        edit.setStack(element, stack);
    }
}

}  // namespace

GadgetSearch::GadgetSearch(DocumentModel& model) : model_(model) {
    connect(&runner_, &JobRunner::runningChanged, this, &GadgetSearch::changed);
    connect(&runner_, &JobRunner::progressed, this, [this](qint64, double seconds) {
        seconds_ = seconds;
        emit changed();
    });
    connect(&runner_, &JobRunner::ranOutOfMemory, this,
            [this] { finish(completion::Conclusion{.reason = explain(StopReason::Memory)}); });
    connect(&model, &DocumentModel::edited, this, &GadgetSearch::clear);
}

void GadgetSearch::clear() {
    conclusion_.reset();
    whyNot_ = {};
    candidates_ = 0;
    seconds_ = 0;
    runner_.cancel();
    emit cleared();
    emit changed();
}

void GadgetSearch::start(Aim aim) {
    clear();
    aim_ = aim;
    runner_.start(
        savedLimits(),
        [this, aim, game = &model_.game(), gadget = orRefuse(gadgetOf(model_.document())),
         freedom = model_.freedom()](JobContext& job) {
            constexpr int allShown = 30;
            constexpr double pause = 0.15;
            double next = 0;
            const completion::Observer observer = [&](const completion::Attempt& attempt) {
                if (attempt.number > allShown && job.budget.seconds() < next &&
                    attempt.report.status != CheckStatus::Accepted) {
                    return;
                }
                next = job.budget.seconds() + pause;
                job.post([this, sample = Sample{attempt.number, attempt.gadget,
                                                attempt.report.status, attempt.report.reason}] {
                    candidates_ = sample.number;
                    emit sampled(sample);
                });
            };
            return aim == Aim::Shrink
                       ? completion::shrinkGadget(*game, gadget, freedom, job.budget, observer)
                       : completion::completeGadget(*game, {gadget, freedom}, job.budget, observer);
        },
        [this](Result<completion::Conclusion> result) { finish(std::move(result)); });
}

void GadgetSearch::finish(Result<completion::Conclusion> result) {
    if (result) {
        candidates_ = std::max<qint64>(candidates_, result->candidates);
        conclusion_ = std::make_unique<const completion::Conclusion>(std::move(*result));
    } else {
        whyNot_ = result.error().cause;
    }
    emit changed();
}

void GadgetSearch::take() {
    const std::optional<Gadget> found = conclusion_ ? conclusion_->gadget : std::nullopt;
    if (!found) {
        return;
    }
    Freedom freedom = model_.freedom();
    freedom.region.clear();
    model_.editGadget(aim_ == Aim::Shrink ? tr("Shrink the gadget") : tr("Complete the gadget"),
                      found->design, freedom,
                      [&](BoardEdit& edit) { redrawAs(edit, found->board); });
    emit taken();
}

}  // namespace gadgetry
