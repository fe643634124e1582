#pragma once

#include <complex>
#include <string>
#include <string_view>

namespace ww {

/// x is the real part and y the imaginary part, so that a rotation is a product.
using SvgPoint = std::complex<double>;

/// An affine transform: the images of the two unit vectors and of the origin.
struct SvgMatrix {
    SvgPoint x_axis{1, 0};
    SvgPoint y_axis{0, 1};
    SvgPoint origin;

    /// `inner` is applied first.
    SvgMatrix operator*(const SvgMatrix& inner) const;
    double get_determinant() const { return (std::conj(x_axis) * y_axis).imag(); }
    /// At least 0.7 of the largest factor by which it scales a length. NaN if an entry is.
    double get_scale() const { return std::hypot(std::abs(x_axis), std::abs(y_axis)) / std::sqrt(2.0); }
    std::string to_attribute() const;
};

SvgMatrix parse_svg_transform(std::string_view text);

struct SvgPath {
    /// Only absolute `M`, `L`, `C` and `Z` commands.
    std::string data;
    /// The largest magnitude of a coordinate; infinite if one is not finite.
    double extent = 0;
};

/// Reads path data up to its first error, as SVG specifies.
SvgPath parse_svg_path(std::string_view text);

}  // namespace ww
