#pragma once

#include <map>
#include <memory>

#include <QImage>
#include <QTextDocument>

#include "core/base/message.hpp"

namespace gadgetry {

/// In Base64, by name.
using PictureFiles = std::map<std::string, std::string>;

/// Markdown, with mathematics between dollars and pictures by name. HTML in it stays text, and it
/// loads nothing from a disk or the network.
class Prose {
public:
    Prose() = default;
    explicit Prose(QString markdown, std::shared_ptr<const PictureFiles> pictures = {});

    static Prose plain(const QString& text);

    bool empty() const { return markdown_.trimmed().isEmpty(); }

    /// All of it, also of a part that the two functions below gave.
    const QString& markdown() const { return markdown_; }

    /// Other words, with the same pictures at hand.
    Prose withMarkdown(const QString& markdown) const { return Prose(markdown, pictures_); }

    /// With more Markdown as further paragraphs.
    Prose followedBy(const QString& markdown) const;

    /// One at a time, but short neighbours together. A table stays whole.
    std::vector<Prose> sentences() const;
    /// The first paragraph, then the first two, and so on.
    std::vector<Prose> growingByParagraphs() const;

    /// Mathematics is as it was typed.
    QString plainText() const;
    /// For the body of a page. Mathematics is MathML, and the pictures are inside it.
    QString html() const;
    /// The commands and the pictures that are not known.
    std::vector<Message> faults() const;

    struct Formula {
        QString latex;
        /// Between double dollars.
        bool isDisplayed = false;
    };

    /// For a layout. In the document a mark holds the place of each formula.
    struct Parsed {
        std::unique_ptr<QTextDocument> document;
        std::vector<Formula> formulas = {};
        /// By the names that the document has for them.
        std::map<QString, QImage> images = {};
        QStringList missingPictures = {};

        /// Removes each mark, and shows its place and its formula to `use`.
        void replaceMarks(const std::function<void(QTextCursor&, const Formula&)>& use) const;
    };

    Parsed parse() const;

private:
    Prose part(int from, int to) const;

    QString markdown_;
    std::shared_ptr<const PictureFiles> pictures_;
    /// Positions in the parsed document.
    int from_ = 0;
    int to_ = std::numeric_limits<int>::max();
};

/// Markdown that reads as this text.
QString escapedForMarkdown(const QString& text);

}  // namespace gadgetry
