#pragma once

#include <list>
#include <string>
#include <vector>

#include "game/map/formats/creeptd_line.hpp"
#include "game/map/map.hpp"

namespace ww {

/// A map's text, open for changes to its routes. Change the links and flags of the lines, and `write` works out the
/// labels, gotos and ends that say the same. Lines that are not touched stay exactly as they were typed.
class MapScript {
public:
    struct Line {
        MapLine parsed;
        std::string typed;
        /// For a segment: where creeps go on to.
        std::vector<Line*> next;
        /// The line is new or its links were changed, so no goto or implied end holds as typed.
        bool relinked = false;
        bool removed = false;

        bool is_segment() const { return parsed.kind == LineKind::segment; }
    };
    using Lines = std::list<Line>;

    /// `map` is what `read_creeptd` made of its text, errors or not.
    explicit MapScript(const Map& map);
    MapScript(const MapScript&) = delete;
    MapScript& operator=(const MapScript&) = delete;
    ~MapScript() = default;

    Lines& lines() { return lines_; }
    /// In the order of the map's segments, as long as none has been added or removed.
    std::vector<Line*> segments();

    /// After `earlier`, or at the top if that is null.
    Line& insert_after(const Line* earlier, MapLine parsed);
    /// The last line of one of these kinds, or null.
    Line* last_of(std::initializer_list<LineKind> kinds);
    /// Takes a line out, but for its comment. Nothing may link to it any more.
    static void remove(Line& line);
    /// Turns a line into a comment that quotes it.
    static void comment_out(Line& line);
    /// Rewrites the directive of this kind, or adds it after the comments at the top.
    void set_directive(MapLine directive);

    enum class Syntax : std::uint8_t { as_typed, strict };
    std::string write(Syntax syntax = Syntax::as_typed);

private:
    void write_links(Syntax syntax);

    Lines lines_;
    bool has_final_line_break_;
};

/// The same map in strict syntax, comments included. What strict syntax forbids becomes a comment.
std::string strict_text(const Map& map);

}  // namespace ww
