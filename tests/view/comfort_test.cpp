#include "game/view/effects.hpp"
#include "tests/support/fixtures.hpp"

namespace ww::testing {
namespace {

using Channels = std::array<float, 3>;

/// Machado, Oliveira and Fernandes (2009), at full severity: without red cones, and without green ones.
constexpr std::array<std::array<Channels, 3>, 2> deficiencies{{
    {{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
    {{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
}};

/// The most that any channel differs by, from 0 to 1, for the eye that tells them apart worst.
float least_difference(Color a, Color b) {
    constexpr float gamma = 2.2F;
    const auto seen = [](Color color, const Channels& weights) {
        const auto linear = [](std::uint8_t channel) { return std::pow(to_float(channel) / 255, gamma); };
        return std::pow(saturate(weights[0] * linear(color.red) + weights[1] * linear(color.green) +
                                 weights[2] * linear(color.blue)),
                        1 / gamma);
    };
    float least = 1;
    for (const auto& eye : deficiencies) {
        float most = 0;
        for (const Channels& weights : eye) most = std::max(most, std::abs(seen(a, weights) - seen(b, weights)));
        least = std::min(least, most);
    }
    return least;
}

}  // namespace

TEST_CASE("the colour-blind palette's signals differ by a fifth for eyes that confuse red and green", "[view]") {
    constexpr Signals safe = colour_blind_signals;
    const std::vector<std::vector<Color>> sets{{safe.good, safe.bad, palette::gold},
                                               {safe.health, safe.bad, palette::gold},
                                               {safe.players.begin(), safe.players.end()}};
    for (const std::vector<Color>& set : sets)
        for (std::size_t first = 0; first < set.size(); ++first)
            for (std::size_t second = 0; second < first; ++second)
                CHECK(least_difference(set[first], set[second]) > 0.2F);
    CHECK(least_difference(Signals{}.good, Signals{}.bad) < 0.2F);
}

TEST_CASE("with reduced motion a kill shows its gold and nothing else", "[view]") {
    const bool calm = GENERATE(false, true);
    Effects effects(classic_tables());
    effects.set_calm(calm);
    for (const EventKind kind : {EventKind::kill, EventKind::leak, EventKind::build, EventKind::warp})
        effects.show({.kind = kind});
    CHECK(effects.is_idle() == calm);
    effects.show({.kind = EventKind::kill, .amount = 7});
    CHECK(effects.floaters().at(0).amount == 7);
}

}  // namespace ww::testing
