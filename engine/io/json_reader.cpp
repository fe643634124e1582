#include "engine/io/json_reader.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

namespace ww {
namespace {

/// A first pass that builds nothing: it finds what the parser would crash on, or silently drop.
class JsonChecker final : public nlohmann::json::json_sax_t {
public:
    Message fault;
    std::size_t fault_offset = 0;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return descend(); }
    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }

    bool key(string_t& name) override {
        if (keys_.back().insert(name).second) return true;
        fault = Message("json.repeated_field", excerpt(name));
        return false;
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string_view reason = error.what();
        const auto detail = reason.find(" - ");
        fault = Message("json.syntax", reason.substr(detail == std::string_view::npos ? 0 : detail + 3, 120));
        fault_offset = offset;
        return false;
    }

private:
    bool descend() {
        keys_.emplace_back();
        if (keys_.size() <= JsonNode::depth_limit) return true;
        fault = Message("json.too_deep", JsonNode::depth_limit);
        return false;
    }
    bool ascend() {
        keys_.pop_back();
        return true;
    }

    std::vector<std::set<std::string>> keys_;
};

}  // namespace

struct JsonNode::Document {
    nlohmann::json root;
    std::string file;
    Diagnostics* diagnostics;
};

JsonNode::JsonNode(std::shared_ptr<const Document> document, const nlohmann::json* value, std::string path)
    : document_(std::move(document)), value_(value), path_(std::move(path)) {}

std::optional<JsonNode> JsonNode::parse(std::string_view text, std::string file, Diagnostics& diagnostics) {
    constexpr bool allow_comments = true;
    const auto find_line = [&](std::size_t offset) {
        return static_cast<int>(split_lines(text.substr(0, offset)).size());
    };
    JsonChecker checker;
    if (!nlohmann::json::sax_parse(text, &checker, nlohmann::json::input_format_t::json, true, allow_comments)) {
        if (is_utf16(text) || is_valid_utf8(text)) {
            diagnostics.error({file, find_line(checker.fault_offset), {}},
                              is_utf16(text) ? Message("input.utf16") : checker.fault);
            return std::nullopt;
        }
        // Comments may hold any bytes, so if the repaired text parses, the first invalid string was the cause.
        std::optional<JsonNode> repaired = parse(valid_utf8(text), file, diagnostics);
        if (repaired) diagnostics.warning({file, find_line(checker.fault_offset - 1), {}}, Message("input.not_utf8"));
        return repaired;
    }
    auto document = std::make_shared<const Document>(
        Document{nlohmann::json::parse(text, nullptr, false, allow_comments), std::move(file), &diagnostics});
    return JsonNode(document, &document->root, "");
}

std::optional<JsonNode> JsonNode::read(const Path& file, Diagnostics& diagnostics) {
    const Result<std::string> text = read_file(file, text_size_limit);
    if (text) return parse(*text, to_utf8(file), diagnostics);
    diagnostics.error({to_utf8(file), 0, {}}, text.error());
    return std::nullopt;
}

JsonNode JsonNode::operator[](std::string_view key) const {
    const nlohmann::json* field = nullptr;
    if (present())
        if (const auto found = value_->find(key); found != value_->end() && !found->is_null()) field = &*found;
    return {document_, field, path_.empty() ? std::string(key) : path_ + "." + std::string(key)};
}

std::vector<JsonNode> JsonNode::items(std::size_t least, std::size_t most) const {
    std::vector<JsonNode> nodes;
    if (!present() && least == 0) return nodes;
    if (!present() || !value_->is_array())
        report_mismatch(Message("json.want_list"));
    else if (value_->size() < least)
        error(Message("json.list_too_short", least, value_->size()));
    else if (value_->size() > most)
        error(Message("json.list_too_long", most, value_->size()));
    else
        for (const nlohmann::json& item : *value_)
            nodes.push_back({document_, &item, path_ + "[" + std::to_string(nodes.size()) + "]"});
    return nodes;
}

