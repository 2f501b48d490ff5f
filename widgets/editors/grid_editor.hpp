#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include "widgets/editors/board_editor.hpp"
#include "widgets/editors/grid_selection.hpp"

namespace gadgetry {

class GridEditor final : public BoardEditor {
    Q_OBJECT

public:
    explicit GridEditor(DocumentModel& model);

private:
    Selection selected() const override;
    void place(const Board& fragment) override;
    void edit(EditCommand command) override;
    void addTools();
    void addPalette();
    void addPaletteButton(QGridLayout* grid, const Paint& paint, const Message& name,
                          const Message& help, const QIcon& icon);
    void addInspector();
    void addBoardSettings();
    QSpinBox* addNumber(QFormLayout* form, const QString& label, int least, int most,
                        const std::function<void(int)>& entered);

    void choose(const Paint& paint, const Message& help);
    void resizeBoard(Extent extent);
    std::optional<std::pair<ElementId, Piece>> selectedPiece() const;
    void showSelection();
    void showBoardSettings();
    void showWires();

    Paint paint_;
    GridSelection* selection_ = nullptr;
    QToolButton* selectButton_ = nullptr;
    QToolButton* brushButton_ = nullptr;
    /// The tools that put down what the palette has chosen.
    std::vector<QToolButton*> paintingButtons_;
    std::vector<QWidget*> needSelection_;
    QButtonGroup paletteButtons_;
    QComboBox* paintVariant_ = nullptr;

    QWidget* inspector_ = nullptr;
    QLabel* inspected_ = nullptr;
    QLineEdit* name_ = nullptr;
    QComboBox* variant_ = nullptr;

    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;

    std::vector<Wire> wires_;
    std::optional<ElementId> hovered_;
};

}  // namespace gadgetry
