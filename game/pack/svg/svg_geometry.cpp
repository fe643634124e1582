#include "game/pack/svg/svg_geometry.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <numbers>
#include "game/pack/svg/svg_scanner.hpp"

namespace ww {
namespace {

using std::numbers::pi;

SvgPoint make_unit_vector(double radians) { return {std::cos(radians), std::sin(radians)}; }
double to_radians(double degrees) { return degrees * pi / 180; }
SvgPoint map_vector(const SvgMatrix& matrix, SvgPoint vector) {
    return matrix.x_axis * vector.real() + matrix.y_axis * vector.imag();
}

SvgMatrix make_transform(std::string_view name, std::vector<double> values) {
    if (name == "scale" && values.size() == 1) values.push_back(values.front());
    values.resize(6);
    if (name == "matrix") return {{values[0], values[1]}, {values[2], values[3]}, {values[4], values[5]}};
    if (name == "translate") return {.origin = {values[0], values[1]}};
    if (name == "scale") return {{values[0], 0}, {0, values[1]}, {}};
    const double angle = to_radians(values[0]);
    if (name == "skewX") return {.y_axis = {std::tan(angle), 1}};
    if (name == "skewY") return {.x_axis = {1, std::tan(angle)}};
    if (name != "rotate") return {};
    const SvgPoint rotation = make_unit_vector(angle);
    const SvgPoint center{values[1], values[2]};
    return {rotation, rotation * SvgPoint{0, 1}, center - center * rotation};
}

class PathParser {
public:
    explicit PathParser(std::string_view text) : scanner_(text) {}

    SvgPath parse() {
        std::optional<char> command = scanner_.read_one_of("Mm");
        while (command && read_segment(*command)) {
            // A segment without a letter repeats the command. After a move it is a line.
            if (const auto next = scanner_.read_one_of("MmLlHhVvCcSsQqTtAaZz"); next || previous_type_ == 'Z')
                command = next;
            else if (previous_type_ == 'M')
                command = *command == 'M' ? 'L' : 'l';
        }
        return path_;
    }

private:
    /// Empty if one is missing. In `layout`, `n` is a number and `f` a flag, which needs no separator behind it.
    std::vector<double> read_arguments(std::string_view layout) {
        std::vector<double> arguments;
        for (const char type : layout) {
            std::optional<double> value;
            if (type == 'n')
                value = scanner_.read_number();
            else if (const auto flag = scanner_.read_one_of("01"))
                value = *flag - '0';
            if (!value) return {};
            arguments.push_back(*value);
        }
        return arguments;
    }

    static std::string_view get_layout(char type) {
        switch (type) {
            case 'H':
            case 'V': return "n";
            case 'S':
            case 'Q': return "nnnn";
            case 'C': return "nnnnnn";
            case 'A': return "nnnffnn";
            default: return type == 'Z' ? "" : "nn";
        }
    }

    /// The first control point of a smooth curve, which continues a curve of one of `types`.
    SvgPoint reflect_control(std::string_view types) const {
        return types.find(previous_type_) == std::string_view::npos ? position_ : 2.0 * position_ - control_;
    }

    bool read_segment(char command) {
        const bool is_relative = command >= 'a';
        const char type = is_relative ? static_cast<char>(command - 'a' + 'A') : command;
        const std::vector<double> values = read_arguments(get_layout(type));
        if (values.size() != get_layout(type).size()) return false;
        const SvgPoint base = is_relative ? position_ : SvgPoint{};
        const auto get_point = [&](std::size_t index) { return base + SvgPoint{values[index], values[index + 1]}; };
        switch (type) {
            case 'M': add('M', {start_ = get_point(0)}); break;
            case 'L': add('L', {get_point(0)}); break;
            case 'H': add('L', {{base.real() + values[0], position_.imag()}}); break;
            case 'V': add('L', {{position_.real(), base.imag() + values[0]}}); break;
            case 'C': add_cubic(get_point(0), get_point(2), get_point(4)); break;
            case 'S': add_cubic(reflect_control("CS"), get_point(0), get_point(2)); break;
            case 'Q': add_quadratic(get_point(0), get_point(2)); break;
            case 'T': add_quadratic(reflect_control("QT"), get_point(0)); break;
            case 'A': add_arc(values, get_point(5)); break;
            default: path_.data += 'Z'; position_ = start_;
        }
        previous_type_ = type;
        return true;
    }

