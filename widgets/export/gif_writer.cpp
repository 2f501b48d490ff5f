#include "widgets/export/gif_writer.hpp"

#include <unordered_map>

#include <gif_lib.h>

namespace gadgetry {
namespace {

constexpr int gifColours = 256;

void requireWritten(int status) {
    if (status != GIF_OK) {
        refuse(msg("export", "The animation could not be encoded."));
    }
}

/// Boards are drawn in flat colours, which dithering would speckle.
QImage withCommonestColours(const QImage& image) {
    std::unordered_map<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            ++counts[image.pixel(x, y)];
        }
    }
    std::vector<std::pair<int, QRgb>> commonest;
    commonest.reserve(counts.size());
    for (const auto& [colour, count] : counts) {
        commonest.emplace_back(count, colour);
    }
    std::ranges::sort(commonest, std::greater());
    commonest.resize(gifColours, commonest.front());
    QList<QRgb> table;
    for (const auto& [count, colour] : commonest) {
        table << colour;
    }
    return image.convertToFormat(QImage::Format_RGB32)
        .convertToFormat(QImage::Format_Indexed8, table);
}

void putEndlessLoop(GifFileType& file) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver = {1, 0, 0};
    requireWritten(EGifPutExtensionLeader(&file, APPLICATION_EXT_FUNC_CODE));
    requireWritten(EGifPutExtensionBlock(&file, countOf(application), application.data()));
    requireWritten(EGifPutExtensionBlock(&file, countOf(forEver), forEver.data()));
    requireWritten(EGifPutExtensionTrailer(&file));
}

void putFrame(GifFileType& file, QImage image, int milliseconds) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10,
                                       NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    requireWritten(EGifPutExtension(&file, GRAPHICS_EXT_FUNC_CODE, countOf(packed), packed.data()));
    std::vector<GifColorType> colours;
    for (const QRgb colour : image.colorTable()) {
        colours.push_back({static_cast<GifByteType>(qRed(colour)),
                           static_cast<GifByteType>(qGreen(colour)),
                           static_cast<GifByteType>(qBlue(colour))});
    }
    const ColorMapObject map{gifColours, 8, false, colours.data()};
    requireWritten(EGifPutImageDesc(&file, 0, 0, image.width(), image.height(), false, &map));
    for (int y = 0; y < image.height(); ++y) {
        requireWritten(EGifPutLine(&file, image.scanLine(y), image.width()));
    }
}

}  // namespace

QByteArray gifOf(const std::vector<Frame>& frames, Ink ink, Budget& budget,
                 const Progress& progress) {
    return gifOf(countOf(frames), [&](int index) {
        spendOrRefuse(budget, 0);
        Still still{imageOf(frames[index].picture, 1, ink), frames[index].milliseconds};
        progress(index + 1, countOf(frames));
        return still;
    });
}

QByteArray gifOf(int count, const std::function<Still(int index)>& stillAt) {
    QByteArray bytes;
    const auto append = [](GifFileType* file, const GifByteType* data, int size) {
        static_cast<QByteArray*>(file->UserData)->append(QByteArrayView(data, size));
        return size;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, append, nullptr));
    requireWritten(file ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(file.get(), true);
    for (int index = 0; index < count; ++index) {
        const Still still = stillAt(index);
        const QImage image = withCommonestColours(still.image);
        if (index == 0) {
            requireWritten(
                EGifPutScreenDesc(file.get(), image.width(), image.height(), 8, 0, nullptr));
            putEndlessLoop(*file);
        }
        putFrame(*file, image, still.milliseconds);
    }
    file.reset();
    return bytes;
}

}  // namespace gadgetry
