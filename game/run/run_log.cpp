#include "game/run/run_log.hpp"

#include <chrono>
#include <random>

#include "engine/io/json_reader.hpp"
#include "game/content/waves.hpp"

namespace ww {

RunLog RunLog::begin(Category category) {
    std::random_device entropy;
    RunLog log;
    log.id = (Hash{entropy()} << 32U) | entropy();
    log.date =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
            .count();
    log.category = category;
    return log;
}

std::int64_t read_time(const JsonNode& node) {
    constexpr std::int64_t three_thousand_years = 100'000'000'000'000;
    return node.integer<std::int64_t>(0, three_thousand_years);
}

std::vector<std::int64_t> read_split_times(const JsonNode& list) {
    std::vector<std::int64_t> times;
    for (const JsonNode& split : list.items(0, wave_row_limit)) times.push_back(read_time(split));
    return times;
}

std::string run_code(Hash run_id, Hash map_hash) {
    // No I, L, O or U: the code is read off compressed video.
    constexpr std::string_view letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    Hasher hasher;
    hasher.add(run_id);
    hasher.add(map_hash);
    std::string code = "0000-0000";
    Hash bits = hasher.finish();
    for (char& letter : code) {
        if (letter == '-') continue;
        letter = letters[bits % letters.size()];
        bits /= letters.size();
    }
    return code;
}

}  // namespace ww
