#include "engine/io/inflate.hpp"

#include <zlib.h>
#include <algorithm>
#include <array>
#include "engine/core/handle.hpp"
#include "engine/io/file.hpp"

namespace ww {

bool looks_deflated(std::string_view bytes) {
    // zlib's second byte says how hard it packed.
    constexpr std::array<std::string_view, 5> marks{"\x1f\x8b", "x\x01", "x^", "x\x9c", "x\xda"};
    return std::ranges::count(marks, bytes.substr(0, 2)) > 0;
}

Result<std::string> inflate_all(std::string_view bytes, std::size_t size_limit) {
    constexpr int either_header = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return failure("file.bad_deflate");
    const Handle<z_stream, inflateEnd> closer(&stream);

    std::string text;
    std::array<char, 1U << 16U> chunk{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) return failure("file.bad_deflate");
        text.append(chunk.data(), chunk.size() - stream.avail_out);
        if (text.size() > size_limit) return failure("file.too_large", size_limit / mebibyte);
    }
    return text;
}

}  // namespace ww
