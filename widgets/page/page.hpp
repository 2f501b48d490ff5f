#pragma once

#include <cstdint>

#include <QPointer>
#include <QVBoxLayout>
#include <QWidget>

#include "widgets/canvas/canvas.hpp"
#include "widgets/document/document_model.hpp"
#include "widgets/export/figure.hpp"

namespace gadgetry {

enum class EditCommand : std::uint8_t {
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Rotate,
    Mirror,
    Untangle,
    Stamp,
    Lift,
    MarkFree,
    AdoptPosition
};

class DemonstrationView;

/// One way of looking at a document: the middle of the window, and a panel for its left side.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(DocumentModel& model);
    ~Page() override;

    QWidget* side() const { return side_; }

    /// The canvas that zoom commands go to, if there is one.
    virtual Canvas* canvas() const { return nullptr; }

    /// The one that shows the document's own board.
    virtual Canvas* boardCanvas() const { return canvas(); }

    /// What is selected, as cells or nodes. The corners of a box are enough.
    virtual Selection selected() const { return {}; }

    virtual Figure figure() const { return {model_.board(), &model_.palette()}; }

    /// Null unless a gadget is showing how it works.
    virtual const DemonstrationView* demonstration() const { return nullptr; }

    /// Whether there is anything to the left, and room for the engine's or the lab's panel.
    virtual bool needsSidePanel() const { return true; }

    virtual bool hasRoomForEngine() const { return true; }

    virtual bool supports(EditCommand /*command*/) const { return false; }

    virtual void perform(EditCommand /*command*/) {}

signals:
    /// To be opened in a new tab.
    void documentRequested(const gadgetry::Document& document);
    /// What is on the clipboard is to be opened in a new tab.
    void clipboardRequested();
    /// `boardCanvas` is another one, or has lost its overlay.
    void canvasReplaced();
    void roomChanged();
    void drawRequested();

protected:
    DocumentModel& model() const { return model_; }

    QVBoxLayout* mainLayout() const { return mainLayout_; }

    QVBoxLayout* sideLayout() const { return sideLayout_; }

private:
    DocumentModel& model_;
    QVBoxLayout* mainLayout_;
    QVBoxLayout* sideLayout_;
    /// The workspace takes it into its own layout, and may delete it first.
    QPointer<QWidget> side_;
};

}  // namespace gadgetry
