#pragma once

#include <memory>

namespace ww {

template <auto release>
struct ReleaseWith {
    template <class Resource>
    void operator()(Resource* resource) const {
        static_cast<void>(release(resource));
    }
};

/// Owns something that a C library made, and hands it back through `release`.
template <class Resource, auto release>
using Handle = std::unique_ptr<Resource, ReleaseWith<release>>;

}  // namespace ww
