#include "widgets/lab/campaign_dialog.hpp"

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/engine/limits_dialog.hpp"

namespace gadgetry {

CampaignDialog::CampaignDialog(const Route& route, Variation variation, QWidget* parent)
    : QDialog(parent),
      campaign_{&route, std::move(variation)},
      progress_(new QProgressBar),
      headline_(makeLabel()),
      tally_(makeLabel()),
      detail_(makeLabel({}, "muted")) {
    setWindowTitle(tr("Test This Reduction"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumSize(480, 440);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        tr("%1 → %2").arg(translated(route.source().descriptor().name), translated(route.name)),
        "strong"));
    layout->addWidget(makeLabel(tr("Each random instance is solved, reduced, and solved again from "
                                   "the bare board. The two answers must agree."),
                                "muted"));
    auto* form = new QFormLayout;
    layout->addLayout(form);
    const bool fromFormula = route.source().descriptor().board == BoardKind::Formula;
    instances_ = addNumber(form, "instances", tr("Instances"), 1, 1'000'000, 40);
    size_ = addNumber(form, "instanceSize",
                      fromFormula ? tr("Variables, at most") : tr("Nodes, at most"), 1, 1000,
                      route.trialSize);
    form->setRowVisible(size_, fromFormula || route.sample != nullptr);
    seed_ = addNumber(form, "seed", tr("First seed"), 0, 1'000'000'000, 0);
    seconds_ = addNumber(form, "seconds", tr("Seconds per search"), 1, 3600, 5);
    progress_->setTextVisible(false);
    headline_->setObjectName("campaignVerdict");
    tally_->setObjectName("tally");
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, headline_, tally_, detail_}) {
        layout->addWidget(part);
    }
    layout->addStretch();

    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addStretch();
    row->addWidget(makeButton("closeCampaign", tr("Close"), this, [this] { close(); }));
    start_ = makeButton("startCampaign", tr("Start"), this,
                        [this] { runner_.running() ? runner_.stop() : start(); });
    start_->setProperty("role", "primary");
    start_->setDefault(true);
    row->addWidget(start_);
    connect(&runner_, &JobRunner::runningChanged, this,
            [this] { start_->setText(runner_.running() ? tr("Stop") : tr("Start")); });
    connect(&runner_, &JobRunner::ranOutOfMemory, this,
            [this] { finish(Error{explain(StopReason::Memory)}); });
}

QSpinBox* CampaignDialog::addNumber(QFormLayout* form, const char* name, const QString& label,
                                    int least, int most, int value) {
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    form->addRow(label, box);
    return box;
}

void CampaignDialog::start() {
    campaign_.size = size_->value();
    campaign_.seconds = seconds_->value();
    counts_.clear();
    replayed_ = 0;
    progress_->setRange(0, instances_->value());
    progress_->setValue(0);
    tally_->clear();
    conclude(tr("Testing…"), "headline", {});
    SearchLimits limits = savedLimits();
    limits.seconds.reset();
    runner_.start(
        limits,
        [this, campaign = campaign_, first = seed_->value(),
         instances = instances_->value()](JobContext& job) {
            return guarded([&]() -> std::optional<Trial> {
                for (int seed = first; seed < first + instances && !job.budget.exhausted();
                     ++seed) {
                    const Trial trial =
                        orRefuse(runTrial(campaign, instanceFor(campaign, seed), job.budget));
                    job.post([this, finding = trial.finding(), replayed = trial.replayed] {
                        count(finding, replayed);
                    });
                    if (trial.finding() == Finding::Disagrees) {
                        return shrink(campaign, trial, job.budget);
                    }
                }
                return std::nullopt;
            });
        },
        [this](const Result<std::optional<Trial>>& disagreement) { finish(disagreement); });
}

void CampaignDialog::count(Finding finding, bool replayed) {
    ++counts_[finding];
    replayed_ += replayed ? 1 : 0;
    progress_->setValue(progress_->value() + 1);
    QString text = tr("Agree: %L1 · Disagree: %L2 · Unknown: %L3")
                       .arg(counts_[Finding::Agrees])
                       .arg(counts_[Finding::Disagrees])
                       .arg(counts_[Finding::Unknown]);
    if (replayed_ > 0) {
        text +=
            "\n" +
            tr("Agreed by replaying the translated solution, not by search: %L1").arg(replayed_);
    }
    tally_->setText(text);
    if (finding == Finding::Disagrees) {
        conclude(tr("Shrinking a disagreement…"), "headline", {});
    }
}

void CampaignDialog::conclude(const QString& headline, const char* role, const QString& detail) {
    headline_->setText(headline);
    setRole(headline_, role);
    detail_->setText(detail);
}

void CampaignDialog::finish(const Result<std::optional<Trial>>& disagreement) {
    if (!disagreement) {
        conclude(tr("Not tested"), "headline", translated(disagreement.error().cause));
    } else if (const std::optional<Trial>& trial = *disagreement) {
        const Route& route = *campaign_.route;
        conclude(
            tr("✕ The answers differ"), "failed",
            tr("Source: %1. Board: %2. The instance was made as small as it would go, and is open "
               "in a new tab.")
                .arg(translated(route.source().descriptor().headline(trial->sourceOutcome)),
                     translated(route.target().descriptor().headline(trial->targetOutcome))));
        emit disagreementFound({&route, trial->source, campaign_.variation});
    } else if (counts_[Finding::Agrees] < progress_->maximum()) {
        conclude(tr("Incomplete"), "headline",
                 tr("No disagreement was found, but not every instance was decided. Unknown is not "
                    "agreement."));
    } else {
        conclude(tr("✓ All agree"), "passed",
                 tr("That is evidence about these instances, and no proof of the reduction."));
    }
}

}  // namespace gadgetry
