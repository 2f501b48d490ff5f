#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QSpinBox>

#include "core/document/document.hpp"
#include "core/lab/campaign.hpp"
#include "widgets/common/job_runner.hpp"

namespace gadgetry {

/// Runs seeded random instances through a route, and shrinks the first on which the answers differ.
class CampaignDialog : public QDialog {
    Q_OBJECT

public:
    CampaignDialog(const Route& route, Variation variation, QWidget* parent);

signals:
    void disagreementFound(const gadgetry::Derivation& derivation);

private:
    QSpinBox* addNumber(QFormLayout* form, const char* name, const QString& label, int least,
                        int most, int value);
    void start();
    void count(Finding finding, bool replayed);
    void finish(const Result<std::optional<Trial>>& disagreement);
    void conclude(const QString& headline, const char* role, const QString& detail);

    Campaign campaign_;
    QSpinBox* instances_;
    QSpinBox* size_;
    QSpinBox* seed_;
    QSpinBox* seconds_;
    QPushButton* start_;
    QProgressBar* progress_;
    QLabel* headline_;
    QLabel* tally_;
    QLabel* detail_;
    std::map<Finding, int> counts_;
    int replayed_ = 0;
    JobRunner runner_;
};

}  // namespace gadgetry
