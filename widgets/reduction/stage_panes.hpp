#pragma once

#include <memory>
#include <vector>

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include "core/trace/chain.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/reduction/turn_ruler.hpp"
#include "widgets/reduction/weights_panel.hpp"

namespace gadgetry {

/// A pane per link of a chain: formulas in strips on top, one board large and the others as
/// thumbnails. Pointing at
/// anything in one lights its kin in all.
class StagePanes : public QWidget {
    Q_OBJECT

public:
    StagePanes();

    /// Both leave every view without a board. Views are kept, with their cameras, if they still
    /// fit.
    void showChain(std::shared_ptr<const Chain> chain);
    void showSingle(BoardKind kind);

    /// It takes most of their room while it is shown.
    void addBesideBoards(QWidget* widget);

    /// Above the boards. Empty for none.
    void setNote(const QString& text);

    int count() const { return countOf(panes_); }

    LinkId last() const { return LinkId(count() - 1); }

    BoardView& view(LinkId link) const { return *panes_[link.value].view; }

    /// Null for a formula.
    Canvas* canvas(LinkId link) const { return qobject_cast<Canvas*>(panes_[link.value].view); }

    void setPaneVisible(LinkId link, bool visible);
    /// Does nothing for a formula.
    void enlarge(LinkId link);
    /// They need room, which a demonstration may have taken.
    void allowWeights(bool allowed);

    TurnRuler& ruler() const { return *ruler_; }

    void refresh();

signals:
    void clicked(gadgetry::LinkId link, gadgetry::ElementId element);
    void hovered(gadgetry::LinkId link, std::optional<gadgetry::ElementId> element);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int titleWidth() const;

    struct Heading {
        QString title;
        BoardKind kind;

        bool operator==(const Heading&) const = default;
    };

    struct Pane {
        QWidget* frame;
        BoardView* view;
    };

    void arrange(const std::vector<Heading>& headings);
    Pane makePane(const Heading& heading, bool formulasOnly);
    void lightKin(LinkId link, std::optional<ElementId> element);
    QString describe(LinkId link, ElementId element) const;
    void fitStrips();
    void arrangeThumbnails();
    void showWeights();

    std::shared_ptr<const Chain> chain_;
    std::vector<Heading> headings_;
    std::vector<Pane> panes_;
    QWidget* strips_;

    /// The thumbnails, and the large board with its weights.
    QWidget* boards_ = new QWidget;
    QBoxLayout* boardsLayout_ = new QBoxLayout(QBoxLayout::LeftToRight, boards_);
    QFrame* thumbnails_ = new QFrame;
    QBoxLayout* thumbnailsLayout_ = new QBoxLayout(QBoxLayout::TopToBottom, thumbnails_);
    QHBoxLayout* largeLayout_ = new QHBoxLayout;
    WeightsPanel* weights_ = new WeightsPanel;
    std::optional<LinkId> large_;
    bool allowsWeights_ = true;
    QLabel* note_;
    QHBoxLayout* boardRow_ = new QHBoxLayout;
    TurnRuler* ruler_ = new TurnRuler;
};

}  // namespace gadgetry
