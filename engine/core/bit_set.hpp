#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace ww {

/// A set of small numbers. Callers may take it a word at a time, to intersect it with others 64 members at once. It
/// also knows which words are in use, so going through a large, nearly empty set costs next to nothing.
class BitSet {
public:
    static constexpr std::uint32_t word_bits = 64;

    static constexpr std::size_t words_for(std::size_t capacity) { return (capacity + word_bits - 1) / word_bits; }
    static constexpr std::uint64_t bit_of(std::uint32_t member) { return std::uint64_t{1} << (member % word_bits); }

    BitSet() = default;
    explicit BitSet(std::size_t capacity) : words_(words_for(capacity)), words_in_use_(words_for(words_.size())) {}

    void insert(std::uint32_t member) {
        const std::uint32_t word = member / word_bits;
        words_[word] |= bit_of(member);
        words_in_use_[word / word_bits] |= bit_of(word);
    }

    void erase(std::uint32_t member) {
        const std::uint32_t word = member / word_bits;
        words_[word] &= ~bit_of(member);
        if (words_[word] == 0) words_in_use_[word / word_bits] &= ~bit_of(word);
    }

    enum class Order : std::uint8_t { rising, falling };

    template <Order order = Order::rising, class Visit>
    static void for_each_in_word(std::uint32_t word, std::uint64_t bits, Visit&& visit) {
        while (bits != 0) {
            const auto bit = static_cast<std::uint32_t>(order == Order::rising ? std::countr_zero(bits)
                                                                               : 63 - std::countl_zero(bits));
            bits &= order == Order::rising ? bits - 1 : ~bit_of(bit);
            visit(word * word_bits + bit);
        }
    }

    /// Calls `visit(word, bits)` for each word that has members.
    template <Order order = Order::rising, class Visit>
    void for_each_word(Visit visit) const {
        const auto groups = static_cast<std::uint32_t>(words_in_use_.size());
        for (std::uint32_t done = 0; done < groups; ++done) {
            const std::uint32_t group = order == Order::rising ? done : groups - 1 - done;
            for_each_in_word<order>(group, words_in_use_[group],
                                    [&](std::uint32_t word) { visit(word, words_[word]); });
        }
    }

    /// Visits the members, lowest first. `visit` may erase the present member and insert lower ones.
    template <class Visit>
    void for_each(Visit visit) const {
        for_each_word([&](std::uint32_t word, std::uint64_t bits) { for_each_in_word(word, bits, visit); });
    }

    const std::vector<std::uint64_t>& words() const { return words_; }

private:
    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> words_in_use_;
};

}  // namespace ww
