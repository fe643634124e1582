#include "engine/io/image_codec.hpp"

#include <array>
#include <catch2/catch.hpp>
#include <cstdlib>
#include "engine/io/file.hpp"
#include "engine/io/picture_size.hpp"

namespace ww::testing {
namespace {

/// A black image of 32x16 pixels whose top left 8x8 are white.
PixelBuffer make_marked_image() {
    PixelBuffer image{32, 16, {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const std::uint8_t level = x < 8 && y < 8 ? 255 : 0;
            image.bytes.insert(image.bytes.end(), {level, level, level, 255});
        }
    }
    return image;
}

std::string add_exif_orientation(std::string jpeg, int orientation, bool is_big_endian) {
    using namespace std::string_literals;
    const char value = static_cast<char>(orientation);
    const std::string tiff = is_big_endian ? "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + value + "\0\0"s
                                           : "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + value + "\0\0\0"s;
    return jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0"s + tiff + "\0\0\0\0"s);
}

}  // namespace

TEST_CASE("a JPEG is turned as its EXIF orientation says", "[engine]") {
    // For orientations 1 to 8: whether the first stored pixel is shown on the right, and at the bottom.
    constexpr std::array is_right{false, true, true, false, false, true, true, false};
    constexpr std::array is_bottom{false, false, true, true, false, false, true, true};
    const std::size_t index = GENERATE(range(0U, 8U));
    const bool is_big_endian = GENERATE(false, true);
    const std::string jpeg =
        add_exif_orientation(encode_jpeg(make_marked_image().view(), 90), static_cast<int>(index) + 1, is_big_endian);

    const PixelBuffer image = decode_image(jpeg).value();
    const PictureSize expected = index < 4 ? PictureSize{32, 16} : PictureSize{16, 32};
    CHECK(PictureSize{image.width, image.height} == expected);
    CHECK(picture_size(jpeg) == expected);
    const int x = is_right[index] ? image.width - 1 : 0;
    const int y = is_bottom[index] ? image.height - 1 : 0;
    CHECK(image.bytes[4 * static_cast<std::size_t>(y * image.width + x)] > 200);
    CHECK(is_portable_jpeg(jpeg) == (index == 0));
}

TEST_CASE("a CMYK JPEG has its colour", "[engine]") {
    // The file is filled with #B50B34.
    const std::string jpeg = read_file(Path(WAVEWARD_SOURCE_FOLDER) / "tests/engine/data/cmyk.jpg", mebibyte).value();
    const PixelBuffer image = decode_image(jpeg).value();
    CHECK(std::abs(image.bytes[0] - 0xB5) <= 3);
    CHECK(std::abs(image.bytes[1] - 0x0B) <= 3);
    CHECK(std::abs(image.bytes[2] - 0x34) <= 3);
    CHECK_FALSE(is_portable_jpeg(jpeg));
}

TEST_CASE("an image that is cut at any byte is reported as truncated", "[engine]") {
    const PixelBuffer image = make_marked_image();
    for (const std::string& file : {encode_png(image.view()), encode_jpeg(image.view(), 90)}) {
        CHECK_FALSE(scan_image_structure(file).is_truncated);
        // The last 4 bytes of a PNG are only the checksum of its end chunk.
        for (std::size_t size = 0; size < file.size() - 4; ++size)
            REQUIRE(scan_image_structure(file.substr(0, size)).is_truncated);
    }
}

}  // namespace ww::testing
