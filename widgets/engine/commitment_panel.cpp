#include "widgets/engine/commitment_panel.hpp"

#include <QFileDialog>
#include <QVBoxLayout>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

CommitmentPanel::CommitmentPanel(DocumentModel& model, Engine& engine)
    : game_(model.game()),
      engine_(engine),
      choices_(new QComboBox),
      disclosure_(makeLabel()),
      replay_(makeButton("showReply", tr("Play this reply"), this, [this] { engine_.replay(); })) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(makeLabel(tr("Restricted player"), "section"));
    for (QWidget* part : std::initializer_list<QWidget*>{choices_, disclosure_, replay_}) {
        layout->addWidget(part);
    }
    choices_->setObjectName("commitment");
    choices_->setAccessibleName(tr("Restricted player"));
    choices_->setToolTip(
        tr("One side discloses a strategy and keeps to it. The engine finds the best reply."));
    choices_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    disclosure_->setObjectName("disclosure");

    connect(choices_, &QComboBox::activated, this,
            [this] { choose(choices_->currentData().toInt()); });
    connect(&model, &DocumentModel::edited, this, &CommitmentPanel::listChoices);
    connect(&model, &DocumentModel::replaced, this, &CommitmentPanel::listChoices);
    connect(&engine, &Engine::changed, this, &CommitmentPanel::refresh);
    connect(&engine, &Engine::commitmentRefused, this, [this](const Message& reason) {
        refusal_ = translated(reason);
        choices_->setCurrentIndex(0);
        refresh();
    });
    listChoices();
}

void CommitmentPanel::listChoices() {
    const auto add = [this](Side side, const QString& name, int choice) {
        choices_->addItem(tr("%1: %2").arg(translated(game_.descriptor().side(side).name), name),
                          choice);
    };
    const QVariant chosen = engine_.commitment() ? choices_->currentData() : QVariant(Nobody);
    choices_->clear();
    choices_->addItem(tr("Nobody"), Nobody);
    if (const std::optional<Side> side = engine_.sideWithShortStrategy()) {
        add(*side, tr("The proof's strategy"), ShortStrategy);
    }
    const std::vector<Policy> policies = policiesOf(game_);
    for (int index = 0; index < countOf(policies); ++index) {
        add(policies[index].commitment->side(), translated(policies[index].name), index);
    }
    choices_->addItem(tr("A saved strategy…"), SavedStrategy);
    choices_->setCurrentIndex(choices_->findData(chosen));
    refusal_.clear();
    refresh();
}

void CommitmentPanel::choose(int choice) {
    refusal_.clear();
    if (choice == ShortStrategy) {
        engine_.commitToShortStrategy();
    } else if (choice != SavedStrategy) {
        engine_.commit(choice == Nobody ? nullptr : policiesOf(game_)[choice].commitment);
    } else if (const QString path = QFileDialog::getOpenFileName(
                   this, tr("Open a strategy, or a document that was saved with its proof"));
               !path.isEmpty()) {
        engine_.commitToFile(path.toStdString());
    } else {
        choices_->setCurrentIndex(0);
        engine_.commit(nullptr);
    }
}

void CommitmentPanel::refresh() {
    const std::shared_ptr<const Commitment>& commitment = engine_.commitment();
    disclosure_->setText(commitment ? translated(commitment->disclosure()) : refusal_);
    disclosure_->setVisible(!disclosure_->text().isEmpty());
    setRole(disclosure_, commitment ? "muted" : "bad");
    const std::optional<Answer>& answer = engine_.answer();
    replay_->setVisible(commitment && answer && !answer->verdict.line.empty());
}

}  // namespace gadgetry
