#pragma once

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include "widgets/canvas/canvas.hpp"
#include "widgets/editors/stamp_tool.hpp"
#include "widgets/page/page.hpp"

namespace gadgetry {

/// What the editors of drawn boards share: a row of tools, the canvas with its menu, live problems,
/// the clipboard, stamps and parts. They differ in their tools and their side panel.
class BoardEditor : public Page {
    Q_OBJECT

public:
    explicit BoardEditor(DocumentModel& model);

    Canvas* canvas() const override { return canvas_; }

    Figure figure() const override;
    bool supports(EditCommand command) const override;
    void perform(EditCommand command) override;

    /// The clipboard is still being read.
    bool isBusy() const { return paster_.running(); }

    /// It follows the pointer, and becomes a part where it is put down.
    void stamp(const Gadget& gadget);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// See StampTool.
    virtual QPointF originFor(const Board& fragment, QPointF pointer) const = 0;
    virtual void land(const Gadget& fragment, QPointF origin) = 0;
    /// With the parts that lie wholly in it. Nothing if nothing is selected.
    virtual std::optional<Gadget> copySelection() const = 0;
    virtual bool isSelected(ElementId element) const = 0;
    virtual void selectAll() = 0;
    virtual void selectNothing() = 0;
    virtual void selectPart(const StampedPart& part) = 0;
    virtual void deleteSelection() = 0;
    /// The selection or, without one, the whole board.
    virtual void reorient(Reorientation how) = 0;
    /// Makes what lies there the thing that is drawn next.
    virtual void pickUp(ElementId element) = 0;
    /// What the menu offers for the element alone, or for the selection that it is in.
    virtual void addElementActions(QMenu& menu, ElementId element) = 0;

    QToolButton* addCommand(const char* icon, const QString& name,
                            const std::function<void()>& command);
    /// The first puts Port and Free among the tools. The second adds what all editors have.
    void addPortTool();
    void addCommonCommands();
    /// `help` is shown under the board while the tool is chosen.
    QToolButton* addTool(const char* icon, const QString& name, const QString& help,
                         std::unique_ptr<CanvasTool> tool);

    void say(const QString& text) { help_->setText(text); }

    static QString nameOf(Reorientation how);

    /// A form in the side panel under a heading. Its parent widget holds both.
    QFormLayout* addForm(const QString& heading);

private:
    void showAttachments();
    void lift();
    void chooseStamp();
    void copy();
    void paste();
    void carry(Gadget fragment);
    void stopCarrying();
    void turnOrMirror(Reorientation how);

    void showMenu(std::optional<ElementId> element, QPoint place);
    void addCommandAction(QMenu& menu, const QString& text, EditCommand command);
    void addPortActions(QMenu& menu, ElementId element);
    void addPartActions(QMenu& menu, std::size_t index);
    void askForText(const QString& title, const QString& label, const QString& text,
                    const std::function<void(const std::string&)>& entered);

    QHBoxLayout* toolBar_;
    Canvas* canvas_;
    QLabel* help_;
    QToolButton* schematic_ = new QToolButton;
    QToolButton* freeButton_ = nullptr;
    QButtonGroup toolButtons_;
    std::vector<std::unique_ptr<CanvasTool>> tools_;
    CanvasTool* chosenTool_ = nullptr;
    StampTool stamp_;
    std::optional<ElementId> hovered_;
    JobRunner paster_;
};

/// The Draw page for the document's kind of board.
Page* makeEditor(DocumentModel& model);

/// A piece on its floor, for buttons.
QIcon pieceIcon(const Palette& palette, const Piece& piece);

}  // namespace gadgetry
