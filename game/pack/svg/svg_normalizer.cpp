#include "game/pack/svg/svg_normalizer.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <numeric>
#include "engine/core/text.hpp"
#include "game/pack/svg/svg_color.hpp"
#include "game/pack/svg/svg_geometry.hpp"
#include "game/pack/svg/svg_scanner.hpp"
#include "game/pack/svg/svg_style.hpp"

namespace ww {
namespace {

// With these limits, every product that SDL2_image forms of a gradient, a shape and the view is a finite float.
constexpr double coordinate_limit = 1'000'000;
constexpr double scale_limit = 100'000;
constexpr double min_view_side = 0.01;
constexpr double gradient_fraction_limit = 100;
/// Below a tenth of this, SDL2_image positions a gradient with an uninitialised inverse matrix.
constexpr double min_determinant = 1e-5;
/// Of a shape's distance from the origin. A shorter dash does not advance a float.
constexpr double min_dash_fraction = 1e-4;

constexpr double default_side = 64;
constexpr int depth_limit = 256;
constexpr int reference_limit = 8;
constexpr std::size_t warning_limit = 8;
constexpr std::size_t gradient_limit = 1024;
/// SDL2_image samples a gradient at 256 points, and copies its stops for each shape.
constexpr std::size_t stop_limit = 256;

bool is_one_of(std::string_view name, std::string_view names) { return std::ranges::count(split(names), name) > 0; }

bool is_invertible(const SvgMatrix& matrix) {
    // The second bound keeps the determinant above the rounding error of floats.
    return std::abs(matrix.get_determinant()) >= min_determinant * std::max(1.0, std::pow(matrix.get_scale(), 2));
}

std::string_view get_property(const SvgStyle& style, std::string_view name, std::string_view fallback = {}) {
    const auto property = style.find(name);
    return property == style.end() ? fallback : property->second;
}

double get_fraction(const SvgStyle& style, std::string_view name) {
    return std::clamp(parse_svg_length(get_property(style, name), 1).value_or(1), 0.0, 1.0);
}

/// What an element passes on to its children.
struct Context {
    SvgStyle style;
    SvgMatrix matrix;
    double opacity = 1;
    int depth = 0;
};

class SvgNormalizer : private pugi::xml_tree_walker {
public:
    Result<NormalizedSvg> normalize(pugi::xml_node root) {
        root.traverse(*this);
        element_name_ = root.name();
        const std::string header = format_header(root);
        add_element(root, {});
        if (error_) return tl::unexpected(*error_);
        if (shapes_.empty() && root.attribute("viewBox").empty() && root.attribute("width").empty())
            return failure("pack.not_svg");
        return NormalizedSvg{header + gradients_ + shapes_ + "</svg>", warnings_};
    }

private:
    bool for_each(pugi::xml_node& node) override {
        if (std::string_view(node.name()) == "style") style_sheet_.add_rules(node.text().get());
        if (is_one_of(node.name(), "linearGradient radialGradient"))
            gradient_elements_.emplace(node.attribute("id").value(), node);
        return true;
    }

    void add_warning(std::string_view key, std::string_view value) {
        const Message message(key, excerpt(value));
        if (warnings_.size() < warning_limit && std::ranges::count(warnings_, message) == 0)
            warnings_.push_back(message);
    }

    /// Returns `value`, or 0 after it has recorded an error.
    double check_range(double value, double limit = coordinate_limit) {
        if (std::abs(value) <= limit) return value;
        if (!error_) error_ = Message("pack.svg_out_of_range", element_name_, static_cast<int>(limit));
        return 0;
    }

    void check_matrix(const SvgMatrix& matrix) {
        check_range(matrix.get_scale(), scale_limit);
        check_range(std::abs(matrix.origin));
    }

    /// The length that 100% is for the attribute `name`.
    double get_percent_base(std::string_view name) const {
        if (name == "width" || name.find('x') != std::string_view::npos) return view_size_.real();
        if (name == "height" || name.find('y') != std::string_view::npos) return view_size_.imag();
        return std::abs(view_size_) / std::sqrt(2.0);
    }

    double get_length(std::string_view text, double fallback) {
        return check_range(parse_svg_length(text, get_percent_base("")).value_or(fallback));
    }

    std::string format_header(pugi::xml_node root) {
        std::vector<double> box = SvgScanner(root.attribute("viewBox").value()).read_numbers();
        const bool has_box = box.size() == 4;
        if (!has_box) box = {0, 0, default_side, default_side};
        const double width = parse_svg_length(root.attribute("width").value(), box[2]).value_or(box[2]);
        const double height = parse_svg_length(root.attribute("height").value(), box[3]).value_or(box[3]);
        if (!has_box) box = {0, 0, width, height};
        for (const double value : {box[0], box[1], box[2], box[3], width, height}) check_range(value);
        if (!error_ && std::min({box[2], box[3], width, height}) < min_view_side) error_ = Message("pack.not_svg");
        view_size_ = {box[2], box[3]};
        const double scale = default_side / std::max(width, height);
        return fmt::format(
            R"(<svg width="{:.7g}" height="{:.7g}" viewBox="{:.7g}" preserveAspectRatio="{}">)",
            std::max(1.0, width * scale), std::max(1.0, height * scale), fmt::join(box, " "),
            std::string_view(root.attribute("preserveAspectRatio").value()) == "none" ? "none" : "xMidYMid meet");
    }

