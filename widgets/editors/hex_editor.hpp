#pragma once

#include "widgets/canvas/lens_bar.hpp"
#include "widgets/editors/board_editor.hpp"
#include "widgets/editors/hex_tools.hpp"
#include "widgets/editors/palette_panel.hpp"

namespace gadgetry {

class HexEditor final : public BoardEditor {
    Q_OBJECT

public:
    explicit HexEditor(DocumentModel& model);

private:
    Selection selected() const override;
    void place(const Board& fragment) override;
    void edit(EditCommand command) override;

    void addTools();
    void addPalette();
    void addBoardSettings();
    void paste();
    void showSelection();
    void showStack();

    PalettePanel* palette_ = nullptr;
    HexSelection* selection_ = nullptr;
    QToolButton* selectButton_ = nullptr;
    /// The tools that put down what the palette has chosen, the brush first.
    std::vector<QToolButton*> paintingButtons_;
    std::vector<QWidget*> needSelection_;
    QLabel* stack_ = nullptr;
};

}  // namespace gadgetry
