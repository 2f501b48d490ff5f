#pragma once

#include "widgets/canvas/hand_tray.hpp"
#include "widgets/canvas/lens_bar.hpp"
#include "widgets/editors/board_editor.hpp"
#include "widgets/editors/hex_tools.hpp"
#include "widgets/editors/palette_panel.hpp"
#include "widgets/editors/selection_inspector.hpp"

namespace gadgetry {

class HexEditor final : public BoardEditor {
    Q_OBJECT

public:
    explicit HexEditor(DocumentModel& model);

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
    void addBoardSettings();
    void addHands();
    void showHands();
    void fillSelection();
    std::vector<ElementId> selectedPieces() const;
    void showSelection();
    void showStack();

    PalettePanel* palette_ = nullptr;
    HexSelection* selection_ = nullptr;
    QToolButton* selectButton_ = nullptr;
    /// The tools that put down what the palette has chosen, the brush first.
    std::vector<QToolButton*> paintingButtons_;
    SelectionInspector* inspector_ = nullptr;
    HandTray* hands_ = nullptr;
    QLabel* stack_ = nullptr;
};

}  // namespace gadgetry