std::vector<std::string> JsonNode::keys() const {
    std::vector<std::string> names;
    if (present() && !value_->is_object())
        report_mismatch(Message("json.want_object"));
    else if (present())
        for (auto field = value_->begin(); field != value_->end(); ++field) names.push_back(field.key());
    return names;
}

std::int64_t JsonNode::checked_integer(std::int64_t least, std::int64_t most) const {
    if (present() && value_->is_number()) {
        // Every figure that we store is below 2^53, where a double is exact. So 200.0 is as good as 200.
        const auto number = value_->get<double>();
        if (number >= static_cast<double>(least) && number <= static_cast<double>(most) && number == std::floor(number))
            return static_cast<std::int64_t>(number);
    }
    report_mismatch(Message("json.want_integer", least, most));
    return least;
}

std::int32_t JsonNode::thousandths(std::int32_t least, std::int32_t most) const {
    if (present() && value_->is_number())
        if (const double number = std::round(value_->get<double>() * 1000); number >= least && number <= most)
            return static_cast<std::int32_t>(number);
    report_mismatch(Message("json.want_number", format_thousandths(least), format_thousandths(most)));
    return std::clamp(0, least, most);
}

std::uint32_t JsonNode::color() const {
    const std::string given = present() && value_->is_string() ? text() : "";
    const auto value = given.size() == 7 && given.front() == '#' ? parse_hex(given.substr(1)) : std::nullopt;
    if (!value) report_mismatch(Message("json.want_color"));
    return static_cast<std::uint32_t>(value.value_or(0));
}

bool JsonNode::is_list() const { return present() && value_->is_array(); }
bool JsonNode::flag_or(bool absent) const {
    if (present() && value_->is_boolean()) return value_->get<bool>();
    if (present()) report_mismatch(Message("json.want_flag"));
    return absent;
}

std::string JsonNode::text() const {
    if (present() && value_->is_string()) return value_->get<std::string>();
    report_mismatch(Message("json.want_text"));
    return {};
}

Hash JsonNode::hex() const {
    const auto hash = parse_hex(present() && value_->is_string() ? text() : "");
    if (!hash) report_mismatch(Message("json.want_hex"));
    return hash.value_or(0);
}

std::size_t JsonNode::checked_choice(std::span<const std::string_view> names) const {
    if (present() && value_->is_string())
        if (const auto index = parse_name<std::size_t>(names, trim(text()))) return *index;
    report_mismatch(Message("json.want_choice", join(names, ", ")));
    return 0;
}

void JsonNode::allow_only(const std::vector<std::string_view>& known) const {
    for (const std::string& key : keys())
        if (std::ranges::find(known, key) == known.end())
            (*this)[excerpt(key)].error(Message("json.unknown_field", join(known, ", ")));
}

bool JsonNode::has_version(int newest) const {
    const std::size_t errors_before = document_->diagnostics->error_count();
    const JsonNode field = (*this)["version"];
    if (const int version = field.integer(1, 1'000'000); version > newest)
        field.error(Message("json.newer_version", version, newest));
    return document_->diagnostics->error_count() == errors_before;
}

void JsonNode::error(Message message) const {
    document_->diagnostics->error({document_->file, 0, path_}, std::move(message));
}

void JsonNode::report_mismatch(Message expectation) const {
    if (!present())
        expectation.details.emplace_back("json.found_nothing");
    else if (value_->is_structured())
        expectation.details.emplace_back(value_->is_array() ? "json.found_list" : "json.found_object");
    else
        expectation.details.emplace_back("json.found_value", excerpt(value_->dump()));
    error(std::move(expectation));
}

void JsonNode::warning(Message message) const {
    document_->diagnostics->warning({document_->file, 0, path_}, std::move(message));
}

Hash JsonNode::content_hash() const { return present() ? hash_of(value_->dump()) : 0; }

}  // namespace ww
