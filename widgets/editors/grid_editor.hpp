#pragma once

#include <QComboBox>
#include <QSpinBox>

#include "widgets/editors/board_editor.hpp"
#include "widgets/editors/grid_selection.hpp"
#include "widgets/editors/selection_inspector.hpp"

namespace gadgetry {

class GridEditor final : public BoardEditor {
    Q_OBJECT

public:
    explicit GridEditor(DocumentModel& model);

private:
    Selection selected() const override;
    QPointF originFor(const Board& fragment, QPointF pointer) const override;
    void land(const Gadget& fragment, QPointF origin) override;
    std::optional<Gadget> copySelection() const override;
    bool isSelected(ElementId element) const override;
    void selectAll() override;
    void selectNothing() override;
    void selectPart(const StampedPart& part) override;
    void deleteSelection() override;
    void reorient(Reorientation how) override;
    void pickUp(ElementId element) override;
    void addElementActions(QMenu& menu, ElementId element) override;
    void addTools();
    void addPalette();
    void addPaletteButton(QGridLayout* grid, const Paint& paint, const Message& name,
                          const Message& help, const QIcon& icon);
    void addBoardSettings();
    QSpinBox* addNumber(QFormLayout* form, const QString& label, int least, int most,
                        const std::function<void(int)>& entered);

    void choose(const Paint& paint, const Message& help);
    void resizeBoard(Extent extent);
    std::vector<ElementId> selectedPieces() const;
    void fillSelection();
    void showSelection();
    void showBoardSettings();
    void showWires();

    Paint paint_;
    GridSelection* selection_ = nullptr;
    QToolButton* selectButton_ = nullptr;
    QToolButton* brushButton_ = nullptr;
    /// The tools that put down what the palette has chosen.
    std::vector<QToolButton*> paintingButtons_;
    /// By the id of its button.
    std::vector<Paint> paints_;
    QButtonGroup paletteButtons_;
    QComboBox* paintVariant_ = nullptr;

    SelectionInspector* inspector_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;

    std::vector<Wire> wires_;
    std::optional<ElementId> hovered_;
};

}  // namespace gadgetry
