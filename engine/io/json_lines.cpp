#include "engine/io/json_lines.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>
#include "engine/io/json_reader.hpp"

namespace ww {

std::map<std::string, int> json_lines(const std::string& text) {
    using Step = nlohmann::json::parse_event_t;
    struct Level {
        std::string path;
        std::string key;
        /// Of a list.
        std::optional<int> items;
    };
    std::map<std::string, int> lines;
    std::vector<Level> levels;
    std::istringstream stream(text);
    int line = 1;
    std::ptrdiff_t counted = 0;

    const auto note = [&](int depth, Step step, const nlohmann::json& value) {
        if (depth > JsonNode::depth_limit || step == Step::object_end || step == Step::array_end) return true;
        levels.resize(static_cast<std::size_t>(depth));
        if (step == Step::key) {
            levels.back().key = (levels.size() > 1 ? "." : "") + value.get<std::string>();
            return true;
        }
        // A number is known to have ended only once the character after it has been read.
        const std::ptrdiff_t read = std::max<std::ptrdiff_t>(
            counted, stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in) - std::streamoff{1});
        line += static_cast<int>(std::count(text.begin() + std::exchange(counted, read), text.begin() + read, '\n'));
        std::string path;
        if (!levels.empty()) {
            Level& around = levels.back();
            path = around.path + (around.items ? "[" + std::to_string((*around.items)++) + "]" : around.key);
        }
        lines[path] = line;
        levels.push_back({path, {}, step == Step::array_start ? std::optional(0) : std::nullopt});
        return true;
    };
    [[maybe_unused]] const nlohmann::json parsed = nlohmann::json::parse(stream, note, false, true);
    return lines;
}

}  // namespace ww
