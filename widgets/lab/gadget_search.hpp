#pragma once

#include "core/lab/completion/completion.hpp"
#include "widgets/common/job_runner.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Completes or shrinks the gadget of one document on a worker thread. An edit ends the search and
/// drops what it found.
class GadgetSearch : public QObject {
    Q_OBJECT

public:
    enum class Aim : std::uint8_t { Complete, Shrink };

    /// A candidate, with what the check made of it.
    struct Sample {
        qint64 number = 0;
        Gadget gadget;
        CheckStatus status = CheckStatus::OutOfBudget;
        Message reason;
    };

    explicit GadgetSearch(DocumentModel& model);

    void start(Aim aim);

    void stop() { runner_.stop(); }

    /// Puts the gadget found in the place of the drawing, as one undo step.
    void take();

    bool isRunning() const { return runner_.running(); }

    Aim aim() const { return aim_; }

    qint64 candidates() const { return candidates_; }

    double seconds() const { return seconds_; }

    /// Null until a search has ended.
    const completion::Conclusion* conclusion() const { return conclusion_.get(); }

    /// Why the search could not begin.
    const Message& whyNot() const { return whyNot_; }

signals:
    void changed();
    /// The samples so far no longer count.
    void cleared();
    /// The first candidates, and then as many as the eye can follow.
    void sampled(const gadgetry::GadgetSearch::Sample& sample);
    void taken();

private:
    void clear();
    void finish(Result<completion::Conclusion> result);

    DocumentModel& model_;
    Aim aim_ = Aim::Complete;
    qint64 candidates_ = 0;
    double seconds_ = 0;
    std::unique_ptr<const completion::Conclusion> conclusion_;
    Message whyNot_;
    JobRunner runner_;
};

}  // namespace gadgetry
