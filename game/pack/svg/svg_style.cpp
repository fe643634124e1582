#include "game/pack/svg/svg_style.hpp"

#include <algorithm>
#include <array>
#include "engine/core/text.hpp"
#include "game/pack/svg/svg_scanner.hpp"

namespace ww {
namespace {

constexpr std::array<std::string_view, 18> property_names{"color",
                                                          "display",
                                                          "visibility",
                                                          "opacity",
                                                          "fill",
                                                          "fill-opacity",
                                                          "fill-rule",
                                                          "stop-color",
                                                          "stop-opacity",
                                                          "stroke",
                                                          "stroke-opacity",
                                                          "stroke-width",
                                                          "stroke-linecap",
                                                          "stroke-linejoin",
                                                          "stroke-miterlimit",
                                                          "stroke-dasharray",
                                                          "stroke-dashoffset",
                                                          "transform"};

/// A longer value is no valid colour or length, and would be parsed again for each element that inherits it.
constexpr std::size_t inherited_value_size_limit = 256;

void set_property(SvgStyle& style, std::string_view name, std::string_view value) {
    if (value != "inherit" && value.size() <= inherited_value_size_limit &&
        std::ranges::count(property_names, name) > 0)
        style[name] = value;
}

void add_declarations(SvgStyle& style, std::string_view declarations) {
    for (const std::string_view declaration : split(declarations, ";"))
        if (const std::size_t colon = declaration.find(':'); colon != std::string_view::npos)
            set_property(style, trim(declaration.substr(0, colon), svg_whitespace),
                         trim(declaration.substr(colon + 1), svg_whitespace));
}

void override_style(SvgStyle& style, const SvgStyle& overrides) {
    for (const auto& [name, value] : overrides) style[name] = value;
}

}  // namespace

void SvgStyleSheet::add_rules(std::string_view css) {
    for (const std::string_view rule : split(css, "}")) {
        const std::size_t brace = rule.find('{');
        if (brace == std::string_view::npos) continue;
        SvgStyle style;
        add_declarations(style, rule.substr(brace + 1));
        for (const std::string_view selector : split(rule.substr(0, brace), " \t\r\n,"))
            if (selector.starts_with('.')) override_style(class_styles_[selector.substr(1)], style);
    }
}

SvgStyle SvgStyleSheet::compute_style(pugi::xml_node element, SvgStyle inherited) const {
    SvgStyle style = std::move(inherited);
    style.erase("opacity");
    style.erase("transform");
    for (const pugi::xml_attribute attribute : element.attributes())
        set_property(style, attribute.name(), trim(attribute.value(), svg_whitespace));
    if (const pugi::xml_attribute transform = element.attribute("transform"); !transform.empty())
        style["transform"] = transform.value();
    for (const std::string_view name : split(element.attribute("class").value(), svg_whitespace))
        if (const auto rule = class_styles_.find(name); rule != class_styles_.end())
            override_style(style, rule->second);
    add_declarations(style, element.attribute("style").value());
    return style;
}

}  // namespace ww