    // NOLINTNEXTLINE(misc-no-recursion): `depth_limit` bounds it.
    void add_element(pugi::xml_node element, Context context) {
        const std::string_view name = element.name();
        context.style = style_sheet_.compute_style(element, std::move(context.style));
        if (error_ || get_property(context.style, "display") == "none") return;
        element_name_ = name;
        context.matrix = context.matrix * parse_svg_transform(get_property(context.style, "transform"));
        context.opacity *= get_fraction(context.style, "opacity");
        if (is_one_of(name, "svg g a switch") && ++context.depth <= depth_limit) {
            for (const pugi::xml_node child : element.children())
                if (child.type() == pugi::node_element) add_element(child, context);
        } else if (is_one_of(name, "path polygon polyline line rect circle ellipse")) {
            add_shape(element, context);
        } else if (is_one_of(name, "svg g a switch text use image clipPath mask filter pattern marker foreignObject")) {
            add_warning("pack.svg_ignored", name);
        } else if (name == "defs") {
            for (const pugi::xml_node child : element.children())
                if (is_one_of(child.name(), "clipPath mask filter pattern marker"))
                    add_warning("pack.svg_ignored", child.name());
        }
    }

    void add_shape(pugi::xml_node element, const Context& context) {
        const SvgStyle& style = context.style;
        check_matrix(context.matrix);
        double extent = 0;
        const std::string geometry = format_geometry(element, extent);
        if (is_one_of(get_property(style, "visibility"), "hidden collapse")) return;
        shapes_ +=
            fmt::format(R"(<{} transform="{}" opacity="{:.4f}" stroke-width="{:.7g}" stroke-miterlimit="{:.7g}")",
                        geometry, context.matrix.to_attribute(), context.opacity,
                        std::abs(get_length(get_property(style, "stroke-width"), 1)),
                        std::max(1.0, get_length(get_property(style, "stroke-miterlimit"), 4)));
        for (const std::string_view name : {"fill-rule", "stroke-linecap", "stroke-linejoin"})
            if (is_one_of(get_property(style, name), "evenodd round square bevel"))
                shapes_ += fmt::format(R"( {}="{}")", name, get_property(style, name));
        shapes_ += format_paint(context, "fill", "black");
        shapes_ += format_paint(context, "stroke", "none");
        shapes_ += format_dashes(style, extent + std::abs(context.matrix.origin) / context.matrix.get_scale()) + "/>";
    }

