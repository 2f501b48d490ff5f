#pragma once

#include <QTextBrowser>

#include "core/explain/demonstration.hpp"

namespace gadgetry {

/// The words of a demonstration: its title, its caption and its numbered steps.
class StepList final : public QTextBrowser {
    Q_OBJECT

public:
    StepList();

    /// `position` counts the steps that have begun.
    void showPlay(const Demonstration& shown, int position);
    void showNote(const QString& title, const QString& text);

signals:
    void stepChosen(int position);

protected:
    void changeEvent(QEvent* event) override;

private:
    void render();

    QString title_;
    QString caption_;
    std::vector<PlayStep> steps_;
    int position_ = 0;
    bool isAlarming_ = false;
};

}  // namespace gadgetry
