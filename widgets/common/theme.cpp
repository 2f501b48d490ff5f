#include "widgets/common/theme.hpp"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QRegularExpression>
#include <QResource>
#include <QScreen>
#include <QStyleFactory>

namespace gadgetry {
namespace {

const Theme*& currentTheme() {
    static const Theme* current = &Theme::light();
    return current;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.panel, theme.muted, 0.6));
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

const Theme& withHighContrast(const Theme& plain) {
    const auto sharpened = [](Theme theme) {
        const QColor paper = theme.dark ? Qt::black : Qt::white;
        theme.text = theme.dark ? Qt::white : Qt::black;
        theme.panel = paper;
        theme.canvas = mixed(theme.canvas, paper, 0.6);
        theme.border = mixed(theme.border, theme.text, 0.35);
        for (QColor* colour : {&theme.muted, &theme.neutral}) {
            *colour = mixed(*colour, theme.text, 0.6);
        }
        for (QColor* colour : {&theme.accent, &theme.good, &theme.bad, &theme.warning}) {
            *colour = mixed(*colour, theme.text, 0.2);
        }
        return theme;
    };
    static const Theme light = sharpened(Theme::light());
    static const Theme night = sharpened(Theme::night());
    return plain.dark ? night : light;
}

QString withTypeScaled(const QString& sheet, double factor) {
    QString scaled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& size :
         QRegularExpression(R"(font-size: (\d+))").globalMatch(sheet)) {
        scaled += sheet.mid(copied, size.capturedStart(1) - copied) +
                  QString::number(qRound(size.captured(1).toInt() * factor));
        copied = size.capturedEnd(1);
    }
    return scaled + sheet.mid(copied);
}

QString styleSheetOf(const Theme& theme) {
    QString sheet = QString::fromUtf8(QResource(":/style.qss").uncompressedData());
    const std::initializer_list<std::pair<const char*, QColor>> colours = {
        {"window", theme.window},     {"panel", theme.panel},
        {"canvas", theme.canvas},     {"border", theme.border},
        {"hover", theme.hover},       {"text", theme.text},
        {"muted", theme.muted},       {"accent", theme.accent},
        {"onAccent", theme.onAccent}, {"accentSoft", theme.accentSoft},
        {"good", theme.good},         {"bad", theme.bad},
        {"warning", theme.warning},   {"disabled", mixed(theme.panel, theme.muted, 0.55)}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(QString("{{%1}}").arg(name), colour.name());
    }
    return sheet;
}

}  // namespace

const Theme& Theme::light() {
    static const Theme colours{
        .dark = false,
        .window = 0xf3f4f7,
        .panel = 0xffffff,
        .canvas = 0xe9ecf2,
        .border = 0xd7dbe3,
        .hover = 0xeceff5,
        .text = 0x1b2230,
        .muted = 0x586274,
        .accent = 0x3556d4,
        .onAccent = 0xffffff,
        .accentSoft = 0xe1e8fd,
        .wall = 0x3a455d,
        .onWall = 0xe9edf5,
        .floor = 0xfdfcf8,
        .green = 0xc4e3b8,
        .white = 0xfafdff,
        .blue = 0x5b9bf0,
        .pink = 0xfbc9e0,
        .neutral = 0x66718a,
        .good = 0x14804a,
        .bad = 0xc92f3c,
        .warning = 0xa66300,
        .glow = 0xffc21f,
        .tints = {0x1c6fdc, 0xd9620a, 0x0a8f78, 0xc22f8e, 0x7748d8, 0x6d8a00, 0xa8502a, 0x0888b0},
        .shades = {0x232a38, 0x66718a, 0x96782e, 0x96596b}};
    return colours;
}

const Theme& Theme::night() {
    static const Theme colours{
        .dark = true,
        .window = 0x161921,
        .panel = 0x1d212b,
        .canvas = 0x0f1117,
        .border = 0x323948,
        .hover = 0x282e3b,
        .text = 0xe9ecf3,
        .muted = 0x9da7b9,
        .accent = 0x86a2ff,
        .onAccent = 0x10141d,
        .accentSoft = 0x2b3659,
        .wall = 0x56638a,
        .onWall = 0xf4f6fb,
        .floor = 0x1b202c,
        .green = 0x18372a,
        .white = 0xd5e2f3,
        .blue = 0x4a84d8,
        .pink = 0xa8658a,
        .neutral = 0xbcc5d8,
        .good = 0x58d393,
        .bad = 0xff7b84,
        .warning = 0xf0b648,
        .glow = 0xffd24d,
        .tints = {0x6cb2ff, 0xffa25a, 0x45dcc0, 0xff8bd2, 0xbb9dff, 0xbfdc4a, 0xf0a488, 0x58d2f5},
        .shades = {0xf2f4f8, 0x93a0bb, 0xc9b27a, 0xcf9aaa}};
    return colours;
}

const Theme& theme() {
    return *currentTheme();
}

void applyTheme(const Theme& theme, Audience audience) {
    constexpr int textPixels = 14;
    const bool hall = audience == Audience::Hall;
    currentTheme() = hall ? &withHighContrast(theme) : &theme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStyleFactory::create("Fusion"));
        QFont font(QStringList{"Inter", "DejaVu Sans"});
        font.setPixelSize(textPixels);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(*currentTheme()));
    // Stated outright, or a widget made while presenting would keep the size that it inherited.
    const QString sheet = "QWidget { font-size: 14px; }\n" + styleSheetOf(*currentTheme());
    // Type grows with the screen, so that what fits at the desk fits on a small projector too.
    const double growth =
        std::clamp(QGuiApplication::primaryScreen()->size().height() / 600.0, 1.2, 1.8);
    qApp->setStyleSheet(hall ? withTypeScaled(sheet, growth) : sheet);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor mixed(const QColor& base, const QColor& other, double share) {
    const auto channel = [&](int from, int to) { return qRound(from + (to - from) * share); };
    return {channel(base.red(), other.red()), channel(base.green(), other.green()),
            channel(base.blue(), other.blue())};
}

}  // namespace gadgetry
