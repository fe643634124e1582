#include "engine/io/json_version.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/utf8.hpp"

namespace ww {
namespace {

class VersionFinder final : public nlohmann::json::json_sax_t {
public:
    std::optional<int> version;

    bool null() override { return depth_ > 0; }
    bool boolean(bool /*value*/) override { return depth_ > 0; }
    bool number_integer(number_integer_t /*value*/) override { return depth_ > 0; }
    bool number_unsigned(number_unsigned_t value) override { return take_number(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return take_number(value); }
    bool string(string_t& /*value*/) override { return depth_ > 0; }
    bool binary(binary_t& /*value*/) override { return depth_ > 0; }
    bool start_object(std::size_t /*size*/) override { return ++depth_ > 0; }
    bool start_array(std::size_t /*size*/) override { return depth_++ > 0; }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        if (--depth_ == 0) version = 1;
        return true;
    }
    bool key(string_t& name) override {
        is_version_key_ = depth_ == 1 && name == "version";
        return true;
    }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    bool take_number(double value) {
        constexpr double version_limit = 1'000'000;
        if (is_version_key_) version = static_cast<int>(std::clamp(value, 0.0, version_limit));
        return depth_ > 0 && !is_version_key_;
    }

    std::int64_t depth_ = 0;
    bool is_version_key_ = false;
};

}  // namespace

std::optional<int> probe_json_version(std::string_view text) {
    constexpr bool allow_comments = true;
    VersionFinder finder;
    nlohmann::json::sax_parse(valid_utf8(text), &finder, nlohmann::json::input_format_t::json, true, allow_comments);
    return finder.version;
}

}  // namespace ww
