#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include "widgets/common/job_runner.hpp"
#include "widgets/publishing/export_job.hpp"

namespace gadgetry {

/// Chooses what to export and how, with a preview. It deletes itself when closed.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    /// `suggestion` is a path without an extension.
    ExportDialog(Exportable things, QString suggestion, QWidget* parent);

    void saveTo(const QString& path);

    bool isBusy() const { return writer_.running() || previewer_.running(); }

private:
    void addChoices();
    ExportChoice choice() const;
    void listFormats();
    void showPreview();
    void save();
    void copy();
    void produce(const std::function<Status(const ExportedFiles&)>& inWorker,
                 const std::function<void(const QByteArray&)>& then);
    void report(const QString& text, const char* role);

    std::shared_ptr<const Exportable> things_;
    /// A picture keeps images from one painting to the next, so two jobs must not paint it at once.
    std::shared_ptr<std::mutex> painting_ = std::make_shared<std::mutex>();
    QString suggestion_;
    QFormLayout* form_ = new QFormLayout;
    QComboBox* subject_ = new QComboBox;
    QComboBox* play_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    QCheckBox* print_ = new QCheckBox(tr("Black and white, for print"));
    QCheckBox* badges_ = new QCheckBox(tr("Names of ports and gadgets"));
    QCheckBox* numbers_ = new QCheckBox(tr("Numbers"));
    QCheckBox* grid_ = new QCheckBox(tr("Grid"));
    QCheckBox* outlines_ = new QCheckBox(tr("Outlines of gadgets"));
    QWidget* shown_ = new QWidget;
    QSpinBox* count_ = new QSpinBox;
    QSpinBox* seed_ = new QSpinBox;
    QLabel* preview_ = new QLabel;
    QLabel* status_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* copy_ = nullptr;
    JobRunner previewer_;
    JobRunner writer_;
};

}  // namespace gadgetry