    /// The element's name and coordinates. Sets `extent` to a bound of those.
    std::string format_geometry(pugi::xml_node element, double& extent) {
        const std::string name = element.name();
        if (name.starts_with('p')) {
            const SvgPath path =
                parse_svg_path(name == "path" ? element.attribute("d").value()
                                              : fmt::format("M{}{}", element.attribute("points").value(),
                                                            name == "polygon" ? "Z" : ""));
            extent = check_range(path.extent);
            return fmt::format(R"(path d="{}")", path.data);
        }
        std::string text = name;
        for (const char* attribute :
             {"x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "width", "height"}) {
            if (const auto value =
                    parse_svg_length(element.attribute(attribute).value(), get_percent_base(attribute))) {
                text += fmt::format(R"( {}="{:.7g}")", attribute, check_range(*value));
                extent += std::abs(*value);
            }
        }
        return text;
    }

    std::string format_dashes(const SvgStyle& style, double extent) {
        std::vector<double> lengths;
        for (const std::string_view length : split(get_property(style, "stroke-dasharray"), " ,"))
            lengths.push_back(std::abs(get_length(length, 0)));
        // SDL2_image reads eight.
        lengths.resize(std::min<std::size_t>(lengths.size(), 8));
        const double period = std::accumulate(lengths.begin(), lengths.end(), 0.0);
        if (period <= min_dash_fraction * extent) return {};
        return fmt::format(R"( stroke-dasharray="{:.7g}" stroke-dashoffset="{:.7g}")", fmt::join(lengths, " "),
                           get_length(get_property(style, "stroke-dashoffset"), 0));
    }

    SvgColor get_color(const SvgStyle& style, std::string_view text) {
        if (equal_ignoring_case(text, "currentColor")) text = get_property(style, "color");
        if (text.empty()) return {};
        const std::optional<SvgColor> color = parse_svg_color(text);
        if (!color) add_warning("pack.svg_unknown_color", text);
        return color.value_or(SvgColor{0x808080});
    }

    std::string format_paint(const Context& context, const std::string& name, std::string_view fallback) {
        const SvgStyle& style = context.style;
        const std::string_view paint = get_property(style, name, fallback);
        double opacity = get_fraction(style, name + "-opacity");
        std::string value = "none";
        if (paint.starts_with("url(") && is_invertible(context.matrix) && gradient_paints_.size() < gradient_limit) {
            const std::vector<std::string_view> words = split(paint, "()#'\" ");
            if (words.size() > 1) value = resolve_gradient(words[1]);
        } else if (paint != "none") {
            const SvgColor color = get_color(style, paint);
            value = fmt::format("#{:06x}", color.rgb);
            opacity *= color.alpha;
        }
        return fmt::format(R"( {0}="{1}" {0}-opacity="{2:.4f}")", name, value, opacity);
    }

    /// The gradient `id`, followed by those that it inherits from.
    std::vector<pugi::xml_node> find_gradient_chain(std::string_view id) const {
        std::vector<pugi::xml_node> chain;
        for (auto entry = gradient_elements_.find(id);
             entry != gradient_elements_.end() && std::ssize(chain) < reference_limit;
             entry = gradient_elements_.find(id)) {
            chain.push_back(entry->second);
            id = entry->second.attribute("href").as_string(entry->second.attribute("xlink:href").value());
            if (!id.starts_with('#')) break;
            id.remove_prefix(1);
        }
        return chain;
    }

    std::string format_stops(const std::vector<pugi::xml_node>& chain) {
        std::vector<std::string> stops;
        double offset = 0;
        for (auto gradient = chain.begin(); gradient != chain.end() && stops.empty(); ++gradient) {
            for (const pugi::xml_node stop : gradient->children("stop")) {
                if (stops.size() == stop_limit) break;
                const SvgStyle style = style_sheet_.compute_style(stop, {});
                const SvgColor color = get_color(style, get_property(style, "stop-color"));
                offset = std::clamp(parse_svg_length(stop.attribute("offset").value(), 1).value_or(0), offset, 1.0);
                stops.push_back(fmt::format(R"(<stop offset="{:.4f}" stop-color="#{:06x}" stop-opacity="{:.4f}"/>)",
                                            offset, color.rgb, color.alpha * get_fraction(style, "stop-opacity")));
            }
        }
        return join(stops, "");
    }

    /// Writes the gradient `id` on first use, and returns the paint that refers to it.
    std::string resolve_gradient(std::string_view id) {
        const auto [paint, is_new] = gradient_paints_.emplace(id, "none");
        if (!is_new) return paint->second;
        const std::vector<pugi::xml_node> chain = find_gradient_chain(id);
        const auto get_attribute = [&](const char* name) -> std::string_view {
            const auto owner =
                std::ranges::find_if(chain, [&](pugi::xml_node node) { return !node.attribute(name).empty(); });
            return owner == chain.end() ? "" : owner->attribute(name).value();
        };
        const std::string stops = format_stops(chain);
        const SvgMatrix matrix = parse_svg_transform(get_attribute("gradientTransform"));
        check_range(matrix.get_scale() + std::abs(matrix.origin));
        if (stops.empty()) return paint->second;

        const bool is_user_space = get_attribute("gradientUnits") == "userSpaceOnUse";
        gradients_ += fmt::format(R"(<{} id="g{}" gradientUnits="{}" gradientTransform="{}")", chain.front().name(),
                                  gradient_paints_.size(), is_user_space ? "userSpaceOnUse" : "objectBoundingBox",
                                  matrix.to_attribute());
        const bool is_linear = std::string_view(chain.front().name()) == "linearGradient";
        for (const std::string_view name : split(is_linear ? "x1 y1 x2 y2" : "cx cy r")) {
            const double base = is_user_space ? get_percent_base(name) : 1;
            const double fallback = is_linear ? (name == "x2" ? base : 0) : base / 2;
            const double value = parse_svg_length(get_attribute(std::string(name).c_str()), base).value_or(fallback);
            // SDL2_image takes a fraction of the bounding box only as a percentage.
            gradients_ += is_user_space ? fmt::format(R"( {}="{:.7g}")", name, check_range(value))
                                        : fmt::format(R"( {}="{:.7g}%")", name,
                                                      100 * std::clamp(check_range(value), -gradient_fraction_limit,
                                                                       gradient_fraction_limit));
        }
        gradients_ += fmt::format(">{}</{}>", stops, chain.front().name());
        return paint->second = fmt::format("url(#g{})", gradient_paints_.size());
    }

    SvgStyleSheet style_sheet_;
    std::map<std::string_view, pugi::xml_node> gradient_elements_;
    std::map<std::string_view, std::string> gradient_paints_;
    SvgPoint view_size_;
    /// Of the element that an error is about.
    std::string element_name_;
    std::string gradients_;
    std::string shapes_;
    std::vector<Message> warnings_;
    std::optional<Message> error_;
};

}  // namespace

Result<NormalizedSvg> normalize_svg(std::string_view svg) {
    pugi::xml_document document;
    if (!document.load_buffer(svg.data(), svg.size()) || document.child("svg").empty()) return failure("pack.not_svg");
    return SvgNormalizer().normalize(document.child("svg"));
}

}  // namespace ww
