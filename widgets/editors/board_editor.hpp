#pragma once

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

#include "widgets/page/page.hpp"

namespace gadgetry {

/// What the editors of drawn boards share: a row of tools, the canvas, live problems and the
/// clipboard. They differ in their tools and their side panel.
class BoardEditor : public Page {
    Q_OBJECT

public:
    explicit BoardEditor(DocumentModel& model);

    Canvas* canvas() const override { return canvas_; }

    bool supports(EditCommand command) const override;
    void perform(EditCommand command) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

    /// Offers a fragment for placing.
    virtual void place(const Board& fragment) = 0;
    virtual void edit(EditCommand command) = 0;

    QToolButton* addCommand(const char* icon, const QString& name,
                            const std::function<void()>& command);
    /// The first puts Port and Free among the tools, and the second goes among the commands.
    void addPortTool();
    void addLabCommands();
    /// `help` is shown under the board while the tool is chosen.
    QToolButton* addTool(const char* icon, const QString& name, const QString& help,
                         std::unique_ptr<CanvasTool> tool);

    QHBoxLayout* toolBar() const { return toolBar_; }

    void say(const QString& text) { help_->setText(text); }

    /// Fragments travel as documents, so a copied one can be pasted into a file and back.
    void copyToClipboard(const Board& fragment) const;
    std::optional<Board> fragmentOnClipboard();

    /// A form in the side panel under a heading.
    QFormLayout* addForm(const QString& heading);

private:
    void lift();
    void chooseStamp();
    void validate();
    void showProblems(std::vector<Diagnostic> problems);

    QHBoxLayout* toolBar_;
    Canvas* canvas_;
    QLabel* help_;
    QListWidget* problems_;
    QToolButton* freeButton_ = nullptr;
    QButtonGroup toolButtons_;
    std::vector<std::unique_ptr<CanvasTool>> tools_;
    QTimer validation_;
    JobRunner validator_;
};

/// The Draw page for the document's kind of board.
Page* makeEditor(DocumentModel& model);

/// A piece on its floor, for buttons.
QIcon pieceIcon(const Palette& palette, const Piece& piece);

}  // namespace gadgetry
