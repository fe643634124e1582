#include <fmt/format.h>
#include <array>
#include <cstdlib>
#include "engine/gfx/image.hpp"
#include "engine/io/file.hpp"
#include "game/pack/svg/svg_normalizer.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

using Channels = std::array<int, 4>;

std::string wrap_svg(const std::string& content) { return R"(<svg width="64" height="64">)" + content + "</svg>"; }

Image draw_normalized(const std::string& svg) { return rasterise_svg(normalize_svg(svg).value().text, 64).value(); }

Channels get_pixel(const Image& image, std::size_t x, std::size_t y) {
    const auto& pixel = image.pixels[y * 64 + x];
    return {pixel.red, pixel.green, pixel.blue, pixel.alpha};
}

std::string make_square(const std::string& attributes) {
    return R"(<rect width="100%" height="64" )" + attributes + "/>";
}

/// The mean absolute difference of the premultiplied channels, from 0 to 255.
double measure_difference(const Image& first, const Image& second) {
    double sum = 0;
    for (std::size_t index = 0; index < first.pixels.size(); ++index) {
        const Channels a = get_pixel(first, index, 0);
        const Channels b = get_pixel(second, index, 0);
        for (std::size_t channel = 0; channel < 3; ++channel) sum += std::abs(a[channel] * a[3] - b[channel] * b[3]);
    }
    return sum / 255 / 3 / static_cast<double>(first.pixels.size());
}

}  // namespace

TEST_CASE("an SVG colour is drawn as CSS defines it", "[pack]") {
    const auto get_color = [](const std::string& content) {
        return get_pixel(draw_normalized(wrap_svg(content)), 9, 9);
    };
    for (const std::string fill :
         {"orange", "Orange", "#ffa500", "#FFA500ff", "rgb(255, 165, 0)", "rgba(100% 165 0 / 1)"})
        CHECK(get_color(make_square("fill='" + fill + "'")) == Channels{255, 165, 0, 255});
    CHECK(get_color(make_square("fill='rgba(255,0,0,0.5)'"))[3] == Approx(127.5).margin(2));
    CHECK(get_color("<style>.a, .b { fill: teal }</style>" + make_square("class='b' fill='red'")) ==
          Channels{0, 128, 128, 255});
    CHECK(get_color("<g style='color: navy; fill: currentColor'>" + make_square("") + "</g>") ==
          Channels{0, 0, 128, 255});
}

TEST_CASE("what an SVG has that cannot be drawn is named once", "[pack]") {
    const std::string square = make_square("fill='lab(50 0 0)'");
    CHECK(normalize_svg(wrap_svg(square + square + "<text>A</text>")).value().warnings ==
          std::vector{Message("pack.svg_unknown_color", "lab(50 0 0)"), Message("pack.svg_ignored", "text")});
}

TEST_CASE("arcs with packed flags make the circle that they describe", "[pack]") {
    const Image circle = draw_normalized(wrap_svg("<circle cx='32' cy='32' r='20' fill='white'/>"));
    for (const std::string data : {"M12 32a20 20 0 1040 0 20 20 0 10-40 0z", "M12 32a1 1 0 0140 0a1 1 0 01-40 0z",
                                   "M12 32a20 20 0 110 .0001z", "M12 32A20 20 45 1 1 32 52A20 20 0 0 1 12 32"})
        CHECK(measure_difference(circle, draw_normalized(wrap_svg("<path fill='white' d='" + data + "'/>"))) < 1);
}

TEST_CASE("every stock sprite looks the same in its normal form", "[pack]") {
    for (const Path& file : list_files_within(Path(WAVEWARD_SOURCE_FOLDER) / "assets/sprites", 10'000)) {
        const std::string svg = read_file(file, text_size_limit).value();
        CAPTURE(file);
        CHECK(normalize_svg(svg).value().warnings.empty());
        CHECK(measure_difference(rasterise_svg(svg, 64).value(), draw_normalized(svg)) < 1);
    }
}

TEST_CASE("a shape that is scaled down a thousand times is drawn", "[pack]") {
    const Image image =
        draw_normalized(wrap_svg("<path transform='scale(.001)' fill='lime' d='M0 0H64000V64000H0z'/>"));
    CHECK(get_pixel(image, 9, 9) == Channels{0, 255, 0, 255});
}

TEST_CASE("nested transforms that overflow are an error", "[pack]") {
    std::string content = make_square("");
    for (int depth = 0; depth < 12; ++depth) content = fmt::format("<g transform='scale(99999)'>{}</g>", content);
    CHECK(normalize_svg(wrap_svg(content)).error() == Message("pack.svg_out_of_range", "rect", 100'000));
    CHECK(normalize_svg(wrap_svg("<path d='M0 0L1e300 1'/>")).error() ==
          Message("pack.svg_out_of_range", "path", 1'000'000));
}

TEST_CASE("an SVG with extreme numbers is refused or drawn", "[pack]") {
    constexpr std::array extremes{"0",   "1e-30", "1e-7",    "0.001", "-1",    "90",
                                  "999", "99999", "-999999", "1e38",  "1e999", "nan"};
    constexpr std::string_view pattern = R"svg(<svg viewBox="@ @ @ @" width="@" height="@">
        <linearGradient id="a" href="#b" x1="@" y1="@" x2="@%" gradientTransform="scale(@ @) translate(@)"/>
        <radialGradient id="b" href="#a" r="@" cx="@" gradientUnits="userSpaceOnUse" gradientTransform="skewX(@)">
        <stop offset="@"/><stop offset="@" stop-color="red"/></radialGradient>
        <g transform="scale(@) rotate(@ @ @)" stroke-width="@" stroke-dasharray="@ @" stroke-dashoffset="@">
        <path transform="matrix(@ 0 0 @ @ 0)" fill="url(#a)" stroke="url(#b)" d="M@ @a@ @ @ 1 0 @ @t@ @s9 9 @ @z"/>
        <rect width="@" height="@" rx="@" fill="url(#b)" stroke="url(#a)" stroke-linejoin="round"/></g></svg>)svg";
    int drawn_count = 0;
    for_many_seeds(1000, [&](Random& random) {
        std::string svg;
        for (const char character : pattern) {
            if (character != '@')
                svg += character;
            else
                svg += random.below(8) == 0
                           ? extremes[static_cast<std::size_t>(random.below(static_cast<int>(extremes.size())))]
                           : std::to_string(1 + random.below(9));
        }
        CAPTURE(svg);
        if (const Result<NormalizedSvg> normalized = normalize_svg(svg)) {
            REQUIRE(rasterise_svg(normalized->text, 32));
            ++drawn_count;
        }
    });
    CHECK(drawn_count > 100);
}

}  // namespace ww::testing
