#pragma once

#include <set>

#include <QObject>

#include "core/board/edit/hex_edits.hpp"
#include "widgets/canvas/hex_painter.hpp"
#include "widgets/editors/carried_attachments.hpp"
#include "widgets/editors/grid_tools.hpp"

namespace gadgetry {

/// Brush, line, fill, stacker and eraser. A hexagon grows where the first two go past its edge.
class HexPaintTool final : public CanvasTool {
public:
    HexPaintTool(DocumentModel& model, Shape shape, Stacking stacking, std::function<Paint()> paint,
                 QString name)
        : model_(model),
          shape_(shape),
          stacking_(stacking),
          paint_(std::move(paint)),
          name_(std::move(name)) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;

    void release(const Pointer& pointer) override;

    void cancel() override {
        outside_.clear();
        model_.cancelStroke();
    }

    void move(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, double scale) const override;

private:
    bool grows() const;
    void extendTo(Cell cell);

    DocumentModel& model_;
    Shape shape_;
    Stacking stacking_;
    std::function<Paint()> paint_;
    QString name_;
    Cell anchor_;
    Cell last_;
    bool hovering_ = false;
    /// The stroke's hexes beyond the edge.
    std::vector<Cell> outside_;
    /// A stroke adds or takes one piece on a hex, however often it passes.
    std::set<ElementId> touched_;
};

std::vector<Cell> hexesOf(const StampedPart& part);

/// Selects filled hexes, and moves, turns, mirrors or pastes what they hold.
///
/// The content floats: until something else is edited, moving it on restores what it covered.
class HexSelection final : public QObject, public CanvasTool {
    Q_OBJECT

public:
    explicit HexSelection(DocumentModel& model);

    const std::vector<Cell>& cells() const { return cells_; }

    void select(std::vector<Cell> cells);
    /// With the fragment's origin on that hex.
    void paste(const Gadget& fragment, Cell origin);
    void transform(const QString& name, Cell (*move)(Cell));

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

    bool usesControl() const override { return true; }

    void paint(QPainter& painter, double scale) const override;

signals:
    void changed();

private:
    /// Shows the fragment around that hex, as a stroke. `commit` makes it an edit.
    void moveTo(Cell middle);
    void commit(const QString& name);

    DocumentModel& model_;
    std::vector<Cell> cells_;
    HexFragment fragment_;
    CarriedAttachments attachments_;
    Cell middle_;
    /// What putting the fragment down did, if it is floating.
    std::optional<Patch> landing_;
    /// The same during a stroke, with the hex that it is around.
    std::optional<std::pair<Cell, Patch>> moved_;
    bool committing_ = false;
    Cell pointed_;
    /// While the content is dragged, the hex that it was grabbed by.
    std::optional<Cell> grabbed_;
    std::optional<QLineF> band_;
};

}  // namespace gadgetry
