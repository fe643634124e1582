#pragma once

#include <map>
#include <pugixml.hpp>
#include <string_view>

namespace ww {

/// The values of CSS properties by name. They point into the XML document.
using SvgStyle = std::map<std::string_view, std::string_view>;

/// The `.class` rules of a document's `<style>` elements.
class SvgStyleSheet {
public:
    void add_rules(std::string_view css);
    /// `inherited`, overridden by the attributes of `element`, then by its classes, then by its `style`. It has only
    /// the properties that can be drawn.
    SvgStyle compute_style(pugi::xml_node element, SvgStyle inherited) const;

private:
    std::map<std::string_view, SvgStyle> class_styles_;
};

}  // namespace ww