    void add(char command, std::initializer_list<SvgPoint> points) {
        path_.data += command;
        for (const SvgPoint point : points) {
            for (const double coordinate : {point.real(), point.imag()}) {
                path_.data += fmt::format("{:.7g} ", coordinate);
                path_.extent = std::max(path_.extent, std::isfinite(coordinate) ? std::abs(coordinate) : HUGE_VAL);
            }
            position_ = point;
        }
    }

    void add_cubic(SvgPoint first, SvgPoint second, SvgPoint end) {
        add('C', {first, second, end});
        control_ = second;
    }

    void add_quadratic(SvgPoint control, SvgPoint end) {
        add('C', {(position_ + 2.0 * control) / 3.0, (end + 2.0 * control) / 3.0, end});
        control_ = control;
    }

    /// `values` are the two radii, the rotation, and the large-arc and sweep flags.
    void add_arc(const std::vector<double>& values, SvgPoint end) {
        const SvgPoint rotation = make_unit_vector(to_radians(values[2]));
        const SvgPoint radii{std::abs(values[0]), std::abs(values[1])};
        // The rest is computed in the space where the ellipse is a circle, with the middle of the chord as origin.
        const SvgPoint offset = (position_ - end) / 2.0 * std::conj(rotation);
        const SvgPoint start{offset.real() / radii.real(), offset.imag() / radii.imag()};
        const double half_chord = std::abs(start);
        if (!std::isnormal(half_chord)) return add('L', {end});
        const double radius = std::max(half_chord, 1.0);
        const bool is_large = values[3] != 0;
        const double direction = values[4] != 0 ? 1 : -1;
        const double center_distance = std::sqrt((radius - half_chord) * (radius + half_chord));
        const SvgPoint center = start / half_chord * SvgPoint{0, (is_large ? direction : -direction) * center_distance};
        const double small_angle = 2 * std::asin(half_chord / radius);
        const double angle = is_large ? 2 * pi - small_angle : small_angle;
        const int curve_count = 1 + static_cast<int>(angle / (pi / 2));
        const double step = direction * angle / curve_count;
        const SvgPoint tangent{0, 4 * std::tan(step / 4) / 3};

        const SvgMatrix ellipse{rotation * radii.real(), rotation * SvgPoint{0, radii.imag()}, (position_ + end) / 2.0};
        const auto map_spoke = [&](SvgPoint spoke) { return ellipse.origin + map_vector(ellipse, center + spoke); };
        SvgPoint spoke = start - center;
        for (int index = 1; index <= curve_count; ++index) {
            const SvgPoint next = spoke * make_unit_vector(step);
            add('C', {map_spoke(spoke + spoke * tangent), map_spoke(next - next * tangent),
                      index == curve_count ? end : map_spoke(next)});
            spoke = next;
        }
    }

    SvgScanner scanner_;
    SvgPath path_;
    SvgPoint position_;
    SvgPoint start_;
    SvgPoint control_;
    char previous_type_ = 'Z';
};

}  // namespace

SvgMatrix SvgMatrix::operator*(const SvgMatrix& inner) const {
    return {map_vector(*this, inner.x_axis), map_vector(*this, inner.y_axis), origin + map_vector(*this, inner.origin)};
}

std::string SvgMatrix::to_attribute() const {
    return fmt::format("matrix({:.7g} {:.7g} {:.7g} {:.7g} {:.7g} {:.7g})", x_axis.real(), x_axis.imag(), y_axis.real(),
                       y_axis.imag(), origin.real(), origin.imag());
}

SvgMatrix parse_svg_transform(std::string_view text) {
    SvgScanner scanner(text);
    SvgMatrix matrix;
    for (std::string name = scanner.read_word(); scanner.read_one_of("("); name = scanner.read_word()) {
        matrix = matrix * make_transform(name, scanner.read_numbers());
        scanner.read_one_of(")");
    }
    return matrix;
}

SvgPath parse_svg_path(std::string_view text) { return PathParser(text).parse(); }

}  // namespace ww
