#include "game/sim/place_index.hpp"

namespace ww {

PlaceIndex::Axis::Axis(const std::vector<std::optional<Box>>& boxes, std::int32_t cells,
                       std::int32_t Point::*coordinate)
    : words(BitSet::words_for(boxes.size())),
      last_band(cells + 1),
      beginning(words * static_cast<std::size_t>(last_band + 1)),
      ending(beginning) {
    for (PlaceId place = 0; place < boxes.size(); ++place) {
        const std::optional<Box>& box = boxes[place];
        if (!box) continue;
        const std::uint64_t bit = BitSet::bit_of(place);
        beginning[offset(box->low.*coordinate) + place / BitSet::word_bits] |= bit;
        ending[offset(box->high.*coordinate) + place / BitSet::word_bits] |= bit;
    }
    for (std::size_t at = words; at < beginning.size(); ++at) beginning[at] |= beginning[at - words];
    for (std::size_t at = ending.size(); at-- > words;) ending[at - words] |= ending[at];
}

PlaceIndex::PlaceIndex(const std::vector<std::optional<Box>>& boxes, std::int32_t width, std::int32_t height)
    : columns_(boxes, width, &Point::x), rows_(boxes, height, &Point::y) {
    boxes_.reserve(boxes.size());
    for (const std::optional<Box>& box : boxes) boxes_.push_back(box.value_or(Box{}));
}

}  // namespace ww
